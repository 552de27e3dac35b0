#pragma once

#include "core/analysis/gas_meter.h"
#include "ui/playback/playback.h"

#include <future>

namespace carom {

/// Reads the gas gauges at the playhead on another thread, one reading at a time, and only when asked.
class GasProbe : public QObject {
    Q_OBJECT

public:
    GasProbe(const Document& document, const Playback& playback);
    ~GasProbe() override;

    /// Starts on the window that ends at the playhead, unless that is the one in `reading`.
    void update();
    void setFramesPerSlice(int frames);

    /// Stops the work, and lets go of the reading and of the run.
    void forget();

    /// The latest one of this run.
    const std::optional<GasReading>& reading() const { return reading_; }
    bool isAtWork() const { return work_.valid(); }

signals:
    /// A piece of work has ended; `update` may now start the next.
    void finished();

private:
    void collect();

    const Document& document_;
    const Playback& playback_;
    int framesPerSlice_ = 1;
    std::shared_ptr<GasMeter> meter_; ///< The other thread's, while `work_` is valid.
    std::optional<double> windowEnd_; ///< Of the last reading that was started.
    std::shared_ptr<std::atomic<bool>> stop_ = std::make_shared<std::atomic<bool>>();
    std::future<std::optional<GasReading>> work_;
    std::optional<GasReading> reading_;
    QTimer poll_;
};

} // namespace carom
