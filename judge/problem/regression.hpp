// Where found cases lie in a workspace.

#pragma once

#include <string>

namespace judge {

inline const std::string regression_group = "regression";

/// The ID of regression/GROUP/NAME.in, which is a case of GROUP if that has points.
inline std::string joined_case_id(const std::string& group, const std::string& name) {
    return group + "/" + regression_group + "-" + name;
}

}  // namespace judge
