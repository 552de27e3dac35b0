#include "core/piecewise/motion/piece.h"

namespace carom::piecewise {

Piece Piece::atRest(const Model& model, const std::vector<Mover>& movers, std::vector<BallIndex> balls,
                    Instant now) {
    Piece piece{.start = now, .balls = std::move(balls)};
    for (const BallIndex ball : piece.balls) {
        const Mover& mover = movers[ball];
        piece.courses.push_back({{mover.position}, {mover.spin}, {mover.roll}});
        piece.fixedForce[0] -= model.disks[ball].mass * model.gravity;
        for (const std::uint32_t index : model.disks[ball].shoves) {
            const Model::Shove& shove = model.shoves[index];
            if (!mover.isPinned && shove.other == noBall && Instant{shove.start} <= now &&
                now < Instant{shove.end}) {
                piece.outsideForce[0] += shove.impulse / (shove.end - shove.start);
            }
        }
    }
    piece.fixedForce[0] -= piece.outsideForce[0];
    return piece;
}

Piece Piece::of(const Mechanism& mechanism, const Loads& loads, const Motion& motion) {
    Piece piece{.start = mechanism.now, .balls = mechanism.balls, .degree = motion.degree()};
    for (std::uint32_t point = 1; point < mechanism.points.size(); ++point) {
        const std::uint32_t at = freedoms * mechanism.points[point].body;
        Course course{.path = motion.paths[point], .degree = piece.degree + 1};
        for (int k = 0; k <= piece.degree; ++k) {
            course.spin[k] = motion.velocities[k][at + 2];
            course.roll[k] = {motion.velocities[k][at + 3], motion.velocities[k][at + 4]};
        }
        while (course.degree > 0 && course.path[course.degree] == Vec2{}) {
            --course.degree;
        }
        piece.courses.push_back(course);
    }
    for (const Loads::Contact& contact : loads.contacts) {
        if (loads.rows[contact.row].isUnknown) {
            const Series& force = motion.forces[contact.row];
            piece.loads.push_back(
                {contact.gap.key, force,
                 contact.frictionRow != noRow ? motion.forces[contact.frictionRow] : Series{}});
            if (contact.gap.b == 0 && contact.gap.type == Gap::Type::Contact) {
                std::ranges::transform(piece.wallPush, force, piece.wallPush.begin(), std::plus());
            }
        }
    }
    return piece;
}

void Piece::play(const Model& model, double time, std::vector<Mover>& movers, Ledger& ledger) const {
    // A tick's forces are right only on average, so its loss is measured.
    const double energy = condition.isInTicks ? energyOf(model, balls, movers) : 0;
    for (std::size_t place = 0; place < balls.size(); ++place) {
        const Course& course = courses[place];
        Mover& mover = movers[balls[place]];
        mover.position = valueAt(course.path, course.degree, time);
        mover.velocity = slopeAt(course.path, course.degree, time);
        mover.acceleration = {};
        for (int k = course.degree; k > 1; --k) {
            mover.acceleration = mover.acceleration * time + course.path[k] * (k * (k - 1));
        }
        mover.spin = valueAt(course.spin, degree, time);
        mover.roll = valueAt(course.roll, degree, time);
        mover.angle += integralTo(course.spin, degree, time);
    }
    ledger.energyLost +=
        condition.isInTicks ? energy - energyOf(model, balls, movers) : integralTo(lossRate, degree, time);
    ledger.wallImpulse += integralTo(fixedForce, degree, time);
    ledger.pushImpulse += integralTo(outsideForce, degree, time);
    ledger.wallPush += integralTo(wallPush, degree, time);
}

double Piece::travelOf(std::size_t place, double span) const {
    double travel = 0;
    for (int k = courses[place].degree; k > 0; --k) {
        travel = (travel + roughSpeed(courses[place].path[k])) * span;
    }
    return travel;
}

Instant nextPushOn(const Model& model, std::span<const BallIndex> balls, Instant now) {
    Instant next{never};
    for (const BallIndex ball : balls) {
        for (const std::uint32_t index : model.disks[ball].shoves) {
            for (const Instant moment :
                 {Instant{model.shoves[index].start}, Instant{model.shoves[index].end}}) {
                next = now < moment ? std::min(next, moment) : next;
            }
        }
    }
    return next;
}

} // namespace carom::piecewise
