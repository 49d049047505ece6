#include "support/json.hpp"

#include <cmath>
#include <nlohmann/json.hpp>
#include <set>

#include "support/base64.hpp"
#include "support/bounds.hpp"
#include "support/encoding.hpp"
#include "support/files.hpp"

namespace judge {

using nlohmann::json;

struct JsonValue::Document {
    std::string file_name;
    json root;
    Null null;
};

namespace {

/// Builds nothing: refuses bad syntax, deep nesting and repeated keys before a tree is made.
class Inspector : public json::json_sax_t {
public:
    Inspector(const std::string& file_name, std::string_view text)
        : file_name_(file_name), text_(text) {}

    bool null() override { return true; }
    bool boolean(bool) override { return true; }
    bool number_integer(number_integer_t) override { return true; }
    bool number_unsigned(number_unsigned_t) override { return true; }
    bool number_float(number_float_t, const string_t&) override { return true; }
    bool string(string_t&) override { return true; }
    bool binary(binary_t&) override { return true; }
    bool start_object(std::size_t) override { return enter(); }
    bool start_array(std::size_t) override { return enter(); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }

    bool key(string_t& name) override {
        if (keys_.back().insert(name).second) return true;
        throw FileError(file_name_, fmt::format("has a key \"{}\" that appears twice", name),
                        "keep one");
    }

    bool parse_error(std::size_t offset, const std::string&,
                     const json::exception& error) override {
        const std::string_view what = error.what();
        const std::string_view cause = first_chars(what.substr(what.find("] ") + 2), 300);
        Diagnostic invalid =
            diagnose(file_name_, fmt::format("is not valid JSON: {}", cause), "correct it there");
        invalid.line = split_lines(text_.substr(0, offset)).size();
        throw FileError({invalid});
    }

private:
    bool enter() {
        keys_.emplace_back();
        if (std::ssize(keys_) <= max_json_depth) return true;
        throw FileError(file_name_,
                        fmt::format("is nested deeper than the limit of {} levels", max_json_depth),
                        "flatten it");
    }

    bool leave() {
        keys_.pop_back();
        return true;
    }

    const std::string& file_name_;
    std::string_view text_;
    std::vector<std::set<std::string>> keys_;
};

}  // namespace

JsonValue::JsonValue(std::shared_ptr<const Document> document, const json& value, std::string place)
    : document_(std::move(document)), value_(&value), place_(std::move(place)) {}

JsonValue JsonValue::read(const fs::path& path, std::size_t max_bytes, Null null) {
    return parse(read_file(path, max_bytes), display_path(path), null);
}

JsonValue JsonValue::parse(std::string text, const std::string& file_name, Null null) {
    constexpr bool strict = true;
    constexpr bool allow_comments = true;
    text = to_utf8(std::move(text), file_name);
    Inspector inspector(file_name, text);
    json::sax_parse(text, &inspector, json::input_format_t::json, strict, allow_comments);
    const auto document = std::make_shared<const Document>(
        Document{file_name, json::parse(text, nullptr, strict, allow_comments), null});
    return {document, document->root, ""};
}

JsonValue JsonValue::over(const JsonValue& base) const {
    json merged = base.object();
    for (const auto& [key, value] : object().items()) {
        // It is marked and not erased, so that it also takes the key from a further base.
        const bool takes_away = value.is_null() && merged.contains(key);
        merged[key] = takes_away ? json(json::value_t::discarded) : value;
    }
    const auto document = std::make_shared<const Document>(
        Document{document_->file_name, std::move(merged), document_->null});
    return {document, document->root, place_};
}

const json& JsonValue::object() const {
    if (!value_->is_object()) fail("must be an object, in { }");
    return *value_;
}

JsonValue JsonValue::operator[](std::string_view key) const {
    if (auto value = find(key)) return *value;
    fail(fmt::format("lacks the key \"{}\"", key), "add it");
}

std::optional<JsonValue> JsonValue::find(std::string_view key) const {
    const std::string name(key);
    const auto member = object().find(name);
    if (member == value_->end() || member->is_discarded()) return std::nullopt;
    if (member->is_null() && document_->null == Null::is_absence) return std::nullopt;
    return JsonValue(document_, *member, place_.empty() ? name : place_ + "." + name);
}

Strings JsonValue::keys() const {
    Strings names;
    for (const auto& member : object().items()) names.push_back(member.key());
    return names;
}

void JsonValue::allow_only(const Strings& known) const {
    std::vector<Diagnostic> errors;
    for (const std::string& key : keys()) {
        if (contains(known, key)) continue;
        errors.push_back(
            error(fmt::format("has the unknown key \"{}\"", key), suggest(key, known)));
    }
    if (!errors.empty()) throw FileError(std::move(errors));
}

void JsonValue::check_format(int newest) const {
    const auto format = find("format");
    if (!format || format->integer(1, INT32_MAX) <= newest) return;
    fail(fmt::format("has format {}, newer than the format {} that this judge reads",
                     format->dump(), newest),
         "upgrade the judge");
}

bool JsonValue::is_text() const {
    return value_->is_string();
}

bool JsonValue::is_object() const {
    return value_->is_object();
}

std::vector<JsonValue> JsonValue::items() const {
    if (!value_->is_array()) fail("must be a list, in [ ]");
    std::vector<JsonValue> values;
    values.reserve(value_->size());
    for (const json& item : *value_) {
        values.push_back({document_, item, fmt::format("{}[{}]", place_, values.size())});
    }
    return values;
}

std::vector<JsonValue> JsonValue::items_of(std::string_view key) const {
    const auto list = find(key);
    return list ? list->items() : std::vector<JsonValue>();
}

std::string JsonValue::text() const {
    if (!value_->is_string()) fail("must be a string, in double quotes");
    return value_->get<std::string>();
}

std::string JsonValue::bytes() const {
    if (auto decoded = from_base64(text())) return std::move(*decoded);
    fail("must be Base64");
}

Strings JsonValue::texts() const {
    return converted(items(), std::mem_fn(&JsonValue::text));
}

std::size_t JsonValue::index_in(const Strings& names) const {
    const auto name = std::find(names.begin(), names.end(), text());
    if (name == names.end()) fail("cannot be " + json_string(text()), suggest(text(), names));
    return name - names.begin();
}

bool JsonValue::flag() const {
    if (!value_->is_boolean()) fail("must be true or false");
    return value_->get<bool>();
}

double JsonValue::number(double lowest, double highest) const {
    const double value = value_->is_number() ? value_->get<double>() : std::nan("");
    if (value >= lowest && value <= highest) return value;
    fail(fmt::format("must be a number from {} to {}", lowest, highest));
}

std::int64_t JsonValue::integer(std::int64_t lowest, std::int64_t highest) const {
    const double value = value_->is_number() ? value_->get<double>() : std::nan("");
    if (value >= static_cast<double>(lowest) && value <= static_cast<double>(highest) &&
        value == std::floor(value)) {
        return static_cast<std::int64_t>(value);
    }
    fail(fmt::format("must be a whole number from {} to {}", lowest, highest));
}

std::string JsonValue::dump() const {
    return value_->dump();
}

Diagnostic JsonValue::error(std::string_view complaint, std::string remedy) const {
    const std::string& file = document_->file_name;
    const std::string subject = place_.empty() ? file : fmt::format("{}: \"{}\"", file, place_);
    if (value_->is_null() && remedy.empty()) remedy = "replace the null, or leave it out";
    return {file, 0, fmt::format("{} {}", subject, complaint), std::move(remedy)};
}

void JsonValue::fail(std::string_view complaint, std::string remedy, Advice advice) const {
    throw FileError({error(complaint, std::move(remedy))}, advice);
}

std::string json_string(std::string_view text) {
    return json(text).dump(-1, ' ', false, json::error_handler_t::replace);
}

}  // namespace judge
