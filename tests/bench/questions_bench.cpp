#include "core/experiment/solver.h"
#include "core/io/scene_file.h"
#include "tests/bench/bench.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>

namespace carom::bench {
namespace {

/// The time on the clock, since the work is in another process.
double secondsOfCli(const QStringList& arguments) {
    QElapsedTimer clock;
    clock.start();
    QProcess process;
    process.start(CAROM_CLI, arguments);
    if (!process.waitForFinished(-1) || process.exitCode() != 0) {
        throw std::runtime_error("carom-cli failed: " + process.readAllStandardError().toStdString());
    }
    return static_cast<double>(clock.nsecsElapsed()) * 1e-9;
}

void askQuestions(const Bench& bench) {
    Scene scene;
    scene.balls = {makeBall(1, {2, 5}, 0.5, {3, 0}), makeBall(2, {6, 5}, 0.5)};
    const QTemporaryDir folder;
    const QString path = folder.filePath("two.carom");
    saveScene(scene, path.toStdString());

    const int trials = bench.pick(100'000, 100);
    const int starts = bench.pick(20, 1);
    const auto sweep = [&] {
        return trials / secondsOfCli({"sweep", path, "--vary", QString("ball2.mass=1:5:%1").arg(trials),
                                      "--measure", "ball2.speed", "-o", folder.filePath("trials.csv")});
    };
    const auto loop = [&] {
        double seconds = 0;
        for (int k = 1; k <= starts; ++k) {
            seconds += secondsOfCli({"run", path, "--collisions", "1", "--set",
                                     QString("ball2.mass=%1").arg(k), "--measure", "ball2.speed", "--json"});
        }
        return starts / seconds;
    };
    const std::vector<double> rates = bench.medians({sweep, loop}, 5);
    Bench::report(
        {"Sweeping a mass of two balls", "trials / s", rates[0], "carom-cli run per trial", rates[1]});

    const auto timeOf = [&](const std::vector<std::array<const char*, 3>>& unknowns) {
        InverseProblem problem{{scene}};
        for (const auto& [input, output, value] : unknowns) {
            problem.experiment.inputs.push_back(inputNamed(scene, input));
            problem.addCondition(output, value);
        }
        const auto once = [&] {
            return 1e3 * cpuSeconds([&] {
                       if (solve(problem).solutions.empty()) {
                           throw std::runtime_error("a question of the benchmark has no solution");
                       }
                   });
        };
        return bench.medians({once}, 5).front();
    };
    Bench::report({"Solving for a mass", "ms", timeOf({{"ball2.mass", "ball2.vx", "2"}}), "Budget", 50});
    Bench::report({"Solving for an offset, between walls", "ms",
                   timeOf({{"ball1.offset", "ball1.deflection", "25deg"}}), "Budget", 50});
    Bench::report({"Solving for a mass and a speed", "ms",
                   timeOf({{"ball1.mass", "ball1.vx", "2"}, {"ball1.speed", "ball2.vx", "7"}})});
}

const Group questionsGroup("questions", askQuestions);

} // namespace
} // namespace carom::bench
