#pragma once

#include "core/analysis/audit/casebook.h"

namespace carom::audit {

/// Measures what walls do to balls, and judges it if the box is known.
class WallJudge {
public:
    WallJudge(const Background& known, Casebook& book);

    /// For a turned ball that touched no other. False if no wall explains the turn.
    bool takeTurn(const Mover& mover, const Step& step);

    void watchForEscapes(const Step& step);

private:
    void judge(const Mover& mover, const MeasuredCollision& hit, const Step& step);

    const Background& known_;
    Casebook& book_;
    std::vector<Streak> streaks_;
    std::vector<std::int8_t> framesOutside_; ///< In a row; -1 if it has escaped, or has never been inside.
};

} // namespace carom::audit
