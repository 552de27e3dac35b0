#pragma once

#include "core/analysis/audit/casebook.h"

#include <map>

namespace carom::audit {

/// Measures and judges what two balls do to each other. It accuses a pair only where nothing else can have
/// had a part.
class PairJudge {
public:
    PairJudge(const Background& known, Casebook& book);

    /// False if the pair alone does not explain its kicks, since a wall or another ball may have had a part.
    bool takeTouching(IndexPair pair, const Step& step);

    /// For two turned balls that touched nothing. False if they do not seem to have turned each other.
    bool takeApart(IndexPair pair, const Step& step, bool areNeighbours);

    void takePassing(IndexPair pair, const Step& step);

    /// Judges the contacts that did not go on in this step.
    void endStep(const StepScanner& scanner);

    /// Drops the accusations that chance, friction or things outside the recording explain. Such things turn
    /// a ball in `strayRate` of its steps.
    void finish(double strayRate);

private:
    struct Contact {
        Encounter met;
        std::size_t lastFrame = 0;
    };

    bool keepsMomentum(const Encounter& met) const;
    Vec2 momentumMade(const Encounter& met) const;
    bool mayHaveHelp(const Encounter& met) const;
    void take(const Encounter& met, const Step& step);
    void judge(const Encounter& met);
    void judgeDirection(const Encounter& met);
    void judgeEnergy(const Encounter& met, const MeasuredCollision& hit);
    Incident incidentOf(const Encounter& met, const char* evidence, std::vector<double> figures) const;

    const Background& known_;
    Casebook& book_;
    std::map<BallIndex, Contact> open_; ///< By ball a.
    std::vector<Streak> streaks_;       ///< By ball a.
    std::size_t judged_ = 0;
    bool isPlainlyOffNormal_ = false;
    Finding slightGains_; ///< Each within the noise.
};

} // namespace carom::audit
