#pragma once

#include "core/recording/audit/edges.h"
#include "core/recording/audit/encounter.h"

namespace carom::audit {

/// What the first few hundred plain collisions tell about all of them.
struct Survey {
    std::vector<double> masses; ///< By ball.
    MassSource massSource = MassSource::Given;
    int massPower = 0;
    bool testsMomentum =
        true;             ///< Otherwise the masses are only good for telling that two kicks are opposite.
    bool isRough = false; ///< Pushes often leave the line of centres, as with friction.
    std::string closestRule;
};

Survey surveyCollisions(const Recording& recording, const Motion& motion, const Edges& edges,
                        const std::function<void(double)>& progress);

struct RuleFit {
    std::string_view rule; ///< Empty if none gives the velocities of most encounters.
    std::size_t score = 0;
};

/// Replays each encounter under each classic rule. A rule that gives the positions too scores higher.
RuleFit closestClassicRule(const std::vector<Encounter>& encounters, const std::vector<double>& masses);

} // namespace carom::audit
