#include "core/scene/limits.h"

#include "core/base/number_text.h"
#include "core/base/phrase.h"
#include "core/scene/kinds.h"

#include <algorithm>

namespace carom {
namespace {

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
        return number.range.contains(value);
    });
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

std::string outOfRange(std::string_view noun, double value, Quantity quantity, const PropertyRange& range) {
    const std::string unit(unitSymbol(quantity));
    return phrase("Core", "The %1 is %2; it must be %3.")
        .with(phrase("Core", noun), exactNumberText(value) + (unit.empty() ? unit : ' ' + unit),
              phrase("Core", range.words));
}

std::string tooManyOf(Kind kind) {
    std::string limit;
    withKind(kind, [&](auto table) { limit = countText(table.limit); });
    return phrase("Core", "there are more %1 than the limit of %2")
        .with(phrase("Core", namesOf(kind).nouns), limit);
}

std::optional<std::string> tooManyBallsFor(const SceneSettings& settings, std::size_t balls,
                                           std::size_t links, std::size_t pushes) {
    const char* feature = links > 0                     ? translatable("Core", "links")
                          : pushes > 0                  ? translatable("Core", "pushes")
                          : settings.table.friction > 0 ? translatable("Core", "friction on a table")
                          : settings.tumbling           ? translatable("Core", "tumbling")
                                                        : nullptr;
    if (feature == nullptr || balls <= limits::maxBallsInPieces) {
        return std::nullopt;
    }
    return phrase("Core", "there are more balls than the limit of %1 for a scene with %2")
        .with(limits::maxBallsInPieces, phrase("Core", feature));
}

std::string saidOf(Kind kind, const std::string& label, std::string sentence) {
    if (sentence.starts_with("The ")) { // Only in English.
        sentence.front() = 't';
    }
    return phrase("Core", "%1 %2: %3").with(phrase("Core", namesOf(kind).title), label, sentence);
}

std::optional<std::string> brokenLimit(const SceneSettings& settings) {
    if (settings.contact.time && settings.contact.crush) {
        return phrase("Core", "The contact has both a time and a crush; give one, as the other follows.");
    }
    return brokenRange(sceneProperties(), settings);
}

std::optional<std::string> KindTable<Barrier>::brokenJointLimit(const Barrier& barrier,
                                                                const SceneSettings& scene) {
    const double least = limits::minBarrierPerSide * std::max(scene.box.width, scene.box.height);
    if (const double span = length(barrier.to - barrier.from); span < least) {
        return phrase("Core", "The length is %1 m; it must be at least %2 m, so move its ends apart.")
            .with(exactNumberText(span), numberText(least));
    }
    return std::nullopt;
}

std::optional<std::string> KindTable<Link>::brokenJointLimit(const Link& link, const SceneSettings& scene) {
    if (link.ball == link.other) {
        return phrase("Core", "Both of its ends are ball %1.").with(link.ball);
    }
    if (link.other != 0 && link.anchor != Vec2{}) {
        return phrase("Core",
                      "It ends both at ball %1 and at a fixed point; give \"other\", or \"x\" and \"y\".")
            .with(link.other);
    }
    const double least = limits::minRadiusPerSide * std::max(scene.box.width, scene.box.height);
    if (link.kind != LinkKind::Spring && link.length < least) {
        return phrase("Core", "The length is %1 m; it must be at least %2 m.")
            .with(exactNumberText(link.length), numberText(least));
    }
    return std::nullopt;
}

std::optional<std::string> KindTable<Push>::brokenJointLimit(const Push& push,
                                                             const SceneSettings& /*scene*/) {
    if (push.ball == push.against) {
        return phrase("Core", "Ball %1 cannot push against itself.").with(push.ball);
    }
    return std::nullopt;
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
    if (!PropertyRange{limits::minMass, limits::maxMass}.contains(mass)) {
        return phrase("Core", "The mass that the mass law gives is %1 kg; it must be from 1e-30 to 1e30 kg.")
            .with(exactNumberText(mass));
    }
    if (std::abs(ball.spin) * ball.radius > limits::maxSpeed) {
        return phrase("Core", "The spin is %1 rad/s; it must move the rim at 1e9 m/s or less.")
            .with(exactNumberText(ball.spin));
    }
    if (ball.roll != Vec2{} && (ball.pinned || length(ball.roll) * ball.radius > limits::maxSpeed)) {
        return (ball.pinned
                    ? phrase("Core", "The spin is %1 rad/s; it must be 0, as the ball is pinned.")
                    : phrase("Core", "The spin is %1 rad/s; it must move the rim at 1e9 m/s or less."))
            .with(exactNumberText(std::hypot(ball.roll.x, ball.roll.y)));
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
    if (const auto crowd = tooManyBallsFor(scene)) {
        return phrase("Core", "The scene is too large: %1.").with(*crowd);
    }
    std::optional<std::string> broken = brokenLimit(scene.settings());
    forEachKind([&]<typename Object>(KindTable<Object> table) {
        const std::vector<Object>& objects = scene.*table.list;
        if (!broken && objects.size() > table.limit) {
            broken = phrase("Core", "The scene is too large: %1.").with(tooManyOf(kindOf<Object>));
        }
        for (auto object = objects.begin(); object != objects.end() && !broken; ++object) {
            if (const auto own = brokenLimit(*object, scene)) {
                broken = saidOf(kindOf<Object>, labelOf(*object), *own);
            }
        }
    });
    return broken;
}

} // namespace carom
