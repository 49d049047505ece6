#include "judging/cases/case_store.hpp"

#include <doctest/doctest.h>

#include "support/files.hpp"
#include "tests/support/machine.hpp"

namespace judge {

TEST_CASE("cases come back as they were put in, from memory or from a file with no name") {
    const std::vector<CaseData> cases = {
        {"small", "1"}, {std::string(100'000, 'x'), "2"}, {"", std::string(50, '\0')}, {"", ""}};
    const test::Folder folder;
    CaseStore store(cases.size(), folder / "spill", 10);
    for (const std::size_t index : {2, 0, 3, 1}) store.put(index, cases[index]);
    CHECK(list_folder(folder / "spill").empty());
    remove_tree(folder / "spill");
    for (std::size_t i = 0; i < cases.size(); ++i) CHECK(store.get(i)->hash() == cases[i].hash());
}

}  // namespace judge
