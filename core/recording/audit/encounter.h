#pragma once

#include "core/recording/audit/step_scanner.h"

#include <array>

namespace carom::audit {

/// Two balls that turned each other, in one step or several in a row. Vectors are b's as seen from a.
struct Encounter {
    Encounter(const Mover& first, const Mover& second, const Step& step);

    /// Goes on with the same balls' next step.
    void extend(const Mover& first, const Mover& second, const Step& step);

    Mover a;
    Mover b;
    std::size_t frame = 0; ///< The end of its first step.
    int steps = 1;
    double start = 0;
    double duration = 0;
    double delay = 0; ///< From the start to the instant of the turn, as the positions show it.
    Vec2 centreLine;  ///< Unit, at that instant.

    bool hasFixed() const { return a.isFixed || b.isFixed; }
    double reach() const { return a.radius + b.radius; }
    Vec2 before() const { return b.before - a.before; }
    Vec2 after() const { return b.after - a.after; }
    Vec2 change() const { return b.kick() - a.kick(); }
    Vec2 offsetAfter(double time) const { return b.from - a.from + time * before(); }
    double gap() const { return length(offsetAfter(delay)) - reach(); }

    double positionNoise() const { return length({a.positionNoise, b.positionNoise}); }
    double changeNoise() const { return length({a.kickNoise(), b.kickNoise()}); }
    double centreLineNoise() const; ///< rad
    double tiltNoise() const;       ///< Of the angle between the change and the line of centres.

    /// Every offset at which a loop may have looked at the pair lies between these.
    std::array<Vec2, 6> offsetsOfStep() const;

    /// The change is along the line of centres at one of the places where loops look, as with no friction.
    bool isSmooth() const;

    /// The line of centres within the step that is closest to the change, or to its opposite.
    Vec2 closestCentreLine() const;

    /// They touched at the instant of the turn, in mid-step, and nothing else moved them.
    bool isExact() const;

    /// They were parting, and were drawn together by enough to matter.
    bool isPulledBack() const;

    /// The kicks are opposite, so that some masses keep momentum.
    bool isOpposite(double allowance) const;

    /// Whether these masses keep momentum.
    bool isBalanced(double massA, double massB, double allowance) const;

    /// The ball at the instant of the turn.
    CollisionSide sideOf(const Mover& mover, const FreeFlight& law) const;

private:
    void findInstant();
    double misfitOfPositions() const;
};

/// The ball at a turn `delay` into a step.
CollisionSide sideAt(const Mover& mover, double delay, double duration, const FreeFlight& law);

/// When a velocity that changes once must have changed, for the body to travel so far.
double delayOfTurn(Vec2 travel, Vec2 before, Vec2 after, double duration);

} // namespace carom::audit
