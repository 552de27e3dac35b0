#include "core/base/number_text.h"
#include "core/base/phrase.h"
#include "core/base/translatable.h"
#include "core/recording/read/row_reader.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace carom {
namespace {

/// A loop that reads the clock for each row gives every ball a time of its own.
void joinRowsOfOneStep(Recording& recording) {
    const std::size_t rows = recording.positions.size();
    std::vector<std::size_t> seenIn(recording.balls.size());
    std::deque<double> times{recording.times.front()};
    std::deque<RowIndex> starts{0};
    std::size_t splitFrames = 0;
    if (recording.frames() * recording.balls.size() < 3 * rows / 2) {
        return;
    }
    for (std::size_t frame = 0; frame < recording.frames(); ++frame) {
        const auto first = recording.rowBalls.begin() + recording.frameStarts[frame];
        const auto last = recording.rowBalls.begin() + recording.frameStarts[frame + 1];
        if (std::any_of(first, last, [&](BallIndex ball) { return seenIn[ball] == times.size(); })) {
            times.push_back(recording.times[frame]);
            starts.push_back(recording.frameStarts[frame]);
        } else {
            ++splitFrames;
        }
        std::for_each(first, last, [&](BallIndex ball) { seenIn[ball] = times.size(); });
    }
    if (2 * splitFrames > times.size() && times.size() > 2) {
        starts.push_back(static_cast<RowIndex>(rows));
        recording.times = std::move(times);
        recording.frameStarts = std::move(starts);
    }
}

/// The time between frames, where a longer pause stands for several.
double tickOf(const Recording& recording) {
    std::vector<double> steps(std::min<std::size_t>(recording.frames(), 1001));
    std::adjacent_difference(recording.times.begin(), recording.times.begin() + std::ssize(steps),
                             steps.begin());
    const auto middle = steps.begin() + std::ssize(steps) / 2;
    std::nth_element(steps.begin() + 1, middle, steps.end());
    double ticks = 0;
    for (std::size_t k = 1; k < recording.frames(); ++k) {
        ticks += std::max(1.0, std::round((recording.times[k] - recording.times[k - 1]) / *middle));
    }
    return (recording.times.back() - recording.times.front()) / ticks;
}

void setRecordedTimes(const RecordingOptions& options, const std::string& fileName, LoadedRecording& loaded) {
    Recording& recording = loaded.recording;
    const double unit =
        loaded.has.time && options.frameStep && recording.frames() > 1 ? tickOf(recording) : 1;
    const double factor = options.frameStep.value_or(1) / unit;
    const double first = recording.times.front();
    recording.startTime = factor * first;
    recording.rounding.time *= loaded.has.time ? factor : 0;
    double previous = -1;
    for (double& time : recording.times) {
        const double written = std::exchange(time, factor * (time - first));
        if (!(time - previous >= 1 / limits::maxRecordedValue && time <= limits::maxRecordedValue)) {
            throw FileError(fileName, phrase("Core", "the frame at %1 must come 1e-15 s or more after the "
                                                     "last, and within 1e15 s of the first")
                                          .with(exactNumberText(written)));
        }
        previous = time;
    }
}

/// Drops the frames outside the span, and the balls that are only in those.
void cutToSpan(const RecordingOptions& options, const std::string& fileName, LoadedRecording& loaded) {
    Recording& all = loaded.recording;
    const double margin = 1e-6 * all.frameStep();
    const auto placeOf = [&all](double time) {
        return static_cast<std::size_t>(std::ranges::lower_bound(all.times, time - all.startTime) -
                                        all.times.begin());
    };
    const std::size_t first = placeOf(options.from.value_or(-never) - margin);
    const std::size_t end = placeOf(options.to.value_or(never) + margin);
    if (end < first + 2) {
        throw FileError(fileName,
                        phrase("Core", "the span holds fewer than two frames; the times run from %1 to %2")
                            .with(numberText(all.startTime), numberText(all.startTime + all.times.back())));
    }
    Recording part{.box = all.box,
                   .rounding = all.rounding,
                   .isOnLine = all.isOnLine,
                   .startTime = all.startTime + all.times[first],
                   .firstFrameNumber = all.frameNumber(first),
                   .frameNumberStep = all.frameNumberStep};
    std::vector<std::optional<BallIndex>> places(all.balls.size());
    for (std::size_t frame = first; frame < end; ++frame) {
        for (RowIndex row = all.frameStarts[frame]; row < all.frameStarts[frame + 1]; ++row) {
            std::optional<BallIndex>& place = places[all.rowBalls[row]];
            if (!place) {
                place = static_cast<BallIndex>(part.balls.size());
                part.balls.push_back(all.balls[all.rowBalls[row]]);
            }
            part.rowBalls.push_back(*place);
            part.positions.push_back(all.positions[row]);
            if (!all.velocities.empty()) {
                part.velocities.push_back(all.velocities[row]);
            }
        }
        part.endFrame(all.times[frame] - all.times[first]);
    }
    all = std::move(part);
}

std::vector<std::size_t> inOrderOfIds(const std::vector<RecordedBall>& balls) {
    std::vector<std::size_t> order(balls.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&balls](std::size_t ball) { return balls[ball].id; });
    return order;
}

void reverseTracks(const std::vector<std::size_t>& numbers, bool isUpright, const std::string& fileName,
                   Recording& recording) {
    const std::vector<std::size_t> order = inOrderOfIds(recording.balls);
    for (const std::size_t number : numbers) {
        if (number < 1 || number > order.size()) {
            throw FileError(fileName, phrase("Core", "there is no track %1 to reverse; they go from 1 to %2")
                                          .with(number, order.size()));
        }
        recording.balls[order[number - 1]].hasOwnZero = true;
    }
    std::vector<std::optional<double>> starts(recording.balls.size()); // Each is mirrored about its own.
    double Vec2::*axis = isUpright ? &Vec2::y : &Vec2::x;
    for (RowIndex row = 0; row < recording.positions.size(); ++row) {
        if (const BallIndex ball = recording.rowBalls[row]; recording.balls[ball].hasOwnZero) {
            double& place = recording.positions[row].*axis;
            starts[ball] = starts[ball].value_or(place);
            place = 2 * *starts[ball] - place;
            if (!recording.velocities.empty()) {
                recording.velocities[row].*axis *= -1;
            }
        }
    }
}

template <typename Assign>
void giveEachBall(const std::vector<double>& values, std::string_view option, const std::string& fileName,
                  LoadedRecording& loaded, Assign assign) {
    std::vector<RecordedBall>& balls = loaded.recording.balls;
    if (values.size() > 1 &&
        (loaded.isWhole ? values.size() != balls.size() : values.size() < balls.size())) {
        throw FileError(fileName,
                        phrase("Core", "%1 gives %2 values, and the number of balls is %3; give one for all, "
                                       "or one for each, or choose the balls' columns with --track")
                            .with(option, values.size(), balls.size()));
    }
    const std::vector<std::size_t> order = values.empty() ? std::vector<std::size_t>() : inOrderOfIds(balls);
    for (std::size_t k = 0; k < order.size(); ++k) {
        assign(balls[order[k]], values[values.size() > 1 ? k : 0]);
    }
}

/// A box or radius is in the file's unit, unless that is absurd and metres fit. Gives both in the unit that
/// the positions have now, which is that of their heading applied but not yet the scale.
RecordingOptions inUnitOfPositions(RecordingOptions options, const std::string& fileName,
                                   LoadedRecording& loaded) {
    for (RecordedBall& ball : loaded.recording.balls) {
        ball.radius = options.radii.empty() ? ball.radius : 0;
    }
    const Bounds bounds = regionOf(loaded.recording);
    const double extent = std::max(bounds.high.x - bounds.low.x, bounds.high.y - bounds.low.y);
    const auto unitOf = [&](double size, double usual, std::string_view what) {
        const auto misfit = [&](double unit) { return std::abs(std::log10(size * unit / usual)); };
        if (!(misfit(1 / options.scale) + 1 < misfit(loaded.lengthUnit))) {
            return loaded.lengthUnit;
        }
        loaded.warnings.push_back(placed(
            fileName,
            phrase("Core", "the %1 does not fit the positions in the file's unit, so it is taken as metres")
                .with(phrase("Core", what))));
        return 1 / options.scale;
    };
    if (options.box) {
        const double unit =
            unitOf(std::max(options.box->width, options.box->height), extent, translatable("Core", "box"));
        options.box = {unit * options.box->width, unit * options.box->height};
    }
    if (!options.radii.empty()) {
        const double usual = 0.1 * extent / std::sqrt(static_cast<double>(loaded.recording.balls.size()));
        const double unit = unitOf(options.radii.front(), usual, translatable("Core", "radius"));
        for (double& radius : options.radii) {
            radius *= unit;
        }
    }
    return options;
}

/// The box starts at the origin, or else has it in the middle. False if the balls fit it in neither way.
bool moveIntoBox(const Box& box, const std::string& fileName, LoadedRecording& loaded) {
    Recording& recording = loaded.recording;
    const std::size_t frames = recording.frames();
    const std::size_t stride = 1 + frames / 200;
    const auto shareInside = [&](Vec2 shift, std::size_t lastFrame) {
        double inside = 0;
        double all = 0;
        for (std::size_t frame = 0; frame <= lastFrame; frame += stride) {
            for (RowIndex row = recording.frameStarts[frame]; row < recording.frameStarts[frame + 1];
                 ++row, ++all) {
                const Vec2 place = recording.positions[row] + shift;
                inside +=
                    place.x >= 0 && place.y >= 0 && place.x <= box.width && place.y <= box.height ? 1 : 0;
            }
        }
        return inside / all;
    };
    const Vec2 middle{box.width / 2, box.height / 2};
    if (shareInside({}, 0) < 1 && shareInside(middle, 0) == 1 &&
        shareInside(middle, frames - 1) >= shareInside({}, frames - 1)) {
        for (Vec2& place : recording.positions) {
            place += middle;
        }
        loaded.warnings.push_back(
            placed(fileName, phrase("Core", "the balls lie around the origin, so that is taken as the middle "
                                            "of the box, and all positions are shifted by half the box")));
        return true;
    }
    return std::max(shareInside({}, 0), shareInside({}, frames - 1)) >= 0.5;
}

void convertLengths(const RecordingOptions& options, const std::string& fileName, Recording& recording) {
    const double scale = options.scale;
    const double up = options.isYDown ? -scale : scale;
    const double floor = options.isYDown && recording.box ? scale * recording.box->height : 0;
    const auto require = [&](double size, double least) {
        if (!(size >= least && size <= limits::maxRecordedValue)) {
            throw FileError(
                fileName, phrase("Core", "a radius, mass or size comes to %1; it must be from 1e-15 to 1e15")
                              .with(numberText(size)));
        }
    };
    const Bounds bounds = regionOf(recording);
    require(scale * std::max({-bounds.low.x, -bounds.low.y, bounds.high.x, bounds.high.y}) / 2, 0);
    for (RecordedBall& ball : recording.balls) {
        require(ball.radius > 0 ? ball.radius *= scale : 1, 1 / limits::maxRecordedValue);
        require(ball.mass.value_or(1), 1 / limits::maxRecordedValue);
    }
    if (scale == 1 && !options.isYDown) {
        return;
    }
    for (Vec2& place : recording.positions) {
        place = {scale * place.x, floor + up * place.y};
    }
    for (Vec2& velocity : recording.velocities) {
        velocity = {scale * velocity.x, up * velocity.y};
    }
    if (recording.box) {
        recording.box = {scale * recording.box->width, scale * recording.box->height};
    }
    recording.rounding.position *= scale;
    recording.rounding.velocity *= scale;
}

} // namespace

void applyRecordingOptions(const RecordingOptions& given, const RecordingLayout& layout,
                           const std::string& fileName, LoadedRecording& loaded) {
    Recording& recording = loaded.recording;
    const bool isUpright = !layout.front().has(Recorded::X);
    if (loaded.has.time && layout.size() == 1) {
        joinRowsOfOneStep(recording);
    }
    setRecordedTimes(given, fileName, loaded);
    const RecordingOptions options =
        given.scale == 1 && loaded.lengthUnit == 1 ? given : inUnitOfPositions(given, fileName, loaded);
    giveEachBall(options.radii, "--radius", fileName, loaded, [](RecordedBall& ball, double r) {
        ball.radius = r;
        ball.changesRadius = false;
    });
    giveEachBall(options.masses, "--mass", fileName, loaded, [](RecordedBall& ball, double m) {
        ball.mass = m;
        ball.changesMass = false;
    });
    if (const auto ball = std::ranges::find_if(recording.balls, &RecordedBall::changes);
        ball != recording.balls.end()) {
        loaded.warnings.push_back(placed(
            fileName,
            phrase("Core", "ball %1 changes its %2, so its collisions are not judged unless you give one")
                .with(inQuotes(labelOf(*ball)),
                      ball->changesRadius ? phrase("Core", "radius") : phrase("Core", "mass"))));
    }
    if (!options.reversed.empty()) {
        reverseTracks(options.reversed, isUpright, fileName, recording);
    }
    if (options.from || options.to) {
        cutToSpan(options, fileName, loaded);
    }
    if (options.box && recording.isOnLine) { // The line runs through the middle of the box.
        for (Vec2& place : recording.positions) {
            place += isUpright ? Vec2{options.box->width / 2, 0} : Vec2{0, options.box->height / 2};
        }
    }
    recording.rounding.mass *= options.masses.empty() ? 1 : 0;
    if (options.box && !moveIntoBox(*options.box, fileName, loaded)) {
        const Bounds bounds = regionOf(recording);
        throw FileError(fileName, phrase("Core", "most balls are outside the box, which starts at (0, 0); "
                                                 "they range from (%1, %2) to (%3, %4)")
                                      .with(numberText(bounds.low.x), numberText(bounds.low.y),
                                            numberText(bounds.high.x), numberText(bounds.high.y)));
    }
    recording.box = options.box;
    convertLengths(options, fileName, recording);
}

} // namespace carom
