#include "core/experiment/readout.h"

#include "core/base/phrase.h"
#include "core/experiment/contact_force.h"
#include "core/io/file_error.h"
#include "core/physics/links.h"
#include "core/physics/totals.h"
#include "core/piecewise/net_forces.h"

#include <algorithm>

namespace carom {
namespace {

/// One ball at a moment.
struct BallView {
    const TrialMoment& moment;
    BallIndex index;

    const Ball& start() const { return moment.scene.balls[index]; }
    Vec2 position() const { return moment.frame.balls[index].position; }
    Vec2 velocity() const { return moment.frame.balls[index].velocity; }
    Totals totals() const { return totalsOf(moment.scene, moment.frame, std::span(&index, 1)); }

    NetForces forces() const {
        return moment.scene.rule == exactRuleName ? netForcesOn(moment.scene, moment.frame, index)
                                                  : NetForces();
    }

    /// From `heading` to its velocity. A ball at rest but for rounding has no direction.
    double turnFrom(Vec2 heading) const {
        if (heading == Vec2{} || length(velocity()) <= 1e-12 * length(start().velocity)) {
            return noValue;
        }
        return std::atan2(cross(heading, velocity()) + 0.0, dot(heading, velocity()));
    }

    double sizeOf(Quantity quantity) const {
        const double speed = std::max(length(start().velocity), length(velocity()));
        const double mass = start().pinned ? 0 : massOf(start(), moment.scene.massLaw);
        switch (quantity) {
        case Quantity::Length:
            return length(position()) + start().radius;
        case Quantity::Speed:
            return speed;
        case Quantity::Spin:
            return speed / start().radius;
        case Quantity::Rotation:
            return 1;
        case Quantity::MomentumX:
        case Quantity::MomentumY:
        case Quantity::Impulse:
            return mass * speed;
        case Quantity::Energy:
            return mass * speed * speed;
        case Quantity::Force:
            return mass * length(moment.scene.gravity);
        default:
            return 0;
        }
    }
};

/// The whole scene at a moment.
struct SceneView {
    const TrialMoment& moment;

    Totals totals() const { return totalsOf(moment.scene, moment.frame); }
    const Ledger& ledger() const { return moment.frame.ledger; }
    SteadyForce force() const {
        return contactForceOf(*moment.lastCollision, moment.scene.contact)
            .value_or(SteadyForce{noValue, noValue});
    }
};

template <typename View>
struct ReadoutRow {
    std::string_view key;
    std::string_view noun;
    Quantity quantity;
    double (*read)(View);
    Readout::Needs needs = Readout::Needs::Frame;
};

// clang-format off
constexpr auto ballReadouts = std::to_array<ReadoutRow<BallView>>({
    {"speed", translatable("Core", "speed"), Quantity::Speed, [](BallView ball) { return length(ball.velocity()); }},
    {"direction", translatable("Core", "direction"), Quantity::Rotation, [](BallView ball) { return ball.turnFrom({1, 0}); }},
    {"deflection", translatable("Core", "deflection"), Quantity::Rotation, [](BallView ball) { return ball.turnFrom(ball.start().velocity); }},
    {"vx", translatable("Core", "velocity's x"), Quantity::Speed, [](BallView ball) { return ball.velocity().x; }},
    {"vy", translatable("Core", "velocity's y"), Quantity::Speed, [](BallView ball) { return ball.velocity().y; }},
    {"x", translatable("Core", "position's x"), Quantity::Length, [](BallView ball) { return ball.position().x; }},
    {"y", translatable("Core", "position's y"), Quantity::Length, [](BallView ball) { return ball.position().y; }},
    {"px", translatable("Core", "momentum's x"), Quantity::MomentumX, [](BallView ball) { return ball.totals().momentum.x; }},
    {"py", translatable("Core", "momentum's y"), Quantity::MomentumY, [](BallView ball) { return ball.totals().momentum.y; }},
    {"kinetic_energy", translatable("Core", "kinetic energy"), Quantity::Energy, [](BallView ball) { return ball.totals().kineticEnergy; }},
    {"potential_energy", translatable("Core", "potential energy"), Quantity::Energy, [](BallView ball) { return ball.totals().potentialEnergy; }},
    {"tension", translatable("Core", "net tension"), Quantity::Force, [](BallView ball) { return ball.forces().tension; }},
    {"spring_force", translatable("Core", "net spring force"), Quantity::Force, [](BallView ball) { return ball.forces().spring; }},
    {"normal_force", translatable("Core", "net normal force"), Quantity::Force, [](BallView ball) { return ball.forces().normal; }},
    {"friction_force", translatable("Core", "net friction"), Quantity::Force, [](BallView ball) { return ball.forces().friction; }},
});

constexpr auto sceneReadouts = std::to_array<ReadoutRow<SceneView>>({
    {"impulse", translatable("Core", "impulse"), Quantity::Impulse, [](SceneView all) { return wholeImpulse(*all.moment.lastCollision); }, Readout::Needs::Collision},
    {"mean_force", translatable("Core", "mean force"), Quantity::Force, [](SceneView all) { return all.force().meanForce; }, Readout::Needs::ContactSize},
    {"contact_time", translatable("Core", "contact time"), Quantity::Time, [](SceneView all) { return all.force().time; }, Readout::Needs::ContactSize},
    {"time", translatable("Core", "time"), Quantity::Time, [](SceneView all) { return all.moment.frame.time; }},
    {"kinetic_energy", translatable("Core", "kinetic energy"), Quantity::Energy, [](SceneView all) { return all.totals().kineticEnergy; }},
    {"energy_lost", translatable("Core", "energy lost"), Quantity::Energy, [](SceneView all) { return all.ledger().energyLost; }},
    {"potential_energy", translatable("Core", "potential energy"), Quantity::Energy, [](SceneView all) { return all.totals().potentialEnergy; }},
    {"spring_energy", translatable("Core", "spring energy"), Quantity::Energy, [](SceneView all) { return all.totals().springEnergy; }},
    {"rotational_energy", translatable("Core", "rotational energy"), Quantity::Energy, [](SceneView all) { return all.totals().rotationalEnergy; }},
    {"px", translatable("Core", "momentum's x"), Quantity::MomentumX, [](SceneView all) { return all.totals().momentum.x; }},
    {"py", translatable("Core", "momentum's y"), Quantity::MomentumY, [](SceneView all) { return all.totals().momentum.y; }},
    {"angular_momentum", translatable("Core", "angular momentum"), Quantity::Plain, [](SceneView all) { return all.totals().angularMomentum; }},
    {"wall_impulse_x", "", Quantity::Impulse, [](SceneView all) { return all.ledger().wallImpulse.x; }},
    {"wall_impulse_y", "", Quantity::Impulse, [](SceneView all) { return all.ledger().wallImpulse.y; }},
    {"wall_push", "", Quantity::Impulse, [](SceneView all) { return all.ledger().wallPush; }},
    {"gravity_impulse_x", "", Quantity::Impulse, [](SceneView all) { return all.totals().gravityImpulse.x; }},
    {"gravity_impulse_y", "", Quantity::Impulse, [](SceneView all) { return all.totals().gravityImpulse.y; }},
    {"push_impulse_x", "", Quantity::Impulse, [](SceneView all) { return all.ledger().pushImpulse.x; }},
    {"push_impulse_y", "", Quantity::Impulse, [](SceneView all) { return all.ledger().pushImpulse.y; }},
    {"pair_collisions", translatable("Core", "pair collisions"), Quantity::Plain, [](SceneView all) { return static_cast<double>(all.ledger().pairCollisions); }},
    {"wall_collisions", translatable("Core", "wall hits"), Quantity::Plain, [](SceneView all) { return static_cast<double>(all.ledger().wallCollisions); }},
});
// clang-format on

Measured measuredAs(double value, double size = 0) {
    return {value + 0.0, std::max(size, std::abs(value))};
}

Readout totalReadout(const ReadoutRow<SceneView>& row) {
    const auto read = [&row](const TrialMoment& moment) {
        if (row.needs != Readout::Needs::Frame) {
            return moment.lastCollision ? measuredAs(row.read({moment})) : Measured{};
        }
        double size = 0;
        for (BallIndex ball = 0; ball < moment.scene.balls.size(); ++ball) {
            size += BallView{moment, ball}.sizeOf(row.quantity);
        }
        return measuredAs(row.read({moment}), size);
    };
    return {std::string(row.key), row.noun.empty() ? "" : std::string(phrase("Core", row.noun)), row.quantity,
            read, row.needs};
}

/// A ball's property is as the run has left it. Any other input keeps its value.
Readout inputReadout(const Input& input) {
    const auto read = [input](const TrialMoment& moment) {
        if (input.object && input.object->kind == kindOf<Ball>) {
            const BallIndex ball = input.object->index;
            const BallProperty& property = ballProperties()[input.row];
            if (const auto now = property.number(ballIn(moment.scene, moment.frame, ball))) {
                return measuredAs(*now, BallView{moment, ball}.sizeOf(input.quantity));
            }
        }
        return measuredAs(input.valueIn(moment.scene));
    };
    return {input.name, input.noun, input.quantity, read, Readout::Needs::Frame, input.object};
}

/// One link at a moment. A run has started, so its balls are there.
struct LinkView {
    const TrialMoment& moment;
    ObjectIndex index;

    const Link& link() const { return moment.scene.links[index]; }
    LinkEnds ends() const { return *endsOf(link(), moment.frame, BallsById(moment.scene)); }

    /// Negative where it pushes.
    double tension() const {
        const BallsById balls(moment.scene);
        const bool isPinned = detailOf(moment.scene, moment.frame, *balls.find(link().ball)).pinned;
        const std::optional<BallIndex> ball = balls.find(isPinned ? link().other : link().ball);
        if (!ball || detailOf(moment.scene, moment.frame, *ball).pinned) {
            return noValue;
        }
        for (const Force& force : forcesOn(moment.scene, moment.frame, *ball)) {
            if ((force.kind == ForceKind::Tension || force.kind == ForceKind::Spring) &&
                force.place == index) {
                return force.isIndeterminate
                           ? noValue
                           : dot(force.force, direction(ends().other - ends().ball)) * (isPinned ? -1 : 1);
            }
        }
        return 0;
    }
};

// clang-format off
constexpr auto linkReadouts = std::to_array<ReadoutRow<LinkView>>({
    {"length", translatable("Core", "length"), Quantity::Length, [](LinkView link) { return link.ends().distance(); }},
    {"tension", translatable("Core", "tension"), Quantity::Force, [](LinkView link) { return link.tension(); }},
    {"spring_energy", translatable("Core", "spring energy"), Quantity::Energy, [](LinkView link) { return springEnergyOf(link.link(), link.ends().distance()); }},
});
// clang-format on

} // namespace

std::vector<Readout> readoutsOf(std::optional<ObjectRef> object, std::string_view objectName) {
    std::vector<Readout> readouts;
    if (!object) {
        std::ranges::transform(sceneReadouts, std::back_inserter(readouts), totalReadout);
        return readouts;
    }
    const ObjectIndex index = object->index;
    if (object->kind == kindOf<Ball>) {
        for (const ReadoutRow<BallView>& row : ballReadouts) {
            readouts.push_back({std::string(objectName) + '.' + std::string(row.key),
                                phrase("Core", row.noun), row.quantity,
                                [&row, index](const TrialMoment& moment) {
                                    const BallView ball{moment, index};
                                    return measuredAs(row.read(ball), ball.sizeOf(row.quantity));
                                }});
        }
    }
    for (const Input& input : inputsOf(object, objectName)) {
        if (input.quantity == Quantity::Spin) {
            readouts.push_back(inputReadout(input));
        }
    }
    if (object->kind == kindOf<Link>) {
        for (const ReadoutRow<LinkView>& row : linkReadouts) {
            readouts.push_back(
                {std::string(objectName) + '.' + std::string(row.key), phrase("Core", row.noun), row.quantity,
                 [&row, index](const TrialMoment& moment) {
                     const BallView ball{moment,
                                         *BallsById(moment.scene).find(moment.scene.links[index].ball)};
                     return measuredAs(row.read({moment, index}), ball.sizeOf(row.quantity));
                 }});
        }
    }
    for (Readout& readout : readouts) {
        readout.object = object;
    }
    return readouts;
}

Readout readoutNamed(const Scene& scene, std::string_view name) {
    const std::size_t dot = name.rfind('.');
    const std::string_view objectName = name.substr(0, dot);
    const std::optional<ObjectRef> meant =
        dot == std::string_view::npos ? std::nullopt : findObject(scene, objectName);
    std::vector<Readout> readouts = readoutsOf(meant, objectName);
    if (const auto found = std::ranges::find(readouts, name, &Readout::name); found != readouts.end()) {
        return *found;
    }
    if (const auto input = findInput(scene, name); input && input->form == Input::Form::Property) {
        return inputReadout(*input);
    }
    for (const ObjectRef object : meant ? std::vector<ObjectRef>() : objectsToSuggest(scene, objectName)) {
        std::ranges::move(readoutsOf(object, questionNameOf(scene, object)), std::back_inserter(readouts));
    }
    std::vector<std::string> names;
    std::ranges::transform(readouts, std::back_inserter(names), &Readout::name);
    if (names.empty()) {
        std::ranges::transform(inputsOf(meant, objectName), std::back_inserter(names), &Input::name);
    }
    throw BadQuestion(phrase("Core", "There is no output named %1. The nearest are %2.")
                          .with(inQuotes(name), nearestNames(name, names)));
}

} // namespace carom
