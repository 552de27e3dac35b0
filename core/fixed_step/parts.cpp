#include "core/fixed_step/parts.h"

#include "core/physics/contact_law.h"
#include "core/physics/flight.h"

namespace carom::classic {
namespace {

double overlapOf(const Body& i, const Body& j) {
    return i.radius + j.radius - length(j.position - i.position);
}

/// The 1D elastic formula on x and on y. `ownShare` weighs j's own velocity, and should be mj - mi.
void exchangePerAxis(Body& i, Body& j, double ownShare) {
    const double total = i.mass + j.mass;
    const Vec2 first = ((i.mass - j.mass) * i.velocity + 2 * j.mass * j.velocity) / total;
    j.velocity = (2 * i.mass * i.velocity + ownShare * j.velocity) / total;
    i.velocity = first;
}

} // namespace

bool mayMeet(Outline outline, const Body& i, const Body& j) {
    const Vec2 offset = j.position - i.position;
    const Vec2 motion = j.velocity - i.velocity;
    const double reach = i.radius + j.radius;
    if (outline == Outline::Disk) {
        return touch(outline, i, j) ||
               (dot(offset, motion) < 0 && std::abs(cross(offset, motion)) <= reach * length(motion));
    }
    const auto mayClose = [reach](double apart, double speed) {
        return std::abs(apart) <= reach || apart * speed < 0;
    };
    return mayClose(offset.x, motion.x) && mayClose(offset.y, motion.y) &&
           std::abs(cross(offset, motion)) <= reach * roughSpeed(motion);
}

void flip(AtWall& ball, double /*restitution*/) {
    ball.velocity = -ball.velocity;
}

void putBackAndFlip(AtWall& ball, double /*restitution*/) {
    ball.place = ball.restingPlace;
    ball.velocity = -ball.velocity;
}

void putBackAndBounce(AtWall& ball, double restitution) {
    if (ball.place != ball.restingPlace && ball.velocity * ball.outward > 0) {
        ball.velocity *= -restitution;
    }
    ball.place = ball.restingPlace;
}

void noPush(Body& /*i*/, Body& /*j*/) {}

void fasterShiftsSlower(Body& i, Body& j) {
    const double overlap = overlapOf(i, j);
    const bool firstIsFaster = length(i.velocity) > length(j.velocity);
    const Vec2 heading = (firstIsFaster ? i : j).velocity;
    (firstIsFaster ? j : i).position +=
        overlap * Vec2{heading.x > 0 ? 1.0 : -1.0, heading.y > 0 ? 1.0 : -1.0};
}

void shareOverlapByMass(Body& i, Body& j) {
    const Vec2 apart = overlapOf(i, j) * direction(j.position - i.position);
    i.position -= j.mass / (i.mass + j.mass) * apart;
    j.position += i.mass / (i.mass + j.mass) * apart;
}

void reverseBoth(Body& i, Body& j, Vec2 /*normal*/, double /*restitution*/) {
    i.velocity = -i.velocity;
    j.velocity = -j.velocity;
}

void elasticPerAxis(Body& i, Body& j, Vec2 /*normal*/, double /*restitution*/) {
    exchangePerAxis(i, j, j.mass - i.mass);
}

void elasticPerAxisWithSlip(Body& i, Body& j, Vec2 /*normal*/, double /*restitution*/) {
    exchangePerAxis(i, j, i.mass - j.mass);
}

void impulseAlongNormal(Body& i, Body& j, Vec2 normal, double restitution) {
    const double approach = dot(i.velocity - j.velocity, normal);
    if (approach > 0) {
        const double impulse = impulseFor(approach, restitution, 1 / i.mass + 1 / j.mass);
        i.velocity -= impulse / i.mass * normal;
        j.velocity += impulse / j.mass * normal;
    }
}

} // namespace carom::classic
