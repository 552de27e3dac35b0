#include "core/catalog/generators.h"

#include "core/catalog/placement.h"
#include "core/scene/limits.h"
#include "core/scene/number_text.h"

#include <numbers>

namespace carom {
namespace {

void require(bool holds, const std::string& otherwise) {
    if (!holds) {
        throw CannotGenerate(otherwise);
    }
}

void requireCount(std::size_t count, const Scene& scene) {
    require(count > 0, "The number of balls must be at least 1.");
    require(count <= limits::maxBalls && count + scene.balls.size() <= limits::maxBalls,
            "A scene can hold at most 2,000,000 balls.");
}

void requireRadii(double least, double most) {
    require(least > 0 && std::isfinite(most), "The radius must be above 0 and finite.");
    require(least <= most, "The smallest radius must not be above the largest.");
}

void requireSpeeds(double least, double most) {
    require(least >= 0 && most <= limits::maxSpeed, "The speed must be from 0 to 1e9 m/s.");
    require(least <= most, "The lowest speed must not be above the highest.");
}

void requireFraction(double areaFraction) {
    require(areaFraction > 0 && areaFraction < 1, "The area fraction must be above 0 and below 1.");
}

void requireLimits(std::span<const Ball> balls, const SceneSettings& settings) {
    if (const auto broken = brokenLimit(settings)) {
        throw CannotGenerate(*broken);
    }
    for (const Ball& ball : balls) {
        if (const auto broken = brokenLimit(ball, settings)) {
            throw CannotGenerate(*broken);
        }
    }
}

/// At rest at the origin, with ids that are new to the scene.
std::vector<Ball> freshBalls(const Scene& scene, std::size_t count, double minRadius, double maxRadius,
                             Random& random) {
    requireCount(count, scene);
    requireRadii(minRadius, maxRadius);
    std::vector<Ball> balls;
    balls.reserve(count);
    for (BallId id = nextBallId(scene); balls.size() < count; ++id) {
        balls.push_back(makeBall(id, {}, random.uniform(minRadius, maxRadius)));
    }
    return balls;
}

double areaOf(std::span<const Ball> balls) {
    double sum = 0;
    for (const Ball& ball : balls) {
        sum += ball.radius * ball.radius;
    }
    return std::numbers::pi * sum;
}

/// Gaussian components, less the velocity of the centre of mass.
void giveGasVelocities(std::span<Ball> balls, const SceneSettings& settings, double deviation,
                       Random& random) {
    Vec2 momentum;
    double totalMass = 0;
    for (Ball& ball : balls) {
        ball.velocity = deviation * random.gaussianPair();
        if (settings.view.oneDimensional) {
            ball.velocity.y = 0;
        }
        const double mass = massOf(ball, settings.massLaw);
        momentum += mass * ball.velocity;
        totalMass += mass;
    }
    for (Ball& ball : balls) {
        ball.velocity -= momentum / totalMass;
    }
    requireLimits(balls, settings);
}

} // namespace

Scene generateGas(const GasRecipe& recipe) {
    requireFraction(recipe.areaFraction);
    requireSpeeds(recipe.speed, recipe.speed);
    Random random(recipe.seed);
    Scene scene;
    std::vector<Ball> balls = freshBalls(scene, recipe.balls, recipe.minRadius, recipe.maxRadius, random);
    const double side = std::sqrt(areaOf(balls) / recipe.areaFraction);
    scene.box = {side, side};
    requireLimits(balls, scene);
    giveGasVelocities(balls, scene, recipe.speed, random);

    const std::string what = std::to_string(recipe.balls) + (recipe.balls == 1 ? " ball" : " balls") +
                             " at area fraction " + numberText(recipe.areaFraction);
    require(placeAtRandom(balls, scene, random),
            "There is no room for " + what + " in a square box. Try a lower area fraction.");
    scene.balls = std::move(balls);
    scene.title = "Gas of " + what;
    scene.view.labels = false;
    scene.view.velocityArrows = false;
    scene.view.lookAhead = false;
    return scene;
}

} // namespace carom
