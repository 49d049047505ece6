#include "support/file_record.hpp"

#include <doctest/doctest.h>

#include <thread>

#include "support/files.hpp"
#include "tests/support/machine.hpp"

namespace judge {
namespace {

/// A folder with the file `a`, and a record of what some work asked about it.
struct RecordedFolder : test::Folder {
    RecordedFolder() { write("a", "first"); }

    void keep(const std::function<void()>& work) {
        const FileRecord::Keeping keeping(&record);
        work();
    }

    FileRecord record{{resolved(path() / "report.json")}};
};

}  // namespace

TEST_CASE_FIXTURE(RecordedFolder, "a record follows the files that were read, and no others") {
    keep([&] { read_file(path() / "a", 99); });
    write("b", "never read");
    CHECK_FALSE(record.has_changed());
    SUBCASE("edited") {
        write("a", "the second");
    }
    SUBCASE("saved by renaming") {
        fs::rename(write("draft", "other"), path() / "a");
    }
    SUBCASE("removed") {
        fs::remove(path() / "a");
    }
    CHECK(record.has_changed());
}

TEST_CASE_FIXTURE(RecordedFolder, "a file that was only looked for counts when it comes or goes") {
    keep([&] { CHECK(disk::exists(path() / "a") != disk::exists(path() / ".b")); });
    write("a", "the second");
    CHECK_FALSE(record.has_changed());
    SUBCASE("comes") {
        write(".b", "");
    }
    SUBCASE("goes") {
        fs::remove(path() / "a");
    }
    SUBCASE("becomes a folder") {
        fs::remove(path() / "a");
        write("a/file", "");
    }
    CHECK(record.has_changed());
}

TEST_CASE_FIXTURE(RecordedFolder, "a listed folder changes with its names, but for hidden ones") {
    keep([&] { list_folder(path()); });
    write("a", "the second");
    write(".a.swp", "");
    CHECK_FALSE(record.has_changed());
    write("b", "");
    CHECK(record.has_changed());
    fs::remove(path() / "b");
    CHECK_FALSE(record.has_changed());
}

TEST_CASE_FIXTURE(RecordedFolder, "a link that is turned to another folder is a change") {
    fs::create_symlink(write("one/a", "").parent_path(), path() / "link");
    keep([&] { list_folder(path() / "link"); });
    fs::remove(path() / "link");
    fs::create_symlink(write("two/a", "").parent_path(), path() / "link");
    CHECK(record.has_changed());
}

TEST_CASE_FIXTURE(RecordedFolder, "what the judge itself writes is no change") {
    keep([&] {
        list_folder(path());
        disk::exists(path() / "./report.json");
    });
    write("report.json", "{}");
    CHECK_FALSE(record.has_changed());
}

TEST_CASE_FIXTURE(RecordedFolder, "a second reading does not hide an edit since the first") {
    keep([&] {
        read_file(path() / "a", 99);
        read_file(write("a", "the second"), 99);
    });
    const std::string changes = record.changes();
    CHECK_FALSE(changes.empty());
    CHECK(record.changes() == changes);
    write("a", "and the third");
    CHECK(record.changes() != changes);
}

TEST_CASE_FIXTURE(RecordedFolder, "only the thread that keeps a record adds to it, while it does") {
    const auto read_it = [&] { read_file(path() / "a", 99); };
    keep([&] {
        std::thread(read_it).join();
        {
            const FileRecord::Keeping none(nullptr);
            read_it();
        }
        CHECK(FileRecord::current() == &record);
    });
    read_it();
    write("a", "the second");
    CHECK_FALSE(record.has_changed());
}

}  // namespace judge
