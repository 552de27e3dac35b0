// Fills the current folder with seeded scenes of every kind. They go to other platforms as files, since
// making them takes the C library's functions.

#include "core/io/scene_file.h"
#include "tests/support/mechanisms.h"
#include "tests/support/random_scenes.h"

using namespace carom;

int main() {
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        const std::string ending = '-' + std::to_string(seed) + ".carom";
        saveScene(test::scatteredScene(seed), "scattered" + ending);
        saveScene(test::crowdedScene(seed), "crowded" + ending);
        saveScene(test::snappedWorld(seed), "snapped" + ending);
        saveScene(test::curvedWorld(seed), "curved" + ending);
        saveScene(test::mixedMechanism(seed), "mechanism" + ending);
    }
    saveScene(test::withMixedMasses(test::fallingPile(150, 0.3, 0.2)), "pile.carom");
    saveScene(test::pouredIntoBowl(60, 0.3), "bowl.carom");
    saveScene(test::gasOfAllSizes(2000, 30, 1), "sizes.carom");
    saveScene(test::slidingPucks(50), "pucks.carom");
    saveScene(test::wreckingBall(4), "wreck.carom");
}
