#include "problem/problem.hpp"

#include "support/encoding.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

namespace judge {
namespace {

bool is_named_by(const Case& test, std::string_view name) {
    if (name.ends_with('/')) name.remove_suffix(1);
    return test.id.starts_with(name) &&
           (test.id.size() == name.size() || test.id[name.size()] == '/');
}

}  // namespace

std::string Case::group() const {
    const std::size_t slash = id.rfind('/');
    return slash == std::string::npos ? "" : id.substr(0, slash);
}

bool Problem::cleans_text() const {
    return format != Format::package && settings.comparison.unit != Comparison::Unit::exact;
}

std::string Problem::cleaned(std::string text) const {
    return cleans_text() ? clean_text(std::move(text), folder) : std::move(text);
}

void Problem::set_time_limit(double seconds) {
    limits.cpu_s = seconds;
    limits.wall_s = format == Format::package ? 2 * seconds + 1 : seconds;
    derived_limit.reset();
}

std::vector<const Case*> Problem::select_cases(const Strings& ids_or_groups) const {
    if (cases.empty()) {
        throw UserError("{} has no cases; add NAME.in beside NAME.ans", display_path(folder));
    }
    for (const std::string& wanted : ids_or_groups) {
        const auto is_wanted = [&](const Case& test) { return is_named_by(test, wanted); };
        if (std::any_of(cases.begin(), cases.end(), is_wanted)) continue;
        Strings known;
        for (const Case& test : cases) {
            if (!test.group().empty() && !contains(known, test.group()))
                known.push_back(test.group());
        }
        if (known.empty() || wanted.find('/') != std::string::npos) {
            for (const Case& test : cases) known.push_back(test.id);
        }
        throw UserError("{} has no case or group \"{}\"; {}", name, wanted, suggest(wanted, known));
    }
    std::vector<const Case*> selected;
    for (const Case& test : cases) {
        const auto names_it = [&](const std::string& wanted) { return is_named_by(test, wanted); };
        if (ids_or_groups.empty() ||
            std::any_of(ids_or_groups.begin(), ids_or_groups.end(), names_it)) {
            selected.push_back(&test);
        }
    }
    return selected;
}

}  // namespace judge
