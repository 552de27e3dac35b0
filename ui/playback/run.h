#pragma once

#include "core/analysis/missed_contacts.h"
#include "core/simulation/rules.h"
#include "core/timeline/timeline.h"

namespace carom {

/// One history of the document's scene: a rule's, or that of a simulator that was given.
struct Run {
    const Frame& start;
    std::string name;                       ///< Of the rule, or of what was given. Empty for no run.
    std::shared_ptr<const Simulator> given; ///< At time 0.
    std::unique_ptr<Timeline> timeline;     ///< Null until time has moved. Lasts until the next edit.

    const Frame& frame() const { return timeline && timeline->isSetUp() ? timeline->frame() : start; }
    bool isAtStart() const { return frame().time == 0 && frame().ledger.collisions() == 0; }
    bool isSeeking() const { return timeline && timeline->isSeeking(); }

    Abilities abilities() const {
        const Rule* rule = findRule(name);
        return given ? given->abilities() : (rule != nullptr ? rule->abilities() : Abilities());
    }

    /// Owns all that it reads, so another thread may call it.
    SimulatorFactory factory() const {
        return [rule = name, origin = given](const Scene& scene) {
            return origin ? origin->clone() : makeSimulator(scene, rule);
        };
    }

    /// The contacts that were missed in the tick that ends at the playhead, if the run has ticks.
    std::vector<MissedContact> missedAtPlayhead(const Scene& scene) const {
        if (!timeline || timeline->isSeeking() || timeline->previousTick() == nullptr) {
            return {};
        }
        return missedContacts(scene, *timeline->previousTick(), scene.frameStep, timeline->eventAtPlayhead());
    }
};

} // namespace carom
