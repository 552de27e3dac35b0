#include "ui/playback/gas_probe.h"

#include "core/base/background.h"

#include <utility>

namespace carom {

GasProbe::GasProbe(const Document& document, const Playback& playback)
    : document_(document), playback_(playback) {
    poll_.setInterval(10);
    connect(&poll_, &QTimer::timeout, this, &GasProbe::collect);
    connect(&document, &Document::historyAboutToChange, this, &GasProbe::forget);
    connect(&playback, &Playback::recordingChanged, this, &GasProbe::forget);
    connect(&document, &Document::changed, this, [this](const SceneChange& change) {
        if (change.allBalls || !change.balls.empty() || change.history) {
            forget();
        }
    });
}

GasProbe::~GasProbe() {
    forget();
}

void GasProbe::update() {
    if (playback_.isSeeking()) {
        return;
    }
    if (!meter_) {
        meter_ = std::make_shared<GasMeter>(document_.snapshot(), playback_.run().factory(), framesPerSlice_);
    }
    const double time = playback_.frame().time;
    if (windowEnd_ == meter_->windowEnd(time)) {
        return;
    }
    if (isAtWork()) {
        // While playing the goal always moves, and giving up would mean never to arrive.
        if (!playback_.isPlaying() || time < windowEnd_) {
            *stop_ = true;
            windowEnd_.reset();
        }
        return;
    }
    const std::optional<double> from = meter_->resumesAt(time);
    const Timeline* timeline = playback_.timeline();
    const Simulator* checkpoint =
        from && timeline != nullptr ? timeline->checkpoints().latestBefore({.time = *from}) : nullptr;
    windowEnd_ = meter_->windowEnd(time);
    *stop_ = false;
    work_ = inBackground([meter = meter_, time, stop = stop_,
                          shortcut = checkpoint ? checkpoint->clone() : nullptr]() mutable {
        // Moved out, or the future would keep the scene's snapshot.
        return std::exchange(meter, nullptr)->read(time, std::move(shortcut), *stop);
    });
    poll_.start();
}

void GasProbe::setFramesPerSlice(int frames) {
    framesPerSlice_ = frames;
    forget();
}

void GasProbe::forget() {
    *stop_ = true;
    meter_.reset();
    windowEnd_.reset();
    reading_.reset();
}

void GasProbe::collect() {
    if (carom::isAtWork(work_)) {
        return;
    }
    poll_.stop();
    try {
        if (std::optional<GasReading> reading = work_.get(); !*stop_) {
            reading_ = std::move(reading);
        }
    } catch (const std::bad_alloc&) {
        meter_.reset();
        reading_.reset();
    }
    emit finished();
}

} // namespace carom
