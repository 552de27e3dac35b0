#include "core/authoring/aim.h"

#include "core/physics/flight.h"
#include "core/simulation/rules.h"

#include <algorithm>
#include <functional>
#include <numbers>

namespace carom {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;
constexpr double aimTolerance = 1e-6; ///< rad

Vec2 unitAtRadians(double angle) {
    return {std::cos(angle), std::sin(angle)};
}

double turnFromTo(Vec2 from, Vec2 to) {
    return std::atan2(cross(from, to), dot(from, to));
}

/// The first collision of either ball, if one comes soon enough to wait for.
std::optional<Collision> firstCollisionOf(const Scene& scene, BallIndex one, BallIndex other) {
    std::optional<Collision> first;
    SinkOf watch([&](const Collision& collision) {
        if (!first && (collision.involves(one) || collision.involves(other))) {
            first = collision;
        }
    });
    const std::unique_ptr<Simulator> simulator = makeSimulator(scene, exactRuleName);
    Outcome outcome = Outcome::Paused;
    for (int slice = 0; slice < 500 && !first && (outcome == Outcome::Paused || outcome == Outcome::Reached);
         ++slice) {
        outcome = simulator->advance({.collisions = simulator->ledger().collisions() + 100}, 100, &watch);
    }
    return first;
}

/// The two balls with nothing else about. Each aim is played, so spin, friction and gravity all count.
class AimTrials {
public:
    AimTrials(const Scene& scene, BallIndex cue, BallIndex target, Vec2 way)
        : way_(way), speed_(length(scene.balls[cue].velocity)) {
        pair_.settings() = scene.settings();
        pair_.box.walls = false;
        pair_.balls = {scene.balls[cue], scene.balls[target]};
    }

    /// The cue's velocities that send the target the wanted way.
    std::vector<Vec2> solutions() {
        const std::vector<double> edges = grazingAims();
        std::vector<Vec2> found;
        for (std::size_t k = 0; k < edges.size(); ++k) {
            scan(edges[k], k + 1 < edges.size() ? edges[k + 1] : edges.front() + fullTurn, found);
        }
        return found;
    }

    /// The least turn from the wanted way to one that was seen; `never` if no aim hits.
    double leastMiss() const { return leastMiss_; }

private:
    struct Trial {
        double aim = 0;
        double miss = never; ///< If it hits.
    };

    /// Sorted angles. From one to the next, all aims hit or all miss.
    std::vector<double> grazingAims() const {
        const Ball& target = pair_.balls[1];
        const Vec2 offset = target.position - pair_.balls[0].position;
        const double halfCone =
            std::asin(std::min(1.0, (pair_.balls[0].radius + target.radius) / length(offset)));
        std::vector<double> angles;
        for (const double side : {-halfCone, halfCone}) {
            // The relative velocity lies along this tangent.
            const Vec2 tangent = unitAtRadians(turnFromTo({1, 0}, offset) + side);
            const double across = cross(tangent, target.velocity);
            for (const double sign : {-1.0, 1.0}) {
                if (std::abs(across) <= speed_) {
                    const double along = sign * std::sqrt(speed_ * speed_ - across * across);
                    angles.push_back(turnFromTo({1, 0}, tangent * along + perpendicular(tangent) * across));
                }
            }
        }
        std::ranges::sort(angles);
        return angles.empty() ? std::vector{0.0} : angles;
    }

    /// The turn from the wanted way to the one that the target takes.
    std::optional<double> missAt(double aim) {
        Ball& cue = pair_.balls[0];
        const Ball& target = pair_.balls[1];
        cue.velocity = unitAtRadians(aim) * speed_;
        if (timeToContact(target.position - cue.position, target.velocity - cue.velocity,
                          cue.radius + target.radius) == never) {
            return std::nullopt;
        }
        const std::optional<Collision> hit = firstCollisionOf(pair_, 0, 1);
        if (!hit || hit->b.after == Vec2{}) {
            return std::nullopt;
        }
        const double miss = turnFromTo(way_, hit->b.after);
        leastMiss_ = std::abs(miss) < std::abs(leastMiss_) ? miss : leastMiss_;
        return miss;
    }

    void scan(double from, double to, std::vector<Vec2>& found) {
        constexpr int steps = 96;
        std::vector<Trial> trials;
        for (int step = 0; step <= steps; ++step) {
            // Denser towards a graze, where the outcome turns fastest.
            const double phase = std::numbers::pi * std::clamp<double>(step, 0.01, steps - 0.01) / steps;
            trials.push_back(trialAt(from + (to - from) * (1 - std::cos(phase)) / 2));
        }
        // The outcome can pass the wanted way and turn back between two trials.
        for (std::size_t k = 1; k < steps; ++k) {
            const double miss = trials[k].miss;
            if (trials[k - 1].miss / miss > 1 && trials[k + 1].miss / miss > 1) {
                trials.push_back(turningPoint(trials[k - 1].aim, trials[k + 1].aim, miss));
            }
        }
        std::ranges::sort(trials, {}, &Trial::aim);
        for (std::size_t k = 1; k < trials.size(); ++k) {
            const auto [under, over] = std::ranges::minmax(trials[k - 1], trials[k], {}, &Trial::miss);
            if (under.miss < 0 && over.miss >= 0 && over.miss < never) {
                const double root = bisect(under.aim, over.aim);
                // The sign also flips where the target goes the opposite way.
                if (std::abs(trialAt(root).miss) < aimTolerance) {
                    found.push_back(unitAtRadians(root) * speed_);
                }
            }
        }
    }

    Trial trialAt(double aim) { return {aim, missAt(aim).value_or(never)}; }

    /// Where a miss that has the sign of `miss` at both ends goes furthest the other way.
    Trial turningPoint(double low, double high, double miss) {
        for (int step = 0; step < 40; ++step) {
            const double third = (high - low) / 3;
            if (trialAt(low + third).miss * miss < trialAt(high - third).miss * miss) {
                high -= third;
            } else {
                low += third;
            }
        }
        return trialAt(low);
    }

    double bisect(double under, double over) {
        for (int halving = 0; halving < 56; ++halving) {
            const double middle = (under + over) / 2;
            const double miss = missAt(middle).value_or(0);
            if (miss == 0) {
                return middle;
            }
            (miss < 0 ? under : over) = middle;
        }
        return over;
    }

    Scene pair_;
    Vec2 way_;
    double speed_;
    double leastMiss_ = never;
};

} // namespace

Aim aimFor(Scene scene, BallIndex cue, BallIndex target, Vec2 way) try {
    const Vec2 present = scene.balls[cue].velocity;
    if (present == Vec2{}) {
        return {.result = Aim::Result::CueAtRest};
    }
    AimTrials trials(scene, cue, target, way);
    std::vector<Vec2> velocities = trials.solutions();
    if (trials.leastMiss() == never) {
        return {.result = Aim::Result::NeverMeets};
    }
    if (velocities.empty()) {
        return {.result = Aim::Result::OutOfRange,
                .nearest = unitAtRadians(turnFromTo({1, 0}, way) + trials.leastMiss())};
    }
    std::ranges::sort(velocities, std::greater(),
                      [present](Vec2 velocity) { return dot(velocity, present); });
    Aim refusal{.result = Aim::Result::Obstructed};
    for (const Vec2 velocity : velocities) {
        scene.balls[cue].velocity = velocity;
        const std::optional<Collision> first = firstCollisionOf(scene, cue, target);
        if (!first || !first->involves(cue) || !first->involves(target)) {
            refusal.obstacle = refusal.obstacle ? refusal.obstacle : first;
        } else if (std::abs(turnFromTo(way, (first->a.ball == target ? first->a : first->b).after)) <
                   aimTolerance) {
            return {.result = Aim::Result::Found, .velocity = velocity};
        }
    }
    return refusal;
} catch (const CannotStart&) {
    return {.result = Aim::Result::CannotStart};
}

} // namespace carom
