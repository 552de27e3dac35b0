#pragma once

#include "core/piecewise/motion/piece.h"

namespace carom::piecewise {

/// The fallback for heaps, and where no series fits: the impacts of this instant, and then a short piece with
/// steady forces. It is the implicit midpoint rule. Forces act along the lines as they will lie halfway
/// through, so that a rod does no work, and are such that at its end no gap has closed and no slip has turned
/// round.
Piece planTick(Mechanism& mechanism, std::span<const Carried> carried);

} // namespace carom::piecewise
