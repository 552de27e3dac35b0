#include "app/cli/progress_bar.h"

#include "core/platform/system.h"

#include <algorithm>
#include <csignal>
#include <cstdio>

namespace carom::cli {
namespace {

using namespace std::chrono_literals;

constexpr int barWidth = 30;

volatile std::sig_atomic_t caughtSignal = 0;

void noteSignal(int signal) {
    caughtSignal = signal;
}

} // namespace

ProgressBar::ProgressBar(std::string label)
    : label_(std::move(label)), nextDraw_(std::chrono::steady_clock::now() + 500ms),
      isWanted_(platform::isStandardErrorATerminal()) {
    platform::handleInterruptsWith(noteSignal);
}

ProgressBar::~ProgressBar() {
    platform::handleInterruptsWith(SIG_DFL);
    if (isShown_) {
        std::fprintf(stderr, "\r%*s\r", static_cast<int>(label_.size()) + barWidth + 8, "");
        std::fflush(stderr);
    }
}

bool ProgressBar::update(double fraction) {
    if (isWanted_ && std::chrono::steady_clock::now() >= nextDraw_) {
        const int percent = static_cast<int>(100 * std::clamp(fraction, 0.0, 1.0));
        const std::string filled(percent * barWidth / 100, '#');
        std::fprintf(stderr, "\r%s [%-*s] %3d%%", label_.c_str(), barWidth, filled.c_str(), percent);
        std::fflush(stderr);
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
