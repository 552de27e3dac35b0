#pragma once

#include "core/piecewise/motion/piece.h"

namespace carom::piecewise {

/// Does an island's impacts, and plans its next piece: a series if one fits, else a tick. The piece lacks the
/// balls that have stuck to a pinned one. `carried` is sorted.
Piece planPiece(Mechanism& mechanism, std::span<const Carried> carried, Condition condition);

} // namespace carom::piecewise
