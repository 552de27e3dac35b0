#include "tests/support/reader_checks.h"

#include "core/io/ball_table.h"
#include "core/io/scene_file.h"
#include "core/scene/limits.h"

#include <numeric>

namespace carom::test {
namespace {

std::string roundTripFault(Scene scene) try {
    if (const auto broken = brokenLimit(scene)) {
        return "accepted past a limit: " + *broken;
    }
    if (parseScene(sceneText(scene), "again.carom").scene != scene) {
        return "changed by a scene file";
    }
    scene.massLaw = {};
    std::vector<BallIndex> all(scene.balls.size());
    std::iota(all.begin(), all.end(), 0);
    for (const char separator : {',', ';', '\t'}) {
        if (parsePastedBalls(ballTableText(scene, all, separator), {}, "again.csv") != scene.balls) {
            return "changed by a ball table";
        }
    }
    return {};
} catch (const FileError& error) {
    return std::string("cannot be read again: ") + error.what();
}

} // namespace

ReaderVerdict judgeReader(std::string_view bytes, const std::string& fileName) try {
    return {true, roundTripFault(parseScene(bytes, fileName).scene)};
} catch (const FileError& error) {
    const std::string message = error.what();
    const bool isClear = message.starts_with(fileName + ": ") && message.size() < 600 &&
                         message.find('\n') == std::string::npos;
    return {false, isClear ? "" : "unclear message: " + message};
}

} // namespace carom::test
