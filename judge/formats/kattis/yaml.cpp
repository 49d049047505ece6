#include "formats/kattis/yaml.hpp"

#include <yaml-cpp/yaml.h>

#include <forward_list>
#include <nlohmann/json.hpp>
#include <set>

#include "support/bounds.hpp"
#include "support/files.hpp"

namespace judge::kattis {
namespace {

bool is_merge_key(const YAML::Node& key) {
    const bool is_quoted = key.Tag() == "!";
    return key.Scalar() == "<<" && !is_quoted;
}

/// Turns one document into JSON, with its aliases and merge keys expanded.
class JsonConverter {
public:
    nlohmann::json convert(const YAML::Node& node, int depth = 0) {
        spend(node.Scalar().size(), node, depth);
        if (node.IsScalar()) return node.Scalar();
        if (node.IsSequence()) {
            auto list = nlohmann::json::array();
            for (const YAML::Node& item : node) list.push_back(convert(item, depth + 1));
            return list;
        }
        if (!node.IsMap()) return depth == 0 ? nlohmann::json::object() : nlohmann::json();
        Members members;
        collect(node, depth, members);
        auto map = nlohmann::json::object();
        for (const auto& [key, value] : members) map[key] = convert(value, depth + 1);
        return map;
    }

    std::set<std::pair<int, std::string>>
        repeated_keys;  ///< each with the line whose value is lost

private:
    using Members = std::map<std::string, YAML::Node>;

    /// Aliases can make a small file endless.
    void spend(std::size_t bytes, const YAML::Node& node, int depth) {
        constexpr std::size_t punctuation = 3;
        spent_ += bytes + punctuation;
        if (depth <= max_json_depth && spent_ <= max_settings_bytes) return;
        throw YAML::Exception(node.Mark(), "it is nested too deeply or expands too far");
    }

    /// Adds the keys that are not there yet. A map's own keys win over those that it merges.
    void collect(const YAML::Node& map, int depth, Members& members) {
        spend(0, map, depth);
        if (!map.IsMap()) throw YAML::Exception(map.Mark(), "only a map can be merged with <<");
        std::forward_list<std::pair<YAML::Node, YAML::Node>> last_first;  // as the last one wins
        for (const auto& pair : map) last_first.emplace_front(pair.first, pair.second);
        std::set<std::string> own;
        std::vector<YAML::Node> merged;
        for (const auto& [key, value] : last_first) {
            spend(key.Scalar().size(), key, depth);
            if (is_merge_key(key) && value.IsSequence()) {
                for (const YAML::Node& item : value) merged.push_back(item);
            } else if (is_merge_key(key)) {
                merged.push_back(value);
            } else if (own.insert(key.Scalar()).second) {
                members.emplace(key.Scalar(), value);
            } else {
                repeated_keys.emplace(key.Mark().line + 1, key.Scalar());
            }
        }
        for (const YAML::Node& other : merged) collect(other, depth + 1, members);
    }

    std::size_t spent_ = 0;
};

}  // namespace

JsonValue read_yaml(const fs::path& file, Draft& draft, const Constants& constants) {
    std::string text = disk::exists(file) ? read_text(file, max_settings_bytes) : "";
    text = constants.fill_in(text, file, max_settings_bytes);
    try {
        constexpr auto replace_bad_bytes = nlohmann::json::error_handler_t::replace;
        JsonConverter converter;
        const std::string json =
            converter.convert(YAML::Load(text)).dump(-1, ' ', false, replace_bad_bytes);
        draft.count_expansion(json.size());
        for (const auto& [line, key] : converter.repeated_keys) {
            draft.diagnostics.warn(
                file,
                fmt::format("repeats the key \"{}\", so its value on line {} is ignored", key,
                            line),
                "keep one");
        }
        return JsonValue::parse(json, display_path(file));
    } catch (const YAML::Exception& error) {
        throw syntax_error(file, error.mark.line + 1, "YAML", error.msg);
    }
}

std::optional<double> find_number(const JsonValue& map, const std::string& key, double lowest,
                                  double highest) {
    const auto value = map.find(key);
    if (!value && contains(map.keys(), key)) {
        map.fail(fmt::format("has no value for \"{}\"", key), "give it a number, or leave it out");
    }
    return value ? std::optional(number_of(*value, lowest, highest)) : std::nullopt;
}

double number_of(const JsonValue& value, double lowest, double highest) {
    const auto number = value.is_text() ? parse_number(value.text()) : std::nullopt;
    if (number && *number >= lowest && *number <= highest) return *number;
    value.fail(fmt::format("must be a number from {} to {}", lowest, highest));
}

Strings words_of(const JsonValue& value) {
    return value.is_text() ? split_words(value.text()) : value.texts();
}

}  // namespace judge::kattis
