#include "core/piecewise/motion/loads.h"

namespace carom::piecewise {

Loads::Loads(const Mechanism& mechanism, std::span<const Gap> gaps, std::span<const Carried> carried) {
    for (const Gap& gap : gaps) {
        const auto found = std::ranges::lower_bound(carried, gap.key, {}, &Carried::key);
        const Carried last = found != carried.end() && found->key == gap.key ? *found : Carried{};
        Contact contact{gap, add(mechanism, gap, false, false)};
        rows.back().bound = gap.type == Gap::Type::Rod ? Row::Bound::None : Row::Bound::Push;
        rows.back().isUnknown = true;
        rows.back().amount = last.force;
        if (gap.friction > 0) {
            contact.frictionRow = add(mechanism, gap, true, true);
            Row& row = rows.back();
            row.bound = Row::Bound::Cone;
            row.isUnknown = true;
            row.parent = contact.row;
            row.limit = gap.friction;
            row.amount = last.drag;
        }
        contacts.push_back(contact);
    }
    for (std::uint32_t point = 1; point < mechanism.points.size(); ++point) {
        addPads(mechanism, point);
        addSpringsAndPushes(mechanism, point);
    }
}

std::uint32_t Loads::add(const Mechanism& mechanism, const Line& line, bool isAcross, bool dissipates) {
    const auto tumbles = [&](std::uint32_t point) {
        return mechanism.bodies[mechanism.points[point].body].tumbles;
    };
    rows.push_back(mechanism.rowOf(line, isAcross));
    actions.push_back({line, isAcross, line.sign != 0 || tumbles(line.a) || tumbles(line.b), dissipates});
    return static_cast<std::uint32_t>(rows.size() - 1);
}

void Loads::addPads(const Mechanism& mechanism, std::uint32_t point) {
    const Model& model = mechanism.model;
    const Mechanism::Body& body = mechanism.bodies[mechanism.points[point].body];
    if (model.tableDrag == 0 || (!body.tumbles && body.firstPoint != point)) {
        return;
    }
    const Model::Disk& disk = model.disks[mechanism.points[point].ball];
    const std::uint32_t at = freedoms * mechanism.points[point].body;
    const auto addPad = [&](double limit, bool resistsRolling) {
        const Line line{.a = point, .normal = {1, 0}};
        pads.push_back({add(mechanism, line, false, true), limit, resistsRolling});
        rows.back().bound = Row::Bound::Disk;
        rows.back().limit = limit;
        add(mechanism, line, true, true);
        rows.back().bound = Row::Bound::DiskRest;
        return std::span(rows).last(2);
    };
    const std::span<Row> slide =
        addPad(model.tableDrag * (body.tumbles ? disk.mass : mechanism.masses[at]), false);
    if (!model.rolling || body.points > 1) {
        return;
    }
    // The lowest point of a sphere slips at (vx - r roll_y, vy + r roll_x).
    const auto addRoll = [&](std::span<Row> pair, double lever) {
        pair[0].freedom[3] = at + 4;
        pair[0].slope[3] = -lever;
        pair[1].freedom[3] = at + 3;
        pair[1].slope[3] = lever;
    };
    addRoll(slide, disk.radius);
    if (model.rollingDrag > 0) {
        const std::span<Row> resistance =
            addPad(model.rollingDrag * (disk.mass + disk.moment / disk.radius / disk.radius), true);
        for (Row& row : resistance) {
            row.slope = {};
            row.source = Row::Source::None;
        }
        addRoll(resistance, -disk.radius);
    }
}

void Loads::addSpringsAndPushes(const Mechanism& mechanism, std::uint32_t point) {
    const Model& model = mechanism.model;
    const BallIndex ball = mechanism.points[point].ball;
    for (const std::uint32_t index : model.disks[ball].ties) {
        const Model::Tie& tie = model.ties[index];
        if (const auto line = mechanism.lineBetween(tie.ball, tie.other, tie.anchor);
            line && line->a == point && tie.stiffness > 0) {
            const double squeeze = tie.length - length(mechanism.separationOf(*line));
            springs.push_back(
                {add(mechanism, *line, false, false), index, tie.kind == LinkKind::Spring || squeeze > 0});
            rows.back().amount = springs.back().acts ? tie.stiffness * squeeze : 0;
        }
    }
    for (const std::uint32_t index : model.disks[ball].shoves) {
        const Model::Shove& shove = model.shoves[index];
        std::optional<Line> line = mechanism.lineBetween(shove.ball, shove.other, {});
        if (line && line->a == point && Instant{shove.start} <= mechanism.now &&
            mechanism.now < Instant{shove.end}) {
            line->sign = 0;
            line->normal = direction(shove.impulse) * (ball == shove.ball ? 1 : -1);
            thrusts.push_back({add(mechanism, *line, false, true), index});
            rows.back().source = shove.other == noBall ? Row::Source::Outside : rows.back().source;
            rows.back().amount = length(shove.impulse) / (shove.end - shove.start);
        }
    }
}

PerFreedom Loads::knownAccelerations(const Mechanism& mechanism) const {
    PerFreedom accelerations(mechanism.velocities.size());
    for (std::size_t at = freedoms; at < accelerations.size(); at += freedoms) {
        accelerations[at] = mechanism.model.gravity.x;
        accelerations[at + 1] = mechanism.model.gravity.y;
    }
    for (const Row& row : rows) {
        if (!row.isUnknown) {
            addResponse(rows, row, row.amount, mechanism.inverseMasses, accelerations);
        }
    }
    return accelerations;
}

} // namespace carom::piecewise
