#include "core/catalog/rules.h"

#include "core/event_driven/exact_simulator.h"

#include <algorithm>

namespace carom {

std::span<const Rule> allRules() {
    static constexpr std::array rules{
        Rule{exactRuleName, "Exact",
             "Goes from one contact to the next and applies the impulse at the instant of touching.", false,
             makeExactSimulator},
    };
    return rules;
}

const Rule* findRule(std::string_view name) {
    const std::span<const Rule> rules = allRules();
    const auto found = std::ranges::find(rules, name, &Rule::name);
    return found == rules.end() ? nullptr : &*found;
}

std::unique_ptr<Simulator> makeSimulator(const Scene& scene) {
    return makeSimulator(scene, scene.rule);
}

std::unique_ptr<Simulator> makeSimulator(const Scene& scene, std::string_view rule) {
    if (const Rule* found = findRule(rule)) {
        return found->start(scene);
    }
    throw CannotStart("There is no rule named \"" + std::string(rule) + "\".");
}

} // namespace carom
