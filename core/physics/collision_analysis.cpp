#include "core/physics/collision_analysis.h"

#include "core/physics/contact_law.h"
#include "core/physics/partner.h"
#include "core/physics/totals.h"
#include "core/scene/limits.h"

#include <algorithm>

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
    return sum;
}

std::optional<double> angleBetween(Vec2 a, Vec2 b, double speedScale) {
    if (std::min(length(a), length(b)) <= 1e-12 * speedScale) {
        return std::nullopt;
    }
    return std::atan2(std::abs(cross(a, b)), dot(a, b));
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
    if (massA > 0 && partner.moves() && frame == ReferenceFrame::CentreOfMass) {
        result.frameVelocity = (massA * collision.a.before + massB * collision.b.before) / (massA + massB);
    }
    const auto changeOf = [&](double mass, const CollisionSide& side) {
        return MotionChange{mass, motionOf(mass, side.before - result.frameVelocity, n),
                            motionOf(mass, side.after - result.frameVelocity, n)};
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

} // namespace carom
