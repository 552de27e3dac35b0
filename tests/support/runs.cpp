#include "tests/support/runs.h"

#include "core/physics/totals.h"

#include <algorithm>

#include <bit>

namespace carom::test {

Frame frameOf(const Simulator& simulator) {
    Frame frame;
    simulator.sample(simulator.time(), frame);
    return frame;
}

History runTo(Simulator& simulator, const Target& target, std::uint64_t workLimit) {
    CollisionLog log;
    const Outcome outcome = simulator.advance(target, workLimit, &log);
    return {outcome, frameOf(simulator), std::move(log.collisions)};
}

std::uint64_t hashOf(const History& history) {
    std::uint64_t hash = history.collisions.size();
    const auto mix = [&hash](double value) {
        hash = (std::rotl(hash, 7) ^ std::bit_cast<std::uint64_t>(value + 0.0)) * 0x100000001b3;
    };
    for (const Collision& collision : history.collisions) {
        mix(collision.time);
        mix(collision.impulse);
    }
    for (const BallState& ball : history.end.balls) {
        mix(ball.position.x);
        mix(ball.position.y);
    }
    return hash;
}

double startSpeed(const Scene& scene) {
    double fastest = 0;
    for (const Ball& ball : scene.balls) {
        fastest = std::max(fastest, length(ball.velocity));
    }
    return fastest;
}

double ledgerError(const Scene& scene, const Frame& frame) {
    const Totals start = totalsOf(scene, startFrame(scene));
    const Totals now = totalsOf(scene, frame);
    const double drop = length(scene.gravity) * std::max(scene.box.width, scene.box.height);
    double scale = start.kineticEnergy + start.mass * drop;
    double speed = std::max(startSpeed(scene), std::sqrt(2 * drop));
    for (const Ball& ball : scene.balls) {
        scale += ball.storedEnergy;
        speed = std::max({speed, std::abs(ball.spin) * ball.radius,
                          std::sqrt(2 * ball.storedEnergy / massOf(ball, scene.massLaw))});
    }
    if (scale == 0) {
        return now.kineticEnergy;
    }
    const double energy = std::abs(now.kineticEnergy + frame.ledger.energyLost - start.kineticEnergy +
                                   (now.potentialEnergy - start.potentialEnergy)) /
                          scale;
    const double momentum =
        length(now.momentum - frame.ledger.wallImpulse - now.gravityImpulse - start.momentum) /
        (start.mass * speed);
    return std::isnan(momentum) ? momentum : std::max(energy, momentum);
}

double deepestOverlap(const Scene& scene, const Frame& frame) {
    double deepest = 0;
    double smallest = never;
    for (std::size_t i = 0; i < scene.balls.size(); ++i) {
        const double radius = scene.balls[i].radius;
        const Vec2 centre = frame.balls[i].position;
        smallest = std::min(smallest, radius);
        for (const Wall wall : allWalls) {
            deepest = std::max(deepest, scene.box.walls ? -wallGap(centre, radius, scene.box, wall) : 0);
        }
        for (const Barrier& barrier : scene.barriers) {
            deepest = std::max(deepest, radius - length(nearestPointOn(barrier, centre) - centre));
        }
        for (std::size_t j = 0; j < i; ++j) {
            deepest =
                std::max(deepest, radius + scene.balls[j].radius - length(frame.balls[j].position - centre));
        }
    }
    return deepest / smallest;
}

} // namespace carom::test
