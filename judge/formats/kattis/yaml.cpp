#include "formats/kattis/yaml.hpp"

#include <yaml-cpp/yaml.h>

#include "support/bounds.hpp"
#include "support/files.hpp"

namespace judge::kattis {
namespace {

void write_as_json(const YAML::Node& node, int depth, std::string& json) {
    // Aliases can make a small file endless.
    if (depth > max_json_depth || json.size() > max_settings_bytes) {
        throw YAML::Exception(node.Mark(), "it is nested too deeply or expands too far");
    }
    if (node.IsScalar()) {
        json += json_string(node.Scalar());
    } else if (node.IsMap() || node.IsSequence()) {
        json += node.IsMap() ? '{' : '[';
        for (const auto& item : node) {
            if (json.back() != '{' && json.back() != '[') json += ',';
            if (node.IsMap()) json += json_string(item.first.Scalar()) + ':';
            write_as_json(node.IsMap() ? item.second : YAML::Node(item), depth + 1, json);
        }
        json += node.IsMap() ? '}' : ']';
    } else {
        json += depth == 0 ? "{}" : "null";
    }
}

}  // namespace

JsonValue read_yaml(const fs::path& file, const Substitutions& substitutions) {
    std::string text = fs::exists(file) ? read_text(file, max_settings_bytes) : "";
    for (const auto& [from, to] : substitutions) text = replace_all(text, from, to);
    std::string json;
    try {
        write_as_json(YAML::Load(text), 0, json);
    } catch (const YAML::Exception& error) {
        const std::string name = display_path(file);
        const auto line = static_cast<std::size_t>(error.mark.line) + 1;
        throw FileError({{Severity::error, name, line,
                          fmt::format("{}, line {}, is not valid YAML: {}", name, line, error.msg),
                          "correct it there"}});
    }
    return JsonValue::parse(json, display_path(file));
}

std::optional<double> find_number(const JsonValue& map, const std::string& key, double lowest,
                                  double highest) {
    const auto value = map.find(key);
    if (!value) return std::nullopt;
    const auto number = value->is_text() ? parse_number(value->text()) : std::nullopt;
    if (number && *number >= lowest && *number <= highest) return number;
    value->fail(fmt::format("must be a number from {} to {}", lowest, highest));
}

Strings words_of(const JsonValue& value) {
    return value.is_text() ? split_words(value.text()) : value.texts();
}

}  // namespace judge::kattis
