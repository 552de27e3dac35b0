#pragma once

#include "core/simulation/background.h"
#include "core/simulation/simulator.h"

#include <atomic>

namespace carom {

/// Lets a simulator run on another thread, and keeps its collisions until they are asked for.
class HeadStart final : private CollisionSink {
public:
    HeadStart() = default;
    HeadStart(const HeadStart&) = delete;
    HeadStart& operator=(const HeadStart&) = delete;
    ~HeadStart() override { stop(); }

    /// Nothing else may touch the simulator until `stop` has returned.
    void begin(Simulator& simulator, const Target& target) {
        stop();
        isWanted_ = true;
        task_ = inBackground([this, &simulator, target] {
            while (isWanted_ && collisions_.size() < mostKept &&
                   simulator.advance(target, workSlice, this) == Outcome::Paused) {
            }
        });
    }

    void stop() {
        if (task_.valid()) {
            isWanted_ = false;
            task_.get();
        }
    }

    /// Stops, and passes on what has happened. With no sink, that is dropped.
    void handOver(CollisionSink* sink) {
        stop();
        for (std::size_t k = 0; sink != nullptr && k < collisions_.size(); ++k) {
            sink->record(collisions_[k]);
        }
        collisions_.clear();
    }

private:
    static constexpr std::uint64_t workSlice = 500;
    static constexpr std::size_t mostKept = 100'000; ///< About 25 MB.

    void record(const Collision& collision) override { collisions_.push_back(collision); }

    std::vector<Collision> collisions_;
    std::atomic<bool> isWanted_ = false;
    std::future<void> task_;
};

} // namespace carom
