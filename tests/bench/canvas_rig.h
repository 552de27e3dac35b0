#pragma once

#include "tests/bench/timed_run.h"
#include "ui/window/main_window.h"
#include "ui/window/stage.h"

namespace carom::bench {

/// Starts Qt once, with settings and recovery files in a scratch folder.
void startApplication();

/// A main window with a 1200 x 800 canvas and the usual panels.
class EditorRig {
public:
    explicit EditorRig(Scene scene);

    MainWindow window;
    Workspace& workspace = window.workspace();
    Playback& playback = workspace.playback();
    CanvasView& canvas = window.stage().canvas();

    void mouse(QEvent::Type type, Vec2 point, Qt::KeyboardModifiers modifiers = {}) const;
};

/// Runs the event loop until `done`, which is asked every millisecond.
void spinUntil(const std::function<bool()>& done);

/// Wall-clock time of `action` and of the repaints and panel refreshes that it causes.
double millisecondsUntilShown(const std::function<void()>& action);

/// The longest that the event loop did not turn during `action`: the worst wait for a key or a click.
double longestStallMs(const std::function<void()>& action);

/// `share` from 0 to 1.
double percentile(std::vector<double> values, double share);

} // namespace carom::bench
