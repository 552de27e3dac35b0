#pragma once

#include "core/physics/collision.h"
#include "core/physics/frame.h"

#include <span>

namespace carom {

/// How one ball, or a pair as a whole, moves at one moment.
struct Motion {
    Vec2 velocity;         ///< Of the centre of mass, for a pair.
    double normal = 0;     ///< The velocity's part along the normal.
    double tangential = 0; ///< Its part a quarter turn anticlockwise from the normal.
    Vec2 momentum;
    double kineticEnergy = 0; ///< Rotation included.
    double rotationalEnergy = 0;
    double spin = 0; ///< rad/s; 0 for a pair.
};

struct MotionChange {
    double mass = 0;
    Motion before;
    Motion after;
};

enum class ReferenceFrame : std::uint8_t { Box, CentreOfMass };

/// Why the formulas for free balls do not give a collision, although it has one contact.
enum class Restraint : std::uint8_t {
    None,
    Links,   ///< A rod or a taut string gave an impulse too.
    Turning, ///< A ball is part of a body that turns, so its velocity says nothing of the body's momentum.
};

/// All that explains one collision. A wall's frame is always the box's.
struct CollisionAnalysis {
    MotionChange a;
    MotionChange b; ///< All zero at a wall.
    MotionChange sum;
    Vec2 frameVelocity;         ///< Taken from every velocity here.
    double inverseMassSum = 0;  ///< 1/ma + 1/mb
    double impactParameter = 0; ///< By how much the centres would have missed; 0 at a wall.
    double approachSpeed = 0;   ///< Along the normal; negative when they were already parting.
    double partingSpeed = 0;
    std::optional<double> outgoingAngle; ///< Radians between the paths; none when a ball ends at rest.
    double gap = 0;                      ///< Between the rims; negative for an overlap.
    double loneImpulse = 0; ///< What the contact would get on its own, at the restitution that was used.

    Restraint restraint = Restraint::None;

    /// What the exact formula gives for this contact alone, at the scene's restitution.
    struct Exact {
        double impulse = 0;
        double energyLost = 0;
        Vec2 afterA;
        Vec2 afterB;
    } exact;

    /// What friction had to work with. The slip is that of the two rims, along `Motion::tangential`.
    struct Rubbing {
        double slipBefore = 0;
        double slipAfter = 0;
        double slipPerImpulse = 0; ///< (1 + 1/inertia) / m of each ball that can turn, 1/m of a stuck body.
        double gripImpulse = 0;    ///< What would just stop the slip.
        double mostImpulse = 0;    ///< The coefficient times the normal impulse.
    } rubbing;

    /// How two lone, free balls that stick turn about their centre of mass, or would with tumbling.
    struct Tumble {
        double angularMomentum = 0;
        double momentOfInertia = 0;

        double spin() const { return angularMomentum / momentOfInertia; }
        double energy() const { return angularMomentum * spin() / 2; }
    };
    std::optional<Tumble> tumble;
};

CollisionAnalysis analyse(const Collision& collision, const Scene& scene,
                          ReferenceFrame frame = ReferenceFrame::Box);

/// In id order, but with a pinned ball as `b`, where a wall would be.
Collision withMoverFirst(const Collision& collision, const Scene& scene);

/// What a classic rule got wrong in one collision.
struct Faults {
    bool didNotTouch = false;
    bool overlapped = false;
    bool alreadyParting = false;
    bool repeated = false;
    bool wrongMomentum = false;
    bool wrongEnergy = false;
    bool wrongVelocity = false;
};

Faults faultsOf(const Collision& collision, const Scene& scene);

/// What a classic rule has done to the energy under gravity up to one frame, J.
struct FallDrift {
    double lostPerTick = 0;    ///< A tick moves each ball g dt^2 / 2 further down than its speed pays for.
    double lostInFlight = 0;   ///< That, over all ticks.
    double madeInContacts = 0; ///< Mostly by lifting balls out of what they had sunk into.
    double height = 0;         ///< The net gain as a height of the centre of mass, m.
};

FallDrift fallDriftOf(const Scene& scene, const Frame& frame);

} // namespace carom
