#include "tests/support/random_scenes.h"

#include "core/authoring/generators.h"
#include "core/authoring/random.h"
#include "core/physics/boundaries.h"
#include "tests/support/runs.h"

#include <algorithm>
#include <numbers>

namespace carom::test {
namespace {

class Dice {
public:
    explicit Dice(std::uint64_t seed) : random_(seed) {}

    double between(double low, double high) { return random_.uniform(low, high); }
    int upTo(int most) { return static_cast<int>(random_.below(most + 1)); }
    bool chance(double probability) { return random_.uniform() < probability; }
    double oneOf(std::initializer_list<double> values) {
        return values.begin()[random_.below(values.size())];
    }
    double restitution() { return oneOf({0, 0, 0.05, 0.5, 0.9, 1, 1, 1, between(0, 1)}); }

private:
    Random random_;
};

bool hasRoomFor(const Scene& scene, Vec2 centre, double radius) {
    return std::ranges::all_of(scene.balls, [&](const Ball& ball) {
        return length(ball.position - centre) > 1.01 * (ball.radius + radius);
    });
}

/// Chains of barriers whose ends lie on a grid of half a metre.
void addBarriers(Scene& scene, Dice& dice) {
    const auto point = [&] {
        return Vec2{dice.upTo(static_cast<int>(2 * scene.box.width)) / 2.0,
                    dice.upTo(static_cast<int>(2 * scene.box.height)) / 2.0};
    };
    Vec2 end = point();
    for (int left = dice.chance(0.4) ? 0 : 1 + dice.upTo(3); left > 0; --left) {
        const Vec2 from = dice.chance(0.6) ? end : point();
        end = point();
        end.y = dice.chance(0.3) ? from.y : end.y;
        if (end != from) {
            scene.barriers.push_back({scene.barriers.size() + 1, "", from, end});
        }
    }
}

/// Bends the barriers, and adds a bowl that may be no larger than a ball, with a tangent at one end.
void addArcs(Scene& scene, Dice& dice) {
    constexpr double pi = std::numbers::pi;
    for (Barrier& barrier : scene.barriers) {
        barrier.bend = dice.oneOf({-1, 1}) * dice.oneOf({0, 2e-4, 0.5, pi / 2, pi, 5, dice.between(0, 6)});
    }
    const double radius = dice.oneOf({0.25, 0.5, 1, 1.5, scene.box.width / 2});
    const Vec2 bottom{scene.box.width / 2, dice.oneOf({0, 0, 0.5, 1})};
    const Vec2 right = bottom + Vec2{radius, radius};
    if (dice.chance(0.5)) {
        scene.barriers.push_back({scene.barriers.size() + 1, "", bottom + Vec2{-radius, radius}, right, pi});
    } else {
        scene.barriers.push_back({scene.barriers.size() + 1, "", bottom, right, pi / 2});
    }
    scene.barriers.push_back({scene.barriers.size() + 1, "", right, right + Vec2{0, 1}});
}

void addMaterial(Ball& ball, Dice& dice) {
    ball.inertia = dice.oneOf({0.4, 0.5, 0.5, 1});
    ball.restitution = dice.chance(0.1) ? std::optional(dice.restitution()) : std::nullopt;
    ball.storedEnergy = dice.chance(0.03) ? dice.oneOf({0.5, 5}) : 0;
    ball.pinned = ball.id > 1 && dice.chance(0.12);
    if (!ball.pinned && dice.chance(0.4)) {
        ball.velocity = {dice.upTo(6) - 3.0, dice.upTo(4) - 2.0};
        ball.spin = dice.oneOf({0, 0, -4, 6});
    }
}

Scene worldOnGrid(std::uint64_t seed, bool hasArcs) {
    Dice dice(seed);
    const bool triangular = dice.chance(0.4);
    const int columns = 1 + dice.upTo(5);
    const int rows = 1 + dice.upTo(4);
    const double rise = triangular ? std::numbers::sqrt3 / 2 : 1;
    const double filled = dice.oneOf({0.3, 0.6, 0.9, 1});
    const double heavy = dice.oneOf({1, 1, 2, 10, 1e3});

    Scene scene;
    scene.box = {columns + (triangular ? 0.5 : 0) + dice.oneOf({0, 0.5, 1, 4}),
                 1 + (rows - 1) * rise + dice.oneOf({0.5, 1, 4})};
    scene.restitution = {dice.restitution(), dice.restitution()};
    scene.gravity =
        dice.chance(0.15) ? Vec2{} : Vec2{dice.oneOf({0, 0, 0, 3, -10}), dice.oneOf({-10, -10, -1.62})};
    scene.friction = {dice.oneOf({0, 0, 0.3, 1}), dice.oneOf({0, 0, 0.3, 1})};
    scene.sticking = dice.chance(0.15);
    addBarriers(scene, dice);
    if (hasArcs) {
        addArcs(scene, dice);
    }
    for (int place = 0; place < columns * rows; ++place) {
        const int row = place / columns;
        const Vec2 centre{0.5 + place % columns + (triangular && row % 2 == 1 ? 0.5 : 0), 0.5 + row * rise};
        Ball ball = makeBall(scene.balls.size() + 1, centre, dice.chance(0.1) ? 0.25 : 0.5);
        ball.mass = dice.chance(0.3) ? heavy : 1;
        addMaterial(ball, dice);
        const bool isClear = std::ranges::all_of(scene.barriers, [&](const Barrier& barrier) {
            return length(nearestPointOn(barrier, centre) - centre) >= ball.radius;
        });
        if (isClear && (scene.balls.empty() || dice.chance(filled))) {
            scene.balls.push_back(ball);
        }
    }
    return scene.balls.empty() ? worldOnGrid(seed + 1'000'000, hasArcs) : scene;
}

} // namespace

Scene snappedWorld(std::uint64_t seed) {
    return worldOnGrid(seed, false);
}

Scene curvedWorld(std::uint64_t seed) {
    return worldOnGrid(seed, true);
}

Scene pouredIntoBowl(std::size_t balls, double friction) {
    Dice dice(1);
    const double radius = std::max(8.0, std::sqrt(static_cast<double>(balls)));
    Scene scene;
    scene.box.width = 2 * radius;
    scene.gravity = {0, -10};
    scene.restitution = {0.5, 0.5};
    scene.friction = {friction, friction};
    scene.barriers.push_back({1, "", {0, radius + 1}, {2 * radius, radius + 1}, std::numbers::pi});
    for (std::size_t k = 0; k < balls; ++k) {
        const std::size_t row = k / 4;
        const Vec2 site{2 + 1.4 * static_cast<double>(k % 4), radius + 1.4 * static_cast<double>(row)};
        const Vec2 jitter{dice.between(-0.15, 0.15), dice.between(-0.15, 0.15)};
        scene.balls.push_back(makeBall(k + 1, site + jitter, dice.between(0.3, 0.5)));
        scene.box.height = site.y + 2;
    }
    return scene;
}

Scene fallingPile(std::size_t balls, double friction, double smallestRadius, std::uint64_t seed) {
    constexpr double pitch = 1.4;
    Dice dice(seed);
    Scene scene;
    scene.box.width = 1.5 * std::sqrt(static_cast<double>(balls));
    scene.gravity = {0, -10};
    scene.restitution = {0.5, 0.5};
    scene.friction = {friction, friction};
    const auto columns = static_cast<std::size_t>(scene.box.width / pitch);
    for (std::size_t k = 0; k < balls; ++k) {
        const std::size_t row = k / columns;
        const Vec2 site =
            pitch * Vec2{static_cast<double>(k % columns) + 0.5, static_cast<double>(row) + 0.5};
        const Vec2 jitter{dice.between(-0.15, 0.15), dice.between(-0.15, 0.15)};
        scene.balls.push_back(makeBall(k + 1, site + jitter, dice.between(smallestRadius, 0.5)));
        scene.box.height = site.y + pitch;
    }
    return scene;
}

Scene withMixedMasses(Scene scene, std::uint64_t seed) {
    Dice dice(seed);
    for (Ball& ball : scene.balls) {
        ball.mass = dice.oneOf({1, 1e4});
    }
    return scene;
}

Scene scatteredScene(std::uint64_t seed) {
    Dice dice(seed);
    Scene scene;
    scene.box = {dice.between(8, 30), dice.between(8, 30)};
    scene.restitution = {dice.restitution(), dice.restitution()};
    const double largest = dice.oneOf({0.25, 1, 3});
    for (int tries = 2 + dice.upTo(58); tries > 0; --tries) {
        const double radius = dice.chance(0.2) ? dice.between(0.2, largest) : 0.2;
        const Vec2 centre{dice.between(radius, scene.box.width - radius),
                          dice.between(radius, scene.box.height - radius)};
        if (hasRoomFor(scene, centre, radius)) {
            scene.balls.push_back(
                makeBall(scene.balls.size() + 1, centre, radius, {dice.between(-1, 1), dice.between(-1, 1)}));
            scene.balls.back().mass = dice.between(0.1, 10);
        }
    }
    return scene;
}

Scene crowdedScene(std::uint64_t seed) {
    Dice dice(seed);
    const bool triangular = dice.chance(0.4);
    const int columns = 1 + dice.upTo(7);
    const int rows = 1 + dice.upTo(5);
    const double rise = triangular ? std::numbers::sqrt3 / 2 : 1;
    const double filled = dice.oneOf({0.4, 0.7, 0.9, 1});
    const double moving = dice.oneOf({0.1, 0.5, 1});
    const double heavy = dice.oneOf({1, 1, 2, 10, 1e3, 1e6, 1e12});
    const double unit = dice.oneOf({1, 1, 1, 1e-30, 1e17});
    const bool snappedSpeeds = dice.chance(0.7);

    Scene scene;
    scene.box = {columns + (triangular ? 0.5 : 0) + dice.oneOf({0, 0, 0.5, 1, 4}),
                 1 + (rows - 1) * rise + dice.oneOf({0, 0, 0.5, 1, 4})};
    scene.restitution = {dice.restitution(), dice.restitution()};
    for (int place = 0; place < columns * rows; ++place) {
        if (place > 0 && !dice.chance(filled)) {
            continue;
        }
        const int row = place / columns;
        const Vec2 centre{0.5 + place % columns + (triangular && row % 2 == 1 ? 0.5 : 0), 0.5 + row * rise};
        Ball ball = makeBall(scene.balls.size() + 1, centre, dice.chance(0.1) ? 0.25 : 0.5);
        ball.mass = unit * (dice.chance(0.3) ? heavy : 1);
        if (place == 0) {
            ball.velocity = {dice.oneOf({-1, 1}), dice.oneOf({-1, 0, 0, 0.5})};
        } else if (dice.chance(moving)) {
            ball.velocity = snappedSpeeds ? Vec2{dice.upTo(2) - 1.0, dice.upTo(2) - 1.0}
                                          : Vec2{dice.between(-1, 1), dice.between(-1, 1)};
        }
        scene.balls.push_back(ball);
    }
    const double metre = dice.oneOf({1, 1, 0.1, 1e-9, 1e-4, 1e3, 7e7});
    return rescaled(scene, metre, dice.oneOf({1, 1, 0.3, 1e-9, 1e3, 5e8}));
}

Scene rescaled(Scene scene, double lengthFactor, double speedFactor) {
    scene.box.width *= lengthFactor;
    scene.box.height *= lengthFactor;
    for (Ball& ball : scene.balls) {
        ball.mass = massOf(ball, scene.massLaw);
        ball.position = ball.position * lengthFactor;
        ball.radius *= lengthFactor;
        ball.velocity = ball.velocity * speedFactor;
    }
    return scene;
}

double travelTime(const Scene& scene, double radii) {
    return radii * std::ranges::min(scene.balls, {}, &Ball::radius).radius / startSpeed(scene);
}

Scene gasAroundBoulder(std::size_t balls, double sizeRatio) {
    // The gas is made large enough to lose the boulder's area.
    const double displaced = 0.3 * (sizeRatio + 1) * (sizeRatio + 1);
    Scene scene = generateGas({.balls = balls + static_cast<std::size_t>(displaced)});
    const Ball boulder =
        makeBall(nextBallId(scene), Vec2{scene.box.width, scene.box.height} / 2, sizeRatio / 2);
    std::erase_if(scene.balls, [&](const Ball& ball) {
        return length(ball.position - boulder.position) < ball.radius + boulder.radius;
    });
    scene.balls.push_back(boulder);
    return scene;
}

Scene gasOfAllSizes(std::size_t balls, double sizeRatio, std::uint64_t seed) {
    // Radii fall as 1 / sqrt(rank), down to 0.5, so each doubling of size covers about the same area.
    Dice dice(seed);
    std::vector<double> radii;
    double area = 0;
    for (std::size_t rank = 1; rank <= balls; ++rank) {
        radii.push_back(std::max(0.5, sizeRatio / 2 / std::sqrt(static_cast<double>(rank))));
        area += std::numbers::pi * radii.back() * radii.back();
    }
    Scene scene;
    const double side = std::sqrt(area / 0.3);
    scene.box = {side, side};
    while (scene.balls.size() < balls) {
        const double radius = radii[scene.balls.size()];
        const Vec2 centre{dice.between(radius, side - radius), dice.between(radius, side - radius)};
        if (hasRoomFor(scene, centre, radius)) {
            const Vec2 velocity = Vec2{dice.between(-1, 1), dice.between(-1, 1)} / radius;
            scene.balls.push_back(makeBall(scene.balls.size() + 1, centre, radius, velocity));
        }
    }
    return scene;
}

} // namespace carom::test
