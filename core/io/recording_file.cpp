#include "core/io/recording_file.h"

#include "core/base/number_text.h"
#include "core/base/phrase.h"
#include "core/io/scene_file.h"
#include "core/io/text/csv_text.h"
#include "core/io/text/plain_text.h"
#include "core/io/write/run_csv.h"
#include "core/physics/problems.h"
#include "core/recording/read/other_formats.h"
#include "core/recording/read/row_reader.h"

#include <algorithm>
#include <limits>

namespace carom {
namespace {

/// Where `read` fails on a file of another known kind, the message says what that is.
template <typename Read>
auto explainingOtherFormats(TextInput& input, Read read) {
    const std::string advice = adviceOnOtherFormat(input);
    try {
        return read();
    } catch (const FileError&) {
        if (advice.empty()) {
            throw;
        }
        throw FileError(input.name(), advice);
    } catch (const std::bad_alloc&) {
        input.fail(input.line(), phrase("Core", "there is not enough memory to read the file"));
    }
}

LoadedRecording readRecording(TextInput& input, const RecordingOptions& options, std::size_t mostRows) {
    auto [layout, loaded] = explainingOtherFormats(input, [&] {
        const RecordedTable table = readRecordedTable(input);
        RecordingLayout tracks = layoutOf(table, options, input);
        LoadedRecording rows = readRecordedRows(input, table, tracks, options, mostRows);
        return std::pair{std::move(tracks), std::move(rows)};
    });
    applyRecordingOptions(options, layout, input.name(), loaded);
    return std::move(loaded);
}

LoadedRecording readWholeRecording(TextInput& input, const RecordingOptions& options) {
    LoadedRecording loaded = readRecording(input, options, std::numeric_limits<std::size_t>::max());
    if (loaded.recording.frames() < 2) {
        throw FileError(
            input.name(),
            phrase("Core", "all rows have the same time, and a recording needs two frames or more"));
    }
    const std::vector<RecordedBall>& balls = loaded.recording.balls;
    if (const auto ball = std::ranges::find(balls, 0.0, &RecordedBall::radius);
        ball != balls.end() && std::ranges::max(balls, {}, &RecordedBall::radius).radius > 0) {
        throw FileError(
            input.name(),
            phrase("Core", "ball %1 has no radius; give --radius").with(inQuotes(labelOf(*ball))));
    }
    return loaded;
}

/// Whether two columns or more change little from row to row, as a track does and a list of balls does not.
bool hasTracks(const RecordedTable& table) {
    int tracks = 0;
    for (std::size_t column = 0; column < std::min<std::size_t>(table.width, 20); ++column) {
        std::vector<double> values = table.numbersIn(column);
        std::erase_if(values, [](double value) { return std::isnan(value); });
        double near = 0;
        double far = 0;
        for (std::size_t k = 8; k < values.size(); ++k) {
            near += std::abs(values[k] - values[k - 1]);
            far += std::abs(values[k] - values[k - 8]);
        }
        tracks += values.size() >= 20 && far > 2 * near ? 1 : 0;
    }
    return tracks >= 2;
}

/// For a table in no documented layout.
bool mayHoldTracks(const RecordedTable& table) {
    const RecordingLayout likely = suggestedLayout(table);
    const bool hasClock =
        !likely.empty() && (likely[0].has(Recorded::Time) || likely[0].has(Recorded::Frame));
    const bool hasSizes = std::ranges::count(table.headings, Recorded::Radius, &RecordedHeading::what) > 0;
    return !table.startsWithCount && (hasClock || (!hasSizes && hasTracks(table)));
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
    bool isAttempt = false;
    try {
        for (std::size_t rows = 2000;; rows *= 32) { // The first frame may be long.
            TextInput input(path, {}, encoding, limits::maxRecordingBytes);
            isAttempt = !adviceOnOtherFormat(input).empty();
            const RecordedTable table = readRecordedTable(input);
            const NamedLayout layout = layoutFromHeadings(table, true);
            if (!layout.doubt.empty()) {
                isAttempt = isAttempt || mayHoldTracks(table);
                break;
            }
            isAttempt = !table.header.empty();
            const LoadedRecording start = readRecordedRows(input, table, layout.tracks, {}, rows);
            const bool hasBallTwice = start.recording.positions.size() > start.recording.balls.size();
            const bool numbersRows =
                !layout.tracks[0].has(Recorded::Id) &&
                std::ranges::count(table.headings, Recorded::Id, &RecordedHeading::what) > 0;
            if (hasBallTwice || start.isWhole) {
                return hasBallTwice && !(numbersRows && isSoundBallTable(path, encoding));
            }
        }
    } catch (const FileError&) {
        // What was seen up to the fault decides.
    }
    return isAttempt && !isSoundBallTable(path, encoding);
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

ColumnPreview previewColumns(const std::string& path, const std::string& encoding) {
    constexpr std::size_t mostRows = 8;
    TextInput input(path, {}, encoding, limits::maxRecordingBytes);
    const RecordedTable table = explainingOtherFormats(input, [&input] {
        RecordedTable start = readRecordedTable(input);
        if (start.rows.empty()) {
            input.fail(input.line(), phrase("Core", "the recording has no rows with a position"));
        }
        return start;
    });
    const NamedLayout named = layoutFromHeadings(table, false);
    ColumnPreview preview{usesOf(table, named.doubt.empty() ? named.tracks : suggestedLayout(table)),
                          named.doubt.empty(),
                          {},
                          input.hasUndecodedBytes()};
    for (std::size_t k = 0; k < std::min(table.rows.size(), mostRows); ++k) {
        preview.rows.push_back(table.rows[k].cells);
    }
    return preview;
}

LoadedRecording previewRecording(const std::string& path, const RecordingOptions& options) {
    TextInput input(path, options.progress, options.encoding, limits::maxRecordingBytes);
    return readRecording(input, options, 40'000);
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
    file.write(std::string(allColumns ? eventNatureHeader : "") + ",duration,mean_force\n");
    for (MeasuredCollision hit : replay.collisions) {
        if (hit.index % 4096 == 0) {
            report(progress, static_cast<double>(hit.index) / static_cast<double>(replay.collisions.size()));
        }
        hit.time += replay.recording.startTime;
        text.clear();
        appendEventRow(text, scene, hit);
        text.back() = ',';
        text += std::to_string(replay.recording.frameNumber(hit.frame)) + ',';
        text += hit.problem == nullptr ? exactNumberText(hit.restitution + 0.0) : "";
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
        text.back() = ',';
        text += hit.duration > 0 ? numberText(hit.duration, 3) + ',' : ",";
        file.write(text + (hit.meanForce() ? numberText(*hit.meanForce(), 3) : "") + '\n');
    }
}

void writeRecordedTotals(const std::shared_ptr<const Replay>& replay, const Scene& scene, OutputFile& file,
                         const Progress& progress, bool allColumns) {
    const RunColumns columns = allColumns || scene.gravity != Vec2{} ? RunColumns::All : RunColumns::Version1;
    const std::string header = totalsHeaderFor(columns);
    const std::string blanks(static_cast<std::size_t>(std::ranges::count(header, ',')), ',');
    const std::unique_ptr<Simulator> player = playRecording(replay);
    Frame frame;
    file.write(header);
    for (const double time : replay->recording.times) {
        report(progress, time / replay->recording.times.back());
        std::string row;
        if (replay->recording.hasAllAt(time)) {
            player->advance({.time = time}, unlimited, nullptr);
            player->sample(time, frame);
            appendTotalsRow(row, scene, frame, columns);
        } else {
            appendNumber(row, time);
            row += blanks + '\n';
        }
        file.write(row);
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
