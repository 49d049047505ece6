#include "tests/support/processes.hpp"

#include "support/bounds.hpp"
#include "support/diagnostic.hpp"
#include "support/files.hpp"
#include "tests/support/machine.hpp"

namespace judge::test {

std::vector<pid_t> processes_named(const std::string& name) {
    std::vector<pid_t> found;
    for (const fs::path& entry : list_folder("/proc")) {
        try {
            const std::string stat = read_plain_file(entry / "stat", kib).value_or("");
            if (has(stat, "(" + name + ") ") && !has(stat, ") Z "))
                found.push_back(std::stoi(stat));
        } catch (const FileError&) {
            continue;  // it ended as we read
        }
    }
    return found;
}

std::string unique_process_name() {
    static int count = 0;
    return fmt::format("jt{}-{}", getpid(), ++count);
}

}  // namespace judge::test
