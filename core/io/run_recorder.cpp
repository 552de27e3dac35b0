#include "core/io/run_recorder.h"

#include "core/io/output_file.h"
#include "core/io/run_csv.h"
#include "core/scene/number_text.h"

#include <algorithm>
#include <chrono>

namespace carom {
namespace {

constexpr std::uint64_t workPerSlice = 10'000;
constexpr double frameRounding = 1e-9; ///< Of a frame step.
constexpr double mostFrames = 1e8;

/// Advances a simulator in slices, and reports progress between them.
class Driver {
public:
    Driver(Simulator& simulator, CollisionSink* sink, const Target& end, const Progress& progress)
        : m_simulator(simulator), m_sink(sink), m_end(end), m_progress(progress) {}

    /// To `time` or to the run's last pair collision. Either way it finishes the instant.
    void advanceTo(double time) {
        advance({.time = time, .pairCollisions = m_end.pairCollisions});
        if (hasAllCollisions()) {
            finishInstant();
        }
    }

    /// For a run with no time limit. It goes from pair to pair to count the wall hits between them.
    RunEnd advanceByCollisions() {
        RunEnd end = RunEnd::Collisions;
        while (end == RunEnd::Collisions && !hasAllCollisions()) {
            const Ledger before = m_simulator.ledger();
            const Outcome outcome = advance({.collisions = before.collisions() + mostWallHitsInARow,
                                             .pairCollisions = before.pairCollisions + 1});
            if (m_simulator.ledger().pairCollisions == before.pairCollisions) {
                end = outcome == Outcome::Exhausted ? RunEnd::NoFurtherCollision : RunEnd::OnlyWallHits;
            }
        }
        finishInstant();
        return end;
    }

    bool hasAllCollisions() const { return m_simulator.ledger().pairCollisions >= m_end.pairCollisions; }

    void reportIfDue() {
        using namespace std::chrono_literals;
        if (!m_progress || std::chrono::steady_clock::now() < m_nextReport) {
            return;
        }
        const double byTime = m_end.time > 0 ? m_simulator.time() / m_end.time : 0;
        const double byCount = static_cast<double>(m_simulator.ledger().pairCollisions) /
                               std::max(1.0, static_cast<double>(m_end.pairCollisions));
        report(m_progress, std::min(1.0, std::max(byTime, byCount)));
        m_nextReport = std::chrono::steady_clock::now() + 5ms;
    }

private:
    Outcome advance(const Target& target) {
        Outcome outcome = Outcome::Paused;
        while (outcome == Outcome::Paused) {
            reportIfDue();
            outcome = m_simulator.advance(target, workPerSlice, m_sink);
        }
        if (outcome == Outcome::Failed) {
            throw RunFailed("the run stopped at " + numberText(m_simulator.time()) +
                            " s: " + m_simulator.failure());
        }
        return outcome;
    }

    /// Pairs far apart can meet at one instant, in events of their own.
    void finishInstant() {
        if (m_end.pairCollisions > 0) {
            advance({.time = m_simulator.time()});
        }
    }

    Simulator& m_simulator;
    CollisionSink* m_sink;
    Target m_end;
    const Progress& m_progress;
    std::chrono::steady_clock::time_point m_nextReport;
};

class CsvFiles final : public CollisionSink {
public:
    CsvFiles(const Scene& scene, const RunRequest& request) : m_scene(scene) {
        open(m_events, request.eventsPath, eventsHeader);
        open(m_totals, request.totalsPath, totalsHeader);
        open(m_states, request.statesPath, statesHeader);
    }

    CollisionSink* sink() { return m_events ? this : nullptr; }
    bool wantFrames() const { return m_totals || m_states; }

    void record(const Collision& collision) override {
        appendEventRow(m_row, m_scene, collision);
        writeRow(*m_events);
    }

    void recordFrames(const Simulator& simulator, Driver& driver, double endTime) {
        const double lastFrame = std::floor(endTime / m_scene.frameStep + frameRounding);
        // A run that its collisions may end has an unknown number of frames.
        const auto count = static_cast<std::uint64_t>(std::min(lastFrame, 1e18));
        Frame frame;
        for (std::uint64_t index = 0; index <= count; ++index) {
            const double time = std::min(static_cast<double>(index) * m_scene.frameStep, endTime);
            driver.advanceTo(time);
            if (driver.hasAllCollisions() && simulator.time() < time - frameRounding * m_scene.frameStep) {
                return;
            }
            simulator.sample(simulator.time(), frame);
            recordFrame(frame, driver);
        }
    }

    void requireFewFrames(double endTime) const {
        if (endTime / m_scene.frameStep > mostFrames) {
            throw FileError((m_totals ? m_totals : m_states)->name(),
                            "a run of " + numberText(endTime) + " s in steps of " +
                                numberText(m_scene.frameStep) +
                                " s has more frames than the limit of 100,000,000");
        }
    }

    void commit() {
        for (const auto step : {&OutputFile::flush, &OutputFile::commit}) {
            for (std::optional<OutputFile>* file : {&m_events, &m_totals, &m_states}) {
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
        if (std::ranges::any_of(m_paths, [&](const auto& other) { return outputsClash(path, other); })) {
            throw FileError(path, clashCause);
        }
        m_paths.push_back(path);
        file.emplace(path).write(header);
    }

    void recordFrame(const Frame& frame, Driver& driver) {
        constexpr std::size_t rowsPerReport = 4096;
        if (m_totals) {
            appendTotalsRow(m_row, m_scene, frame);
            writeRow(*m_totals);
        }
        for (std::size_t ball = 0; m_states && ball < frame.balls.size(); ++ball) {
            if (ball % rowsPerReport == 0) {
                driver.reportIfDue();
            }
            appendStateRow(m_row, m_scene, frame, ball);
            writeRow(*m_states);
        }
    }

    void writeRow(OutputFile& file) {
        file.write(m_row);
        m_row.clear();
    }

    const Scene& m_scene;
    std::vector<std::string> m_paths;
    std::optional<OutputFile> m_events;
    std::optional<OutputFile> m_totals;
    std::optional<OutputFile> m_states;
    std::string m_row;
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
        reason = Driver(*scout, nullptr, end, waiting).advanceByCollisions();
        end.time = scout->time();
    }

    Driver driver(simulator, files.sink(), end, request.progress);
    if (end.time == never) {
        reason = driver.advanceByCollisions();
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
