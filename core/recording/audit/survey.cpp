#include "core/recording/audit/survey.h"

#include "core/recording/audit/statistics.h"

#include <tuple>
#include <utility>

namespace carom::audit {
namespace {

struct Samples {
    std::vector<Encounter> touching;
    std::vector<Encounter> others; ///< Turned with no touch, or touching with no turn.
};

void collectSamples(const Step& step, const Motion& motion, const Edges& edges, Samples& samples) {
    const auto add = [&](IndexPair pair, std::vector<Encounter>& list) {
        const Encounter met(step.movers[pair.first], step.movers[pair.second], step);
        const auto isPlain = [&](const Mover& mover) {
            return mover.isSure && !mover.isFixed && (mover.wasFree || step.frame == 1) &&
                   (met.isOpposite(motion.allowance()) ||
                    (!mover.isHeld && !edges.mayPush(mover, mover.kick(), step.duration)));
        };
        if (step.isLone(pair) && isPlain(met.a) && isPlain(met.b)) {
            list.push_back(met);
        }
    };
    for (const IndexPair& pair : step.touching) {
        const bool areBothTurned = step.movers[pair.first].isTurned && step.movers[pair.second].isTurned;
        if (areBothTurned || motion.hasLoggedVelocities()) {
            add(pair, samples.touching);
        }
    }
    for (const IndexPair& pair : step.apart) {
        if (step.movers[pair.first].touches + step.movers[pair.second].touches == 0) {
            add(pair, samples.others);
        }
    }
    for (const IndexPair& pair : step.passing) {
        const Mover& a = step.movers[pair.first];
        const Mover& b = step.movers[pair.second];
        if (length(b.from - a.from) < 0.9 * (a.radius + b.radius)) {
            add(pair, samples.others);
        }
    }
}

Samples samplesOf(const Recording& recording, const Motion& motion, const Edges& edges,
                  const std::function<void(double)>& progress) {
    constexpr std::size_t plenty = 400;
    constexpr std::size_t enough = 20;
    constexpr std::size_t manyRows = 200'000;
    Samples samples;
    for (StepScanner scanner(recording, motion); scanner.advance();) {
        progress(scanner.fractionDone());
        collectSamples(scanner.step(), motion, edges, samples);
        const bool isLong = recording.frameStarts[scanner.step().frame] > manyRows;
        if (samples.touching.size() + samples.others.size() >= (isLong ? enough : plenty)) {
            break;
        }
    }
    for (auto* list : {&samples.touching, &samples.others}) {
        list->erase(list->begin() + static_cast<std::ptrdiff_t>(std::min(list->size(), plenty)), list->end());
    }
    return samples;
}

std::vector<double> massesByPower(const Recording& recording, int power) {
    std::vector<double> masses;
    masses.reserve(recording.balls.size());
    for (const RecordedBall& ball : recording.balls) {
        masses.push_back(ball.mass.value_or(std::pow(ball.radius / recording.balls.front().radius, power)));
    }
    return masses;
}

double balancedShare(const std::vector<Encounter>& encounters, const std::vector<double>& masses,
                     double allowance) {
    const auto count = std::ranges::count_if(encounters, [&](const Encounter& met) {
        return met.isBalanced(masses[met.a.ball], masses[met.b.ball], allowance);
    });
    return static_cast<double>(count) / static_cast<double>(encounters.size());
}

/// Each ball takes its mass from one that has one, by the clearest collision between them.
std::vector<double> massesByRatios(std::vector<Encounter> encounters, std::vector<double> masses,
                                   double allowance) {
    std::erase_if(encounters, [allowance](const Encounter& met) { return !met.isOpposite(allowance); });
    std::ranges::sort(encounters, {}, [](const Encounter& met) {
        return met.changeNoise() / std::min(length(met.a.kick()), length(met.b.kick()));
    });
    std::vector<bool> isKnown(masses.size());
    while (!encounters.empty()) {
        auto next = std::ranges::find_if(
            encounters, [&](const Encounter& met) { return isKnown[met.a.ball] || isKnown[met.b.ball]; });
        next = next == encounters.end() ? encounters.begin() : next;
        const auto [known, other] =
            isKnown[next->b.ball] ? std::pair{next->b, next->a} : std::pair{next->a, next->b};
        masses[other.ball] = masses[known.ball] * length(known.kick()) / length(other.kick());
        isKnown[known.ball] = isKnown[other.ball] = true;
        std::erase_if(encounters,
                      [&](const Encounter& met) { return isKnown[met.a.ball] && isKnown[met.b.ball]; });
    }
    const double first = masses.front();
    for (double& mass : masses) {
        mass = std::clamp(mass / first, 1e-15, 1e15);
    }
    return masses;
}

void findMasses(const Recording& recording, const std::vector<Encounter>& touching,
                const std::vector<Encounter>& all, const Motion& motion, Survey& survey) {
    constexpr double most = 0.8;
    const double allowance = 2 * motion.allowance();
    double bestShare = -1;
    double bestError = never;
    std::size_t bestScore = 0;
    std::optional<int> powerOfRule;
    for (int power = 0; power <= 3; ++power) {
        const std::vector<double> masses = massesByPower(recording, power);
        const double share = balancedShare(touching, masses, allowance);
        const double error = medianOf(touching, [&](const Encounter& met) {
            const Vec2 first = masses[met.a.ball] * met.a.kick();
            const Vec2 second = masses[met.b.ball] * met.b.kick();
            return length(first + second) / length(first - second);
        });
        if (share > bestShare || (share == bestShare && error < bestError)) {
            std::tie(bestShare, bestError, survey.massPower) = std::tuple{share, error, power};
        }
        const RuleFit fit = closestClassicRule(all, masses);
        if (!fit.rule.empty() && fit.score > bestScore) {
            bestScore = fit.score;
            powerOfRule = power;
        }
    }
    survey.massSource = MassSource::PowerOfRadius;
    survey.masses = massesByPower(recording, survey.massPower);
    std::vector<double> fitted = massesByRatios(touching, survey.masses, allowance);
    // One ball may be heavier than its size says. A wrong formula fits no masses, once balls meet again.
    const double fittedShare = balancedShare(touching, fitted, allowance);
    const bool fitBetter =
        fittedShare >= 0.95 && balancedShare(touching, survey.masses, 0.05 + allowance) < fittedShare;
    if (!fitBetter && bestShare < most && powerOfRule) {
        survey.massPower = *powerOfRule;
        survey.masses = massesByPower(recording, survey.massPower);
    } else if (fitBetter || (bestShare < most && balancedShare(touching, fitted, 0.05 + allowance) >= most)) {
        survey.massSource = MassSource::Fitted;
        survey.masses = std::move(fitted);
    } else if (bestShare < most) {
        survey.massSource = MassSource::Assumed;
    }
}

} // namespace

Survey surveyCollisions(const Recording& recording, const Motion& motion, const Edges& edges,
                        const std::function<void(double)>& progress) {
    const Samples samples = samplesOf(recording, motion, edges, progress);
    std::vector<Encounter> all = samples.touching;
    all.insert(all.end(), samples.others.begin(), samples.others.end());
    Survey survey{massesByPower(recording, 0)};
    for (BallIndex ball = 0; ball < recording.balls.size(); ++ball) {
        if (!recording.balls[ball].mass && !motion.isFixed[ball]) {
            survey.massSource = MassSource::Assumed;
        }
    }
    if (survey.massSource != MassSource::Given && !samples.touching.empty()) {
        findMasses(recording, samples.touching, all, motion, survey);
    }
    const auto smooth =
        static_cast<std::size_t>(std::ranges::count_if(samples.touching, &Encounter::isSmooth));
    survey.testsMomentum = survey.massSource == MassSource::Given ||
                           (survey.massSource != MassSource::Fitted && !samples.touching.empty());
    survey.isRough = 4 * smooth < 3 * samples.touching.size();
    survey.closestRule = closestClassicRule(all, survey.masses).rule;
    return survey;
}

} // namespace carom::audit
