#include "server/store/database.hpp"

#include <sqlite3.h>

#include "support/files.hpp"

namespace judge::club {
namespace {

/// The statement is reset before its parameters go, so SQLite need not copy them.
struct Binder {
    int operator()(std::monostate) const { return sqlite3_bind_null(statement, index); }
    int operator()(std::int64_t value) const { return sqlite3_bind_int64(statement, index, value); }
    int operator()(double value) const { return sqlite3_bind_double(statement, index, value); }

    // A null pointer would be bound as NULL.
    int operator()(std::string_view text) const {
        return sqlite3_bind_text64(statement, index, text.empty() ? "" : text.data(), text.size(),
                                   SQLITE_STATIC, SQLITE_UTF8);
    }
    int operator()(Blob blob) const {
        return sqlite3_bind_blob64(statement, index, blob.bytes.empty() ? "" : blob.bytes.data(),
                                   blob.bytes.size(), SQLITE_STATIC);
    }

    sqlite3_stmt* statement;
    int index;
};

Row::Value value_in(sqlite3_stmt* statement, int column) {
    switch (sqlite3_column_type(statement, column)) {
        case SQLITE_NULL:
            return {};
        case SQLITE_INTEGER:
            return static_cast<std::int64_t>(sqlite3_column_int64(statement, column));
        case SQLITE_FLOAT:
            return sqlite3_column_double(statement, column);
        default:
            const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement, column));
            return std::string(bytes, bytes + sqlite3_column_bytes(statement, column));
    }
}

}  // namespace

Database::Database(const fs::path& file) : file_(file) {
    constexpr int patience_ms = 30'000;  // for another process, such as `judge member add`
    sqlite3* connection = nullptr;
    const int code =
        sqlite3_open_v2(fs::absolute(file).c_str(), &connection, SQLITE_OPEN_READWRITE, nullptr);
    connection_.reset(connection, sqlite3_close);
    check(code);
    sqlite3_busy_timeout(connection, patience_ms);
}

int Database::check(int code) const {
    if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE) return code;
    const std::string message =
        fmt::format("cannot use {}: {}", display_path(file_), sqlite3_errmsg(connection_.get()));
    if (code == SQLITE_FULL) throw DiskFull("{}", message);
    throw MachineError("{}", message);
}

void Database::script(const std::string& sql) {
    check(sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

void Database::commit() {
    int has_moved = 0;
    check(sqlite3_file_control(connection_.get(), "main", SQLITE_FCNTL_HAS_MOVED, &has_moved));
    if (has_moved) {
        throw MachineError(
            "{} has been removed or replaced, so nothing more is stored; put it back, and start "
            "again",
            display_path(file_));
    }
    query("COMMIT");
}

void Database::roll_back() noexcept {
    if (!sqlite3_get_autocommit(connection_.get()))
        sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

sqlite3_stmt* Database::prepared(const std::string& sql) {
    std::shared_ptr<sqlite3_stmt>& kept = statements_[sql];
    if (!kept) {
        sqlite3_stmt* statement = nullptr;
        check(sqlite3_prepare_v2(connection_.get(), sql.c_str(), -1, &statement, nullptr));
        kept.reset(statement, sqlite3_finalize);
    }
    return kept.get();
}

std::vector<Row> Database::run(const std::string& sql, const std::vector<Parameter>& parameters) {
    sqlite3_stmt* statement = prepared(sql);
    const std::shared_ptr<sqlite3_stmt> reset_at_the_end(statement, sqlite3_reset);
    int index = 0;
    for (const Parameter& value : parameters) check(std::visit(Binder{statement, ++index}, value));

    const int width = sqlite3_column_count(statement);
    const auto columns = std::make_shared<Strings>();
    for (int column = 0; column < width; ++column)
        columns->emplace_back(sqlite3_column_name(statement, column));
    std::vector<Row> rows;
    while (check(sqlite3_step(statement)) == SQLITE_ROW) {
        std::vector<Row::Value> values(width);
        for (int column = 0; column < width; ++column) values[column] = value_in(statement, column);
        rows.emplace_back(columns, std::move(values));
    }
    return rows;
}

}  // namespace judge::club
