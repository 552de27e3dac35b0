#pragma once

#include "core/io/file_error.h"

#include <chrono>

namespace carom::cli {

/// Follows one long job. It shows a bar on standard error, if that is a terminal and the job lasts, and wipes
/// it at the end. While it lives, Ctrl-C and SIGTERM cancel the job instead of ending the program at once, so
/// that unfinished files are removed. Only one may live at a time.
class ProgressBar {
public:
    explicit ProgressBar(std::string label);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    /// Valid while this lives.
    Progress progress() {
        return [this](double fraction) { return update(fraction); };
    }

private:
    bool update(double fraction);

    std::string label_;
    std::chrono::steady_clock::time_point nextDraw_;
    bool isWanted_;
    bool isShown_ = false;
};

/// If a signal cancelled a job, says so and ends the program by that signal, as shells expect.
void exitIfInterrupted(void (*say)(std::string_view message));

} // namespace carom::cli
