#include "core/analysis/audit.h"

#include "core/recording/audit/measure.h"
#include "core/recording/audit/pair_checker.h"
#include "core/recording/audit/wall_checker.h"

#include <algorithm>

namespace carom {
namespace audit {
namespace {

/// Gives each turn of a step to a pair, a wall or a cluster of several, or counts it as unexplained.
class Auditor {
public:
    Auditor(const Context& context, Results& results)
        : context_(context), results_(results), pairs_(context, results), walls_(context, results) {}

    void take(const StepScanner& scanner) {
        const Step& step = scanner.step();
        isExplained_.assign(step.movers.size(), false);
        takeTouching(step);
        takeLoneTurns(step);
        for (const IndexPair& pair : step.passing) {
            pairs_.takePassing(pair, step);
        }
        pairs_.endStep(scanner);
        walls_.watchForEscapes(step);
        moves_ += step.movers.size();
    }

    void finish(Audit& audit) {
        pairs_.finish(static_cast<double>(strays_) / static_cast<double>(moves_ + 1));
        audit.unexplainedTurns = strays_;
        if (clustered_ > 20 && clustered_ > 4 * plain_) {
            audit.remarks.push_back(translatable(
                "Catalog",
                "Most turns involve several balls or walls between two frames, and cannot be judged. "
                "Check the radius, log every step, or use fewer balls."));
        }
    }

private:
    void explain(IndexPair pair) { isExplained_[pair.first] = isExplained_[pair.second] = true; }

    void takeTouching(const Step& step) {
        clusterPairs_.clear();
        clusterMovers_.clear();
        for (const IndexPair& pair : step.touching) {
            if (!pairs_.takeTouching(pair, step)) {
                clusterPairs_.push_back(pair);
                for (const std::uint32_t mover : {pair.first, pair.second}) {
                    if (!isExplained_[mover]) {
                        clusterMovers_.push_back(mover);
                    }
                }
            }
            explain(pair);
        }
        clustered_ += clusterPairs_.size();
        plain_ += step.touching.size() - clusterPairs_.size();
        if (!clusterPairs_.empty()) {
            measureCluster(clusterPairs_, clusterMovers_, step, context_, results_);
        }
    }

    void takeLoneTurns(const Step& step) {
        constexpr std::size_t mostToMatch = 32;
        for (const IndexPair& pair : step.apart) {
            if (pairs_.takeApart(pair, step, true)) {
                explain(pair);
            }
        }
        std::vector<std::uint32_t> lone;
        for (const std::uint32_t mover : step.turned) {
            if (!isExplained_[mover] && !walls_.takeTurn(step.movers[mover], step)) {
                lone.push_back(mover);
            }
        }
        std::ranges::sort(lone, {}, [&step](std::uint32_t mover) { return step.movers[mover].ball; });
        for (std::size_t i = 0; i < lone.size(); ++i) {
            for (std::size_t j = i + 1; lone.size() <= mostToMatch && j < lone.size(); ++j) {
                const IndexPair pair{lone[i], lone[j]};
                if (!isExplained_[lone[i]] && !isExplained_[lone[j]] && pairs_.takeApart(pair, step, false)) {
                    explain(pair);
                }
            }
            strays_ += isExplained_[lone[i]] ? 0 : 1;
        }
    }

    const Context& context_;
    Results& results_;
    PairChecker pairs_;
    WallChecker walls_;
    std::vector<bool> isExplained_;
    std::vector<IndexPair> clusterPairs_;
    std::vector<std::uint32_t> clusterMovers_;
    std::uint64_t moves_ = 0;
    std::uint64_t strays_ = 0;
    std::uint64_t plain_ = 0;
    std::uint64_t clustered_ = 0;
};

/// Reports a part of the work, from `from` to `to`, and only when it has got on a little.
std::function<void(double)> partOfWork(const std::function<void(double)>& progress, double from, double to) {
    return [&progress, from, to, next = 0.0](double fraction) mutable {
        if (progress && fraction >= next) {
            next = fraction + 0.002;
            progress(from + fraction * (to - from));
        }
    };
}

} // namespace
} // namespace audit

std::pair<VectorEstimate, VectorEstimate> momentumOfPair(const MeasuredCollision& hit,
                                                         const Recording& recording) {
    const double a = recording.balls[hit.a.ball].mass.value_or(1);
    const double b = recording.balls[hit.b.ball].mass.value_or(1);
    const Uncertainty& doubt = hit.uncertainty;
    return {{a * hit.a.before + b * hit.b.before, length({a * doubt.aBefore, b * doubt.bBefore})},
            {a * hit.a.after + b * hit.b.after, length({a * doubt.aAfter, b * doubt.bAfter})}};
}

Audit auditRecording(Recording recording, const AuditOptions& options) {
    using namespace audit;
    const auto replay = std::make_shared<Replay>(Replay{std::move(recording)});
    Recording& rows = replay->recording;
    const Motion motion = estimateMotion(rows, partOfWork(options.progress, 0, 0.3));
    const Edges edges(rows, motion);
    const Survey survey = surveyCollisions(rows, motion, edges, partOfWork(options.progress, 0.3, 0.4));
    Audit result{.replay = replay,
                 .region = motion.bounds,
                 .neverMoves = motion.isFixed,
                 .flight = {motion.law.gravity, motion.law.drag, motion.law.sliding},
                 .gravityUncertainty = motion.law.uncertainty,
                 .positionNoise = motion.positionNoise,
                 .isMeasured = motion.isMeasured,
                 .massSource = survey.massSource,
                 .massPower = survey.massPower,
                 .closestRule = survey.closestRule,
                 .remarks = motion.remarks};

    const Context context{rows, motion, edges, survey};
    Results results(options.mostCollisions);
    Auditor auditor(context, results);
    const auto progress = partOfWork(options.progress, 0.4, 1);
    for (StepScanner scanner(rows, motion); scanner.advance();) {
        progress(scanner.fractionDone());
        auditor.take(scanner);
    }
    auditor.finish(result);
    results.close(result, *replay);
    // Most collisions of a faulty loop may be like this rule's, but it has no fault of these kinds.
    const auto isOfResponse = [](const Finding& finding) {
        return finding.fault != Fault::MissedContact && finding.fault != Fault::WallStuck &&
               finding.fault != Fault::Escape;
    };
    if (result.closestRule == "normal-impulse" && std::ranges::any_of(result.findings, isOfResponse)) {
        result.closestRule.clear();
    }
    for (std::size_t ball = 0; ball < rows.balls.size(); ++ball) {
        rows.balls[ball].mass = survey.masses[ball];
    }
    return result;
}

} // namespace carom
