#include "core/recording/audit/lab/figures.h"

#include "core/base/translatable.h"
#include "core/recording/audit/measure.h"
#include "core/recording/audit/statistics.h"

namespace carom::audit {
namespace {

/// Beside the noise: a lens or an uneven track makes no two flights quite alike.
constexpr double accelerationScatter = 0.003;

void addSample(const FlightAtTurn& flight, double side, std::vector<AccelerationSample>& samples) {
    const Vec2 velocity = flight.velocityAfter(side * (flight.nearest + flight.farthest) / 2);
    const double noise = std::max(flight.accelerationNoise.x, flight.accelerationNoise.y);
    const double size = length(flight.acceleration);
    if (noise > 0 && (length(velocity) > certain * length(flight.velocityNoise) || size > certain * noise)) {
        samples.push_back({velocity, flight.acceleration, length({noise, accelerationScatter * size})});
    }
}

/// Friction at a floor or a cushion turns the kick, so what is known of the surface comes first.
Vec2 normalOfBounce(const Impact& impact, const Recording& recording, Vec2 gravity) {
    const Vec2 push = impact.push();
    if (gravity != Vec2{} && dot(direction(gravity), push) > 0.8) {
        return direction(gravity);
    }
    for (const Wall wall : allWalls) {
        if (recording.box && dot(wallNormal(wall), push) > 0.9) {
            return wallNormal(wall);
        }
    }
    return push;
}

struct Normal {
    Vec2 unit;
    double noise = 0; ///< rad
};

/// With no friction the kicks show the normal better than the positions do.
Normal normalOfPair(const Impact& pair, const Recording& recording) {
    const TurnFlights& a = pair.a.flights;
    const TurnFlights& b = pair.b->flights;
    const Vec2 push = pair.push();
    const auto across = [&](Vec2 FlightAtTurn::*noise) {
        double sum = 0;
        for (const FlightAtTurn* flight : {&a.before, &a.after, &b.before, &b.after}) {
            sum += squared(noiseAlong(perpendicular(push), flight->*noise));
        }
        return std::sqrt(sum);
    };
    const Normal ofKicks{push, across(&FlightAtTurn::velocityNoise) / length(b.kick() - a.kick())};
    const Vec2 offset = (b.before.position + b.after.position - a.before.position - a.after.position) / 2;
    const Normal ofCentres{direction(offset), across(&FlightAtTurn::positionNoise) / length(offset)};
    // The marks on two gliders need not be in line with their track.
    const bool isHeadOn = std::abs(cross(direction(a.before.velocity - b.before.velocity), push)) < 0.1;
    const bool isRough =
        shareOrigin(pair.a.track->ball, pair.b->track->ball, recording) && !isHeadOn &&
        std::abs(cross(push, ofCentres.unit)) > 3.5 * length({ofKicks.noise, ofCentres.noise});
    return isRough ? ofCentres : ofKicks;
}

/// The flights cross at the centroid of the force, whatever its shape.
struct Crossing {
    double delay = 0; ///< From the turn's middle.
    double noise = 0;
};

Crossing crossingOf(const Impact& impact) {
    double sum = 0;
    double weights = 0;
    for (const ImpactSide* side : {&impact.a, impact.b ? &*impact.b : &impact.a}) {
        const auto& [before, after] = side->flights;
        const Vec2 kick = side->flights.kick();
        const double variance = squared(noiseAlong(direction(kick), before.positionNoise)) +
                                squared(noiseAlong(direction(kick), after.positionNoise));
        sum += dot(before.position - after.position, kick) / variance;
        weights += squaredLength(kick) / variance;
    }
    return {sum / weights, std::sqrt((impact.b ? 1 : 2) / weights)};
}

CollisionSide sideOf(const ImpactSide& side, const Turn& turn, double delay) {
    const auto& [before, after] = side.flights;
    const Vec2 crossing = (before.position + after.position + delay * (before.velocity + after.velocity)) / 2;
    return {side.track->ball, turn.duration > 0 ? side.track->positionAt(turn.time + delay) : crossing,
            before.velocityAfter(delay), after.velocityAfter(delay)};
}

const char* problemOfFigures(const MeasuredCollision& hit) {
    constexpr double mostUncertainty = 0.1;
    const double restitution = hit.restitution;
    const double noise = hit.uncertainty.restitution;
    const double approach = dot(hit.a.before - hit.b.before, hit.normal);
    if (approach < 0.1 * dot(hit.b.after - hit.a.after, hit.normal)) {
        return translatable("Catalog", "The balls were not approaching, so something pushed them apart.");
    }
    if (!(noise <= mostUncertainty) || std::isnan(restitution)) {
        return translatable("Catalog", "The flights beside it are too short or too uneven. Record more "
                                       "frames of free motion on both sides.");
    }
    if (restitution > 1.01 + 3 * noise) {
        return translatable("Catalog", "The speed of parting is above that of approach. Something added "
                                       "energy, or a scale or the clock is off.");
    }
    if (restitution < -0.03 - 3 * noise) {
        return translatable("Catalog", "The balls went on approaching after it. Check the tracks' scales.");
    }
    return nullptr;
}

} // namespace

FlightLaw lawOfFlights(const std::vector<Impact>& impacts, const std::vector<LabTrack>& tracks) {
    std::vector<AccelerationSample> samples;
    for (const Impact& impact : impacts) {
        addSample(impact.a.flights.before, -1, samples);
        addSample(impact.a.flights.after, 1, samples);
        if (impact.b) {
            addSample(impact.b->flights.before, -1, samples);
            addSample(impact.b->flights.after, 1, samples);
        }
    }
    for (const LabTrack& track : tracks) {
        const double noise = std::max(track.noise.x, track.noise.y);
        if (const FittedFlight path = fitParabola(track.points, noise);
            track.turns.empty() && path.accelerationNoise > 0 &&
            length(path.velocity) + length(path.acceleration) > certain * path.accelerationNoise &&
            path.squaredMisfit < 8 * squared(noise) * static_cast<double>(track.points.size())) {
            samples.push_back({path.velocity, path.acceleration, path.accelerationNoise});
        }
    }
    const FlightLaw law = fitFlightLaw(samples);
    const auto misfits = std::ranges::count_if(samples, [&law](const AccelerationSample& sample) {
        return length(sample.acceleration - law.accelerationAt(sample.velocity)) >
               0.2 * length(sample.acceleration) + 4 * sample.noise;
    });
    return 4 * misfits < std::ssize(samples) ? law : FlightLaw{};
}

MassSource findMasses(const std::vector<Impact>& impacts, Recording& recording) {
    std::vector<RecordedBall>& balls = recording.balls;
    const auto hasMass = [](const RecordedBall& ball) { return ball.mass.has_value(); };
    if (std::ranges::all_of(balls, hasMass)) {
        return MassSource::Given;
    }
    MassSource source = MassSource::Assumed;
    for (const Impact& impact : impacts) {
        if (!impact.b || impact.problem != nullptr) {
            continue;
        }
        const ImpactSide* known = &impact.a;
        const ImpactSide* other = &*impact.b;
        const bool isAKnown = hasMass(balls[known->track->ball]);
        if (!isAKnown && (hasMass(balls[other->track->ball]) || other->track->ball < known->track->ball)) {
            std::swap(known, other);
        }
        std::optional<double>& mass = balls[known->track->ball].mass;
        mass = mass.value_or(1);
        if (!hasMass(balls[other->track->ball])) {
            balls[other->track->ball].mass = std::clamp(
                *mass * length(known->flights.kick()) / length(other->flights.kick()), 1e-15, 1e15);
            source = MassSource::Fitted;
        }
    }
    for (RecordedBall& ball : balls) {
        ball.mass = ball.mass.value_or(1);
    }
    return source;
}

bool isBounce(const Impact& impact) {
    const auto& [before, after] = impact.a.flights;
    const Vec2 push = impact.push();
    const double approach = dot(before.velocity, push);
    const double leaving = -dot(after.velocity, push);
    return approach > 4 * noiseAlong(push, before.velocityNoise) && leaving < 1.5 * approach &&
           leaving > std::max(3 * noiseAlong(push, after.velocityNoise), 0.05 * approach);
}

MeasuredCollision measureImpact(const Impact& impact, const Recording& recording, Vec2 gravity) {
    if (impact.b && impact.a.track->ball > impact.b->track->ball) {
        return measureImpact({impact.turn, *impact.b, impact.a, impact.problem}, recording, gravity);
    }
    const Turn& turn = impact.turn;
    const Crossing crossing = crossingOf(impact);
    const double mostDelay = turn.duration / 2 + 1.5 * impact.a.track->step;
    const double delay = std::clamp(crossing.delay, -mostDelay, mostDelay);
    const Normal normal =
        impact.b ? normalOfPair(impact, recording) : Normal{normalOfBounce(impact, recording, gravity)};
    const auto noiseOf = [&](const FlightAtTurn& flight) {
        return asFloat(noiseAlong(normal.unit, flight.velocityNoise));
    };
    MeasuredCollision hit;
    hit.frame = static_cast<std::uint32_t>(
        std::min(recording.frameAt(turn.time + delay) + 1, recording.frames() - 1));
    setTime(hit, turn.time + delay, recording);
    hit.duration = asFloat(turn.duration);
    hit.normal = normal.unit;
    hit.a = sideOf(impact.a, turn, delay);
    hit.uncertainty = {.time = asFloat(crossing.noise),
                       .normal = asFloat(normal.noise),
                       .aBefore = noiseOf(impact.a.flights.before),
                       .aAfter = noiseOf(impact.a.flights.after)};
    const double massA = recording.balls[hit.a.ball].mass.value_or(1);
    if (impact.b) {
        hit.b = sideOf(*impact.b, turn, delay);
        hit.uncertainty.bBefore = noiseOf(impact.b->flights.before);
        hit.uncertainty.bAfter = noiseOf(impact.b->flights.after);
        const double massB = recording.balls[hit.b.ball].mass.value_or(1);
        deriveFigures(hit, massA, massB, 1 / (1 / massA + 1 / massB));
    } else {
        hit.wall =
            std::ranges::max(allWalls, {}, [&](Wall wall) { return dot(wallNormal(wall), hit.normal); });
        deriveFigures(hit, massA, 0, massA);
    }
    const double shortest = std::min(impact.a.flights.before.farthest, impact.a.flights.after.farthest);
    hit.problem = impact.problem != nullptr ? impact.problem : problemOfFigures(hit);
    if (hit.problem == nullptr &&
        std::abs(crossing.delay) > 2 * mostDelay + 5 * crossing.noise + shortest / 5) {
        hit.problem = translatable("Catalog", "The flights before and after it do not meet. The track jumps "
                                              "there, or frames are missing from the clock.");
    }
    hit.restitution = std::max(hit.restitution, 0.0); // Balls that stick may come out a little below.
    return hit;
}

} // namespace carom::audit
