#include "app/cli/progress_bar.h"

#include <algorithm>
#include <csignal>
#include <cstdio>

#include <unistd.h>

namespace carom::cli {
namespace {

using namespace std::chrono_literals;

volatile std::sig_atomic_t caughtSignal = 0;

void noteSignal(int signal) {
    caughtSignal = signal;
}

void handleInterruptsWith(void (*handler)(int)) {
    struct sigaction action {};
    action.sa_handler = handler;
    action.sa_flags = static_cast<int>(SA_RESETHAND); // A second Ctrl-C ends a job that is stuck on a pipe.
    for (const int signal : {SIGINT, SIGTERM}) {
        // A shell ignores Ctrl-C for its background jobs, and that must hold.
        struct sigaction present {};
        if (sigaction(signal, nullptr, &present) == 0 && present.sa_handler != SIG_IGN) {
            sigaction(signal, &action, nullptr);
        }
    }
}

} // namespace

ProgressBar::ProgressBar(std::string label)
    : label_(std::move(label)), nextDraw_(std::chrono::steady_clock::now() + 500ms),
      isWanted_(isatty(STDERR_FILENO) == 1) {
    handleInterruptsWith(noteSignal);
}

ProgressBar::~ProgressBar() {
    handleInterruptsWith(SIG_DFL);
    if (isShown_) {
        std::fputs("\r\033[K", stderr);
    }
}

bool ProgressBar::update(double fraction) {
    if (isWanted_ && std::chrono::steady_clock::now() >= nextDraw_) {
        constexpr int width = 30;
        const int percent = static_cast<int>(100 * std::clamp(fraction, 0.0, 1.0));
        const std::string filled(percent * width / 100, '#');
        std::fprintf(stderr, "\r%s [%-*s] %3d%%", label_.c_str(), width, filled.c_str(), percent);
        nextDraw_ = std::chrono::steady_clock::now() + 100ms;
        isShown_ = true;
    }
    return caughtSignal == 0;
}

void exitIfInterrupted(void (*say)(std::string_view message)) {
    if (caughtSignal != 0) {
        say("interrupted; no unfinished file was kept");
        std::raise(caughtSignal);
    }
}

} // namespace carom::cli
