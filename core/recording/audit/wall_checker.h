#pragma once

#include "core/recording/audit/results.h"

namespace carom::audit {

/// Measures what walls do to balls, and checks it if the box is known.
class WallChecker {
public:
    WallChecker(const Context& context, Results& results);

    /// For a turned ball that touched no other. False if no wall explains the turn.
    bool takeTurn(const Mover& mover, const Step& step);

    void watchForEscapes(const Step& step);

    /// Reports the gains of energy, after the pairs' have been weighed.
    void finish(Audit& audit);

private:
    void checkSticking(const Mover& mover, const MeasuredCollision& hit, const Step& step);
    void checkEnergy(const Mover& mover, const MeasuredCollision& hit, const Step& step);

    const Context& context_;
    Results& results_;
    Results gains_{0};
    Results slightGains_{0};    ///< They count only if they recur.
    std::size_t floorHits_ = 0; ///< In which a slight gain would have shown.
    std::vector<Streak> streaks_;
    std::vector<std::int8_t> framesOutside_; ///< In a row; -1 if it has escaped, or has never been inside.
};

} // namespace carom::audit
