#include "core/timeline/forecast.h"

namespace carom {

Forecast forecast(Simulator& simulator, double until, std::uint64_t workLimit) {
    Forecast result;
    SinkOf sink([&result](const Collision& collision) { result.collisions.push_back(collision); });
    simulator.advance({.time = until}, workLimit, &sink);
    result.until = simulator.time();
    return result;
}

Forecast sampledForecast(Simulator& simulator, double until, std::uint64_t workLimit, double interval) {
    constexpr std::size_t mostPathSamples = 500;
    // A simulator does not say how much of its limit it used, so it gets small ones.
    constexpr std::uint64_t slice = 32;
    Forecast result;
    SinkOf sink([&result](const Collision& collision) { result.collisions.push_back(collision); });
    const double start = simulator.time();
    Frame frame;
    std::uint64_t spent = 0;
    double time = start;
    while (spent < workLimit && time < until && result.pathSamples.size() < mostPathSamples) {
        const double next =
            std::min(until, start + static_cast<double>(result.pathSamples.size() + 1) * interval);
        const Outcome outcome = simulator.advance({.time = next}, slice, &sink);
        spent += outcome == Outcome::Failed ? workLimit : slice;
        if (outcome == Outcome::Reached) {
            simulator.sample(simulator.time(), frame);
            result.pathSamples.emplace_back(frame);
            spent += frame.balls.size() / 16;
            time = next;
        }
    }
    if (spent < workLimit) {
        simulator.advance({.time = until}, workLimit - spent, &sink);
    }
    result.until = simulator.time();
    return result;
}

PathAhead pathAhead(const Forecast& forecast, const Frame& frame, BallIndex ball, std::size_t mostContacts) {
    PathAhead path{{frame.balls[ball].position}, {}};
    double time = frame.time;
    Vec2 velocity = frame.balls[ball].velocity;
    auto sample = forecast.pathSamples.begin();
    const auto passPathSamples = [&](double before) {
        for (; sample != forecast.pathSamples.end() && sample->time < before; ++sample) {
            path.corners.push_back(sample->positions[ball]);
        }
    };
    const bool isSampled = !forecast.pathSamples.empty();
    for (const Collision& collision : forecast.collisions) {
        if (isSampled && collision.time > forecast.pathSamples.back().time) {
            break;
        }
        if (collision.index <= frame.ledger.collisions() || !collision.involves(ball)) {
            continue;
        }
        const CollisionSide& side = collision.a.ball == ball ? collision.a : collision.b;
        if (path.contacts.empty() || path.contacts.back().event != collision.event) {
            if (path.contacts.size() == mostContacts) {
                return path;
            }
            passPathSamples(collision.time);
            path.corners.push_back(side.position);
            path.contacts.push_back(collision);
        }
        time = collision.time;
        velocity = side.after;
    }
    if (path.contacts.size() < mostContacts && isSampled) {
        passPathSamples(never);
    } else if (path.contacts.size() < mostContacts && forecast.until > time) {
        path.corners.push_back(Flight{path.corners.back(), velocity}.positionAfter(forecast.until - time));
    }
    return path;
}

} // namespace carom
