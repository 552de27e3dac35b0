#include "app/cli/run_report.h"

#include "app/cli/terminal.h"
#include "core/io/text/json_text.h"
#include "core/physics/totals.h"
#include "core/scene/number_text.h"

namespace carom::cli {
namespace {

std::string jsonPair(Vec2 value) {
    return '[' + jsonNumber(value.x + 0.0) + ", " + jsonNumber(value.y + 0.0) + ']';
}

std::string jsonTotals(const Scene& scene, const Frame& frame) {
    const Totals totals = totalsOf(scene, frame);
    std::string text;
    JsonLine(text)
        .number("kinetic_energy", totals.kineticEnergy)
        .number("energy_lost", frame.ledger.energyLost)
        .raw("momentum", jsonPair(totals.momentum))
        .raw("wall_impulse", jsonPair(frame.ledger.wallImpulse))
        .number("wall_push", frame.ledger.wallPush)
        .close();
    return text;
}

std::string readablePair(Vec2 value) {
    return '(' + numberText(value.x) + ", " + numberText(value.y) + ')';
}

std::string readableBalls(const Scene& scene, const Frame& frame) {
    constexpr std::size_t mostRows = 20;
    const std::size_t shown = std::min(scene.balls.size(), mostRows);
    TextRows rows{{"Ball", "x (m)", "y (m)", "vx (m/s)", "vy (m/s)"}};
    for (std::size_t i = 0; i < shown; ++i) {
        const BallState& state = frame.balls[i];
        rows.push_back({labelOf(scene.balls[i]), numberText(state.position.x), numberText(state.position.y),
                        numberText(state.velocity.x), numberText(state.velocity.y)});
    }
    const std::size_t rest = scene.balls.size() - shown;
    return tableText(rows, 1) +
           (rest > 0 ? "... and " + std::to_string(rest) + " more; --json lists all\n" : "");
}

} // namespace

void writeJsonReport(const Scene& scene, const Frame& frame, bool withBalls, OutputFile& output) {
    std::string text;
    JsonLine report(text);
    report.number("time", frame.time)
        .count("pair_collisions", frame.ledger.pairCollisions)
        .count("wall_collisions", frame.ledger.wallCollisions)
        .raw("totals", jsonTotals(scene, frame));
    if (withBalls) {
        report.raw("balls", "[");
        for (std::size_t i = 0; i < scene.balls.size(); ++i) {
            const Ball& ball = scene.balls[i];
            const BallState& state = frame.balls[i];
            JsonLine(text += i == 0 ? "\n  " : ",\n  ")
                .count("id", ball.id)
                .number("x", state.position.x)
                .number("y", state.position.y)
                .number("vx", state.velocity.x)
                .number("vy", state.velocity.y)
                .number("radius", ball.radius)
                .number("mass", massOf(ball, scene.massLaw))
                .close();
            output.write(text);
            text.clear();
        }
        text += ']';
    }
    report.close();
    output.write(text + '\n');
}

std::string readableReport(const Scene& scene, const Frame& frame, bool withBalls) {
    const Totals totals = totalsOf(scene, frame);
    const Ledger& ledger = frame.ledger;
    const std::string text = tableText({{"Rule", scene.rule},
                                        {"Time", numberText(frame.time) + " s"},
                                        {"Pair collisions", std::to_string(ledger.pairCollisions)},
                                        {"Wall collisions", std::to_string(ledger.wallCollisions)},
                                        {"Kinetic energy", numberText(totals.kineticEnergy) + " J"},
                                        {"Energy lost", numberText(ledger.energyLost) + " J"},
                                        {"Momentum", readablePair(totals.momentum) + " kg m/s"},
                                        {"Wall impulse", readablePair(ledger.wallImpulse) + " N s"}},
                                       2);
    return withBalls && !scene.balls.empty() ? text + '\n' + readableBalls(scene, frame) : text;
}

} // namespace carom::cli
