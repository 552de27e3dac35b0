#pragma once

#include "core/piecewise/gaps.h"

namespace carom::piecewise {

/// Which gaps an instant's impacts are for.
struct ImpactReach {
    double margin = 0;    ///< Up to this width a gap is closed.
    double lookAhead = 0; ///< In ticks, so is one that would close within this time.
    double deadSpeed = 0; ///< In ticks, nothing bounces below this.
};

/// The gaps up to `margin`, without the ends of barriers that are no corners.
std::vector<Gap> closedGaps(const Mechanism& mechanism, double margin);

/// Slower than this, a bounce would rise by less than tolerances::hop against what presses the gap.
double restSpeedOf(const Mechanism& mechanism, const Gap& gap);

/// Makes balls stick, fires the waves of docs/model.md, and releases stored energy. Rods and taut strings
/// join every wave, with nothing to stop. Gives the fastest approach.
double resolveImpacts(Mechanism& mechanism, const ImpactReach& reach);

/// Takes away what approach is left, with no bounce. A gap may still close by the time `wait`. Gives the
/// loss.
double lockGaps(Mechanism& mechanism, std::span<const Gap> gaps, double wait, int mostSweeps = 4000,
                double near = 0);

} // namespace carom::piecewise
