#pragma once

#include "core/event_driven/world.h"
#include "core/physics/contact_time.h"
#include "core/scene/limits.h"

// A prediction depends on the balls' records alone, never on when or why it is made. That is what lets a
// search be dropped, rebuilt or swapped for another without changing one bit of the history.
namespace carom::exact {

/// A speed up to this share of those that it was worked out from is rounding.
inline constexpr double speedRounding = 1e-12;

/// Two balls touch when the square of their distance is at most this times the square of their reach.
inline constexpr double touchingSquared = (1 + limits::touching) * (1 + limits::touching);

/// Between the speed and 1.42 times it, with no square root.
inline double roughSpeed(Vec2 velocity) {
    return std::abs(velocity.x) + std::abs(velocity.y);
}

/// The approach speed up to which a contact is ignored. It depends on the two balls alone.
inline double ignoredApproach(Vec2 first, Vec2 second = {}) {
    return speedRounding * std::max(roughSpeed(first), roughSpeed(second));
}

/// Stops a ball whose velocity is only what rounding left of a far greater speed: it would creep for ever.
inline void stopIfRounding(Vec2& velocity, double greaterSpeed) {
    if (roughSpeed(velocity) < speedRounding * greaterSpeed) [[unlikely]] {
        velocity = {};
    }
}

inline double pairContactTime(const Body& a, const Body& b) {
    const double start = std::max(a.time, b.time);
    return start + timeToContact(b.positionAt(start) - a.positionAt(start), b.velocity - a.velocity,
                                 a.radius + b.radius, ignoredApproach(a.velocity, b.velocity));
}

/// False for a ball and itself.
inline bool areTouching(const Body& a, const Body& b, double time) {
    const double squared = squaredLength(b.positionAt(time) - a.positionAt(time));
    const double reach = a.radius + b.radius;
    return squared > 0 && squared <= touchingSquared * (reach * reach);
}

inline bool touchesWall(Vec2 centre, double radius, const Box& box, Wall wall) {
    return box.walls && wallGap(centre, radius, box, wall) <= limits::touching * radius;
}

/// Whether the ball, where its record has it, touches a wall other than `except`.
inline bool touchesOtherWall(const Body& body, const Box& box, Partner except) {
    const auto [x, y] = body.position;
    const double near = limits::touching * body.radius;
    const int walls = int{x - body.radius <= near} | int{box.width - x - body.radius <= near} << 1 |
                      int{y - body.radius <= near} << 2 | int{box.height - y - body.radius <= near} << 3;
    const int excepted = (1 << static_cast<int>(asWall(except))) >> 1;
    return (walls & ~excepted) != 0 && box.walls;
}

/// The next wall that the ball meets, if nothing stops it.
inline Contact wallContact(const World& world, BallIndex ball) {
    if (!world.box.walls) {
        return {never, ball, nobody};
    }
    const Body& body = world.bodies[ball];
    const double ignored = ignoredApproach(body.velocity);
    const auto along = [&](double position, double velocity, double side) {
        const std::array<double, 2> room{position, side - position}; // Indexed, as a branch would mispredict.
        const double gap = std::max(room[velocity > 0 ? 1 : 0] - body.radius, 0.0);
        return std::abs(velocity) > ignored ? body.time + gap / std::abs(velocity) : never;
    };
    const double timeX = along(body.position.x, body.velocity.x, world.box.width);
    const double timeY = along(body.position.y, body.velocity.y, world.box.height);
    const Partner wallX = asPartner(Wall::Left) + (body.velocity.x > 0 ? 1 : 0);
    const Partner wallY = asPartner(Wall::Bottom) + (body.velocity.y > 0 ? 1 : 0);
    return {std::min(timeX, timeY), ball, choose(timeY < timeX, wallY, wallX)};
}

} // namespace carom::exact
