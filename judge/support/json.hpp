#pragma once

#include <cstdint>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <map>
#include "support/diagnostic.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace judge {

/// A value in a JSON file that knows where it stands, so that every complaint about it is a
/// FileError naming the file and the key.
class JsonValue {
public:
    /// What it means when a key is null.
    enum class Null {
        is_a_mistake,  ///< in settings, where taking the default instead would hide a slip
        is_absence,    ///< in what a program wrote, and in YAML, where a key may be left blank
    };

    /// Reads a file however it was saved. Comments are allowed; repeated keys are not.
    static JsonValue read(const fs::path& path, std::size_t max_bytes,
                          Null null = Null::is_a_mistake);
    static JsonValue parse(std::string text, const std::string& file_name,
                           Null null = Null::is_absence);

    /// This object laid over `base`, key by key. A null takes away a key that `base` has.
    JsonValue over(const JsonValue& base) const;

    JsonValue operator[](std::string_view key) const;

    /// Nothing if the key is absent. A null that is a mistake is refused when its value is read.
    std::optional<JsonValue> find(std::string_view key) const;

    /// Stores the key's value in `target`, which keeps its default if the key is absent.
    template <typename Type>
    void read_into(std::string_view key, Type& target) const {
        if (const auto value = find(key)) value->store(target);
    }

    Strings keys() const;

    /// Refuses every other key, naming the nearest known one for each.
    void allow_only(const Strings& known) const;

    /// Refuses a file whose "format" is later than `newest`.
    void check_format(int newest) const;

    bool is_text() const;
    bool is_object() const;

    std::vector<JsonValue> items() const;

    /// The items of the list under a key; none if the key is absent.
    std::vector<JsonValue> items_of(std::string_view key) const;

    std::string text() const;
    Strings texts() const;

    /// What its text stands for in Base64.
    std::string bytes() const;

    /// Where its text stands among the names. Any other text is refused.
    std::size_t index_in(const Strings& names) const;

    bool flag() const;
    double number(double lowest, double highest) const;
    std::int64_t integer(std::int64_t lowest, std::int64_t highest) const;

    /// The value as compact JSON.
    std::string dump() const;

    [[noreturn]] void fail(std::string_view complaint, std::string remedy = {},
                           Advice advice = Advice::none) const;

private:
    struct Document;
    JsonValue(std::shared_ptr<const Document> document, const nlohmann::json& value,
              std::string place);

    Diagnostic error(std::string_view complaint, std::string remedy) const;
    const nlohmann::json& object() const;
    void store(std::string& target) const { target = text(); }
    void store(Strings& target) const { target = texts(); }
    void store(bool& target) const { target = flag(); }
    template <typename Value>
    void store(std::map<std::string, Value>& target) const {
        for (const std::string& name : keys()) (*this)[name].store(target[name]);
    }

    std::shared_ptr<const Document> document_;
    const nlohmann::json* value_;
    std::string place_;
};

/// The text as a JSON string, quotes included.
std::string json_string(std::string_view text);

}  // namespace judge
