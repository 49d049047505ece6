#pragma once

#include "analysis/edits/columns.hpp"

namespace judge::edits {

/// Whether edits may break what seems to hold in the known inputs. That is worth it only where a
/// validator can say what really must hold.
enum class Daring { cautious, bold };

/// Draws a part's items anew, or those of all the lists, so that they are like the model's: in
/// order if those are, different if those are, a tree if those are, and indexes within a counter if
/// those are. The model is the same layout before its counters were changed.
void refill(Layout& layout, Layout& model, std::optional<std::size_t> part, Daring daring,
            Dice& dice);

}  // namespace judge::edits
