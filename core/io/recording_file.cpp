#include "core/io/recording_file.h"

#include "core/base/number_text.h"
#include "core/base/phrase.h"
#include "core/io/scene_file.h"
#include "core/io/text/csv_text.h"
#include "core/io/text/plain_text.h"
#include "core/io/write/run_csv.h"
#include "core/physics/problems.h"
#include "core/recording/read/row_reader.h"

#include <limits>

namespace carom {
namespace {

LoadedRecording readWholeRecording(TextInput& input, const RecordingOptions& options) try {
    const RecordingLayout layout = readRecordingLayout(input);
    if (options.radii.empty() && !layout.has(Recorded::Radius)) {
        throw FileError(input.name(),
                        phrase("Core",
                               "the file gives no radius; give one in the unit of its positions, as in "
                               "--radius 0.04, or one for each ball, as in --radius 0.04,0.03"));
    }
    LoadedRecording loaded = readRecordedRows(input, layout, std::numeric_limits<std::size_t>::max());
    if (loaded.recording.frames() < 2) {
        throw FileError(
            input.name(),
            phrase("Core", "all rows have the same time, and a recording needs two frames or more"));
    }
    applyRecordingOptions(options, input.name(), loaded);
    for (const RecordedBall& ball : loaded.recording.balls) {
        if (ball.radius == 0) {
            throw FileError(
                input.name(),
                phrase("Core", "ball %1 has no radius; give --radius").with(inQuotes(labelOf(ball))));
        }
    }
    return loaded;
} catch (const std::bad_alloc&) {
    input.fail(input.line(), phrase("Core", "there is not enough memory to read the file"));
}

/// The rows of one ball's track would lie in each other, or share an id.
bool isSoundBallTable(const std::string& path, const std::string& encoding) try {
    Scene scene = loadScene(path, {.encoding = encoding}).scene;
    scene.box.walls = false;
    return !scene.balls.empty() && findProblems(scene, 1).empty();
} catch (const FileError&) {
    return false;
}

} // namespace

bool isRecording(const std::string& path, const std::string& encoding) {
    bool hasHeader = false;
    try {
        for (std::size_t rows = 2000;; rows *= 32) { // The first frame may be long.
            TextInput input(path, {}, encoding, limits::maxRecordingBytes);
            const RecordingLayout layout = readRecordingLayout(input);
            hasHeader = !layout.header.empty();
            const LoadedRecording start = readRecordedRows(input, layout, rows);
            const bool hasBallTwice = start.recording.positions.size() > start.recording.balls.size();
            if (hasBallTwice || start.isWhole) {
                return hasBallTwice;
            }
        }
    } catch (const FileError&) {
        return hasHeader && !isSoundBallTable(path, encoding);
    }
}

LoadedRecording loadRecording(const std::string& path, const RecordingOptions& options) {
    TextInput input(path, options.progress, options.encoding, limits::maxRecordingBytes);
    return readWholeRecording(input, options);
}

LoadedRecording parseRecording(std::string_view text, const std::string& sourceName,
                               const RecordingOptions& options) {
    TextInput input(text, sourceName);
    return readWholeRecording(input, options);
}

LoadedRecording previewRecording(const std::string& path, const RecordingOptions& options) {
    TextInput input(path, options.progress, options.encoding, limits::maxRecordingBytes);
    const RecordingLayout layout = readRecordingLayout(input);
    LoadedRecording loaded = readRecordedRows(input, layout, 20'000);
    applyRecordingOptions(options, input.name(), loaded);
    return loaded;
}

void writeMeasuredCollisions(const Replay& replay, OutputFile& file, const Progress& progress,
                             bool allColumns) {
    Scene scene = sceneOf(replay.recording);
    for (std::size_t i = 0; i < scene.balls.size(); ++i) {
        scene.balls[i].id = replay.recording.balls[i].id;
    }
    std::string text(eventsHeader);
    text.back() = ',';
    file.write(text + "frame,restitution,restitution_sd,time_sd,normal_sd,impulse_sd,energy_lost_sd,"
                      "a_v_before_sd,a_v_after_sd,b_v_before_sd,b_v_after_sd");
    file.write(std::string(allColumns ? eventNatureHeader : "") + '\n');
    for (MeasuredCollision hit : replay.collisions) {
        if (hit.index % 4096 == 0) {
            report(progress, static_cast<double>(hit.index) / static_cast<double>(replay.collisions.size()));
        }
        hit.time += replay.recording.startTime;
        text.clear();
        appendEventRow(text, scene, hit);
        text.back() = ',';
        text += std::to_string(replay.recording.frameNumber(hit.frame)) + ',';
        appendNumber(text, hit.restitution + 0.0);
        Uncertainty& doubt = hit.uncertainty;
        if (hit.isPair() && scene.balls[hit.a.ball].id > scene.balls[hit.b.ball].id) {
            std::swap(doubt.aBefore, doubt.bBefore);
            std::swap(doubt.aAfter, doubt.bAfter);
        }
        for (const float value :
             {doubt.restitution, doubt.time, doubt.normal, doubt.impulse, doubt.energyLost, doubt.aBefore,
              doubt.aAfter, doubt.bBefore, doubt.bAfter}) {
            text += ',' + numberText(value, 2);
        }
        text += ',';
        if (allColumns) {
            appendEventNature(text, scene, hit);
        }
        text.back() = '\n';
        file.write(text);
    }
}

void writeRecordedStates(const Recording& recording, OutputFile& file, const Progress& progress,
                         bool allColumns) {
    file.write(allColumns ? "time,id,x,y,vx,vy,radius,mass,name\n" : "time,id,x,y,vx,vy,radius,mass\n");
    std::string text;
    for (std::size_t frame = 0; frame < recording.frames(); ++frame) {
        report(progress, static_cast<double>(frame) / static_cast<double>(recording.frames()));
        text.clear();
        for (RowIndex row = recording.frameStarts[frame]; row < recording.frameStarts[frame + 1]; ++row) {
            const RecordedBall& ball = recording.balls[recording.rowBalls[row]];
            const Vec2 place = recording.positions[row];
            const Vec2 velocity = recording.velocities[row];
            appendNumber(text, recording.startTime + recording.times[frame]);
            text += ',' + std::to_string(ball.id);
            for (const double value :
                 {place.x, place.y, velocity.x, velocity.y, ball.radius, ball.mass.value_or(1)}) {
                appendNumber(text += ',', value + 0.0);
            }
            text += allColumns ? ',' + csvText(ball.name, ',') + '\n' : "\n";
        }
        file.write(text);
    }
}

} // namespace carom
