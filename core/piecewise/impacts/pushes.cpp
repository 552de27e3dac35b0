#include "core/piecewise/impacts/pushes.h"

#include "core/piecewise/impacts/reporting.h"

namespace carom::piecewise {

void givePushes(Mechanism& mechanism, std::vector<bool>& given) {
    const Model& model = mechanism.model;
    std::vector<std::uint32_t> due;
    bool hasParted = false;
    for (const BallIndex ball : mechanism.balls) {
        for (const std::uint32_t index : model.disks[ball].shoves) {
            if (const Model::Shove& shove = model.shoves[index];
                !given[index] && Instant{shove.start} <= mechanism.now) {
                given[index] = true;
                due.push_back(index);
                if (shove.other != noBall &&
                    mechanism.movers[shove.ball].leader == mechanism.movers[shove.other].leader) {
                    mechanism.movers[shove.ball].isStuck = mechanism.movers[shove.other].isStuck = false;
                    hasParted = true;
                }
            }
        }
    }
    if (hasParted) {
        formBodies(model, mechanism.balls, mechanism.movers);
        mechanism.rebuild();
    }
    std::ranges::sort(due);
    for (const std::uint32_t index : due) {
        const Model::Shove& shove = model.shoves[index];
        std::optional<Line> line = mechanism.lineBetween(shove.ball, shove.other, {});
        if (!line || shove.end > shove.start || shove.impulse == Vec2{}) {
            continue;
        }
        line->normal = direction(shove.impulse) * (mechanism.points[line->a].ball == shove.ball ? 1 : -1);
        Row row = mechanism.rowOf(*line);
        row.source = shove.other == noBall ? Row::Source::Outside : row.source;
        row.isUnknown = true;
        row.amount = length(shove.impulse);
        PerFreedom change(mechanism.velocities.size());
        addResponse({}, row, row.amount, mechanism.inverseMasses, change);

        Collision collision = beginCollision(mechanism, shove.ball, shove.other,
                                             {shove.other == noBall ? Wall::Outside : Wall::None, index});
        collision.normal = -direction(shove.impulse);
        collision.impulse = row.amount;
        collision.energyLost = mechanism.kick({&row, 1}, change, 1);
        collision.add(Note::Push);
        finishCollision(collision, mechanism);
    }
    mechanism.measure();
}

} // namespace carom::piecewise
