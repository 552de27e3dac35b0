#pragma once

#include "core/physics/frame.h"

/// The interchangeable parts of the collision loops that tutorials teach, faults included.
namespace carom::classic {

struct Body : BallState {
    double radius = 0;
    double mass = 0;
};

enum class Order : std::uint8_t {
    MoveAllFirst, ///< Move every ball, then test each pair i < j.
    BallByBall,   ///< Move one ball and test it against all others, so that each pair comes up twice.
};

/// The shape by which a pair counts as touching.
enum class Outline : std::uint8_t { Square, Disk };

inline bool touch(Outline outline, const Body& i, const Body& j) {
    const Vec2 offset = j.position - i.position;
    const double reach = i.radius + j.radius;
    return std::abs(offset.x) <= reach && std::abs(offset.y) <= reach &&
           (outline == Outline::Square || length(offset) <= reach);
}

/// Whether the two touch, or will some day if they keep their velocities.
bool mayMeet(Outline outline, const Body& i, const Body& j);

/// One coordinate of a ball at or past a wall.
struct AtWall {
    double place = 0;
    double velocity = 0;
    double restingPlace = 0; ///< Where it would just touch the wall.
    double outward = 1;      ///< The sign of a motion into the wall.
};

using WallHandling = void (*)(AtWall& ball, double restitution);
void flip(AtWall& ball, double restitution);
void putBackAndFlip(AtWall& ball, double restitution);
void putBackAndBounce(AtWall& ball, double restitution);

/// Changes the positions of a touching pair. `i` is the ball whose turn it is.
using Push = void (*)(Body& i, Body& j);
void noPush(Body& i, Body& j);
void fasterShiftsSlower(Body& i, Body& j);
void shareOverlapByMass(Body& i, Body& j);

/// Changes their velocities. `normal` points from `i` to `j` as they were found.
using Response = void (*)(Body& i, Body& j, Vec2 normal, double restitution);
void reverseBoth(Body& i, Body& j, Vec2 normal, double restitution);
void elasticPerAxis(Body& i, Body& j, Vec2 normal, double restitution);
void elasticPerAxisWithSlip(Body& i, Body& j, Vec2 normal, double restitution);
void impulseAlongNormal(Body& i, Body& j, Vec2 normal, double restitution);

struct Loop {
    Order order;
    Outline outline;
    WallHandling atWall;
    Push push;
    Response respond;
    bool usesRestitution = false;
};

// clang-format off
inline constexpr Loop boxReverse      {Order::MoveAllFirst, Outline::Square, flip,             noPush,             reverseBoth};
inline constexpr Loop perAxis         {Order::MoveAllFirst, Outline::Disk,   putBackAndFlip,   noPush,             elasticPerAxis};
inline constexpr Loop perAxisPush     {Order::MoveAllFirst, Outline::Disk,   putBackAndFlip,   fasterShiftsSlower, elasticPerAxis};
inline constexpr Loop perAxisBuggy    {Order::BallByBall,   Outline::Disk,   putBackAndFlip,   noPush,             elasticPerAxisWithSlip};
inline constexpr Loop perAxisPushBuggy{Order::BallByBall,   Outline::Disk,   putBackAndFlip,   fasterShiftsSlower, elasticPerAxisWithSlip};
inline constexpr Loop normalImpulse   {Order::MoveAllFirst, Outline::Disk,   putBackAndBounce, shareOverlapByMass, impulseAlongNormal, true};
// clang-format on

} // namespace carom::classic
