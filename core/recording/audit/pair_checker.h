#pragma once

#include "core/recording/audit/mass_ratios.h"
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

    /// Withdraws the findings that chance, friction or things outside the recording explain. Such things
    /// turned a lone ball `strays` times in `moves` steps of a ball.
    void finish(std::uint64_t strays, std::uint64_t moves, Audit& audit);

private:
    struct Contact {
        Encounter met;
        std::size_t lastFrame = 0;
    };

    bool keepsMomentum(const Encounter& met) const;
    Vec2 momentumMade(const Encounter& met) const;
    bool isClosedSystem(const Encounter& met) const;
    Results& resultsFor(const Encounter& met);
    bool mayBeBarrier(std::uint64_t strays) const;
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
    MassRatios massRatios_;
    std::size_t checked_ = 0;

    // Of encounters in which momentum is made, as a barrier that is not in the recording would do too:
    Results openSystems_{0};
    std::vector<bool> isStreakOpen_; ///< By ball a: one of its turns was such.
    std::size_t pushedUp_ = 0;       ///< Against gravity.
    std::size_t pushedOtherwise_ = 0;
    std::size_t closedSystems_ = 0; ///< All other encounters.
    bool isPlainlyOffNormal_ = false;
    Finding slightGains_; ///< Each within the noise.
};

} // namespace carom::audit
