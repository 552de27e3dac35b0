#pragma once

#include "core/piecewise/gaps.h"

namespace carom::piecewise {

/// Whether the gap's balls stick when they approach. Stored energy drives them apart instead.
bool isSticky(const Mechanism& mechanism, const Gap& gap);

/// Makes one body of two, or pins one to a pinned ball. The mechanism's points and gaps are then out of date.
void stick(Mechanism& mechanism, BallIndex ball, BallIndex other);

} // namespace carom::piecewise
