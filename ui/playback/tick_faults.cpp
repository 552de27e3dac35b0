#include "ui/playback/tick_faults.h"

#include "core/simulation/rules.h"

namespace carom {

bool isClassicRule(std::string_view name) {
    const Rule* rule = findRule(name);
    return rule != nullptr && rule->fixedStep;
}

std::vector<MissedContact> missedAtPlayhead(const Timeline& timeline, const Scene& scene) {
    const Frame* before = timeline.previousTick();
    if (before == nullptr || timeline.isSeeking()) {
        return {};
    }
    return missedContacts(scene, *before, scene.frameStep, timeline.eventAtPlayhead());
}

} // namespace carom
