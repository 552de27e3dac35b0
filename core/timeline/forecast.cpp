#include "core/timeline/forecast.h"

#include "core/timeline/cursor.h"

namespace carom {

Forecast forecast(Simulator& simulator, double until, std::uint64_t workLimit) {
    Forecast result;
    SinkOf sink([&result](const Collision& collision) { result.collisions.push_back(collision); });
    simulator.advance({.time = until}, workLimit, &sink);
    result.until = simulator.time();
    return result;
}

PathAhead pathAhead(const Forecast& forecast, const Frame& frame, BallIndex ball, std::size_t mostContacts) {
    PathAhead path{{frame.balls[ball].position}, {}};
    double time = frame.time;
    Vec2 velocity = frame.balls[ball].velocity;
    for (const Collision& collision : forecast.collisions) {
        if (collision.index <= frame.ledger.collisions() || !collision.involves(ball)) {
            continue;
        }
        const CollisionSide& side = collision.a.ball == ball ? collision.a : collision.b;
        if (path.contacts.empty() || path.contacts.back().event != collision.event) {
            if (path.contacts.size() == mostContacts) {
                return path;
            }
            path.corners.push_back(side.position);
            path.contacts.push_back(collision);
        }
        time = collision.time;
        velocity = side.after;
    }
    if (path.contacts.size() < mostContacts && forecast.until > time) {
        path.corners.push_back(Flight{path.corners.back(), velocity}.positionAfter(forecast.until - time));
    }
    return path;
}

} // namespace carom
