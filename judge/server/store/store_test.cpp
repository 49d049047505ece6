#include "server/store/store.hpp"

#include <doctest/doctest.h>

#include "tests/support/machine.hpp"

namespace judge::club {

TEST_CASE("a store takes each step of its schema once, and keeps its rows") {
    const test::Folder folder;
    const fs::path file = folder / "store.sqlite";
    write_file(file, "");
    Database database(file);
    database.script("PRAGMA application_id = 0x4A554447");
    Strings steps = {"CREATE TABLE names (name)"};
    migrate(database, steps, file);
    const std::string name("'); --\0\xff", 8);
    database.query("INSERT INTO names VALUES (?)", name);

    steps.emplace_back("ALTER TABLE names ADD COLUMN age DEFAULT 7");
    migrate(database, steps, file);
    migrate(database, steps, file);
    const Row row = database.query("SELECT * FROM names").at(0);
    CHECK(row.text("name") == name);
    CHECK(row.integer("age") == 7);

    steps.pop_back();
    CHECK_THROWS_WITH(migrate(database, steps, file), doctest::Contains("upgrade the judge"));
}

TEST_CASE("another program's database is not taken for a store") {
    const test::Folder folder;
    write_file(folder / "store.sqlite", "");
    Database database(folder / "store.sqlite");
    database.script("CREATE TABLE recipes (name)");
    CHECK_THROWS_WITH(migrate(database, {"CREATE TABLE names (name)"}, "store.sqlite"),
                      doctest::Contains("another program's"));
}

}  // namespace judge::club
