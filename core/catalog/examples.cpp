#include "core/catalog/examples.h"

#include "core/catalog/example_scenes.h"

#include <algorithm>

namespace carom {
namespace {

using namespace examples;

constexpr std::string_view twoBalls = "Two balls";
constexpr std::string_view severalBalls = "Several balls";
constexpr std::string_view gases = "Gases";
constexpr std::string_view tutorials = "Tutorial loops";

template <Scene (*build)(std::uint64_t)>
Scene labelled(std::uint64_t seed) {
    const Example& example = *std::ranges::find(allExamples(), &labelled<build>, &Example::make);
    Scene scene = build(seed);
    scene.title = example.title;
    if (example.group == tutorials) {
        scene.view.randomStart = example.name;
    }
    return scene;
}

} // namespace

std::span<const Example> allExamples() {
    // The tutorials' seeds start with no overlap, and show the fault within a second or so.
    static constexpr std::array<Example, 17> all{{
        {"glancing-blow", twoBalls, "Glancing blow", labelled<glancingBlow>},
        {"head-on-equal", twoBalls, "Head-on, equal masses", labelled<headOnEqual>},
        {"heavy-on-light", twoBalls, "Heavy on light", labelled<heavyOnLight>},
        {"light-on-heavy", twoBalls, "Light on heavy", labelled<lightOnHeavy>},
        {"restitution-half", twoBalls, "Restitution 0.5", labelled<restitutionHalf>},
        {"restitution-zero", twoBalls, "Restitution 0", labelled<restitutionZero>},
        {"newtons-cradle", severalBalls, "Newton's cradle", labelled<newtonsCradle>},
        {"one-hits-two", severalBalls, "One hits two", labelled<oneHitsTwo>},
        {"pool-break", severalBalls, "Pool break", labelled<poolBreak>},
        {"counting-pi", severalBalls, "Counting pi", labelled<countingPi>},
        {"maxwell-boltzmann", gases, "Reaching Maxwell-Boltzmann", labelled<maxwellBoltzmann>},
        {"two-gases", gases, "Two gases mixing", labelled<twoGases>},
        {"brownian-motion", gases, "Brownian motion", labelled<brownianMotion>},
        {"inelastic-clustering", gases, "Inelastic clustering", labelled<inelasticClustering>},
        {"three-squares", tutorials, "Three squares in disguise", labelled<threeSquares>, 12076},
        {"five-that-stick", tutorials, "Five that stick", labelled<fiveThatStick>, 2229},
        {"ten-with-a-push", tutorials, "Ten with a push", labelled<tenWithAPush>, 13458},
    }};
    return all;
}

const Example* findExample(std::string_view name) {
    const std::span<const Example> all = allExamples();
    const auto found = std::ranges::find(all, name, &Example::name);
    return found == all.end() ? nullptr : &*found;
}

Scene makeExample(const Example& example) {
    return example.make(example.defaultSeed);
}

} // namespace carom
