#include "tests/support/mechanisms.h"

#include "core/authoring/random.h"
#include "core/physics/arc.h"
#include "core/physics/boundaries.h"
#include "core/physics/totals.h"

#include <numbers>

namespace carom::test {
namespace {

double distanceTo(const Barrier& barrier, Vec2 point) {
    const std::optional<Arc> arc = arcOf(barrier);
    if (!arc) {
        return length(nearestPointOn(barrier, point) - point);
    }
    const Vec2 start = arc->from - arc->centre;
    const Vec2 offset = point - arc->centre;
    const double angle = std::atan2(cross(start, offset), dot(start, offset));
    return angle + (angle < 0 ? 2 * std::numbers::pi : 0) < std::abs(barrier.bend)
               ? std::abs(length(offset) - arc->radius)
               : std::min(length(point - arc->from), length(point - arc->to));
}

Ball& addBall(Scene& scene, Vec2 centre, double radius, double mass) {
    Ball& ball = scene.balls.emplace_back(makeBall(scene.balls.size() + 1, centre, radius));
    ball.mass = mass;
    return ball;
}

/// Draws the parts of a mixed mechanism.
class MechanismDraw {
public:
    explicit MechanismDraw(std::uint64_t seed) : random_(seed) {}

    Scene scene() {
        Scene scene;
        scene.box = {8, 8};
        scene.restitution = {pick({0, 0.5, 0.9, 1, 1}), pick({0, 0.5, 0.9, 1})};
        scene.friction = {pick({0, 0, 0.3, 1}), pick({0, 0, 0.3, 1})};
        const double world = random_.uniform();
        scene.gravity = {0, world < 0.55 ? -10 : world > 0.9 ? -1.0 : 0};
        if (world > 0.7) {
            scene.table = {pick({0.05, 0.2}), 10, happens(0.5), pick({0, 0.01})};
        }
        scene.sticking = happens(0.2);
        scene.tumbling = scene.sticking && happens(0.7);
        for (std::uint64_t left = random_.below(3); left > 0; --left) {
            const Vec2 from = spot();
            if (const Vec2 to = spot(); to != from) {
                scene.barriers.push_back({left, "", from, to, pick({0, 1, -1.5, std::numbers::pi, -5})});
            }
        }
        for (std::uint64_t wanted = 1 + random_.below(12), tries = 0;
             scene.balls.size() < wanted && tries < 100; ++tries) {
            tryBall(scene);
        }
        for (std::uint64_t left = 1 + random_.below(scene.balls.size()); left > 0; --left) {
            drawLink(scene);
        }
        for (std::uint64_t left = random_.below(3); left > 0; --left) {
            const BallId ball = anyBall(scene);
            const BallId other = happens(0.4) ? anyBall(scene) : 0;
            scene.pushes.push_back({left,
                                    "",
                                    ball,
                                    other != ball ? other : 0,
                                    {pick({-2, 0, 3}), pick({-1, 2})},
                                    pick({0, 0.5, 3}),
                                    pick({0, 0, 1})});
        }
        return scene;
    }

private:
    double pick(std::initializer_list<double> values) { return values.begin()[random_.below(values.size())]; }
    bool happens(double chance) { return random_.uniform() < chance; }
    BallId anyBall(const Scene& scene) { return 1 + random_.below(scene.balls.size()); }
    Vec2 spot() {
        return {0.5 + 0.5 * static_cast<double>(random_.below(15)),
                0.5 + 0.5 * static_cast<double>(random_.below(15))};
    }

    void tryBall(Scene& scene) {
        const Vec2 centre = spot();
        const double radius = pick({0.25, 0.5, 0.5});
        if (std::ranges::any_of(
                scene.balls,
                [&](const Ball& ball) { return length(ball.position - centre) < ball.radius + radius; }) ||
            std::ranges::any_of(scene.barriers, [&](const Barrier& barrier) {
                return distanceTo(barrier, centre) < radius;
            })) {
            return;
        }
        Ball& ball = addBall(scene, centre, radius, pick({1, 1, 2, 10}));
        ball.inertia = pick({0.4, 0.5, 1});
        ball.pinned = ball.id > 1 && happens(0.08);
        ball.storedEnergy = happens(0.04) ? 3 : 0;
        ball.restitution = happens(0.1) ? std::optional(0.3) : std::nullopt;
        if (!ball.pinned && happens(0.6)) {
            ball.velocity = {pick({-3, -1, 0, 2}), pick({-2, 0, 1, 3})};
            ball.spin = pick({0, 0, 4});
        }
    }

    void drawLink(Scene& scene) {
        const BallId ball = anyBall(scene);
        const BallId other = happens(0.5) ? anyBall(scene) : 0;
        const Vec2 anchor = spot() + Vec2{0, 0.25};
        Link& link =
            addLink(scene, static_cast<LinkKind>(random_.below(4)), ball, other != ball ? other : 0, anchor);
        link.length *= link.kind == LinkKind::Rod ? 1
                       : link.isElastic()         ? pick({0.7, 1, 1.2})
                                                  : pick({1, 1, 1.3});
        link.stiffness = link.isElastic() ? pick({5, 50, 500}) : 0;
        link.restitution = link.kind == LinkKind::String ? pick({0, 0, 0.5, 1}) : 0;
    }

    Random random_;
};

} // namespace

Link& addLink(Scene& scene, LinkKind kind, BallId ball, BallId other, Vec2 anchor) {
    const Vec2 end = other != 0 ? scene.balls[other - 1].position : anchor;
    return scene.links.emplace_back(Link{scene.links.size() + 1, "", kind, ball, other,
                                         other != 0 ? Vec2{} : anchor,
                                         length(scene.balls[ball - 1].position - end)});
}

Scene mixedMechanism(std::uint64_t seed) {
    return MechanismDraw(seed).scene();
}

double mechanicalEnergy(const Scene& scene, const Frame& frame) {
    const Totals totals = totalsOf(scene, frame);
    return totals.kineticEnergy + totals.potentialEnergy + totals.springEnergy;
}

double worstViolation(const Scene& scene, const Frame& frame) {
    double worst = 0;
    for (std::size_t i = 0; i < scene.balls.size(); ++i) {
        const double radius = scene.balls[i].radius;
        const Vec2 centre = frame.balls[i].position;
        for (const Wall wall : allWalls) {
            worst = std::max(worst, -wallGap(centre, radius, scene.box, wall));
        }
        for (const Barrier& barrier : scene.barriers) {
            worst = std::max(worst, radius - distanceTo(barrier, centre));
        }
        for (std::size_t j = 0; j < i; ++j) {
            worst =
                std::max(worst, radius + scene.balls[j].radius - length(frame.balls[j].position - centre));
        }
    }
    for (const Link& link : scene.links) {
        const Vec2 end = link.other != 0 ? frame.balls[link.other - 1].position : link.anchor;
        const double stretch = length(frame.balls[link.ball - 1].position - end) - link.length;
        worst = std::max(worst, link.kind == LinkKind::Rod ? std::abs(stretch)
                                : link.isElastic()         ? 0
                                                           : stretch);
    }
    return worst;
}

Scene slidingPucks(std::size_t count) {
    Random random(1);
    const auto columns = static_cast<std::size_t>(std::ceil(std::sqrt(static_cast<double>(count))));
    Scene scene;
    scene.box = {1.6 * static_cast<double>(columns), 1.6 * static_cast<double>(columns)};
    scene.restitution = {0.9, 0.9};
    scene.table.friction = 0.05;
    for (std::size_t k = 0; k < count; ++k) {
        const std::size_t row = k / columns;
        addBall(scene, 1.6 * Vec2{static_cast<double>(k % columns) + 0.5, static_cast<double>(row) + 0.5},
                0.5, 1)
            .velocity = {random.uniform(-5, 5), random.uniform(-5, 5)};
    }
    return scene;
}

Scene breakOnCloth() {
    constexpr double radius = 0.0286;
    Scene scene;
    scene.box = {2.54, 1.27};
    scene.restitution = {0.95, 0.8};
    scene.friction = {0.05, 0.2};
    scene.table = {0.2, 9.81, true, 0.01};
    addBall(scene, {0.635, 0.64}, radius, 0.17).velocity = {8, 0};
    for (int row = 0; row < 5; ++row) {
        for (int k = 0; k <= row; ++k) {
            addBall(scene, {1.905 + row * radius * std::numbers::sqrt3, 0.635 + (2 * k - row) * radius},
                    radius, 0.17);
        }
    }
    for (Ball& ball : scene.balls) {
        ball.inertia = 0.4;
    }
    return scene;
}

Scene wreckingBall(int rows) {
    Scene scene;
    scene.box = {40, 20};
    scene.gravity = {0, -10};
    scene.restitution = {0.3, 0.3};
    scene.friction = {0.5, 0.5};
    addBall(scene, {5, 13}, 1, 50);
    addLink(scene, LinkKind::String, 1, 0, {15, 13});
    for (int row = 0; row < rows; ++row) {
        for (int k = 0; k < rows - row; ++k) {
            addBall(scene, {16 + row / 2.0 + k, 0.5 + row * std::numbers::sqrt3 / 2}, 0.5, 1);
        }
    }
    return scene;
}

Scene chainOfRods(int rods) {
    Scene scene;
    scene.box = {rods + 2.0, rods + 2.0};
    scene.gravity = {0, -10};
    const Vec2 hook{scene.box.width / 2, scene.box.height - 1};
    for (int k = 1; k <= rods; ++k) {
        addBall(scene, hook + Vec2{0.4 * k, 0}, 0.1, 1);
        addLink(scene, LinkKind::Rod, k, k - 1, hook);
    }
    return scene;
}

} // namespace carom::test
