#include "core/io/write/run_recorder.h"
#include "core/simulation/rules.h"
#include "tests/bench/bench.h"
#include "tests/bench/canvas_rig.h"
#include "tests/support/random_scenes.h"
#include "ui/panels/gas/gas_panel.h"
#include "ui/widgets/dialogs.h"
#include "ui/window/panel_set.h"

#include <QDeadlineTimer>
#include <QScrollBar>
#include <QTableView>
#include <QTemporaryDir>

namespace carom::bench {
namespace {

class FrameClock : public QObject {
public:
    std::vector<double> intervals; ///< ms

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::Paint) {
            if (clock_.isValid()) {
                intervals.push_back(static_cast<double>(clock_.nsecsElapsed()) / 1e6);
            }
            clock_.start();
        }
        return false;
    }

private:
    QElapsedTimer clock_;
};

using Times = std::map<std::string, std::vector<double>>; ///< ms, by action.

void reportAgainstBudget(const std::string& prefix, const Times& times) {
    for (const auto& [name, values] : times) {
        Bench::report({prefix + name, "ms", percentile(values, 0.5), "Budget", 100});
    }
}

void spinFor(int milliseconds) {
    const QDeadlineTimer deadline(milliseconds);
    spinUntil([&deadline] { return deadline.hasExpired(); });
}

void play(const Bench& bench, const std::string& name, Scene scene, double framesPerSecond) {
    EditorRig rig(std::move(scene));
    rig.playback.play();
    spinUntil([&rig] { return rig.workspace.frame().time > 0.3; });
    FrameClock frames;
    rig.canvas.viewport()->installEventFilter(&frames);
    const double from = rig.workspace.frame().time;
    const double wall = millisecondsUntilShown([&] {
        spinFor(bench.pick(8000, 100));
        spinUntil([&frames] { return !frames.intervals.empty(); });
    });
    Bench::report({"Playing " + name + ", median frame", "ms", percentile(frames.intervals, 0.5), "Budget",
                   1000 / framesPerSecond});
    Bench::report({"Playing " + name + ", 99th percentile", "ms", percentile(frames.intervals, 0.99),
                   "Budget", 1000 / framesPerSecond});
    Bench::report({"Playing " + name + ", speed", "s per s",
                   (rig.workspace.frame().time - from) / (wall / 1000), "True speed", 1});
}

void edit(const Bench& bench) {
    EditorRig rig(standardGas(bench.pick<std::size_t>(100'000, 300)));
    const double side = rig.workspace.scene().box.width;
    Times times;
    const auto time = [&times](const char* name, const std::function<void()>& action) {
        times[name].push_back(millisecondsUntilShown(action));
    };
    auto* table = rig.window.findChild<QTableView*>("ballTable");
    for (int round = 1; round <= bench.pick(9, 1); ++round) {
        const Vec2 ball =
            rig.workspace.frame().balls[rig.workspace.scene().balls.size() * round / 11].position;
        time("pick", [&] { rig.mouse(QEvent::MouseButtonPress, ball); });
        time("drag", [&] { rig.mouse(QEvent::MouseMove, ball + Vec2{side / 50, 0}); });
        rig.mouse(QEvent::MouseButtonRelease, ball);
        time("undo", [&] { rig.workspace.undo(); });
        rig.mouse(QEvent::MouseButtonPress, {-side / 10, side / 4}, Qt::ShiftModifier);
        time("rubber band", [&] { rig.mouse(QEvent::MouseMove, {side * 0.7, side * 0.9}); });
        rig.mouse(QEvent::MouseButtonRelease, ball);
        time("scroll the table",
             [&] { table->verticalScrollBar()->setValue(table->model()->rowCount() * round / 11); });
        millisecondsUntilShown([&] { rig.workspace.document().select({}); });
    }
    reportAgainstBudget("Editing 100,000 balls, ", times);
}

void editBarriers(const Bench& bench) {
    Scene scene;
    scene.box = {100, 100};
    scene.gravity = {0, -9.81};
    scene.balls = {makeBall(1, {50.3, 95}, 0.2)};
    for (std::size_t k = 0; k < bench.pick<std::size_t>(9'999, 500); ++k) {
        const Vec2 from{static_cast<double>(k % 100), std::floor(static_cast<double>(k) / 100) * 0.8 + 1};
        scene.barriers.push_back({k + 1, {}, from, from + Vec2{0.5, 0.2}});
    }
    EditorRig rig(scene);
    Times times;
    const auto drag = [&](const char* name, Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers = {}) {
        rig.mouse(QEvent::MouseButtonPress, from, modifiers);
        times[name].push_back(millisecondsUntilShown([&] { rig.mouse(QEvent::MouseMove, to); }));
        rig.mouse(QEvent::MouseButtonRelease, to);
    };
    for (int round = 0; round < bench.pick(9, 1); ++round) {
        rig.window.stage().tools().setTool("barrierTool");
        drag("draw one", {10, 90}, {30, 85});
        rig.workspace.undo();
        rig.window.stage().tools().setTool("selectTool");
        drag("rubber band", {-5, 85}, {105, -2});
        drag("move all", {50.25, 1.1}, {50.25, 6});
        times["undo"].push_back(millisecondsUntilShown([&] { rig.workspace.undo(); }));
        rig.workspace.document().select({});
    }
    reportAgainstBudget("Editing 10,000 barriers, ", times);
}

/// Opens the file in a new editor and works with it, adding the longest wait of each step.
void workWithFile(const Bench& bench, const QString& path, Times& waits) {
    EditorRig rig({});
    const auto time = [&waits](const char* name, const std::function<void()>& action) {
        waits[name].push_back(longestStallMs(action));
    };
    const auto seek = [&rig](double time) {
        rig.playback.seek(time);
        spinUntil([&rig] { return !rig.playback.isSeeking(); });
        spinFor(100);
    };
    time("loading", [&] {
        bool isOpen = false;
        rig.window.files().openPath(path, {}, [&isOpen] { isOpen = true; });
        spinUntil([&isOpen] { return isOpen; });
        spinFor(200);
    });
    time("seeking", [&] {
        seek(1.5);
        seek(0.5);
    });
    time("playing", [&] {
        rig.playback.play();
        spinFor(bench.pick(3000, 50));
        rig.playback.pause();
    });
    time("exporting", [&] {
        bool isWritten = false;
        runTask(
            &rig.window, {}, {},
            [&, scene = rig.workspace.document().snapshot()](const Progress& progress) {
                recordRun(*scene, *makeSimulator(*scene),
                          {.until = 0.3, .eventsPath = path.toStdString() + ".csv", .progress = progress});
            },
            [&isWritten] { isWritten = true; });
        spinUntil([&isWritten] { return isWritten; });
    });
}

void stayResponsive(const Bench& bench) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("gas.carom");
    saveStandardGas(bench.pick<std::size_t>(1'000'000, 300), path.toStdString());
    Times waits;
    for (int round = 0; round < bench.pick(3, 1); ++round) {
        workWithFile(bench, path, waits);
    }
    reportAgainstBudget("1,000,000 balls, longest wait ", waits);
}

void readGauges(const Bench& bench) {
    EditorRig rig(standardGas(bench.pick<std::size_t>(100'000, 300)));
    const GasProbe& probe = static_cast<GasPanel*>(rig.window.panels().bringForward("gas"))->probe();
    Times waits;
    for (int round = 0; round < bench.pick(3, 1); ++round) {
        const double time = 12 + 12 * (round % 2);
        waits["seeking"].push_back(longestStallMs([&] {
            rig.playback.seek(time);
            spinUntil([&] { return probe.reading() && std::abs(probe.reading()->until - time) < 0.01; });
        }));
        waits["playing"].push_back(longestStallMs([&] {
            rig.playback.play();
            spinFor(bench.pick(2000, 50));
            rig.playback.pause();
        }));
    }
    reportAgainstBudget("Gas gauges on 100,000 balls, longest wait ", waits);
}

const Group gaugeGroup("editor-gauges", [](const Bench& bench) {
    startApplication();
    readGauges(bench);
});

const Group playingGroup("playing", [](const Bench& bench) {
    startApplication();
    play(bench, "10,000 balls", standardGas(bench.pick(10'000, 300)), 60);
    play(bench, "100,000 balls", standardGas(bench.pick(100'000, 300)), 40);
    play(bench, "1,000,000 balls", standardGas(bench.pick(1'000'000, 1200)), 10);
    play(bench, "a falling pile of 2,000", test::fallingPile(bench.pick(2000, 20), 0.3), 60);
});

const Group editingGroup("editor", [](const Bench& bench) {
    startApplication();
    edit(bench);
    stayResponsive(bench);
});

const Group editedBarriersGroup("editor-barriers", [](const Bench& bench) {
    startApplication();
    editBarriers(bench);
});

} // namespace
} // namespace carom::bench
