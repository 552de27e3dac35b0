#include "core/recording/audit/encounter.h"

#include "core/recording/audit/statistics.h"

namespace carom::audit {

double delayOfTurn(Vec2 travel, Vec2 before, Vec2 after, double duration) {
    return duration * nearestShare(duration * after - travel, duration * before - travel);
}

CollisionSide sideAt(const Mover& mover, double delay, double duration, const FreeFlight& law) {
    const double rest = mover.isHeld || mover.isFixed ? 0 : duration - delay;
    const auto atTurn = [&](Vec2 velocity) { return velocity - rest * law.accelerationAt(velocity); };
    return {mover.ball, mover.from + delay * atTurn(mover.before), atTurn(mover.before), atTurn(mover.after)};
}

Encounter::Encounter(const Mover& first, const Mover& second, const Step& step)
    : a(first), b(second), frame(step.frame), start(step.start), duration(step.duration) {
    findInstant();
}

void Encounter::extend(const Mover& first, const Mover& second, const Step& step) {
    for (const auto& [whole, part] : {std::pair{&a, &first}, std::pair{&b, &second}}) {
        whole->before += part->before - part->support - whole->after;
        whole->after = part->after;
        whole->to = part->to;
        whole->noiseAfter = part->noiseAfter;
        whole->isSure = whole->wasFree && part->isSure;
    }
    ++steps;
    duration += step.duration;
    findInstant();
}

double Encounter::misfitOfPositions() const {
    return length(offsetAfter(delay) + (duration - delay) * after() - (b.to - a.to));
}

void Encounter::findInstant() {
    const Vec2 first = b.from - a.from;
    const Vec2 last = b.to - a.to;
    delay = delayOfTurn(last - first, before(), after(), duration);
    // A loop that also pushes the balls apart does so along their line of centres, before or after it moves.
    const double noise = 4 * positionNoise();
    const auto isAlong = [noise](Vec2 one, Vec2 other) {
        return std::abs(cross(direction(one), other)) < noise;
    };
    if (misfitOfPositions() > noise) {
        if (isAlong(last, offsetAfter(duration))) {
            delay = duration;
        } else if (isAlong(last, first + duration * after()) || isAlong(first, last - duration * after())) {
            delay = 0;
        }
    }
    const bool isOnBothPaths = misfitOfPositions() <= noise;
    centreLine =
        direction(offsetAfter(delay) + (isOnBothPaths ? last - (duration - delay) * after() : Vec2{}));
}

double Encounter::centreLineNoise() const {
    const double slide = 1.4 * cross(before(), centreLine) / (length(change()) + changeNoise());
    return positionNoise() * length({0.7, slide}) / reach();
}

double Encounter::tiltNoise() const {
    return length({centreLineNoise(), changeNoise() / (length(change()) + changeNoise())});
}

std::array<Vec2, 6> Encounter::offsetsOfStep() const {
    const Vec2 first = b.from - a.from;
    return {centreLine,
            first,
            offsetAfter(duration),
            b.to - a.to,
            first + duration * b.before,
            first - duration * a.before};
}

bool Encounter::isSmooth() const {
    const Vec2 push = direction(change());
    const double most = 4 * tiltNoise() + 1e-3;
    return std::ranges::any_of(offsetsOfStep(),
                               [&](Vec2 offset) { return std::abs(cross(direction(offset), push)) < most; });
}

Vec2 Encounter::closestCentreLine() const {
    const Vec2 push = direction(dot(change(), centreLine) < 0 ? -change() : change());
    Vec2 closest = centreLine;
    for (const Vec2 offset : offsetsOfStep()) {
        if (cross(offset, push) * cross(centreLine, push) <= 0) {
            return push;
        }
        closest = dot(direction(offset), push) > dot(closest, push) ? direction(offset) : closest;
    }
    return closest;
}

bool Encounter::isExact() const {
    const double most = certain * positionNoise() + 1e-4 * reach();
    return std::abs(gap()) < most && misfitOfPositions() < most;
}

bool Encounter::isPulledBack() const {
    const double noise = certain * (changeNoise() + centreLineNoise() * length(change()));
    const double parting = dot(before(), direction(offsetAfter(duration)));
    const auto draws = [&](Vec2 offset) { return dot(change(), direction(offset)) < -noise; };
    return parting > noise && -dot(change(), centreLine) > parting / 2 &&
           std::ranges::all_of(offsetsOfStep(), draws);
}

bool Encounter::isOpposite(double allowance) const {
    return a.isTurned && b.isTurned && isBalanced(length(b.kick()), length(a.kick()), allowance);
}

bool Encounter::isBalanced(double massA, double massB, double allowance) const {
    const double impulse = std::max(massA * length(a.kick()), massB * length(b.kick()));
    const double noise = length({massA * a.kickNoise(), massB * b.kickNoise()});
    return length(massA * a.kick() + massB * b.kick()) <= certain * noise + allowance * impulse;
}

CollisionSide Encounter::sideOf(const Mover& mover, const FreeFlight& law) const {
    return sideAt(mover, delay, duration, law);
}

} // namespace carom::audit
