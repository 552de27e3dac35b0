#include "core/recording/audit/lab/friction.h"

#include "core/recording/audit/statistics.h"

namespace carom::audit {
namespace {

/// How clearly the flights curve, as the square of a number of standard deviations: by all slowing down, or
/// in any way.
double evidenceOfCurves(std::span<FlightAtTurn* const> flights) {
    double slowing = 0;
    double weights = 0;
    double chiSquared = 0;
    for (const FlightAtTurn* flight : flights) {
        const Vec2 way = direction(flight->lineVelocity);
        if (length(flight->lineVelocity) > 4 * length(flight->lineNoise)) {
            const double weight = 1 / squared(noiseAlong(way, flight->accelerationNoise));
            slowing -= weight * dot(flight->acceleration, way);
            weights += weight;
        }
        chiSquared += squared(flight->acceleration.x / flight->accelerationNoise.x) +
                      squared(flight->acceleration.y / flight->accelerationNoise.y);
    }
    return std::max(slowing > 0 ? squared(slowing) / weights : 0,
                    chiSquared - 3.5 * static_cast<double>(flights.size()));
}

/// A line gives the velocity four times as precisely as a parabola. Where that matters, the flights are
/// straightened as far as the evidence allows (the non-negative garrote).
void straighten(Impact& impact) {
    std::vector<FlightAtTurn*> flights{&impact.a.flights.before, &impact.a.flights.after};
    if (impact.b) {
        flights.insert(flights.end(), {&impact.b->flights.before, &impact.b->flights.after});
    }
    const Vec2 change = (impact.b ? impact.b->flights.kick() : Vec2{}) - impact.a.flights.kick();
    const double noise = length({impact.a.flights.kickNoise(), impact.b ? impact.b->flights.kickNoise() : 0});
    if (noise < 0.003 * length(change)) {
        return;
    }
    const double evidence = evidenceOfCurves(flights);
    const double share = std::max(0.0, 1 - squared(2 / std::max(evidence, 1.0)));
    const double doubt =
        std::min(evidence / 3, 1.0); // Friction that is too weak to prove may still be there.
    for (FlightAtTurn* flight : flights) {
        flight->velocity = flight->lineVelocity + share * (flight->velocity - flight->lineVelocity);
        flight->acceleration = share * flight->acceleration;
        for (double Vec2::*axis : {&Vec2::x, &Vec2::y}) {
            flight->velocityNoise.*axis = std::sqrt(
                std::lerp(squared(flight->lineNoise.*axis), squared(flight->velocityNoise.*axis), doubt));
        }
    }
}

// A ball that friction slows at the rate f, and that slides a way d before it halts, left at sqrt(2 f d).
void allowForHalt(ImpactSide& side, const Turn& turn) {
    const FlightAtTurn& before = side.flights.before;
    FlightAtTurn& after = side.flights.after;
    const Vec2 way = direction(before.velocity);
    const double friction = -dot(before.acceleration, way);
    if (friction < 4 * noiseAlong(way, before.accelerationNoise) ||
        length(after.velocity) > friction * after.farthest) {
        return;
    }
    const TrackPoints points = side.track->between(turn.end(), turn.time + 1.001 * after.farthest);
    const auto count = static_cast<double>(points.size());
    Vec2 slide = points.back().position - before.position;
    const auto stillToGo = [&](const TrackPoint& point) {
        const double halt = std::sqrt(2 * length(slide) / friction);
        return squared(std::max(0.0, 1 - (point.time - turn.time) / halt)) * slide;
    };
    for (int round = 0; round < 10; ++round) {
        Vec2 sum;
        for (const TrackPoint& point : points) {
            sum += point.position + stillToGo(point) - before.position;
        }
        slide = sum / count;
    }
    double misfit = 0;
    for (const TrackPoint& point : points) {
        misfit += squaredLength(point.position + stillToGo(point) - before.position - slide);
    }
    const double speed = std::sqrt(2 * friction * length(slide));
    if (!(misfit < 2 * count * squaredLength(side.track->noise)) || speed > friction * after.farthest) {
        return;
    }
    const double slideNoise = length({noiseAlong(direction(slide), before.positionNoise),
                                      noiseAlong(direction(slide), side.track->noise) / std::sqrt(count)});
    const double speedNoise =
        length({std::sqrt(2 * friction * (length(slide) + slideNoise)) - speed, 0.05 * speed});
    after.position = before.position;
    after.velocity = after.lineVelocity = speed * direction(slide);
    after.velocityNoise = after.lineNoise = {speedNoise, speedNoise};
    after.acceleration = -friction * direction(slide);
}

} // namespace

void allowForFriction(Impact& impact) {
    straighten(impact);
    allowForHalt(impact.a, impact.turn);
    if (impact.b) {
        allowForHalt(*impact.b, impact.turn);
    }
}

} // namespace carom::audit
