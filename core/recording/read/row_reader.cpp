#include "core/recording/read/row_reader.h"

#include "core/base/number_text.h"
#include "core/base/phrase.h"
#include "core/io/read/table_header.h"
#include "core/io/text/number_reader.h"
#include "core/io/text/plain_text.h"
#include "core/scene/limits.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace carom {
namespace {

/// How programs write that they have no value, or that it has blown up.
bool isNoValue(std::string_view cell) {
    if (cell.empty() || isDigit(cell.back())) {
        return cell.empty();
    }
    return isListed(lowerCase(cell),
                    " nan -nan na n/a #n/a null none undefined inf -inf infinity -infinity - ");
}

/// Such as #DIV/0!, #NAME? or #N/A.
bool isSpreadsheetError(std::string_view cell) {
    return cell == "#N/A" ||
           (cell.find(' ') == std::string_view::npos && (cell.ends_with('!') || cell.ends_with('?')));
}

/// Works out how finely a column is written, whether to so many places or to so many digits.
class DigitCounter {
public:
    void add(std::string_view cell, double value) {
        const std::string_view mantissa = cell.substr(0, cell.find_first_of("eE"));
        const std::size_t first = mantissa.find_first_of("123456789");
        if (first == std::string_view::npos || value == 0) {
            return;
        }
        const auto digits = static_cast<int>(std::ranges::count_if(mantissa.substr(first), isDigit));
        const double lead = std::pow(10.0, std::floor(std::log10(std::abs(value)) + 1e-12));
        finest_ = std::min(finest_, lead * std::pow(10.0, 1 - digits));
        largestLead_ = std::max(largestLead_, lead);
        mostDigits_ = std::max(mostDigits_, digits);
    }

    double lastDigit() const {
        return mostDigits_ == 0 ? 0 : std::max(finest_, largestLead_ * std::pow(10.0, 1 - mostDigits_));
    }

private:
    double finest_ = never;
    double largestLead_ = 0;
    int mostDigits_ = 0;
};

/// Makes frames of rows that came ball by ball.
void sortIntoFrames(Recording& mixed) {
    std::vector<std::uint32_t> order(mixed.frames());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&mixed](std::uint32_t run) { return mixed.times[run]; });
    const auto reorder = [&](auto& list) {
        std::remove_reference_t<decltype(list)> sorted;
        for (std::size_t k = 0; k < order.size() && !list.empty(); ++k) {
            sorted.insert(sorted.end(), list.begin() + mixed.frameStarts[order[k]],
                          list.begin() + mixed.frameStarts[order[k] + 1]);
        }
        list = std::move(sorted);
    };
    reorder(mixed.rowBalls);
    reorder(mixed.positions);
    reorder(mixed.velocities);
    std::deque<double> times;
    std::deque<RowIndex> starts{0};
    for (const std::uint32_t run : order) {
        if (times.empty() || times.back() != mixed.times[run]) {
            times.push_back(mixed.times[run]);
            starts.push_back(starts.back());
        }
        starts.back() += mixed.frameStarts[run + 1] - mixed.frameStarts[run];
    }
    mixed.times = std::move(times);
    mixed.frameStarts = std::move(starts);
}

bool hasVelocity(const TrackColumns& track) {
    return (!track.has(Recorded::X) || track.has(Recorded::Vx)) &&
           (!track.has(Recorded::Y) || track.has(Recorded::Vy));
}

class RecordedRowReader {
public:
    RecordedRowReader(TextInput& input, const RecordedTable& table, const RecordingLayout& layout,
                      const RecordingOptions& options)
        : input_(input), table_(table), layout_(layout), numbers_(input, table.separator == ';' ? ',' : '.'),
          clock_(layout.front().has(Recorded::Time) ? Recorded::Time : Recorded::Frame),
          hasVelocities_(std::ranges::all_of(layout, hasVelocity)),
          skipsLeadingText_(!options.tracks.empty()) {
        const auto sharesClock = [this](const TrackColumns& track) {
            return track[clock_].index == layout_.front()[clock_].index;
        };
        // What follows a span, such as another run or a summary, then need not be readable.
        if (options.to && !options.frameStep && !layout.front().has(Recorded::Id) &&
            !layout.front().has(Recorded::Name) && std::ranges::all_of(layout, sharesClock)) {
            lastTime_ = *options.to;
        }
    }

    LoadedRecording read(std::size_t mostRows) {
        LoadedRecording loaded;
        while (loaded.isWhole && !hasBlownUp_ && !(time_ > lastTime_) &&
               readRecordedRow(input_, table_, row_)) {
            if (isData()) {
                for (std::size_t track = 0; track < layout_.size(); ++track) {
                    if (readTime(layout_[track])) {
                        readBall(track);
                    }
                }
                unnamed_ += layout_.size() == 1 && !table_.header.empty() ? 1 : 0;
            }
            // A row of empty cells is a frame in which nothing was seen.
            rowNumber_ +=
                row_.cells.size() > 1 && !row_.cells.front().starts_with('#') && time_ != -never ? 1 : 0;
            loaded.isWhole = recording_.positions.size() < mostRows;
        }
        if (recording_.positions.empty()) {
            input_.fail(input_.line(), phrase("Core", "the recording has no rows with a position"));
        }
        if (loaded.isWhole) {
            numbers_.finish();
            if (const std::size_t tracks = layout_.size(); notes_.size() < tracks) {
                input_.warn(
                    input_.line(),
                    phrase("Core", "only %1 of the %2 tracks have any position").with(notes_.size(), tracks));
            }
        }
        finish();
        loaded.has = {
            clock_ == Recorded::Time, hasVelocities_,
            std::ranges::count(recording_.balls, 0.0, &RecordedBall::radius) == 0,
            std::ranges::any_of(recording_.balls, [](const RecordedBall& b) { return b.mass.has_value(); })};
        loaded.lengthUnit = unitOfLength();
        recording_.isOnLine = layout_.front().isOnLine();
        loaded.recording = std::move(recording_);
        loaded.warnings = input_.warnings();
        loaded.hasUndecodedBytes = input_.hasUndecodedBytes();
        return loaded;
    }

private:
    struct BallNotes {
        std::string key;
        std::size_t track = 0;
        std::string size; ///< The cells of its radius and mass when they were last read.
        std::string mass;
        double time = -never;
        RowIndex row = 0;
    };

    double unitOfLength() const {
        const Unit unit = layout_.front().firstAxis().unit;
        return unit.factor * std::pow(10.0, unit.exponent);
    }

    std::string_view cellOf(const RecordedColumn& column) const {
        return column.index < row_.cells.size() ? std::string_view(row_.cells[column.index])
                                                : std::string_view{};
    }

    double numberOf(const TrackColumns& columns, Recorded what, DigitCounter* digits = nullptr) {
        constexpr std::size_t rowsToCount = 4000;
        const std::string_view name = recordedNames[static_cast<std::size_t>(what)];
        const std::string_view cell = cellOf(columns[what]);
        const Unit unit = columns[what].unit;
        const double value = numbers_.read(cell, row_.line, name, unit);
        if (std::abs(value) > limits::maxRecordedValue) {
            // What a loop did before it blew up tells why it did.
            if (what <= Recorded::Vy && recording_.frames() >= 2) {
                if (!std::exchange(hasBlownUp_, true)) {
                    input_.warn(
                        row_.line,
                        phrase("Core",
                               "%1 is %2, past the limit of 1e15, so the recording ends before this frame")
                            .with(name, inQuotes(cell)));
                }
                return 0;
            }
            input_.fail(row_.line,
                        phrase("Core", "%1 is %2, past the limit of 1e15").with(name, inQuotes(cell)));
        }
        if (digits != nullptr &&
            (recording_.positions.size() < rowsToCount || recording_.positions.size() % 251 == 0)) {
            digits->add(cell, value);
        }
        return value;
    }

    // Of a position or a velocity, along the axes that the track has.
    bool lacks(const TrackColumns& columns, Recorded x, Recorded y) const {
        return (columns.has(Recorded::X) && isNoValue(cellOf(columns[x]))) ||
               (columns.has(Recorded::Y) && isNoValue(cellOf(columns[y])));
    }

    Vec2 vectorOf(const TrackColumns& columns, Recorded x, Recorded y, DigitCounter& digits) {
        return {columns.has(Recorded::X) ? numberOf(columns, x, &digits) : 0,
                columns.has(Recorded::Y) ? numberOf(columns, y, &digits) : 0};
    }

    bool isData() {
        const std::string& first = row_.cells.front();
        if (first.empty() || !isDigit(first.back()) || first.front() == '#') {
            const bool isComment =
                first.starts_with('#') && !isSpreadsheetError(first) &&
                (layout_.front()[clock_].index == 0 || std::ranges::count_if(row_.cells, isNumber) < 3);
            if (row_.isBlank() || row_.cells == table_.header || isComment || first == "```") {
                return false;
            }
            if (labelsASummary(first)) {
                input_.warn(row_.line,
                            phrase("Core", "the row %1 is ignored as a summary").with(inQuotes(first)));
                return false;
            }
        }
        const RecordedColumn& lead =
            layout_.front().has(clock_) ? layout_.front()[clock_] : layout_.front().firstAxis();
        if (skipsLeadingText_ && time_ == -never && !isNoValue(cellOf(lead)) && !isNumber(cellOf(lead)) &&
            (row_.cells.size() < table_.width || std::ranges::none_of(cellOf(lead), isDigit))) {
            return false;
        }
        const std::size_t count = row_.cells.size();
        if (table_.separator == ' ' && !table_.isSingleSpaced && layout_.size() > 1 &&
            count - (row_.cells.back().empty() ? 1 : 0) < table_.width && row_.hasLineEnd) {
            input_.fail(row_.line,
                        phrase("Core", "the row lacks some cells, and between spaces it is not clear "
                                       "which; export the file with commas or tabs"));
        }
        if (count < table_.width && !row_.hasLineEnd && layout_.size() == 1) {
            input_.warn(row_.line, phrase("Core", "the last row is cut short, and is ignored"));
            return false;
        }
        const bool isTooLong =
            count > table_.width &&
            std::any_of(row_.cells.begin() + static_cast<std::ptrdiff_t>(table_.width), row_.cells.end(),
                        [](const std::string& cell) { return !cell.empty(); });
        if (isTooLong || (count < table_.width && layout_.size() == 1 && count <= lastNeededCell())) {
            input_.fail(row_.line, (count == 1 ? phrase("Core", "the row has %1 cell for %2 columns%3")
                                               : phrase("Core", "the row has %1 cells for %2 columns%3"))
                                       .with(count, table_.width,
                                             phrase("Core", ", starting with %1").with(inQuotes(first))));
        }
        return true;
    }

    std::size_t lastNeededCell() const {
        std::size_t last = 0;
        for (const Recorded what :
             {clock_, Recorded::X, Recorded::Y, Recorded::Vx, Recorded::Vy, Recorded::Id}) {
            last = std::max(last, layout_.front().has(what) ? layout_.front()[what].index : 0);
        }
        return last;
    }

    /// False if the track has no time and no position in this row.
    bool readTime(const TrackColumns& track) {
        const std::string_view cell = cellOf(track[clock_]);
        if (cell == timeCell_ && !cell.empty()) {
            return true;
        }
        if (track.has(clock_) && isNoValue(cell) && isNoValue(cellOf(track.firstAxis()))) {
            return false;
        }
        timeCell_ = cell;
        const double time = track.has(clock_) ? numberOf(track, clock_, &timeDigits_) : rowNumber_;
        if (time != time_) {
            endFrame();
            isMixed_ = isMixed_ || time < time_;
            time_ = time;
            unnamed_ = 0;
        }
        if (recording_.frames() < 2 && isNumber(cellOf(track[Recorded::Frame]))) {
            frameNumbers_[recording_.frames()] = std::llround(numberOf(track, Recorded::Frame));
        }
        return true;
    }

    void endFrame() {
        if (recording_.rowBalls.size() > recording_.frameStarts.back()) {
            recording_.endFrame(time_);
        }
    }

    BallIndex ballOf(std::size_t track) {
        const TrackColumns& columns = layout_[track];
        const bool isNamed = columns.has(Recorded::Id) || columns.has(Recorded::Name);
        const std::string place = isNamed || !columns.id.empty() ? "" : std::to_string(track + unnamed_ + 1);
        const std::string_view key =
            isNamed              ? cellOf(columns[columns.has(Recorded::Id) ? Recorded::Id : Recorded::Name])
            : columns.id.empty() ? std::string_view(place)
                                 : columns.id;
        // Frames mostly list the balls in one order.
        const BallIndex guess = lastBall_ + 1 < notes_.size() ? lastBall_ + 1 : 0;
        if (guess < notes_.size() && notes_[guess].key == key) {
            return lastBall_ = guess;
        }
        const auto [entry, isNew] =
            ballsByKey_.try_emplace(std::string(key), static_cast<BallIndex>(notes_.size()));
        if (isNew) {
            if (key.empty() || notes_.size() == limits::maxBalls) {
                input_.fail(row_.line,
                            key.empty() ? phrase("Core", "the id is empty") : tooManyOf(kindOf<Ball>));
            }
            notes_.push_back({std::string(key), track});
            recording_.balls.push_back({.name = columns.has(Recorded::Name)
                                                    ? std::string(cellOf(columns[Recorded::Name]))
                                                    : columns.name});
        }
        return lastBall_ = entry->second;
    }

    void readBall(std::size_t track) {
        const TrackColumns& columns = layout_[track];
        if (lacks(columns, Recorded::X, Recorded::Y)) {
            warnOfAbsence(columns);
            return;
        }
        const BallIndex ball = ballOf(track);
        const Vec2 position = vectorOf(columns, Recorded::X, Recorded::Y, positionDigits_);
        BallNotes& notes = notes_[ball];
        if (time_ <= notes.time) {
            refuseUnlessRepeated(notes, position);
            return;
        }
        if (recording_.positions.size() == limits::maxRecordedRows) {
            input_.fail(row_.line,
                        phrase("Core", "the recording has more positions than the limit of 50,000,000"));
        }
        notes.time = time_;
        notes.row = static_cast<RowIndex>(recording_.positions.size());
        readVelocity(columns);
        readSize(columns, notes, recording_.balls[ball]);
        recording_.rowBalls.push_back(ball);
        recording_.positions.push_back(position);
    }

    void warnOfAbsence(const TrackColumns& columns) {
        const std::string_view x = cellOf(columns[Recorded::X]);
        const std::string_view y = cellOf(columns[Recorded::Y]);
        if ((!x.empty() || !y.empty()) && !std::exchange(hasSkipped_, true)) {
            input_.warn(
                row_.line,
                phrase("Core", "a ball is at (%1, %2); it is taken to be absent, here and in any such row")
                    .with(inQuotes(x), inQuotes(y)));
        }
    }

    void refuseUnlessRepeated(const BallNotes& notes, Vec2 position) const {
        const std::string ball = inQuotes(notes.key);
        if (time_ < notes.time) {
            input_.fail(
                row_.line,
                phrase("Core", "the time of ball %1 goes back from %2 to %3; a file holds one run, in order")
                    .with(ball, exactNumberText(notes.time), exactNumberText(time_)));
        }
        if (position != recording_.positions[notes.row]) {
            input_.fail(
                row_.line,
                (table_.header.empty()
                     ? phrase("Core", "ball %1 is in two places at time %2; add a header such as time,id,x,y")
                     : phrase("Core", "ball %1 is in two places at time %2; give each ball an id, and the "
                                      "time more digits"))
                    .with(ball, exactNumberText(time_)));
        }
    }

    void readVelocity(const TrackColumns& columns) {
        if (hasVelocities_ && lacks(columns, Recorded::Vx, Recorded::Vy)) {
            input_.warn(row_.line,
                        phrase("Core", "a velocity is missing, so all are worked out from the positions"));
            hasVelocities_ = false;
            recording_.velocities.clear();
        }
        if (hasVelocities_) {
            recording_.velocities.push_back(vectorOf(columns, Recorded::Vx, Recorded::Vy, velocityDigits_));
        }
    }

    void readSize(const TrackColumns& columns, BallNotes& notes, RecordedBall& ball) {
        const auto update = [&](Recorded what, std::string& lastCell, double known) {
            const std::string_view cell = cellOf(columns[what]);
            if (cell == lastCell || isNoValue(cell)) {
                return known;
            }
            lastCell = cell;
            const double value = numberOf(columns, what, what == Recorded::Mass ? &massDigits_ : nullptr);
            // Engines give a fixed body the mass 0.
            if (value < 1 / limits::maxRecordedValue && (what == Recorded::Radius || value != 0)) {
                input_.fail(row_.line,
                            phrase("Core", "%1 must be at least 1e-15, not %2")
                                .with(recordedNames[static_cast<std::size_t>(what)], inQuotes(cell)));
            }
            if (known != 0 && std::abs(value - known) > 1e-3 * known) {
                (what == Recorded::Radius ? ball.changesRadius : ball.changesMass) = true;
            }
            return known != 0 ? known : value;
        };
        ball.radius = update(Recorded::Radius, notes.size, ball.radius);
        if (const double mass = update(Recorded::Mass, notes.mass, ball.mass.value_or(0)); mass > 0) {
            ball.mass = mass;
        }
    }

    /// Whole numbers stay the ids, also at the end of a word. Otherwise the balls are numbered, and named.
    void giveIds() {
        const bool isWide =
            layout_.size() > 1 && !layout_.front().has(Recorded::Id) && !layout_.front().has(Recorded::Name);
        std::unordered_set<BallId> used;
        for (std::size_t i = 0; i < notes_.size() && used.size() == i; ++i) {
            const std::string& key = notes_[i].key;
            const LoneNumber number =
                readLoneNumber(isNumber(key) ? key : key.substr(key.find_last_not_of("0123456789") + 1),
                               table_.separator == ';' ? ',' : '.');
            if (number.fault == LoneNumber::Fault::None && number.value >= 0 &&
                number.value < limits::maxRecordedValue && number.value == std::floor(number.value)) {
                used.insert(recording_.balls[i].id = static_cast<BallId>(number.value));
            }
        }
        for (std::size_t i = 0; i < notes_.size() && used.size() < notes_.size(); ++i) {
            RecordedBall& ball = recording_.balls[i];
            ball.id = (isWide ? notes_[i].track : i) + 1;
            ball.name = ball.name.empty() ? notes_[i].key : ball.name;
        }
    }

    void finish() {
        if (hasBlownUp_) {
            const RowIndex rows = recording_.frameStarts.back();
            recording_.rowBalls.resize(rows);
            recording_.positions.resize(rows);
            recording_.velocities.resize(hasVelocities_ ? rows : 0);
            const std::size_t balls = std::ranges::max(recording_.rowBalls) + std::size_t{1};
            recording_.balls.resize(balls);
            notes_.resize(balls);
        }
        endFrame();
        if (isMixed_) {
            sortIntoFrames(recording_);
        }
        giveIds();
        recording_.firstFrameNumber = frameNumbers_[0];
        recording_.frameNumberStep =
            std::clamp<std::int64_t>(frameNumbers_[1] - frameNumbers_[0], 1, 1'000'000);
        Rounding& rounding = recording_.rounding;
        rounding = {timeDigits_.lastDigit(), positionDigits_.lastDigit(), velocityDigits_.lastDigit()};
        // A mass of 2 is exact, unless the other columns are as short.
        rounding.mass = std::min(massDigits_.lastDigit(), rounding.position);
    }

    TextInput& input_;
    const RecordedTable& table_;
    const RecordingLayout& layout_;
    NumberReader numbers_;
    Recorded clock_;
    bool hasVelocities_;
    bool skipsLeadingText_;
    double lastTime_ = never;
    double rowNumber_ = 0; ///< The frame, in a file with no clock.
    CsvRow row_;
    Recording recording_;
    std::vector<BallNotes> notes_;
    std::unordered_map<std::string, BallIndex> ballsByKey_;
    BallIndex lastBall_ = 0;
    std::size_t unnamed_ = 0; ///< Rows so far in this frame, which tell balls with no id apart.
    std::string timeCell_;
    double time_ = -never;
    std::array<std::int64_t, 2> frameNumbers_{};
    bool isMixed_ = false;
    bool hasSkipped_ = false;
    bool hasBlownUp_ = false;
    DigitCounter timeDigits_;
    DigitCounter positionDigits_;
    DigitCounter velocityDigits_;
    DigitCounter massDigits_;
};

} // namespace

LoadedRecording readRecordedRows(TextInput& input, const RecordedTable& table, const RecordingLayout& layout,
                                 const RecordingOptions& options, std::size_t mostRows) {
    LoadedRecording loaded = RecordedRowReader(input, table, layout, options).read(mostRows);
    loaded.columns = usesOf(table, layout);
    return loaded;
}

} // namespace carom
