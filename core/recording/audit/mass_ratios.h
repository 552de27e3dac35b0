#pragma once

#include "core/recording/audit/encounter.h"

#include <numeric>

namespace carom::audit {

/// The ratios of mass that the collisions so far imply, in a union-find forest. With no masses given, a pair
/// has only lost momentum if its kicks contradict these.
class MassRatios {
public:
    explicit MassRatios(std::size_t balls) : parents_(balls), logRatios_(balls) {
        std::iota(parents_.begin(), parents_.end(), 0);
    }

    /// Both take an encounter whose kicks are opposite.
    bool allow(const Encounter& met) const {
        const auto [a, b] = std::pair{rootOf(met.a.ball), rootOf(met.b.ball)};
        return a.ball != b.ball || met.isBalanced(1, std::exp(b.logRatio - a.logRatio), 0.03);
    }

    void learn(const Encounter& met) {
        const auto [a, b] = std::pair{rootOf(met.a.ball), rootOf(met.b.ball)};
        const double kickA = length(met.a.kick());
        const double kickB = length(met.b.kick());
        if (a.ball != b.ball && std::min(kickA, kickB) > 200 * met.changeNoise()) {
            parents_[b.ball] = a.ball;
            logRatios_[b.ball] = static_cast<float>(std::log(kickA / kickB) + a.logRatio - b.logRatio);
        }
    }

private:
    struct Root {
        BallIndex ball = 0;
        double logRatio = 0; ///< Of the mass that was asked about, to this one's.
    };

    /// Halves the path as it goes.
    Root rootOf(BallIndex ball) const {
        double logRatio = 0;
        for (; parents_[ball] != ball; ball = parents_[ball]) {
            logRatios_[ball] += logRatios_[parents_[ball]];
            parents_[ball] = parents_[parents_[ball]];
            logRatio += logRatios_[ball];
        }
        return {ball, logRatio};
    }

    mutable std::vector<BallIndex> parents_;
    mutable std::vector<float> logRatios_; ///< To the parent's mass.
};

} // namespace carom::audit
