// Prints a hash of the history of each example, or of each scene file in the folder that is given. Every
// platform must print the same. If `pinned-hashes.txt` differs, saved scenes no longer replay as they did.

#include "core/authoring/examples.h"
#include "core/io/scene_file.h"
#include "core/simulation/rules.h"
#include "tests/support/runs.h"

#include <filesystem>
#include <iostream>
#include <set>

using namespace carom;

namespace {

void printHash(std::string_view name, const Scene& scene) {
    const test::History history = test::runTo(*makeSimulator(scene), {.time = 10, .collisions = 3000});
    std::cout << name << ' ' << std::hex << test::hashOf(history) << '\n';
}

void printBuiltInHashes() {
    for (const Example& example : allExamples()) {
        printHash(example.name, makeExample(example));
    }
    // These take a power, a sine and a cosine, which are not the C library's.
    Scene aimed =
        parseScene("x,y,radius,speed,direction\n1,1,0.3,5,33\n3,2,0.7,4,197\n2,4,0.45,3,-71\n", "a.csv")
            .scene;
    aimed.massLaw.power = 2.37;
    printHash("speeds-and-directions", aimed);
}

} // namespace

int main(int argc, char** argv) {
    if (argc == 1) {
        printBuiltInHashes();
        return 0;
    }
    const std::filesystem::directory_iterator files(argv[1]);
    for (const std::filesystem::path& path : std::set<std::filesystem::path>(begin(files), end(files))) {
        printHash(path.stem().string(), loadScene(path.string()).scene);
    }
}
