#include "core/recording/audit/statistics.h"
#include "core/recording/audit/survey.h"
#include "core/simulation/rules.h"

namespace carom::audit {
namespace {

/// The pair before its step, in units of its reach and of the step, which keeps it within a scene's limits.
Scene sceneOfStep(const Encounter& met, const std::vector<double>& masses, double restitution) {
    Scene scene;
    scene.box.walls = false;
    scene.frameStep = 1;
    scene.restitution.balls = restitution;
    for (const Mover* mover : {&met.a, &met.b}) {
        Ball& ball = scene.balls.emplace_back(
            makeBall(mover->ball + 1, (mover->from - met.a.from) / met.reach(), mover->radius / met.reach(),
                     mover->before * met.duration / met.reach()));
        ball.mass = masses[mover->ball] / masses[met.a.ball];
    }
    return scene;
}

enum class Likeness : std::uint8_t { None, Velocities, Whole };

Likeness replayUnder(const Rule& rule, const Encounter& met, const Scene& scene) try {
    const auto simulator = rule.start(scene);
    simulator->advance({.time = 1}, unlimited, nullptr);
    Frame end;
    simulator->sample(1, end);
    double velocityOff = 0;
    double positionOff = 0;
    for (const auto& [mover, state] : {std::pair{&met.a, end.balls[0]}, std::pair{&met.b, end.balls[1]}}) {
        velocityOff += length(state.velocity * met.reach() / met.duration - mover->after);
        positionOff += length(met.a.from + state.position * met.reach() - mover->to);
    }
    const double speed = length(met.before());
    if (!(velocityOff <= certain * (met.changeNoise() + met.centreLineNoise() * speed) + 0.005 * speed)) {
        return Likeness::None;
    }
    return positionOff <= certain * met.positionNoise() + 1e-3 * speed * met.duration ? Likeness::Whole
                                                                                      : Likeness::Velocities;
} catch (const CannotStart&) {
    return Likeness::None;
}

} // namespace

RuleFit closestClassicRule(const std::vector<Encounter>& encounters, const std::vector<double>& masses) {
    const double restitution = medianOf(encounters, [](const Encounter& met) {
        const Vec2 normal = met.closestCentreLine();
        return -dot(met.after(), normal) / dot(met.before(), normal);
    });
    std::vector<Scene> scenes;
    scenes.reserve(encounters.size());
    for (const Encounter& met : encounters) {
        scenes.push_back(sceneOfStep(met, masses, std::clamp(restitution, 0.0, 1.0)));
    }
    // The exact rule is no classic one, but no classic one is named for a run that is more like it.
    RuleFit best{{}, 2 * static_cast<std::size_t>(std::ranges::count_if(encounters, &Encounter::isExact))};
    for (const Rule& rule : allRules()) {
        std::size_t alike = 0;
        std::size_t score = 0;
        for (std::size_t i = 0; rule.fixedStep && i < encounters.size(); ++i) {
            const Likeness likeness = replayUnder(rule, encounters[i], scenes[i]);
            alike += likeness == Likeness::None ? 0 : 1;
            score += static_cast<std::size_t>(likeness);
        }
        if (score > best.score && 10 * alike >= 7 * encounters.size()) {
            best = {rule.name, score};
        }
    }
    return best;
}

} // namespace carom::audit
