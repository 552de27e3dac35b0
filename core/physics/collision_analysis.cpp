#include "core/physics/collision_analysis.h"

#include "core/physics/contact_law.h"
#include "core/physics/partner.h"
#include "core/physics/totals.h"
#include "core/scene/limits.h"

#include <algorithm>
#include <utility>

namespace carom {
namespace {

constexpr double rounding = 1e-9;

Motion motionOf(double mass, Vec2 velocity, Vec2 normal) {
    return {velocity, dot(velocity, normal), dot(velocity, perpendicular(normal)), mass * velocity,
            kineticEnergy(mass, velocity)};
}

Motion together(const Motion& a, const Motion& b, double mass, Vec2 normal) {
    Motion sum = motionOf(mass, (a.momentum + b.momentum) / mass, normal);
    sum.kineticEnergy = a.kineticEnergy + b.kineticEnergy;
    sum.rotationalEnergy = a.rotationalEnergy + b.rotationalEnergy;
    return sum;
}

std::optional<double> angleBetween(Vec2 a, Vec2 b, double speedScale) {
    if (std::min(length(a), length(b)) <= 1e-12 * speedScale) {
        return std::nullopt;
    }
    return std::atan2(std::abs(cross(a, b)), dot(a, b));
}

/// 0 for what cannot turn: a boundary, a pinned ball or a stuck body.
double turningInertiaOf(const CollisionSide& side, double mass, const Scene& scene) {
    return side.lumpMass == 0 ? momentOfInertia(scene.balls[side.ball], mass) : 0;
}

void addFriction(CollisionAnalysis& analysis, const Collision& collision, const Scene& scene,
                 double friction) {
    CollisionAnalysis::Rubbing& rubbing = analysis.rubbing;
    rubbing = {analysis.a.before.tangential - analysis.b.before.tangential,
               analysis.a.after.tangential - analysis.b.after.tangential, analysis.inverseMassSum};
    for (const auto& [side, mass] :
         {std::pair(&collision.a, analysis.a.mass), {&collision.b, analysis.b.mass}}) {
        const double radius = scene.balls[side->ball].radius;
        const double inertia = turningInertiaOf(*side, mass, scene);
        rubbing.slipBefore += side->spinBefore * radius;
        rubbing.slipAfter += side->spinAfter * radius;
        rubbing.slipPerImpulse += inertia > 0 ? radius * radius / inertia : 0;
    }
    rubbing.gripImpulse = rubbing.slipBefore / rubbing.slipPerImpulse;
    rubbing.mostImpulse = friction * collision.impulse;
}

CollisionAnalysis::Tumble tumbleOf(const CollisionAnalysis& analysis, const Collision& collision,
                                   const Scene& scene) {
    const Vec2 apart = collision.b.position - collision.a.position;
    const double inertiaA = turningInertiaOf(collision.a, analysis.a.mass, scene);
    const double inertiaB = turningInertiaOf(collision.b, analysis.b.mass, scene);
    return {cross(apart, collision.b.before - collision.a.before) / analysis.inverseMassSum +
                inertiaA * collision.a.spinBefore + inertiaB * collision.b.spinBefore,
            squaredLength(apart) / analysis.inverseMassSum + inertiaA + inertiaB};
}

double sumOfSpeeds(const Collision& collision) {
    return length(collision.a.before) + length(collision.b.before) + length(collision.a.after) +
           length(collision.b.after);
}

bool hasTurningBody(const Collision& collision, const Scene& scene) {
    const auto turns = [&](const CollisionSide& side) {
        const double spin = std::abs(side.spinBefore) + std::abs(side.spinAfter);
        return side.lumpMass > 0 && spin * scene.balls[side.ball].radius > rounding * sumOfSpeeds(collision);
    };
    return scene.tumbling && (turns(collision.a) || turns(collision.b));
}

Restraint restraintOf(const CollisionAnalysis& analysis, const Collision& collision, const Scene& scene) {
    if (hasTurningBody(collision, scene)) {
        return Restraint::Turning;
    }
    if (scene.links.empty() || collision.has(Note::Simultaneous) || collision.has(Note::Lock) ||
        collision.has(Note::Stick)) {
        return Restraint::None;
    }
    // A string across the blow takes no part in it, so go by what happened.
    const Vec2 impulse =
        collision.impulse * collision.normal + collision.frictionImpulse * perpendicular(collision.normal);
    const auto isFree = [&](const MotionChange& motion, Vec2 given) {
        return motion.mass == 0 || length(motion.after.velocity - motion.before.velocity -
                                          given / motion.mass) <= 1e-7 * sumOfSpeeds(collision);
    };
    return isFree(analysis.a, -impulse) && isFree(analysis.b, impulse) ? Restraint::None : Restraint::Links;
}

} // namespace

CollisionAnalysis analyse(const Collision& collision, const Scene& scene, ReferenceFrame frame) {
    const CollisionPartner partner = partnerOf(collision, scene);
    const Ball& ballA = scene.balls[collision.a.ball];
    const double massA = movingMassOf(collision.a, scene);
    const double massB = partner.mass;
    const double inverseMassA = massA > 0 ? 1 / massA : 0;
    const Vec2 n = collision.normal;

    CollisionAnalysis result;
    if (massA > 0 && partner.moves() && frame == ReferenceFrame::CentreOfMass &&
        !hasTurningBody(collision, scene)) {
        result.frameVelocity = (massA * collision.a.before + massB * collision.b.before) / (massA + massB);
    }
    const auto changeOf = [&](double mass, const CollisionSide& side) {
        const auto turning = [&](Vec2 velocity, double spin) {
            Motion motion = motionOf(mass, velocity - result.frameVelocity, n);
            motion.spin = spin;
            motion.rotationalEnergy = turningInertiaOf(side, mass, scene) * spin * spin / 2;
            motion.kineticEnergy += motion.rotationalEnergy;
            return motion;
        };
        return MotionChange{mass, turning(side.before, side.spinBefore), turning(side.after, side.spinAfter)};
    };
    result.a = changeOf(massA, collision.a);
    result.b = changeOf(massB, collision.b);
    result.sum = {massA + massB, together(result.a.before, result.b.before, massA + massB, n),
                  together(result.a.after, result.b.after, massA + massB, n)};

    const Vec2 closing = collision.a.before - collision.b.before;
    result.approachSpeed = dot(closing, n);
    result.partingSpeed = dot(collision.b.after - collision.a.after, n);
    result.inverseMassSum = inverseMassA + partner.inverseMass();
    result.loneImpulse = impulseFor(result.approachSpeed, collision.restitution, result.inverseMassSum);
    if (partner.ball != nullptr) {
        const Vec2 apart = collision.b.position - collision.a.position;
        result.impactParameter = std::abs(cross(apart, direction(closing)));
        result.outgoingAngle =
            angleBetween(result.a.after.velocity, result.b.after.velocity, length(closing));
    }

    addFriction(result, collision, scene, partner.friction);
    if (collision.has(Note::Stick) && collision.a.lumpMass == 0 && collision.b.lumpMass == 0) {
        result.tumble = tumbleOf(result, collision, scene);
    }

    result.restraint = restraintOf(result, collision, scene);
    result.gap = gapOf(collision, scene);
    result.exact = {.afterA = result.a.before.velocity, .afterB = result.b.before.velocity};
    if (result.gap <= limits::touching * (ballA.radius + partner.radius) && result.approachSpeed > 0) {
        result.exact.impulse = bouncePair(result.exact.afterA, result.exact.afterB, inverseMassA,
                                          partner.inverseMass(), n, partner.restitution);
        result.exact.energyLost =
            energyLostFor(result.approachSpeed, partner.restitution, result.inverseMassSum);
    }
    return result;
}

Collision withMoverFirst(const Collision& collision, const Scene& scene) {
    Collision ordered = inIdOrder(collision, scene);
    if (ordered.isPair() && ordered.a.lumpMass == never) {
        std::swap(ordered.a, ordered.b);
        ordered.normal = -ordered.normal;
    }
    return ordered;
}

Faults faultsOf(const Collision& collision, const Scene& scene) {
    const CollisionAnalysis analysis = analyse(collision, scene);
    const MotionChange& sum = analysis.sum;
    const double reach = scene.balls[collision.a.ball].radius + partnerOf(collision, scene).radius;
    const double speed = length(collision.a.before) + length(collision.b.before);
    const double energyLost = sum.before.kineticEnergy - sum.after.kineticEnergy;
    const double velocityError = length(analysis.a.after.velocity - analysis.exact.afterA) +
                                 length(analysis.b.after.velocity - analysis.exact.afterB);
    Faults faults{.repeated = collision.has(Note::Repeat)};
    faults.didNotTouch = analysis.gap > limits::touching * reach;
    faults.overlapped = analysis.gap < -limits::touching * reach;
    faults.alreadyParting = analysis.approachSpeed < -rounding * speed;
    faults.wrongMomentum =
        collision.isPair() && length(sum.after.velocity - sum.before.velocity) > rounding * speed;
    faults.wrongEnergy =
        std::abs(energyLost - analysis.exact.energyLost) > rounding * sum.before.kineticEnergy;
    faults.wrongVelocity = velocityError > rounding * speed;
    return faults;
}

FallDrift fallDriftOf(const Scene& scene, const Frame& frame) {
    const double mass = totalsOf(scene, frame).mass;
    FallDrift drift{.lostPerTick = kineticEnergy(mass, scene.gravity * scene.frameStep)};
    drift.lostInFlight = drift.lostPerTick * std::round(frame.time / scene.frameStep);
    drift.madeInContacts = drift.lostInFlight - frame.ledger.energyLost;
    drift.height = -frame.ledger.energyLost / (mass * length(scene.gravity));
    return drift;
}

} // namespace carom
