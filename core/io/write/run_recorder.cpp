#include "core/io/write/run_recorder.h"

#include "core/base/number_text.h"
#include "core/base/phrase.h"
#include "core/io/output_file.h"
#include "core/io/write/row_writer.h"
#include "core/io/write/run_csv.h"
#include "core/scene/kinds.h"

#include <algorithm>
#include <chrono>

namespace carom {
namespace {

constexpr std::uint64_t workPerSlice = 10'000;
constexpr double frameRounding = 1e-9; ///< Of a frame step.
constexpr double mostFrames = 1e8;
constexpr std::size_t eventRowBytes = 400;
constexpr std::size_t stateRowBytes = 150;

/// How many slices to wait for a pair collision. Lasting contact can go on for ever, with no collision to
/// count.
std::uint64_t patienceFor(const Scene& scene) {
    return isPlain(scene) ? unlimited : 500 + 2 * scene.balls.size();
}

RunColumns columnsFor(const Scene& scene, const RunRequest& request) {
    if (request.allColumns) {
        return RunColumns::All;
    }
    const bool writesAny = !(request.eventsPath + request.totalsPath + request.statesPath).empty();
    if (usesVersion3Physics(scene)) {
        return RunColumns::Version3;
    }
    return writesAny && usesExtras(scene) ? RunColumns::Version2 : RunColumns::Version1;
}

/// The most that a name adds to a row, with its quotes doubled.
std::size_t nameBytesOf(const Scene& scene, RunColumns columns) {
    std::size_t longest = 0;
    if (columns == RunColumns::All) {
        forEachKind([&](auto table) {
            for (const auto& object : scene.*table.list) {
                longest = std::max(longest, object.name.size());
            }
        });
    }
    return 2 * longest;
}

/// Advances a simulator in slices, and reports progress between them.
class Driver {
public:
    Driver(Simulator& simulator, CollisionSink* sink, const Target& end, const Progress& progress)
        : simulator_(simulator), sink_(sink), end_(end), progress_(progress) {}

    /// To `time` or to the run's last pair collision. Either way it finishes the instant.
    void advanceTo(double time) {
        advance({.time = time, .pairCollisions = end_.pairCollisions});
        if (hasAllCollisions()) {
            finishInstant();
        }
    }

    /// For a run with no time limit. It goes from pair to pair to count the wall hits between them.
    RunEnd advanceByCollisions(std::uint64_t patience) {
        RunEnd end = RunEnd::Collisions;
        while (end == RunEnd::Collisions && !hasAllCollisions()) {
            const Ledger before = simulator_.ledger();
            const Outcome outcome = advance({.collisions = before.collisions() + mostWallHitsInARow,
                                             .pairCollisions = before.pairCollisions + 1},
                                            patience);
            if (simulator_.ledger().pairCollisions == before.pairCollisions) {
                end = outcome == Outcome::Exhausted ? RunEnd::NoFurtherCollision
                      : outcome == Outcome::Paused  ? RunEnd::NoneForLong
                                                    : RunEnd::OnlyWallHits;
            }
        }
        finishInstant();
        return end;
    }

    bool hasAllCollisions() const { return simulator_.ledger().pairCollisions >= end_.pairCollisions; }

    void reportIfDue() {
        using namespace std::chrono_literals;
        if (!progress_ || std::chrono::steady_clock::now() < nextReport_) {
            return;
        }
        const double byTime = end_.time > 0 ? simulator_.time() / end_.time : 0;
        const double byCount = static_cast<double>(simulator_.ledger().pairCollisions) /
                               std::max(1.0, static_cast<double>(end_.pairCollisions));
        report(progress_, std::min(1.0, std::max(byTime, byCount)));
        nextReport_ = std::chrono::steady_clock::now() + 5ms;
    }

private:
    Outcome advance(const Target& target, std::uint64_t slices = unlimited) {
        Outcome outcome = Outcome::Paused;
        for (; outcome == Outcome::Paused && slices > 0; --slices) {
            reportIfDue();
            outcome = simulator_.advance(target, workPerSlice, sink_);
        }
        if (outcome == Outcome::Failed) {
            throw RunFailed(phrase("Core", "the run stopped at %1 s: %2")
                                .with(numberText(simulator_.time()), simulator_.failure()));
        }
        return outcome;
    }

    /// Pairs far apart can meet at one instant, in events of their own.
    void finishInstant() {
        if (end_.pairCollisions > 0) {
            advance({.time = simulator_.time()});
        }
    }

    Simulator& simulator_;
    CollisionSink* sink_;
    Target end_;
    const Progress& progress_;
    std::chrono::steady_clock::time_point nextReport_;
};

class CsvFiles final : public CollisionSink {
public:
    CsvFiles(const Scene& scene, const RunRequest& request)
        : scene_(scene), columns_(columnsFor(scene, request)) {
        open(events_, request.eventsPath, eventsHeaderFor(columns_));
        open(totals_, request.totalsPath, totalsHeaderFor(columns_));
        open(states_, request.statesPath, statesHeaderFor(columns_));
        const std::size_t nameBytes = nameBytesOf(scene, columns_);
        if (events_) {
            eventRows_.emplace(
                *events_, eventRowBytes + 2 * nameBytes,
                [&scene, columns = columns_](std::string& text, std::span<const Collision> rows) {
                    appendEventRows(text, scene, rows, columns);
                });
        }
        if (states_) {
            stateRows_.emplace(
                *states_, stateRowBytes + nameBytes,
                [&scene, columns = columns_](std::string& text, std::span<const StateRow> rows) {
                    appendStateRows(text, scene, rows, columns);
                });
        }
    }

    CollisionSink* sink() { return events_ ? this : nullptr; }
    bool wantFrames() const { return totals_ || states_; }

    void record(const Collision& collision) override { eventRows_->add(collision); }

    void recordFrames(const Simulator& simulator, Driver& driver, double endTime) {
        const double lastFrame = std::floor(endTime / scene_.frameStep + frameRounding);
        // A run that its collisions may end has an unknown number of frames.
        const auto count = static_cast<std::uint64_t>(std::min(lastFrame, 1e18));
        Frame frame;
        for (std::uint64_t index = 0; index <= count; ++index) {
            const double time = std::min(static_cast<double>(index) * scene_.frameStep, endTime);
            driver.advanceTo(time);
            if (driver.hasAllCollisions() && simulator.time() < time - frameRounding * scene_.frameStep) {
                return;
            }
            simulator.sample(simulator.time(), frame);
            recordFrame(frame, driver);
        }
    }

    void requireFewFrames(double endTime) const {
        if (endTime / scene_.frameStep > mostFrames) {
            throw FileError(
                (totals_ ? totals_ : states_)->name(),
                phrase("Core", "a run of %1 s in steps of %2 s has more frames than the limit of 100,000,000")
                    .with(numberText(endTime), numberText(scene_.frameStep)));
        }
    }

    void commit() {
        if (eventRows_) {
            eventRows_->finish();
        }
        if (stateRows_) {
            stateRows_->finish();
        }
        for (const auto step : {&OutputFile::flush, &OutputFile::commit}) {
            for (std::optional<OutputFile>* file : {&events_, &totals_, &states_}) {
                if (*file) {
                    (**file.*step)();
                }
            }
        }
    }

private:
    void open(std::optional<OutputFile>& file, const std::string& path, std::string_view header) {
        if (path.empty()) {
            return;
        }
        if (std::ranges::any_of(paths_, [&](const auto& other) { return outputsClash(path, other); })) {
            throw FileError(path, clashCause);
        }
        paths_.push_back(path);
        file.emplace(path).write(header);
    }

    void recordFrame(const Frame& frame, Driver& driver) {
        constexpr std::size_t rowsPerReport = 4096;
        if (totals_) {
            appendTotalsRow(row_, scene_, frame, columns_);
            totals_->write(row_);
            row_.clear();
        }
        for (std::size_t ball = 0; states_ && ball < frame.balls.size(); ++ball) {
            if (ball % rowsPerReport == 0) {
                driver.reportIfDue();
            }
            stateRows_->add(stateRowOf(scene_, frame, ball));
        }
    }

    const Scene& scene_;
    RunColumns columns_;
    std::vector<std::string> paths_;
    std::optional<OutputFile> events_;
    std::optional<OutputFile> totals_;
    std::optional<OutputFile> states_;
    std::optional<RowWriter<Collision>> eventRows_;
    std::optional<RowWriter<StateRow>> stateRows_;
    std::string row_;
};

} // namespace

RunResult recordRun(const Scene& scene, Simulator& simulator, const RunRequest& request) {
    CsvFiles files(scene, request);
    Target end{.time = request.until.value_or(request.collisions ? never : defaultRunTime),
               .pairCollisions = request.collisions.value_or(unlimited)};
    std::optional<RunEnd> reason;

    if (end.time == never && files.wantFrames()) {
        // Stepping by frames would hide that nothing more can happen, so a copy finds the end first.
        const std::unique_ptr<Simulator> scout = simulator.clone();
        const Progress waiting = [&](double) { return !request.progress || request.progress(0); };
        reason = Driver(*scout, nullptr, end, waiting).advanceByCollisions(patienceFor(scene));
        end.time = scout->time();
    }

    Driver driver(simulator, files.sink(), end, request.progress);
    if (end.time == never) {
        reason = driver.advanceByCollisions(patienceFor(scene));
    } else {
        if (files.wantFrames()) {
            if (reason || !request.collisions) {
                files.requireFewFrames(end.time);
            }
            files.recordFrames(simulator, driver, end.time);
        }
        driver.advanceTo(end.time);
    }

    RunResult result{.end = reason.value_or(driver.hasAllCollisions() ? RunEnd::Collisions : RunEnd::Time)};
    simulator.sample(simulator.time(), result.frame);
    report(request.progress, 1);
    files.commit();
    return result;
}

} // namespace carom
