#include "core/scene/limits.h"

#include "core/base/number_text.h"
#include "core/base/phrase.h"
#include "core/scene/properties.h"

#include <algorithm>

namespace carom {
namespace {

/// False for NaN.
bool within(double value, double least, double most) {
    return value >= least && value <= most;
}

template <typename Owner>
std::optional<std::string> brokenRange(std::span<const Property<Owner>> properties, const Owner& owner) {
    for (const Property<Owner>& property : properties) {
        const std::optional<double> value = property.number(owner);
        if (value && !within(*value, property.range.least, property.range.most)) {
            const std::string unit(unitSymbol(property.quantity));
            return phrase("Core", "The %1 is %2; it must be %3.")
                .with(phrase("Core", property.noun.empty() ? property.key : property.noun),
                      exactNumberText(*value) + (unit.empty() ? unit : ' ' + unit),
                      phrase("Core", property.range.words));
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

/// In English each sentence starts with "The".
std::string saidOf(const Phrase& frame, const std::string& thing, std::string sentence) {
    if (sentence.starts_with("The ")) {
        sentence.front() = 't';
    }
    return frame.with(thing, sentence);
}

std::optional<std::string> brokenRadiusLimit(double radius, const Box& box) {
    // The allowance lets through a radius that is at the limit but for rounding.
    const double least = limits::minRadiusPerSide * std::max(box.width, box.height);
    if (radius < least * (1 - 1e-12)) {
        return phrase("Core",
                      "The radius is %1 m; it must be at least 1e-7 of the box's longer side, which is %2 m.")
            .with(exactNumberText(radius), numberText(least));
    }
    const double most = std::min(box.width, box.height) / 2;
    if (radius > most * (1 + limits::touching)) {
        return phrase("Core", "The radius is %1 m; it must be at most %2 m for the ball to fit the box.")
            .with(exactNumberText(radius), numberText(most));
    }
    return std::nullopt;
}

} // namespace

std::optional<std::string> brokenLimit(const SceneSettings& settings) {
    if (settings.barriers.size() > limits::maxBarriers) {
        return phrase("Core", "The scene has %1 barriers; the limit is 10,000.")
            .with(settings.barriers.size());
    }
    if (auto broken = brokenRange(sceneProperties(), settings)) {
        return broken;
    }
    for (const Barrier& barrier : settings.barriers) {
        if (const auto broken = brokenLimit(barrier, settings.box)) {
            return saidOf(phrase("Core", "Barrier %1: %2"), std::to_string(barrier.id), *broken);
        }
    }
    return std::nullopt;
}

std::optional<std::string> brokenLimit(const Barrier& barrier, const Box& box) {
    const double least = limits::minBarrierPerSide * std::max(box.width, box.height);
    if (const double span = length(barrier.to - barrier.from); span < least) {
        return phrase("Core", "The length is %1 m; it must be at least %2 m, so move its ends apart.")
            .with(exactNumberText(span), numberText(least));
    }
    return brokenRange(barrierProperties(), barrier);
}

std::optional<std::string> brokenLimit(const Ball& ball, const SceneSettings& settings) {
    if (isFinite(ball.velocity) && length(ball.velocity) > limits::maxSpeed) {
        return phrase("Core", "The speed is %1 m/s; it must be at most 1e9 m/s.")
            .with(exactNumberText(std::hypot(ball.velocity.x, ball.velocity.y)));
    }
    if (!isInEveryRange(ball)) {
        return brokenRange(ballProperties(), ball);
    }
    if (auto broken = brokenRadiusLimit(ball.radius, settings.box)) {
        return broken;
    }
    const double mass = massOf(ball, settings.massLaw);
    if (!within(mass, limits::minMass, limits::maxMass)) {
        return phrase("Core", "The mass that the mass law gives is %1 kg; it must be from 1e-30 to 1e30 kg.")
            .with(exactNumberText(mass));
    }
    if (std::abs(ball.spin) * ball.radius > limits::maxSpeed) {
        return phrase("Core", "The spin is %1 rad/s; it must move the rim at 1e9 m/s or less.")
            .with(exactNumberText(ball.spin));
    }
    if (ball.storedEnergy > mass * limits::maxSpeed * limits::maxSpeed / 2) {
        return phrase("Core", "The stored energy is %1 J; it must give the ball 1e9 m/s or less.")
            .with(exactNumberText(ball.storedEnergy));
    }
    if (ball.pinned && ball.velocity != Vec2{}) {
        return phrase("Core", "The speed is %1 m/s; it must be 0, as the ball is pinned.")
            .with(exactNumberText(std::hypot(ball.velocity.x, ball.velocity.y)));
    }
    if (ball.pinned && ball.spin != 0) {
        return phrase("Core", "The spin is %1 rad/s; it must be 0, as the ball is pinned.")
            .with(exactNumberText(ball.spin));
    }
    if (ball.id > limits::maxId) {
        return phrase("Core", "The id is %1; it must be at most %2.").with(ball.id, limits::maxId);
    }
    return std::nullopt;
}

std::optional<std::string> brokenLimit(const Scene& scene) {
    if (auto broken = brokenLimit(scene.settings())) {
        return broken;
    }
    if (scene.balls.size() > limits::maxBalls) {
        return phrase("Core", "The scene has %1 balls; the limit is 2,000,000.").with(scene.balls.size());
    }
    for (const Ball& ball : scene.balls) {
        if (const auto broken = brokenLimit(ball, scene)) {
            return saidOf(phrase("Core", "Ball %1: %2"), labelOf(ball), *broken);
        }
    }
    return std::nullopt;
}

} // namespace carom
