#include "core/authoring/generators.h"

#include "core/authoring/generators/placement.h"
#include "core/base/number_text.h"
#include "core/base/phrase.h"
#include "core/physics/problems.h"
#include "core/scene/limits.h"

#include <algorithm>
#include <numbers>
#include <numeric>

namespace carom {
namespace {

void require(bool holds, const std::string& otherwise) {
    if (!holds) {
        throw CannotGenerate(otherwise);
    }
}

void requireCount(std::size_t count, const Scene& scene) {
    require(count > 0, phrase("Core", "The number of balls must be at least 1."));
    require(count <= limits::maxBalls && count + scene.balls.size() <= limits::maxBalls,
            phrase("Core", "A scene can hold at most %1 balls.").with(countText(limits::maxBalls)));
}

void requireRadii(double least, double most) {
    require(least > 0 && std::isfinite(most), phrase("Core", "The radius must be above 0 and finite."));
    require(least <= most, phrase("Core", "The smallest radius must not be above the largest."));
}

void requireSpeeds(double least, double most) {
    require(least >= 0 && most <= limits::maxSpeed, phrase("Core", "The speed must be from 0 to 1e9 m/s."));
    require(least <= most, phrase("Core", "The lowest speed must not be above the highest."));
}

void requireFraction(double areaFraction) {
    require(areaFraction > 0 && areaFraction < 1,
            phrase("Core", "The area fraction must be above 0 and below 1."));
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

std::string ballsText(std::size_t count) {
    return count == 1 ? phrase("Core", "1 ball") : phrase("Core", "%1 balls").with(count);
}

void requirePlaces(std::span<Ball> balls, const Scene& scene, Random& random) {
    require(placeAtRandom(balls, scene, random),
            phrase("Core",
                   "There is no room for %1 of this size%2%3. Try fewer or smaller balls, or a larger box.")
                .with(ballsText(balls.size()),
                      scene.balls.empty() ? std::string() : phrase("Core", " beside those in the scene"),
                      scene.barriers.empty() ? std::string() : phrase("Core", " among the barriers")));
}

/// A product of counts that stays above the limit instead of wrapping round.
std::size_t cappedProduct(std::size_t a, std::size_t b) {
    const std::size_t cap = 2 * limits::maxBalls;
    return std::min(a, cap) * std::min(b, cap);
}

/// Balls at rest, at the places that `nextPlace` gives in turn.
template <typename NextPlace>
std::vector<Ball> pattern(const Scene& scene, const std::string& what, std::size_t count, double radius,
                          NextPlace nextPlace) {
    Random unused(1);
    Scene together;
    together.balls = freshBalls(scene, count, radius, radius, unused);
    for (Ball& ball : together.balls) {
        ball.position = nextPlace();
        if (scene.view.oneDimensional) {
            ball.position.y = scene.box.height / 2;
        }
        for (const Wall wall : allWalls) {
            if (wallGap(ball.position, radius, scene.box, wall) < -limits::touching * radius) {
                throw CannotGenerate(phrase("Core", "The %1 would cross the %2 side of the box. Move it, "
                                                    "make it smaller or enlarge the box.")
                                         .with(what, sideName(wall)));
            }
        }
    }
    requireLimits(together.balls, scene);

    together.box.walls = false;
    together.barriers = scene.barriers;
    together.balls.insert(together.balls.end(), scene.balls.begin(), scene.balls.end());
    std::vector<BallIndex> added(count);
    std::iota(added.begin(), added.end(), 0);
    if (const auto problems = findProblemsOf(together, added, 1); !problems.empty()) {
        const Problem& problem = problems.front();
        throw CannotGenerate(
            problem.wall == Wall::Barrier
                ? phrase("Core", "The %1 would cross barrier %2. Move it or make it smaller.")
                      .with(what, nameAndId(scene.barriers[problem.barrier]))
                : phrase("Core", "The %1 would overlap ball %2. Move it or make it smaller.")
                      .with(what, labelOf(together.balls[problem.b])));
    }
    together.balls.resize(count);
    return std::move(together.balls);
}

void requireGap(double gap) {
    require(gap >= 0 && std::isfinite(gap), phrase("Core", "The gap must be 0 or more."));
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

    const std::string what = phrase("Core", "%1 at area fraction %2")
                                 .with(ballsText(recipe.balls), numberText(recipe.areaFraction));
    require(placeAtRandom(balls, scene, random),
            phrase("Core", "There is no room for %1 in a square box. Try a lower area fraction.").with(what));
    scene.balls = std::move(balls);
    scene.title = phrase("Core", "Gas of %1").with(what);
    scene.view.labels = false;
    scene.view.velocityArrows = false;
    scene.view.lookAhead = false;
    return scene;
}

std::vector<Ball> randomBalls(const Scene& scene, const RandomRecipe& recipe) {
    requireSpeeds(recipe.minSpeed, recipe.maxSpeed);
    Random random(recipe.seed);
    std::vector<Ball> balls = freshBalls(scene, recipe.count, recipe.minRadius, recipe.maxRadius, random);
    for (Ball& ball : balls) {
        const Vec2 heading = scene.view.oneDimensional ? Vec2{random.sign(), 0} : random.unitVector();
        ball.velocity = random.uniform(recipe.minSpeed, recipe.maxSpeed) * heading;
        const Color color = random.color(); // Always drawn, so that the choice of colours moves no ball.
        ball.color = recipe.randomColors ? color : ball.color;
    }
    requireLimits(balls, scene);
    requirePlaces(balls, scene, random);
    return balls;
}

std::vector<Ball> gasBalls(const Scene& scene, const FillRecipe& recipe) {
    requireCount(recipe.count, scene);
    requireFraction(recipe.areaFraction);
    requireSpeeds(recipe.speed, recipe.speed);
    const double widthEach = recipe.areaFraction * scene.box.width / static_cast<double>(recipe.count);
    const double radius = scene.view.oneDimensional
                              ? std::min(widthEach, scene.box.height) / 2
                              : std::sqrt(widthEach * scene.box.height / std::numbers::pi);
    Random random(recipe.seed);
    std::vector<Ball> balls = freshBalls(scene, recipe.count, radius, radius, random);
    requireLimits(balls, scene);
    giveGasVelocities(balls, scene, recipe.speed, random);
    requirePlaces(balls, scene, random);
    return balls;
}

std::vector<Ball> touchingRow(const Scene& scene, const RowRecipe& recipe) {
    requireGap(recipe.gap);
    return pattern(scene, phrase("Core", "row"), recipe.count, recipe.radius,
                   [&recipe, place = 0.0]() mutable {
                       return recipe.first + Vec2{place++ * (2 * recipe.radius + recipe.gap), 0};
                   });
}

std::vector<Ball> triangularRack(const Scene& scene, const RackRecipe& recipe) {
    require(!scene.view.oneDimensional || recipe.rows <= 1,
            phrase("Core", "A rack does not fit on one line. Turn 1D mode off."));
    const std::size_t count = (cappedProduct(recipe.rows, recipe.rows) + cappedProduct(recipe.rows, 1)) / 2;
    return pattern(
        scene, phrase("Core", "rack"), count, recipe.radius, [&recipe, row = 0.0, place = 0.0]() mutable {
            if (place > row) {
                ++row;
                place = 0;
            }
            return recipe.apex + recipe.radius * Vec2{std::numbers::sqrt3 * row, 2 * place++ - row};
        });
}

std::vector<Ball> ballGrid(const Scene& scene, const GridRecipe& recipe) {
    requireGap(recipe.gap);
    require(!scene.view.oneDimensional || recipe.rows <= 1,
            phrase("Core", "In 1D mode a grid can have only one row."));
    const std::size_t count = cappedProduct(recipe.columns, recipe.rows);
    return pattern(scene, phrase("Core", "grid"), count, recipe.radius,
                   [&recipe, next = std::size_t{0}]() mutable {
                       const auto fromMiddle = [](std::size_t place, std::size_t places) {
                           return static_cast<double>(place) - static_cast<double>(places - 1) / 2;
                       };
                       const Vec2 steps{fromMiddle(next % recipe.columns, recipe.columns),
                                        fromMiddle(next / recipe.columns, recipe.rows)};
                       ++next;
                       return recipe.centre + (2 * recipe.radius + recipe.gap) * steps;
                   });
}

} // namespace carom
