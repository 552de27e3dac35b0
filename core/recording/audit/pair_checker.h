#pragma once

#include "core/recording/audit/results.h"

#include <map>

namespace carom::audit {

/// Measures and checks what two balls do to each other. It reports a fault only where nothing else can have
/// had a part.
class PairChecker {
public:
    PairChecker(const Context& context, Results& results);

    /// False if the pair alone does not explain its kicks, since a wall or another ball may have had a part.
    bool takeTouching(IndexPair pair, const Step& step);

    /// For two turned balls that touched nothing. False if they do not seem to have turned each other.
    bool takeApart(IndexPair pair, const Step& step, bool areNeighbours);

    void takePassing(IndexPair pair, const Step& step);

    /// Checks the contacts that did not go on in this step.
    void endStep(const StepScanner& scanner);

    /// Withdraws the findings that chance, friction or things outside the recording explain. Such things turn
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
    void check(const Encounter& met);
    void checkDirection(const Encounter& met);
    void checkEnergy(const Encounter& met, const MeasuredCollision& hit);
    Incident incidentOf(const Encounter& met, const char* evidence, std::vector<double> figures) const;

    const Context& context_;
    Results& results_;
    std::map<BallIndex, Contact> open_; ///< By ball a.
    std::vector<Streak> streaks_;       ///< By ball a.
    std::size_t checked_ = 0;
    bool isPlainlyOffNormal_ = false;
    Finding slightGains_; ///< Each within the noise.
};

} // namespace carom::audit
