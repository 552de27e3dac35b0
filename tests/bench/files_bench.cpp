#include "core/io/output_file.h"
#include "core/io/scene_file.h"
#include "core/io/write/run_recorder.h"
#include "core/physics/problems.h"
#include "tests/bench/timed_run.h"

#include <QProcess>
#include <QTemporaryDir>

#include <array>
#include <charconv>
#include <chrono>
#include <cmath>
#include <filesystem>
#include <stdexcept>

namespace carom::bench {
namespace {

/// By the clock, since files are written on several threads.
double wallSeconds(const std::function<void()>& task) {
    const auto start = std::chrono::steady_clock::now();
    task();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Of `json.load` alone, without starting Python or freeing what it read.
double pythonLoadSeconds(const QString& path) {
    QProcess python;
    python.start("python3", {"-c",
                             "import json, sys, time\n"
                             "start = time.perf_counter()\n"
                             "scene = json.load(open(sys.argv[1]))\n"
                             "print(time.perf_counter() - start)",
                             path});
    python.waitForFinished(-1);
    const double seconds = python.readAllStandardOutput().trimmed().toDouble();
    if (seconds <= 0) {
        throw std::runtime_error("python3 did not load the scene");
    }
    return seconds;
}

/// What `carom-cli run --until 0` does.
void loadAndStart(const Bench& bench) {
    const QTemporaryDir folder;
    const auto balls = bench.pick<std::size_t>(1'000'000, 1000);
    const QString path = folder.filePath("gas.carom");
    saveStandardGas(balls, path.toStdString());
    const auto start = [&path] {
        const Scene scene = loadScene(path.toStdString()).scene;
        const std::unique_ptr<Simulator> simulator = makeExactSimulator(scene);
        findWarnings(scene);
        recordRun(scene, *simulator, {.until = 0});
    };
    const std::vector<double> seconds =
        bench.medians({[&] { return wallSeconds(start); }, [&] { return pythonLoadSeconds(path); }}, 3);
    Bench::report({"Loading and starting " + countText(balls) + " balls", "s", seconds[0],
                   "Python's json.load", seconds[1]});
}

/// The rows of a states file from a plain loop on one thread, with `std::to_chars`.
void writeStatesPlainly(const Scene& scene, double until, const std::string& path) {
    const std::unique_ptr<Simulator> simulator = makeExactSimulator(scene);
    OutputFile file(path);
    Frame frame;
    for (int index = 0; index <= std::lround(until / scene.frameStep); ++index) {
        simulator->advance({.time = index * scene.frameStep}, unlimited, nullptr);
        simulator->sample(simulator->time(), frame);
        for (std::size_t ball = 0; ball < frame.balls.size(); ++ball) {
            const auto [position, velocity] = frame.balls[ball];
            std::array<char, 160> row{};
            char* end = row.data();
            const auto add = [&end](auto value, char separator) {
                end = std::to_chars(end, end + 25, value).ptr;
                *end++ = separator;
            };
            add(frame.time, ',');
            add(scene.balls[ball].id, ',');
            add(position.x, ',');
            add(position.y, ',');
            add(velocity.x, ',');
            add(velocity.y, '\n');
            file.write({row.data(), end});
        }
    }
    file.commit();
}

void writeRuns(const Bench& bench) {
    const QTemporaryDir folder;
    const std::string path = folder.filePath("run.csv").toStdString();
    const Scene gas = standardGas(bench.pick<std::size_t>(10'000, 100));
    const auto trialOf = [&](const RunRequest& request) {
        return [&gas, &path, request] {
            std::filesystem::remove(path);
            return wallSeconds([&] { recordRun(gas, *makeExactSimulator(gas), request); });
        };
    };
    const double eventsUntil = bench.pick(100.0, 1.0);
    const double statesUntil = bench.pick(5.0, 0.1);
    const auto plainStates = [&] {
        std::filesystem::remove(path);
        return wallSeconds([&] { writeStatesPlainly(gas, statesUntil, path); });
    };
    const std::vector<double> seconds =
        bench.medians({trialOf({.until = eventsUntil}), trialOf({.until = eventsUntil, .eventsPath = path}),
                       trialOf({.until = statesUntil, .statesPath = path}), plainStates,
                       trialOf({.until = eventsUntil, .eventsPath = "/dev/null"})},
                      5);
    const std::string run = "Running " + countText(gas.balls.size()) + " balls with ";
    Bench::report({run + "--events", "s", seconds[1], "Without", seconds[0]});
    Bench::report({run + "--events /dev/null", "s", seconds[4], "Without", seconds[0]});
    Bench::report({run + "--states", "s", seconds[2], "A plain to_chars loop", seconds[3]});
}

void load(const Bench& bench, const QString& extension) {
    const QTemporaryDir folder;
    const auto few = bench.pick<std::size_t>(100'000, 100);
    const auto trialOf = [&](std::size_t balls) {
        const std::string path = folder.filePath(QString::number(balls) + extension).toStdString();
        saveStandardGas(balls, path);
        return [path] { return cpuSeconds([&path] { loadScene(path); }); };
    };
    const auto large = trialOf(10 * few);
    const auto small = trialOf(few);
    const std::vector<double> seconds = bench.medians({large, small}, 3);
    forgetPeakMemory(); // The heap would keep what the small scene took.
    large();
    const std::string measure = "Loading " + countText(10 * few) + " balls from " + extension.toStdString();
    Bench::report({measure, "s", seconds[0], countText(few) + " balls", seconds[1]});
    Bench::report({measure, "peak MB", peakMegabytes(), "Budget", 400});
}

const Group filesGroup("files", [](const Bench& bench) {
    load(bench, ".carom");
    load(bench, ".csv");
    loadAndStart(bench);
    writeRuns(bench);
});

} // namespace
} // namespace carom::bench
