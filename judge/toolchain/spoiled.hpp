#pragma once

#include <functional>

namespace judge {

/// The cache can be deleted at any moment, along with the builds and work folders in it. That
/// must change no verdict.
///
/// This does `step`, which says whether it went well. If it did not, or if it threw, `make_good`
/// replaces whatever the step has lost, and says whether there was any. Only then is the step done
/// again. Losses that keep coming are a MachineError.
void repeat_if_spoiled(const std::function<bool()>& step, const std::function<bool()>& make_good);

}  // namespace judge
