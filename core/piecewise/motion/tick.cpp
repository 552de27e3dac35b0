#include "core/piecewise/motion/tick.h"

#include "core/piecewise/impacts/impacts.h"
#include "core/piecewise/tolerances.h"

#include <utility>

namespace carom::piecewise {
namespace {

/// An impact comes at most this share of a tick early, and so never cuts one shorter than that.
constexpr double lookAhead = 0.25;

double tickLengthOf(const Mechanism& mechanism) {
    const Scale& scale = mechanism.scale;
    return std::min({tolerances::tickTravel * scale.length / scale.speed,
                     tolerances::tickFall * std::sqrt(scale.length / scale.acceleration), 0.03 * scale.time});
}

/// A few rows may take many sweeps.
int sweepsFor(std::size_t rows) {
    return static_cast<int>(std::max<std::size_t>(60, 8000 / (rows + 1)));
}

void mendOverlaps(Mechanism& mechanism, std::span<const Gap> gaps) {
    const double slop = tolerances::tickSlop * mechanism.scale.length;
    std::vector<Row> rows;
    double depth = 0;
    for (const Gap& gap : gaps) {
        const bool isRod = gap.type == Gap::Type::Rod;
        Row& row = rows.emplace_back(mechanism.rowOf(gap));
        row.isUnknown = true;
        row.bound = isRod ? Row::Bound::None : Row::Bound::Push;
        row.excess = isRod || gap.width > 0 ? gap.width : std::min(gap.width + slop / 4, 0.0);
        depth = std::max(depth, isRod ? std::abs(gap.width) : -gap.width);
    }
    if (depth > slop) {
        PerFreedom shift = mechanism.solve(rows, 2 * sweepsFor(rows.size()), slop / 100).change;
        const double share = std::min(1.0, 20 * slop / mechanism.speedOf(shift));
        std::ranges::transform(shift, shift.begin(), [share](double value) { return share * value; });
        mechanism.shift(shift);
    }
}

/// Turns the rows to where they will lie after `time`, and gives the springs their forces there.
void lookHalfway(const Mechanism& mechanism, Loads& loads, double time) {
    const auto separationOf = [&](const Line& line) {
        return mechanism.separationOf(line) +
               (mechanism.velocityOf(line.a) - mechanism.velocityOf(line.b)) * time;
    };
    const auto swingOf = [&](std::uint32_t point) {
        return mechanism.velocities[freedoms * mechanism.points[point].body + 2] * time *
               perpendicular(mechanism.points[point].arm);
    };
    for (std::uint32_t index = 0; index < loads.rows.size(); ++index) {
        if (Loads::Action& action = loads.actions[index]; std::exchange(action.turns, false)) {
            Line line = action.line;
            line.normal = line.sign != 0 ? line.sign * direction(separationOf(line)) : line.normal;
            Motion::Slopes& slopes = loads.rows[index].slope = mechanism.rowOf(line, action.isAcross).slope;
            slopes[2] += cross(swingOf(line.a), {slopes[0], slopes[1]});
            slopes[5] += cross(swingOf(line.b), {slopes[3], slopes[4]});
        }
    }
    for (const Loads::Spring& spring : loads.springs) {
        const Model::Tie& tie = mechanism.model.ties[spring.tie];
        const double squeeze = tie.length - length(separationOf(loads.actions[spring.row].line));
        loads.rows[spring.row].amount =
            tie.kind == LinkKind::Spring || squeeze > 0 ? tie.stiffness * squeeze : 0;
    }
}

PerFreedom steadyAccelerations(const Mechanism& mechanism, Loads& loads, double span) {
    for (std::size_t place = 0; place < loads.pads.size(); ++place) {
        const Loads::Pad& pad = loads.pads[place];
        const bool slips =
            pad.resistsRolling && length(loads.slipOf(loads.pads[place - 1], mechanism.velocities)) >
                                      tolerances::calm * mechanism.scale.speed;
        loads.rows[pad.row].isUnknown = loads.rows[pad.row + 1].isUnknown = !slips;
    }
    PerFreedom accelerations = loads.knownAccelerations(mechanism);
    for (Row& row : loads.rows) {
        row.excess = row.along(accelerations) + row.along(mechanism.velocities) / span;
    }
    for (const Loads::Contact& contact : loads.contacts) {
        Row& row = loads.rows[contact.row];
        const double room = contact.gap.type == Gap::Type::Rod ? 0 : std::max(contact.gap.width, 0.0);
        row.excess = row.along(accelerations) + 2 * (row.along(mechanism.velocities) + room / span) / span;
    }
    const double near = 1e-7 * mechanism.scale.speed / mechanism.scale.time;
    const PerFreedom change = mechanism.solve(loads.rows, sweepsFor(loads.rows.size()), near).change;
    std::ranges::transform(accelerations, change, accelerations.begin(), std::plus());
    return accelerations;
}

} // namespace

Piece planTick(Mechanism& mechanism, std::span<const Carried> carried) {
    const Scale& scale = mechanism.scale;
    const auto deadSpeed = [&] { return 4 * scale.acceleration * tickLengthOf(mechanism); };
    mendOverlaps(mechanism, closedGaps(mechanism, tolerances::tickMargin * scale.length / 8));
    resolveImpacts(mechanism,
                   {tolerances::touch * scale.length, lookAhead * tickLengthOf(mechanism), deadSpeed()});
    mechanism.measure();
    if (mechanism.balls.empty()) {
        return {};
    }

    const std::vector<Gap> gaps = closedGaps(mechanism, tolerances::tickMargin * scale.length);
    double span = tickLengthOf(mechanism);
    const double shortest = lookAhead * span;
    for (const Gap& gap : gaps) {
        if (const double approach = -mechanism.rowOf(gap).along(mechanism.velocities);
            approach > deadSpeed()) {
            span = std::min(span, std::max(gap.width / approach, shortest));
        }
    }
    lockGaps(mechanism, gaps, span, sweepsFor(2 * gaps.size()), 1e-7 * scale.speed);

    Loads loads(mechanism, gaps, carried);
    lookHalfway(mechanism, loads, span / 2);
    Motion motion(mechanism, loads);
    motion.extend(steadyAccelerations(mechanism, loads, span));
    while (motion.degree() < (std::ranges::any_of(mechanism.bodies, &Mechanism::Body::tumbles) ? 8 : 1)) {
        motion.extend(PerFreedom(mechanism.velocities.size()));
    }
    for (std::uint32_t row = 0; row < loads.rows.size(); ++row) {
        motion.forces[row][0] = loads.rows[row].amount;
    }
    Piece piece = Piece::of(mechanism, loads, motion);
    for (const Row& row : loads.rows) {
        if (row.source != Row::Source::None) {
            (row.source == Row::Source::Fixed ? piece.fixedForce : piece.outsideForce)[0] +=
                row.amount * Vec2{row.slope[0], row.slope[1]};
        }
    }
    piece.end = piece.start.after(span);
    piece.hair = tolerances::gapHair * scale.length;
    piece.condition.isInTicks = true;
    mechanism.books.work -= static_cast<std::int64_t>(loads.rows.size() + mechanism.points.size());
    return piece;
}

} // namespace carom::piecewise
