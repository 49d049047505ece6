#pragma once

#include "results/result.hpp"

namespace judge {

/// Something about a problem that its setter should know. Its text is raw and untrusted.
struct Finding {
    /// A fault is proven, and a warning is a suspicion.
    enum class Weight { fault, warning };
    Weight weight = Weight::fault;
    std::string message;                        ///< lines after the first are details
    std::optional<Evidence> evidence = {};      ///< the input, and the output if there is one
    std::shared_ptr<const CaseData> data = {};  ///< with the whole of that input
};

inline Finding finding_on_input(Finding::Weight weight, std::string message,
                                const std::string& input) {
    return {weight, std::move(message), Evidence{excerpt_of(input), {}, {}, ""},
            std::make_shared<const CaseData>(CaseData{input, ""})};
}

}  // namespace judge
