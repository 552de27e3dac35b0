#include "core/scene/limits.h"

#include "core/scene/number_text.h"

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

std::string vectorText(Vec2 value) {
    return "(" + numberText(value.x) + ", " + numberText(value.y) + ")";
}

std::optional<std::string> brokenRadiusLimit(double radius, const Box& box) {
    if (!(radius > 0)) {
        return sentence("radius", radius, " m", "be above 0");
    }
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
    for (const auto& [what, side] :
         {std::pair{"box width", settings.box.width}, std::pair{"box height", settings.box.height}}) {
        if (!within(side, limits::minBoxSide, limits::maxBoxSide)) {
            return sentence(what, side, " m", "be from 1e-9 to 1e9 m");
        }
    }
    for (const auto& [what, value] : {std::pair{"restitution between balls", settings.restitution.balls},
                                      std::pair{"restitution at the walls", settings.restitution.walls}}) {
        if (!within(value, 0, 1)) {
            return sentence(what, value, "", "be from 0 to 1");
        }
    }
    if (!(settings.frameStep > 0) || !std::isfinite(settings.frameStep)) {
        return sentence("frame step", settings.frameStep, " s", "be above 0 and finite");
    }
    if (!std::isfinite(settings.massLaw.power)) {
        return sentence("mass law's power", settings.massLaw.power, "", "be finite");
    }
    if (!(settings.massLaw.coefficient > 0) || !std::isfinite(settings.massLaw.coefficient)) {
        return sentence("mass law's coefficient", settings.massLaw.coefficient, "", "be above 0 and finite");
    }
    return std::nullopt;
}

std::optional<std::string> brokenLimit(const Ball& ball, const SceneSettings& settings) {
    if (!isFinite(ball.position)) {
        return "The position is " + vectorText(ball.position) + "; it must be finite.";
    }
    if (!isFinite(ball.velocity)) {
        return "The velocity is " + vectorText(ball.velocity) + "; it must be finite.";
    }
    if (auto broken = brokenRadiusLimit(ball.radius, settings.box)) {
        return broken;
    }
    if (const double mass = massOf(ball, settings.massLaw); !within(mass, limits::minMass, limits::maxMass)) {
        return sentence(ball.mass ? "mass" : "mass that the mass law gives", mass, " kg",
                        "be from 1e-30 to 1e30 kg");
    }
    if (length(ball.velocity) > limits::maxSpeed) {
        return sentence("speed", std::hypot(ball.velocity.x, ball.velocity.y), " m/s", "be at most 1e9 m/s");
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
        if (auto broken = brokenLimit(ball, scene)) {
            broken->front() = 't'; // Each sentence starts with "The".
            return "Ball " + labelOf(ball) + ": " + *broken;
        }
    }
    return std::nullopt;
}

} // namespace carom
