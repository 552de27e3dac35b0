#include "core/physics/flight.h"

namespace carom {
namespace {

/// The last time in [low, high] at which `holds` still does, given that it does at `low` and not at `high`.
template <typename Test>
double bisect(double low, double high, Test holds) {
    for (int step = 0; step < 100; ++step) {
        const double middle = (low + high) / 2;
        if (middle == low || middle == high) {
            break;
        }
        (holds(middle) ? low : high) = middle;
    }
    return low;
}

/// A rising list of times that starts at 0.
struct Cuts {
    std::array<double, 5> times{};
    std::size_t count = 1;

    void add(double time) { times[count++] = time; }
};

/// Cuts [0, end] into stretches in which the distance from the origin only falls or only rises.
Cuts turningTimes(const Flight& flight, double end) {
    // Half the square of the distance has the slope p . v, which is a cubic. Its own slope is this quadratic.
    const double c2 = 1.5 * squaredLength(flight.acceleration);
    const double c1 = 3 * dot(flight.velocity, flight.acceleration);
    const double c0 = squaredLength(flight.velocity) + dot(flight.position, flight.acceleration);
    Cuts bends;
    if (const double discriminant = c1 * c1 - 4 * c2 * c0; discriminant > 0) {
        const double q = -(c1 + std::copysign(std::sqrt(discriminant), c1)) / 2;
        for (const double time : {std::min(q / c2, c0 / q), std::max(q / c2, c0 / q)}) {
            if (time > 0 && time < end) {
                bends.add(time);
            }
        }
    }
    bends.add(end);

    const auto nears = [&](double time) {
        return dot(flight.positionAfter(time), flight.velocityAfter(time)) < 0;
    };
    Cuts turns;
    for (std::size_t k = 0; k + 1 < bends.count; ++k) {
        if (const bool first = nears(bends.times[k]); first != nears(bends.times[k + 1])) {
            turns.add(bisect(bends.times[k], bends.times[k + 1],
                             [&](double time) { return nears(time) == first; }));
        }
    }
    turns.add(end);
    return turns;
}

} // namespace

double Flight::earliestOnAnyPathIn(const Bounds& area) const {
    double from = 0;
    double to = never;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const double aboveLow = position.*axis - area.low.*axis;
        const double belowHigh = area.high.*axis - position.*axis;
        const double speed = velocity.*axis;
        const double pull = acceleration.*axis;
        if (aboveLow < 0) {
            from = std::max(from, meetLine(-aboveLow, speed, pull).time);
        } else if (belowHigh < 0) {
            from = std::max(from, meetLine(-belowHigh, -speed, -pull).time);
        }
        const bool endsLow = (pull != 0 ? pull : speed) < 0;
        to = std::min(to,
                      (endsLow ? meetLine(aboveLow, -speed, -pull) : meetLine(belowHigh, speed, pull)).time);
    }
    from *= 1 - 1e-9;
    return from <= to ? from : never;
}

double Flight::earliestAway(double distance) const {
    return meetLine(distance, length(velocity), length(acceleration)).time;
}

std::array<Meeting, 2> meetCircle(const Flight& flight, double reach, double horizon) {
    std::array<Meeting, 2> meetings;
    const auto meetingAt = [&flight](double time) {
        return Meeting{
            time, std::max(0.0, -dot(direction(flight.positionAfter(time)), flight.velocityAfter(time)))};
    };
    if (flight.acceleration == Vec2{}) {
        const double time = timeToContact(flight.position, flight.velocity, reach);
        meetings[0] = time < never ? meetingAt(time) : Meeting{};
        return meetings;
    }
    const double padded = 1.001 * reach;
    const double soonest = flight.earliestIn({{-padded, -padded}, {padded, padded}});
    if (soonest == never || soonest > horizon) {
        return meetings;
    }
    // After `end`, the fall alone has carried it out of reach.
    const double end =
        meetLine(length(flight.position) + padded, -length(flight.velocity), length(flight.acceleration))
            .time;
    const Cuts cuts = turningTimes(flight, end);
    const auto isClear = [&](double time) {
        return squaredLength(flight.positionAfter(time)) > reach * reach;
    };
    std::size_t found = 0;
    // A stretch that rises never fires, so no meeting is found twice.
    for (std::size_t k = 0; k + 1 < cuts.count && found < meetings.size(); ++k) {
        const double from = cuts.times[k];
        const double to = cuts.times[k + 1];
        const Flight middle = flight.after((from + to) / 2);
        if (dot(middle.position, middle.velocity) < 0 && !isClear(to)) {
            meetings[found++] = meetingAt(isClear(from) ? bisect(from, to, isClear) : from);
        }
    }
    return meetings;
}

std::array<Meeting, 2> leaveCircle(const Flight& flight, double reach) {
    const double end = meetLine(length(flight.position) + 1.001 * reach, -length(flight.velocity),
                                length(flight.acceleration))
                           .time;
    const Cuts cuts = turningTimes(flight, end);
    const auto isInside = [&](double time) {
        return squaredLength(flight.positionAfter(time)) < reach * reach;
    };
    std::array<Meeting, 2> meetings;
    std::size_t found = 0;
    for (std::size_t k = 0; k + 1 < cuts.count && found < meetings.size(); ++k) {
        const double from = cuts.times[k];
        const double to = cuts.times[k + 1];
        const Flight middle = flight.after((from + to) / 2);
        if (dot(middle.position, middle.velocity) > 0 && !isInside(to)) {
            const double time = isInside(from) ? bisect(from, to, isInside) : from;
            const Flight then = flight.after(time);
            meetings[found++] = {time, std::max(0.0, dot(direction(then.position), then.velocity))};
        }
    }
    return meetings;
}

} // namespace carom
