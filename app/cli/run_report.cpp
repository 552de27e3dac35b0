#include "app/cli/run_report.h"

#include "app/cli/questions.h"
#include "app/cli/terminal.h"
#include "core/base/number_text.h"
#include "core/io/text/json_text.h"
#include "core/physics/totals.h"

namespace carom::cli {
namespace {

std::string jsonTotals(const Scene& scene, const Frame& frame) {
    const Totals totals = totalsOf(scene, frame);
    std::string text;
    JsonLine(text)
        .number("kinetic_energy", totals.kineticEnergy)
        .number("energy_lost", frame.ledger.energyLost)
        .raw("momentum", jsonPair(totals.momentum))
        .raw("wall_impulse", jsonPair(frame.ledger.wallImpulse))
        .number("wall_push", frame.ledger.wallPush)
        .number("potential_energy", totals.potentialEnergy)
        .raw("gravity_impulse", jsonPair(totals.gravityImpulse))
        .number("rotational_energy", totals.rotationalEnergy)
        .number("angular_momentum", totals.angularMomentum)
        .number("spring_energy", totals.springEnergy)
        .raw("push_impulse", jsonPair(frame.ledger.pushImpulse))
        .close();
    return text;
}

std::string readablePair(Vec2 value) {
    return '(' + numberText(value.x) + ", " + numberText(value.y) + ')';
}

std::string readableBalls(const Scene& scene, const Frame& frame, bool withSpin) {
    constexpr std::size_t mostRows = 20;
    const std::size_t shown = std::min(scene.balls.size(), mostRows);
    TextRows rows{{"Ball", "x (m)", "y (m)", "vx (m/s)", "vy (m/s)"}};
    if (withSpin) {
        rows.back().emplace_back("spin (rad/s)");
    }
    if (scene.table.rolling) {
        rows.back().emplace_back("roll (rad/s)");
    }
    for (std::size_t i = 0; i < shown; ++i) {
        const BallState& state = frame.balls[i];
        rows.push_back({labelOf(scene.balls[i]), numberText(state.position.x), numberText(state.position.y),
                        numberText(state.velocity.x), numberText(state.velocity.y)});
        if (withSpin) {
            rows.back().push_back(numberText(detailOf(scene, frame, i).spin));
        }
        if (scene.table.rolling) {
            rows.back().push_back(readablePair(detailOf(scene, frame, i).roll));
        }
    }
    const std::size_t rest = scene.balls.size() - shown;
    return tableText(rows, 1) +
           (rest > 0 ? "... and " + std::to_string(rest) + " more; --json lists all\n" : "");
}

} // namespace

void writeJsonReport(const Scene& scene, const Frame& frame, std::span<const Measurement> measured,
                     bool withBalls, OutputFile& output) {
    std::string text;
    JsonLine report(text);
    report.number("time", frame.time)
        .count("pair_collisions", frame.ledger.pairCollisions)
        .count("wall_collisions", frame.ledger.wallCollisions)
        .raw("totals", jsonTotals(scene, frame));
    if (!measured.empty()) {
        std::string values;
        JsonLine line(values);
        for (const Measurement& measurement : measured) {
            line.namedNumber(measurement.name, measurement.value);
        }
        line.close();
        report.raw("measured", values);
    }
    if (withBalls) {
        report.raw("balls", "[");
        for (std::size_t i = 0; i < scene.balls.size(); ++i) {
            const Ball& ball = scene.balls[i];
            const BallState& state = frame.balls[i];
            const BallDetail detail = detailOf(scene, frame, i);
            JsonLine(text += i == 0 ? "\n  " : ",\n  ")
                .count("id", ball.id)
                .number("x", state.position.x)
                .number("y", state.position.y)
                .number("vx", state.velocity.x)
                .number("vy", state.velocity.y)
                .number("radius", ball.radius)
                .number("mass", massOf(ball, scene.massLaw))
                .number("spin", detail.spin + 0.0)
                .number("angle", detail.angle + 0.0)
                .number("roll_x", detail.roll.x + 0.0)
                .number("roll_y", detail.roll.y + 0.0)
                .close();
            output.write(text);
            text.clear();
        }
        text += ']';
    }
    report.close();
    output.write(text + '\n');
}

std::string readableReport(const Scene& scene, const Frame& frame, std::span<const Measurement> measured,
                           bool withBalls) {
    const Totals totals = totalsOf(scene, frame);
    const Ledger& ledger = frame.ledger;
    TextRows rows{{"Rule", scene.rule},
                  {"Time", numberText(frame.time) + " s"},
                  {"Pair collisions", std::to_string(ledger.pairCollisions)},
                  {"Wall collisions", std::to_string(ledger.wallCollisions)},
                  {"Kinetic energy", numberText(totals.kineticEnergy) + " J"},
                  {"Energy lost", numberText(ledger.energyLost) + " J"},
                  {"Momentum", readablePair(totals.momentum) + " kg m/s"},
                  {"Wall impulse", readablePair(ledger.wallImpulse) + " N s"}};
    if (scene.gravity != Vec2{}) {
        rows.insert(rows.end() - 3, {"Potential energy", numberText(totals.potentialEnergy) + " J"});
        rows.push_back({"Gravity impulse", readablePair(totals.gravityImpulse) + " N s"});
    }
    if (std::ranges::any_of(scene.links, &Link::isElastic)) {
        rows.insert(rows.begin() + 5, {"Spring energy", numberText(totals.springEnergy) + " J"});
    }
    if (!scene.pushes.empty()) {
        rows.push_back({"Push impulse", readablePair(ledger.pushImpulse) + " N s"});
    }
    const bool spins = totals.rotationalEnergy > 0;
    if (spins) {
        rows.insert(rows.begin() + 5, {"  of it, rotation", numberText(totals.rotationalEnergy) + " J"});
        rows.push_back({"Angular momentum", numberText(totals.angularMomentum) + " kg m^2/s"});
    }
    for (const Measurement& measurement : measured) {
        rows.push_back({measurement.name, valueText(measurement.value, measurement.quantity)});
    }
    const std::string text = tableText(rows, 2);
    return withBalls && !scene.balls.empty() ? text + '\n' + readableBalls(scene, frame, spins) : text;
}

} // namespace carom::cli
