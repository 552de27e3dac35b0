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

private:
    void check(const Mover& mover, const MeasuredCollision& hit, const Step& step);

    const Context& context_;
    Results& results_;
    std::vector<Streak> streaks_;
    std::vector<std::int8_t> framesOutside_; ///< In a row; -1 if it has escaped, or has never been inside.
};

} // namespace carom::audit
