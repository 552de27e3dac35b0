#include "core/scene/limits.h"

#include "core/scene/number_text.h"
#include "core/scene/properties.h"

#include <algorithm>

namespace carom {
namespace {

/// False for NaN.
bool within(double value, double least, double most) {
    return value >= least && value <= most;
}

std::string sentence(std::string_view what, double value, std::string_view unit, std::string_view rule) {
    return "The " + std::string(what) + " is " + exactNumberText(value) + std::string(unit) + "; it must " +
           std::string(rule) + ".";
}

template <typename Owner>
std::optional<std::string> brokenRange(std::span<const Property<Owner>> properties, const Owner& owner) {
    for (const Property<Owner>& property : properties) {
        const std::optional<double> value = property.number(owner);
        if (value && !within(*value, property.range.least, property.range.most)) {
            const std::string unit(unitSymbol(property.quantity));
            return sentence(property.noun.empty() ? property.key : property.noun, *value,
                            unit.empty() ? unit : ' ' + unit, "be " + std::string(property.range.words));
        }
    }
    return std::nullopt;
}

/// Where a number lies in a Ball. Asking each property for it would take a tenth of a large scene's loading.
struct BallNumber {
    std::ptrdiff_t offset = 0;
    bool isOptional = false;
    PropertyRange range;
};

std::vector<BallNumber> ballNumbers() {
    const Ball ball;
    std::vector<BallNumber> numbers;
    for (const BallProperty& property : ballProperties()) {
        if (property.isNumber()) {
            const char* place =
                property.visit(ball, [](const auto& value) { return reinterpret_cast<const char*>(&value); });
            numbers.push_back(
                {place - reinterpret_cast<const char*>(&ball), !property.holds<double>(), property.range});
        }
    }
    return numbers;
}

bool isInEveryRange(const Ball& ball) {
    static const std::vector<BallNumber> numbers = ballNumbers();
    return std::ranges::all_of(numbers, [&ball](const BallNumber& number) {
        const void* place = reinterpret_cast<const char*>(&ball) + number.offset;
        const double value =
            number.isOptional ? static_cast<const std::optional<double>*>(place)->value_or(number.range.least)
                              : *static_cast<const double*>(place);
        return within(value, number.range.least, number.range.most);
    });
}

/// Each sentence starts with "The".
std::string saidOf(const std::string& thing, std::string sentence) {
    sentence.front() = 't';
    return thing + ": " + sentence;
}

std::optional<std::string> brokenRadiusLimit(double radius, const Box& box) {
    // The allowance lets through a radius that is at the limit but for rounding.
    const double least = limits::minRadiusPerSide * std::max(box.width, box.height);
    if (radius < least * (1 - 1e-12)) {
        return sentence("radius", radius, " m",
                        "be at least 1e-7 of the box's longer side, which is " + numberText(least) + " m");
    }
    const double most = std::min(box.width, box.height) / 2;
    if (radius > most * (1 + limits::touching)) {
        return sentence("radius", radius, " m",
                        "be at most " + numberText(most) + " m for the ball to fit the box");
    }
    return std::nullopt;
}

} // namespace

std::optional<std::string> brokenLimit(const SceneSettings& settings) {
    if (settings.barriers.size() > limits::maxBarriers) {
        return "The scene has " + std::to_string(settings.barriers.size()) +
               " barriers; the limit is 10,000.";
    }
    if (auto broken = brokenRange(sceneProperties(), settings)) {
        return broken;
    }
    for (const Barrier& barrier : settings.barriers) {
        if (const auto broken = brokenLimit(barrier, settings.box)) {
            return saidOf("Barrier " + std::to_string(barrier.id), *broken);
        }
    }
    return std::nullopt;
}

std::optional<std::string> brokenLimit(const Barrier& barrier, const Box& box) {
    const double least = limits::minBarrierPerSide * std::max(box.width, box.height);
    if (const double span = length(barrier.to - barrier.from); span < least) {
        return sentence("length", span, " m",
                        "be at least " + numberText(least) + " m, so move its ends apart");
    }
    return brokenRange(barrierProperties(), barrier);
}

std::optional<std::string> brokenLimit(const Ball& ball, const SceneSettings& settings) {
    if (isFinite(ball.velocity) && length(ball.velocity) > limits::maxSpeed) {
        return sentence("speed", std::hypot(ball.velocity.x, ball.velocity.y), " m/s", "be at most 1e9 m/s");
    }
    if (!isInEveryRange(ball)) {
        return brokenRange(ballProperties(), ball);
    }
    if (auto broken = brokenRadiusLimit(ball.radius, settings.box)) {
        return broken;
    }
    const double mass = massOf(ball, settings.massLaw);
    if (!within(mass, limits::minMass, limits::maxMass)) {
        return sentence("mass that the mass law gives", mass, " kg", "be from 1e-30 to 1e30 kg");
    }
    if (std::abs(ball.spin) * ball.radius > limits::maxSpeed) {
        return sentence("spin", ball.spin, " rad/s", "move the rim at 1e9 m/s or less");
    }
    if (ball.storedEnergy > mass * limits::maxSpeed * limits::maxSpeed / 2) {
        return sentence("stored energy", ball.storedEnergy, " J", "give the ball 1e9 m/s or less");
    }
    if (ball.pinned && ball.velocity != Vec2{}) {
        return sentence("speed", std::hypot(ball.velocity.x, ball.velocity.y), " m/s",
                        "be 0, as the ball is pinned");
    }
    if (ball.pinned && ball.spin != 0) {
        return sentence("spin", ball.spin, " rad/s", "be 0, as the ball is pinned");
    }
    if (ball.id > limits::maxId) {
        return "The id is " + std::to_string(ball.id) + "; it must be at most " +
               std::to_string(limits::maxId) + ".";
    }
    return std::nullopt;
}

std::optional<std::string> brokenLimit(const Scene& scene) {
    if (auto broken = brokenLimit(scene.settings())) {
        return broken;
    }
    if (scene.balls.size() > limits::maxBalls) {
        return "The scene has " + std::to_string(scene.balls.size()) + " balls; the limit is 2,000,000.";
    }
    for (const Ball& ball : scene.balls) {
        if (const auto broken = brokenLimit(ball, scene)) {
            return saidOf("Ball " + labelOf(ball), *broken);
        }
    }
    return std::nullopt;
}

} // namespace carom
