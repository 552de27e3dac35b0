#pragma once

#include "core/piecewise/mechanism.h"

#include <functional>

namespace carom::piecewise {

/// Names a gap from one piece to the next.
using GapKey = std::uint64_t;

/// Something that must not close, from a point to a point or to a line. For a string it is the slack, and a
/// rod's must not open either.
struct Gap : Line {
    enum class Type : std::uint8_t { Contact, String, Rod };

    GapKey key = 0;
    Type type = Type::Contact;
    double reach = 0; ///< The distance at which it is closed.
    double width = 0;
    double restitution = 0;
    double friction = 0;
    BallIndex other = noBall; ///< The ball at `b`, free or pinned.
    Boundary boundary;        ///< Else what is there. A link's place stands in for a barrier's.

    /// Sets the width and the normal.
    void measure(Vec2 separation);

    bool isBetweenBalls() const { return type == Type::Contact && other != noBall; }
};

/// A line that a ball crosses where it passes from a barrier's face to its end.
struct Threshold {
    std::uint32_t point = 0;
    Vec2 origin;
    Vec2 normal; ///< Towards the ball's side.
};

struct NearGaps {
    std::vector<Gap> gaps;
    std::vector<Threshold> thresholds;
};

/// Every rod, and every gap that is under `margin` or can be when each point has gone as far as its `travel`.
NearGaps gapsNear(const Mechanism& mechanism, double margin, std::span<const double> travel = {});

/// Whether the gap is to a barrier's end that lies in the face of one of `touched`, and so is no corner.
bool isShielded(const Gap& gap, std::span<const Gap> touched);

/// When the gap closes, if its separation goes along this path. `never` if not within `span`.
double closingTime(const Gap& gap, const Path& separation, int degree, double span, double hair);

} // namespace carom::piecewise
