#include "core/simulation/rules.h"

#include "core/base/phrase.h"
#include "core/base/translatable.h"
#include "core/event_driven/exact_simulator.h"
#include "core/fixed_step/fixed_step_simulator.h"
#include "core/physics/link_problems.h"

#include <algorithm>

namespace carom {
namespace {

template <const classic::Loop& loop>
std::unique_ptr<Simulator> startClassic(const Scene& scene) {
    return startFixedStep(scene, loop);
}

} // namespace

std::span<const Rule> allRules() {
    static constexpr std::array rules{
        Rule{
            exactRuleName, translatable("Catalog", "Exact"),
            translatable(
                "Catalog",
                "Goes from one contact to the next and applies the impulse at the instant of touching. "
                "It misses nothing and keeps energy and momentum, but cannot start from balls that overlap."),
            false, makeExactSimulator, true},
        Rule{"box-reverse", translatable("Catalog", "Bounding squares"),
             translatable("Catalog", "Reverses both balls whenever the squares around them touch. "
                                     "Balls bounce off nothing at the corners, and momentum is not kept."),
             true, startClassic<classic::boxReverse>},
        Rule{"per-axis", translatable("Catalog", "Per-axis formula"),
             translatable("Catalog",
                          "Applies the 1D elastic formula to x and to y whenever two balls touch or overlap. "
                          "A glancing blow comes out as a head-on one, and a pair that still overlaps is "
                          "turned back into itself."),
             true, startClassic<classic::perAxis>},
        Rule{"per-axis-push", translatable("Catalog", "Per-axis with a push"),
             translatable("Catalog",
                          "Lets the faster ball shove the other aside by their overlap, then applies the "
                          "per-axis formula. "
                          "The shove is always diagonal, so balls jump sideways and may still overlap."),
             true, startClassic<classic::perAxisPush>},
        Rule{"per-axis-buggy", translatable("Catalog", "Per-axis, as printed"),
             translatable("Catalog", "The per-axis loop as tutorials print it, which takes each pair twice a "
                                     "tick and has a sign slip. "
                                     "Balls of unequal mass stick together and lose their energy."),
             true, startClassic<classic::perAxisBuggy>},
        Rule{"per-axis-push-buggy", translatable("Catalog", "Per-axis with a push, as printed"),
             translatable("Catalog",
                          "The printed loop with the diagonal shove added to stop the sticking. "
                          "Balls stick far less, but the sign slip still changes their energy and momentum."),
             true, startClassic<classic::perAxisPushBuggy>},
        Rule{"normal-impulse", translatable("Catalog", "Impulse along the normal"),
             translatable(
                 "Catalog",
                 "Moves overlapping balls apart along the line between their centres, and applies the true "
                 "impulse if they approach. "
                 "It finds each contact up to a tick late, and misses balls that pass through each other "
                 "between ticks."),
             true, startClassic<classic::normalImpulse>},
    };
    return rules;
}

const Rule* findRule(std::string_view name) {
    const std::span<const Rule> rules = allRules();
    const auto found = std::ranges::find(rules, name, &Rule::name);
    return found == rules.end() ? nullptr : &*found;
}

std::optional<std::string> featureRefusal(const Scene& scene, std::string_view rule) {
    const Rule* found = findRule(rule);
    return found != nullptr && found->fixedStep ? classicRefusal(scene) : std::nullopt;
}

std::unique_ptr<Simulator> makeSimulator(const Scene& scene) {
    return makeSimulator(scene, scene.rule);
}

std::unique_ptr<Simulator> makeSimulator(const Scene& scene, std::string_view rule) {
    if (const Rule* found = findRule(rule)) {
        if (const auto crowd = tooManyBallsFor(scene)) {
            throw CannotStart(phrase("Core", "The scene is too large: %1.").with(*crowd));
        }
        if (const auto problems = findLinkProblems(scene); !problems.empty() && !found->fixedStep) {
            throw CannotStart(describe(problems.front(), scene));
        }
        return found->start(scene);
    }
    throw CannotStart(phrase("Core", "There is no rule named \"%1\".").with(rule));
}

} // namespace carom
