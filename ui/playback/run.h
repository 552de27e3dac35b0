#pragma once

#include "core/analysis/missed_contacts.h"
#include "core/analysis/what_if.h"
#include "core/simulation/rules.h"
#include "core/timeline/timeline.h"
#include "ui/document/scene_edit.h"

#include <algorithm>

namespace carom {

/// One history of the document's scene: a rule's, or that of a simulator that was given.
struct Run {
    const Frame& start;
    std::string name;                       ///< Of the rule, or of what was given. Empty for no run.
    std::shared_ptr<const Simulator> given; ///< At time 0.
    std::unique_ptr<Timeline> timeline;     ///< Null until time has moved. Lasts until the next edit.

    std::shared_ptr<const Audit> audit; ///< Of the recording that it plays, or branches off.
    double branchTime = never;          ///< From here on the rule runs, and not the recording.

    /// The same history, with no timeline yet.
    Run twinFrom(const Frame& sameStart) const {
        return {sameStart, name, given, nullptr, audit, branchTime};
    }

    const Frame& frame() const { return timeline && timeline->isSetUp() ? timeline->frame() : start; }
    bool isAtStart() const { return frame().time == 0 && frame().ledger.collisions() == 0; }
    bool isSeeking() const { return timeline && timeline->isSeeking(); }

    Abilities abilities() const {
        const Rule* rule = findRule(name);
        if (audit && !given) {
            return {.exact = rule != nullptr && rule->abilities().exact,
                    .endTime = audit->replay->recording.times.back()};
        }
        return given ? given->abilities() : (rule != nullptr ? rule->abilities() : Abilities());
    }

    /// Owns all that it reads, so another thread may call it.
    SimulatorFactory factory() const {
        return [rule = name, origin = given, audit = audit, time = branchTime](const Scene& scene) {
            if (origin) {
                return origin->clone();
            }
            return audit ? branchOff(*audit, time, rule) : makeSimulator(scene, rule);
        };
    }

    void startTimeline(std::shared_ptr<const Scene> scene, TimelineOptions options = {}) {
        options.isSampled = audit != nullptr;
        timeline = std::make_unique<Timeline>(std::move(scene), factory(), options);
    }

    /// A recording lacks a ball then, so no total is known.
    bool lacksBallsAt(double time) const {
        return audit && !audit->replay->recording.hasAllAt(std::min(time, branchTime));
    }

    /// The balls that a recording lacks at the playhead, sorted.
    std::vector<BallIndex> absentBalls() const {
        std::vector<BallIndex> absent;
        if (audit) {
            const Recording& recording = audit->replay->recording;
            std::ranges::set_difference(indexRange(0, recording.balls.size()),
                                        recording.ballsAt(std::min(frame().time, branchTime)),
                                        std::back_inserter(absent));
        }
        return absent;
    }

    std::vector<Collision> eventAtPlayhead() const {
        return timeline ? timeline->eventAtPlayhead() : std::vector<Collision>();
    }

    /// The contacts that were missed in the tick that ends at the playhead, if the run has ticks.
    std::vector<MissedContact> missedAtPlayhead(const Scene& scene) const {
        if (!timeline || timeline->isSeeking() || timeline->previousTick() == nullptr) {
            return {};
        }
        return missedContacts(scene, *timeline->previousTick(), scene.frameStep, eventAtPlayhead());
    }
};

} // namespace carom
