#include "core/piecewise/mechanism.h"

#include "core/piecewise/tolerances.h"

#include <cassert>

namespace carom::piecewise {

Mechanism::Mechanism(const Model& model, std::vector<Mover>& movers, Books& books,
                     std::vector<BallIndex> island, Instant now)
    : model(model), movers(movers), books(books), now(now), balls(std::move(island)) {
    assert(std::ranges::is_sorted(balls));
    rebuild();
}

void Mechanism::rebuild() {
    std::erase_if(balls, [this](BallIndex ball) { return movers[ball].isPinned; });
    points.assign(1, {});
    bodies.assign(1, {});
    for (const BallIndex ball : balls) {
        const Mover& mover = movers[ball];
        if (mover.leader == ball) {
            bodies.push_back({static_cast<std::uint32_t>(points.size()), 0, mover.isStuck && model.tumbling});
        }
        const auto body = mover.leader == ball ? static_cast<std::uint32_t>(bodies.size() - 1)
                                               : points[pointOf(mover.leader)].body;
        ++bodies[body].points;
        points.push_back({ball, body, mover.position});
    }
    masses.assign(freedoms * bodies.size(), 0);
    inverseMasses = velocities = masses;

    // Sums are taken from the first ball's state, so that a lone ball keeps its bits.
    std::vector<Vec2> offsets(bodies.size());
    std::vector<Vec2> momenta(bodies.size());
    const auto firstOf = [this](const Point& point) -> const Mover& {
        return movers[movers[point.ball].leader];
    };
    for (const Point& point : std::span(points).subspan(1)) {
        const double mass = model.disks[point.ball].mass;
        masses[freedoms * point.body] = masses[freedoms * point.body + 1] += mass;
        offsets[point.body] += mass * (point.position - firstOf(point).position);
        momenta[point.body] += mass * (movers[point.ball].velocity - firstOf(point).velocity);
    }
    for (Point& point : std::span(points).subspan(1)) {
        const std::uint32_t at = freedoms * point.body;
        const Model::Disk& disk = model.disks[point.ball];
        const Mover& mover = movers[point.ball];
        const Vec2 velocity = firstOf(point).velocity + momenta[point.body] / masses[at];
        velocities[at] = velocity.x;
        velocities[at + 1] = velocity.y;
        if (bodies[point.body].tumbles) {
            point.arm = point.position - firstOf(point).position - offsets[point.body] / masses[at];
            masses[at + 2] += disk.moment + disk.mass * squaredLength(point.arm);
            velocities[at + 2] +=
                disk.moment * mover.spin + disk.mass * cross(point.arm, mover.velocity - velocity);
        } else if (!mover.isStuck) {
            masses[at + 2] = disk.moment;
            masses[at + 3] = masses[at + 4] = model.rolling ? disk.moment : 0;
            velocities[at + 2] = mover.spin;
            velocities[at + 3] = mover.roll.x;
            velocities[at + 4] = mover.roll.y;
        }
    }
    std::ranges::transform(masses, inverseMasses.begin(),
                           [](double mass) { return mass > 0 ? 1 / mass : 0; });
    for (std::uint32_t body = 1; body < bodies.size(); ++body) {
        velocities[freedoms * body + 2] *= bodies[body].tumbles ? inverseMasses[freedoms * body + 2] : 1;
    }
    storeVelocities();
    measure();
}

void Mechanism::measure() {
    double size = never;
    double farthest = 0;
    double fastestSpring = 0; // Its angular frequency, squared.
    double acceleration = length(model.gravity) + model.tableDrag;
    for (const Point& point : std::span(points).subspan(1)) {
        const Model::Disk& disk = model.disks[point.ball];
        const double inverseMass = inverseMasses[freedoms * point.body];
        size = std::min(size, 2 * disk.radius);
        farthest = std::max(farthest, roughSpeed(point.position));
        for (const std::uint32_t index : disk.ties) {
            const Model::Tie& tie = model.ties[index];
            const Vec2 end = tie.other != noBall ? movers[tie.other].position : tie.anchor;
            const double stretch = length(movers[tie.ball].position - end) - tie.length;
            const double stiffness =
                tie.kind == LinkKind::Bumper && stretch > 0.01 * size ? 0 : tie.stiffness;
            size = std::min(size, tie.length);
            fastestSpring = std::max(fastestSpring, stiffness * inverseMass);
            // The second term stays above the rounding in the stretch.
            acceleration =
                std::max(acceleration, stiffness * inverseMass * (std::abs(stretch) + 1e-4 * farthest));
        }
        for (const std::uint32_t index : disk.shoves) {
            if (const Model::Shove& shove = model.shoves[index];
                Instant{shove.start} <= now && now < Instant{shove.end}) {
                acceleration =
                    std::max(acceleration, length(shove.impulse) / (shove.end - shove.start) * inverseMass);
            }
        }
    }
    // Far from the origin, positions have fewer digits to spare.
    scale.length = std::max(size, 1e-3 * farthest);
    scale.acceleration = acceleration;
    scale.speed = std::max(speedOf(velocities), std::sqrt(acceleration * scale.length));
    scale.time = std::min(scale.length / scale.speed, 2 / std::sqrt(fastestSpring));
}

std::uint32_t Mechanism::pointOf(BallIndex ball) const {
    const auto found = std::ranges::lower_bound(balls, ball);
    return found != balls.end() && *found == ball ? static_cast<std::uint32_t>(found - balls.begin() + 1) : 0;
}

std::optional<Line> Mechanism::lineBetween(BallIndex ball, BallIndex other, Vec2 anchor) const {
    if (pointOf(ball) == 0) {
        std::swap(ball, other);
    }
    Line line{pointOf(ball), pointOf(other), other != noBall ? movers[other].position : anchor};
    if (points[line.a].body == points[line.b].body) {
        return std::nullopt;
    }
    line.sign = 1;
    line.normal = direction(separationOf(line));
    return line;
}

Row Mechanism::rowOf(const Line& line, bool isAcross) const {
    const Point& a = points[line.a];
    const Point& b = points[line.b];
    const Vec2 way = isAcross ? perpendicular(line.normal) : line.normal;
    const std::uint32_t first = freedoms * a.body;
    const std::uint32_t second = freedoms * b.body;
    return {.freedom = {first, first + 1, first + 2, second, second + 1, second + 2},
            .slope = {way.x, way.y, cross(a.arm, way) - (isAcross ? line.rimA : 0), -way.x, -way.y,
                      -cross(b.arm, way) - (isAcross ? line.rimB : 0)},
            .source = line.b == 0 ? Row::Source::Fixed : Row::Source::None};
}

Vec2 Mechanism::velocityOf(std::uint32_t point) const {
    const double* own = &velocities[freedoms * points[point].body];
    return Vec2{own[0], own[1]} + own[2] * perpendicular(points[point].arm);
}

CollisionSide Mechanism::sideOf(BallIndex ball) const {
    const Mover& mover = movers[ball];
    const double lumpMass = mover.isPinned  ? never
                            : mover.isStuck ? masses[freedoms * points[pointOf(ball)].body]
                                            : 0;
    return {ball, mover.position, mover.velocity, mover.velocity, mover.spin, mover.spin, lumpMass};
}

void Mechanism::storeVelocities() {
    for (std::uint32_t point = 1; point < points.size(); ++point) {
        const double* own = &velocities[freedoms * points[point].body];
        Mover& mover = movers[points[point].ball];
        mover.velocity = velocityOf(point);
        mover.spin = own[2];
        mover.roll = {own[3], own[4]};
        assert(isFinite(mover.velocity));
    }
}

double Mechanism::squaredSizeOf(const PerFreedom& change) const {
    double sum = 0;
    for (std::size_t k = 0; k < change.size(); ++k) {
        sum += masses[k] * change[k] * change[k];
    }
    return sum;
}

double Mechanism::speedOf(const PerFreedom& change) const {
    double fastest = 0;
    for (const Point& point : std::span(points).subspan(1)) {
        const double* own = &change[freedoms * point.body];
        const double reach = model.disks[point.ball].radius + roughSpeed(point.arm);
        fastest = std::max({fastest, length({own[0], own[1]}), reach * std::abs(own[2]),
                            reach * roughSpeed({own[3], own[4]})});
    }
    return fastest;
}

double Mechanism::kick(std::span<const Row> rows, const PerFreedom& change, double factor) {
    for (const Row& row : rows) {
        if (row.isUnknown && row.source != Row::Source::None) {
            Vec2 impulse = factor * row.amount * Vec2{row.slope[0], row.slope[1]};
            if (row.sliding != noRow) {
                impulse += factor * row.amount * row.slidingShare *
                           Vec2{rows[row.sliding].slope[0], rows[row.sliding].slope[1]};
            }
            (row.source == Row::Source::Fixed ? books.ledger.wallImpulse : books.ledger.pushImpulse) +=
                impulse;
        }
    }
    double loss = 0;
    for (std::size_t k = 0; k < change.size(); ++k) {
        const double step = factor * change[k];
        loss -= masses[k] * step * (velocities[k] + step / 2);
        velocities[k] += step;
    }
    books.ledger.energyLost += loss;
    storeVelocities();
    return loss;
}

double Mechanism::kickWithoutGain(std::span<const Row> rows, const PerFreedom& change) {
    double work = 0;
    for (std::size_t k = 0; k < change.size(); ++k) {
        work -= masses[k] * change[k] * velocities[k];
    }
    const double size = squaredSizeOf(change);
    return size > 0 ? kick(rows, change, std::clamp(2 * work / size, 0.0, 1.0)) : 0;
}

void Mechanism::shift(const PerFreedom& change) {
    const double before = energy();
    for (Point& point : std::span(points).subspan(1)) {
        const double* own = &change[freedoms * point.body];
        const Vec2 turn = direction({1, own[2]});
        const Vec2 arm = turn.x * point.arm + turn.y * perpendicular(point.arm);
        point.position += Vec2{own[0], own[1]} + (arm - point.arm);
        point.arm = arm;
        movers[point.ball].position = point.position;
    }
    storeVelocities();
    books.ledger.energyLost += before - energy();
}

Relaxation Mechanism::solve(std::span<Row> rows, int mostSweeps, double near) const {
    Relaxation result = relax(rows, inverseMasses, mostSweeps, near);
    books.work -= static_cast<std::int64_t>(1 + result.work / 32);
    strain += static_cast<double>(result.work) / tolerances::sweptRowsPerStrain;
    return result;
}

} // namespace carom::piecewise
