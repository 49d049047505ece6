#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <variant>

#include "support/error.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace judge::club {

using Id = std::int64_t;

/// Bytes that need not be text. They are read back by `Row::text` too.
struct Blob {
    std::string_view bytes;
};

struct DiskFull : MachineError {
    using MachineError::MachineError;
};

class Row {
public:
    using Value = std::variant<std::monostate, std::int64_t, double, std::string>;

    Row(std::shared_ptr<const Strings> columns, std::vector<Value> values)
        : columns_(std::move(columns)), values_(std::move(values)) {}

    bool has(std::string_view column) const { return at(column).index() != 0; }

    std::int64_t integer(std::string_view column) const {
        return std::get<std::int64_t>(at(column));
    }
    bool flag(std::string_view column) const { return integer(column) != 0; }
    const std::string& text(std::string_view column) const {
        return std::get<std::string>(at(column));
    }
    std::optional<double> number(std::string_view column) const { return maybe<double>(column); }
    std::optional<Id> id(std::string_view column) const { return maybe<Id>(column); }
    std::optional<std::string> optional_text(std::string_view column) const {
        return maybe<std::string>(column);
    }

private:
    template <typename Type>
    std::optional<Type> maybe(std::string_view column) const {
        return has(column) ? std::optional(std::get<Type>(at(column))) : std::nullopt;
    }
    const Value& at(std::string_view column) const {
        return values_.at(std::ranges::find(*columns_, column) - columns_->begin());
    }

    std::shared_ptr<const Strings> columns_;
    std::vector<Value> values_;
};

/// One connection to an SQLite file, for one thread at a time. Values reach a statement only as its
/// parameters, so users' text never becomes SQL. Every failure is a MachineError.
class Database {
public:
    explicit Database(const fs::path& file);

    /// Several statements with no parameters.
    void script(const std::string& sql);

    template <typename... Values>
    std::vector<Row> query(const std::string& sql, const Values&... values) {
        return run(sql, {parameter(values)...});
    }

    template <typename... Values>
    std::optional<Row> first(const std::string& sql, const Values&... values) {
        std::vector<Row> rows = query(sql, values...);
        return rows.empty() ? std::nullopt : std::optional(std::move(rows.front()));
    }

    /// For a statement that is sure to give a row.
    template <typename... Values>
    Row only(const std::string& sql, const Values&... values) {
        return std::move(query(sql, values...).at(0));
    }

    /// For a statement that gives one integer, and calls it `n`.
    template <typename... Values>
    std::int64_t integer(const std::string& sql, const Values&... values) {
        return only(sql, values...).integer("n");
    }

    /// Returns the ID of the new row.
    template <typename... Values>
    Id insert(const std::string& sql, const Values&... values) {
        return integer(sql + " RETURNING id AS n", values...);
    }

    /// Throws if the file has been removed or replaced meanwhile, since nobody would find the
    /// changes.
    void commit();

    /// Ends a transaction, if one is still open. It cannot fail.
    void roll_back() noexcept;

private:
    using Parameter = std::variant<std::monostate, std::int64_t, double, std::string_view, Blob>;

    static Parameter parameter(std::integral auto value) {
        return static_cast<std::int64_t>(value);
    }
    static Parameter parameter(double value) { return value; }
    static Parameter parameter(std::string_view text) { return text; }
    static Parameter parameter(Blob blob) { return blob; }
    template <typename Value>
    static Parameter parameter(const std::optional<Value>& value) {
        return value ? parameter(*value) : Parameter();
    }

    std::vector<Row> run(const std::string& sql, const std::vector<Parameter>& parameters);
    sqlite3_stmt* prepared(const std::string& sql);
    int check(int code) const;

    fs::path file_;
    std::shared_ptr<sqlite3> connection_;
    std::map<std::string, std::shared_ptr<sqlite3_stmt>> statements_;
};

}  // namespace judge::club
