#include "analysis/audit/checks.hpp"
#include "support/bounds.hpp"

namespace judge {
namespace {

/// It is read as a stored case would be, so the way in which it was saved makes no difference.
std::optional<Finding> try_invalid_case(const Audit& audit, Worker& worker,
                                        const InvalidCase& invalid) {
    const std::string saved = read_file(invalid.path, max_case_bytes);
    const std::string name = display_path(invalid.path);
    try {
        const std::string input = audit.prepared.case_maker().take_input(
            worker, invalid.path, saved,
            invalid.settings ? *invalid.settings : audit.problem().settings);
        return finding_on_input(Finding::Weight::fault,
                                "the validator accepts the invalid input " + name, input);
    } catch (const FileError&) {
        return std::nullopt;
    } catch (const JuryError& failure) {
        return Finding{Finding::Weight::fault, fmt::format("on {}, {}", name, failure.what())};
    }
}

/// Only a warning, since the statement may allow what looks like damage.
std::optional<Finding> try_damaged_input(const Audit& audit, Worker& worker, JunkKind kind,
                                         const TextOnCase& damaged) {
    constexpr double patience_s = 5;
    const auto warning = [&](std::string_view deed, std::string_view more = "") {
        return finding_on_input(
            Finding::Weight::warning,
            fmt::format("the validator {} an input that {}, made from {}{}", deed, describe(kind),
                        audit.prepared.case_at(damaged.test).id, more),
            damaged.text);
    };
    try {
        const StopWhen too_long(after(patience_s), audit.stop);
        audit.prepared.case_maker().validated(
            worker, damaged.text, audit.prepared.settings_at(damaged.test), too_long.token());
        return warning("accepts");
    } catch (const InvalidInput&) {
        return std::nullopt;
    } catch (const JuryError& failure) {
        return warning("fails on", fmt::format(": {}", failure.what()));
    } catch (const Cancelled&) {
        throw_if_stopped(audit.stop);
        return warning(fmt::format("takes over {:g} s on", patience_s));
    }
}

std::string try_junk_inputs(const Audit& audit) {
    NumberRange usual;
    for (std::size_t test = 0; test < audit.prepared.case_count(); ++test) {
        usual.add(audit.prepared.data(test)->input);
    }
    const Audit::JunkByKind kinds = audit.junk_on_samples(
        [](std::size_t) { return true; },
        [&](const CaseData& data) { return junk_from_input(data.input, usual); });
    const auto try_kind = [&](Worker& worker, std::size_t index) -> std::optional<Finding> {
        for (const TextOnCase& damaged : kinds[index].second) {
            if (auto finding = try_damaged_input(audit, worker, kinds[index].first, damaged))
                return finding;
        }
        return std::nullopt;
    };
    const std::size_t missed = audit.inspect("trying the validator", kinds.size(), try_kind);
    return fmt::format("{} of {} of junk", kinds.size() - missed, counted(kinds.size(), "kind"));
}

}  // namespace

std::string check_validator(const Audit& audit) {
    if (audit.problem().input_route == InputRoute::none) return "there is no input to validate";
    const std::vector<InvalidCase>& invalid = audit.problem().invalid_cases;
    if (!audit.prepared.case_maker().validates()) {
        audit.warn("no validator runs, so nothing shows that the inputs keep to the statement");
        return invalid.empty()
                   ? "there is none"
                   : "there is none to reject " + counted(invalid.size(), "invalid input");
    }
    const std::size_t missed = audit.inspect(
        "trying the validator", invalid.size(),
        [&](Worker& worker, std::size_t i) { return try_invalid_case(audit, worker, invalid[i]); });
    const std::string junk = try_junk_inputs(audit);
    if (invalid.empty()) return "rejects " + junk + "; no invalid input is stored";
    return fmt::format("rejects {} of {}, and {}", with_commas(invalid.size() - missed),
                       counted(invalid.size(), "invalid input"), junk);
}

}  // namespace judge
