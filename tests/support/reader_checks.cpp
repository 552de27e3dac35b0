#include "tests/support/reader_checks.h"

#include "core/analysis/audit.h"
#include "core/io/ball_table.h"
#include "core/io/recording_file.h"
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
    for (Ball& ball : scene.balls) {
        ball.unknownKeys = {};
    }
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

std::string recordingFault(std::string_view bytes, const std::string& fileName) {
    RecordingOptions options;
    if (bytes.find("radius") == std::string_view::npos) {
        options.radii.assign(bytes.size() % 2, 0.04);
    } else if (bytes.size() % 2 == 0) {
        options.box = Box{};
    }
    const Audit audit = auditRecording(parseRecording(bytes, fileName, options).recording);
    const Recording& recording = audit.replay->recording;
    const auto player = playRecording(audit.replay);
    Frame frame;
    for (const double time : {recording.times.back() / 3, recording.times.back()}) {
        player->advance({.time = time}, unlimited, nullptr);
        player->sample(time, frame);
        for (const BallState& ball : frame.balls) {
            if (!std::isfinite(length(ball.position) + length(ball.velocity) + frame.ledger.energyLost)) {
                return "plays back a number that is not finite";
            }
        }
    }
    return frame.ledger.collisions() == audit.pairCollisions + audit.wallCollisions
               ? ""
               : "does not play back every collision";
}

} // namespace

ReaderVerdict judgeReader(std::string_view bytes, const std::string& fileName) try {
    return {true, fileName.ends_with(".log") ? recordingFault(bytes, fileName)
                                             : roundTripFault(parseScene(bytes, fileName).scene)};
} catch (const MissingRadius&) {
    return {false, ""};
} catch (const FileError& error) {
    const std::string message = error.what();
    const bool isClear = message.starts_with(fileName + ": ") && message.size() < 1600 &&
                         message.find('\n') == std::string::npos;
    return {false, isClear ? "" : "unclear message: " + message};
}

} // namespace carom::test
