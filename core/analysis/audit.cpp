#include "core/analysis/audit.h"

#include "core/recording/audit/lab/lab_audit.h"
#include "core/recording/audit/measure.h"
#include "core/recording/audit/overlap_checker.h"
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
        : context_(context), results_(results), pairs_(context, results), walls_(context, results),
          overlaps_(context) {}

    void take(const StepScanner& scanner) {
        const Step& step = scanner.step();
        isExplained_.assign(step.movers.size(), false);
        takeTouching(step);
        takeLoneTurns(step);
        for (const IndexPair& pair : step.passing) {
            pairs_.takePassing(pair, step);
        }
        pairs_.endStep(scanner);
        overlaps_.take(step);
        walls_.watchForEscapes(step);
        moves_ += step.movers.size();
    }

    void finish(Audit& audit) {
        pairs_.finish(strays_, moves_, audit);
        walls_.finish(audit);
        overlaps_.finish(results_);
        audit.unexplainedTurns = strays_;
        if (clustered_ > 20 && clustered_ > 4 * plain_) {
            audit.remarks.push_back(translatable(
                "Catalog",
                "Most turns involve several balls or walls between two frames, and cannot be checked. "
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
    OverlapChecker overlaps_;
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

/// So that the recording can be searched for near balls. True if none was missing.
bool guessMissingRadii(Recording& recording) {
    if (std::ranges::count(recording.balls, 0.0, &RecordedBall::radius) == 0) {
        return true;
    }
    const Bounds bounds = regionOf(recording);
    const double radius =
        0.01 * length(bounds.high - bounds.low) / std::sqrt(static_cast<double>(recording.balls.size()));
    for (RecordedBall& ball : recording.balls) {
        ball.radius = std::max(radius, 1e-9);
    }
    return false;
}

void auditLog(Recording& recording, const Motion& motion, Audit& audit, Results& results,
              const std::function<void(double)>& progress) {
    const Edges edges(recording, motion);
    const Survey survey = surveyCollisions(recording, motion, edges, partOfWork(progress, 0.3, 0.4));
    audit.flight = {motion.law.gravity, motion.law.drag, motion.law.sliding};
    audit.gravityUncertainty = motion.law.uncertainty;
    audit.positionNoise = motion.positionNoise;
    audit.massSource = survey.massSource;
    audit.massPower = survey.massPower;
    audit.closestRule = survey.closestRule;

    const Context context{recording, motion, edges, survey};
    Auditor auditor(context, results);
    const auto scanning = partOfWork(progress, 0.4, 1);
    StepScanner scanner(recording, motion);
    while (scanner.advance()) {
        scanning(scanner.fractionDone());
        auditor.take(scanner);
    }
    auditor.finish(audit);
    audit.deepestOverlap = scanner.deepestOverlap();
    for (std::size_t ball = 0; ball < recording.balls.size(); ++ball) {
        recording.balls[ball].mass = survey.masses[ball];
    }
}

/// Heights count from the region's lowest corner. Empty if there is no energy at first.
std::optional<double> energyRatioOf(const Audit& audit) {
    const Recording& recording = audit.replay->recording;
    const Vec2 gravity = audit.flight.gravity;
    const Vec2 lowest{gravity.x > 0 ? audit.region.high.x : audit.region.low.x,
                      gravity.y > 0 ? audit.region.high.y : audit.region.low.y};
    const auto energyOf = [&](RowIndex row) {
        return recording.balls[recording.rowBalls[row]].mass.value_or(1) *
               (squaredLength(recording.velocities[row]) / 2 +
                dot(gravity, lowest - recording.positions[row]));
    };
    std::vector<RowIndex> firstRows(recording.balls.size(), noRow);
    for (RowIndex row = 0; row < recording.frameStarts[1]; ++row) {
        firstRows[recording.rowBalls[row]] = row;
    }
    double first = 0;
    double last = 0;
    for (RowIndex row = recording.frameStarts[recording.frames() - 1]; row < recording.frameStarts.back();
         ++row) {
        if (const RowIndex start = firstRows[recording.rowBalls[row]]; start != noRow) {
            first += energyOf(start);
            last += energyOf(row);
        }
    }
    // In a lab, a hand that launches or catches a ball changes the energy far more than a collision does.
    const bool wasHandled = audit.isMeasured && (audit.unexplainedTurns > 0 || last > 1.2 * first);
    return first > 0 && !wasHandled ? std::optional(last / first) : std::nullopt;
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
    const bool hasRadii = guessMissingRadii(rows);
    const Motion motion = estimateMotion(rows, hasRadii, partOfWork(options.progress, 0, 0.3));
    Audit result{.replay = replay,
                 .region = motion.bounds,
                 .neverMoves = motion.isFixed,
                 .isMeasured = motion.isMeasured,
                 .remarks = motion.remarks};
    Results results(options.mostCollisions);
    if (motion.isMeasured) {
        auditLabTracks(rows, !hasRadii, result, results, partOfWork(options.progress, 0, 1));
        result.region = rows.box ? motion.bounds : regionOf(rows);
    } else {
        auditLog(rows, motion, result, results, options.progress);
    }
    results.close(result, *replay);
    // Most collisions of a faulty loop may be like this rule's, but it has no fault of these kinds.
    const auto isOfResponse = [](const Finding& finding) {
        return finding.fault != Fault::MissedContact && finding.fault != Fault::WallStuck &&
               finding.fault != Fault::Escape;
    };
    if (result.pairCollisions == 0 ||
        (result.closestRule == "normal-impulse" && std::ranges::any_of(result.findings, isOfResponse))) {
        result.closestRule.clear();
    }
    result.energyRatio = energyRatioOf(result);
    return result;
}

} // namespace carom
