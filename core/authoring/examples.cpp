#include "core/authoring/examples.h"

#include "core/authoring/examples/scenes.h"
#include "core/base/translatable.h"

#include <algorithm>

namespace carom {
namespace {

using namespace examples;

constexpr std::string_view twoBalls = translatable("Catalog", "Two balls");
constexpr std::string_view severalBalls = translatable("Catalog", "Several balls");
constexpr std::string_view falling = translatable("Catalog", "Gravity");
constexpr std::string_view rolling = translatable("Catalog", "Spin and friction");
constexpr std::string_view linked = translatable("Catalog", "Strings and springs");
constexpr std::string_view curved = translatable("Catalog", "Curved tracks");
constexpr std::string_view onATable = translatable("Catalog", "On a table");
constexpr std::string_view pushed = translatable("Catalog", "Pushes");
constexpr std::string_view obstacles = translatable("Catalog", "Pins and barriers");
constexpr std::string_view tutorials = translatable("Catalog", "Tutorial loops");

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
    static constexpr std::array<Example, 43> all{{
        {"glancing-blow", twoBalls, translatable("Catalog", "Glancing blow"), labelled<glancingBlow>},
        {"head-on-equal", twoBalls, translatable("Catalog", "Head-on, equal masses"), labelled<headOnEqual>},
        {"heavy-on-light", twoBalls, translatable("Catalog", "Heavy on light"), labelled<heavyOnLight>},
        {"light-on-heavy", twoBalls, translatable("Catalog", "Light on heavy"), labelled<lightOnHeavy>},
        {"restitution-half", twoBalls, translatable("Catalog", "Restitution 0.5"), labelled<restitutionHalf>},
        {"restitution-zero", twoBalls, translatable("Catalog", "Restitution 0"), labelled<restitutionZero>},
        {"crash", twoBalls, translatable("Catalog", "Crash at a crossing"), labelled<crashAtACrossing>},
        {"explosion", twoBalls, translatable("Catalog", "Explosion"), labelled<explosion>},
        {"newtons-cradle", severalBalls, translatable("Catalog", "Newton's cradle"), labelled<newtonsCradle>},
        {"one-hits-two", severalBalls, translatable("Catalog", "One hits two"), labelled<oneHitsTwo>},
        {"pool-break", severalBalls, translatable("Catalog", "Pool break"), labelled<poolBreak>},
        {"counting-pi", severalBalls, translatable("Catalog", "Counting pi"), labelled<countingPi>},
        {"bouncing-ball", falling, translatable("Catalog", "Bouncing ball"), labelled<bouncingBall>},
        {"stacked-drop", falling, translatable("Catalog", "A light ball on a heavy one"),
         labelled<stackedDrop>},
        {"falling-target", falling, translatable("Catalog", "Aiming at a falling ball"),
         labelled<fallingTarget>},
        {"ramp-race", rolling, translatable("Catalog", "Ring, disk and sphere"), labelled<rampRace>},
        {"sliding-into-rolling", rolling, translatable("Catalog", "Sliding into rolling"),
         labelled<slidingIntoRolling>},
        {"backspin", rolling, translatable("Catalog", "Backspin"), labelled<backspin>},
        {"stick-and-spin", rolling, translatable("Catalog", "A pair sticks and spins"),
         labelled<stickAndSpin>},
        {"cradle-on-strings", linked, translatable("Catalog", "A cradle on strings"),
         labelled<cradleOnStrings>},
        {"ballistic-pendulum", linked, translatable("Catalog", "Ballistic pendulum"),
         labelled<ballisticPendulum>},
        {"pendulum-and-block", linked, translatable("Catalog", "A pendulum strikes a block"),
         labelled<pendulumAndBlock>},
        {"spring-bumper", linked, translatable("Catalog", "Carts with a spring bumper"),
         labelled<springBumper>},
        {"block-and-spring", linked, translatable("Catalog", "A block fired into a spring"),
         labelled<blockAndSpring>},
        {"loop-the-loop", curved, translatable("Catalog", "Loop-the-loop"), labelled<loopTheLoop>},
        {"ramp-then-hit", curved, translatable("Catalog", "Down a ramp, then a hit"), labelled<rampThenHit>},
        {"skid-marks", onATable, translatable("Catalog", "Skid marks"), labelled<skidMarks>},
        {"stop-follow-draw", onATable, translatable("Catalog", "Stop, follow and draw"),
         labelled<stopFollowDraw>},
        {"break-on-cloth", onATable, translatable("Catalog", "A break on cloth"), labelled<breakOnCloth>},
        {"bursting-shell", pushed, translatable("Catalog", "A shell bursts in three"),
         labelled<burstingShell>},
        {"skaters", pushed, translatable("Catalog", "Skaters push apart"), labelled<skaters>},
        {"galton-board", obstacles, translatable("Catalog", "Galton board"), labelled<galtonBoard>},
        {"hourglass", obstacles, translatable("Catalog", "Hourglass"), labelled<hourglass>},
        {"sinai-billiard", obstacles, translatable("Catalog", "Sinai's billiard"), labelled<sinaiBilliard>},
        {"maxwell-boltzmann", gasExamples, translatable("Catalog", "Reaching Maxwell-Boltzmann"),
         labelled<maxwellBoltzmann>},
        {"two-gases", gasExamples, translatable("Catalog", "Two gases mixing"), labelled<twoGases>},
        {"brownian-motion", gasExamples, translatable("Catalog", "Brownian motion"),
         labelled<brownianMotion>},
        {"inelastic-clustering", gasExamples, translatable("Catalog", "Inelastic clustering"),
         labelled<inelasticClustering>},
        {"leaking-gas", gasExamples, translatable("Catalog", "Gas leaking through a hole"),
         labelled<leakingGas>},
        {"atmosphere", gasExamples, translatable("Catalog", "An atmosphere"), labelled<atmosphere>},
        {"three-squares", tutorials, translatable("Catalog", "Three squares in disguise"),
         labelled<threeSquares>, 12076},
        {"five-that-stick", tutorials, translatable("Catalog", "Five that stick"), labelled<fiveThatStick>,
         2229},
        {"ten-with-a-push", tutorials, translatable("Catalog", "Ten with a push"), labelled<tenWithAPush>,
         13458},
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
