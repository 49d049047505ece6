#include "support/files.hpp"

#include <doctest/doctest.h>
#include <fcntl.h>
#include <sys/stat.h>

#include "tests/support/machine.hpp"

namespace judge {

TEST_CASE("an atomic write can leave what is there, and leaves no draft") {
    const test::Folder folder;
    CHECK(write_atomically(folder / "a", "first", IfPresent::keep));
    CHECK_FALSE(write_atomically(folder / "a", "second", IfPresent::keep));
    CHECK(test::read(folder / "a") == "first");
    CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE("what a program left is read only if it is a plain file") {
    const test::Folder folder;
    fs::create_symlink(folder.write("plain", "text"), folder / "link");
    mkfifo((folder / "pipe").c_str(), 0600);
    CHECK(read_plain_file(folder / "plain", 2) == "te");
    CHECK_FALSE(read_plain_file(folder / "link", 9));
    CHECK_FALSE(read_plain_file(folder / "pipe", 9));
}

TEST_CASE("a tree is removed whatever its depth and modes, and no link is followed") {
    const test::Folder folder;
    fs::create_directory(folder / "tree");
    fs::create_symlink(folder.write("kept/file", "").parent_path(), folder / "tree/link");
    mkdir((folder / "tree/locked").c_str(), 0);
    Descriptor level(open((folder / "tree").c_str(), O_RDONLY));
    for (int depth = 0; depth < 2500; ++depth) {
        mkdirat(level.get(), "0", 0700);
        level = Descriptor(openat(level.get(), "0", O_RDONLY));
    }
    remove_tree(folder / "tree");
    CHECK_FALSE(fs::exists(folder / "tree"));
    CHECK(fs::exists(folder / "kept/file"));
}

TEST_CASE("a sweep takes only the temporary folders that nobody holds") {
    const test::Folder parent;
    const TempFolder live(parent.path());
    parent.write("judge-scratch-a1b2c3/file", "");
    parent.write("judge-user/file", "");
    TempFolder::sweep(parent.path());
    CHECK(list_folder(parent.path()) == std::vector{live.path(), parent / "judge-user"});
}

}  // namespace judge
