#pragma once

#include "core/base/background.h"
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
        simulator_ = &simulator;
        target_ = target;
        runOn();
    }

    void stop() {
        if (task_.valid()) {
            isWanted_ = false;
            task_.get();
        }
    }

    /// Stops, and passes on what has happened. With no sink, that is dropped.
    void handOver(CollisionSink* sink) {
        if (task_.valid()) {
            // The simulator runs on while the sink hears of the way so far.
            stop();
            std::swap(collisions_, handed_);
            runOn();
            passOn(handed_, sink);
            stop();
            passOn(collisions_, sink);
            std::swap(collisions_, handed_); // The list that has grown large takes the next long stretch.
        } else {
            passOn(collisions_, sink);
        }
    }

private:
    static constexpr std::uint64_t workSlice = 500;
    static constexpr std::size_t mostKept = 100'000; ///< About 25 MB.

    static void passOn(std::vector<Collision>& collisions, CollisionSink* sink) {
        for (std::size_t k = 0; sink != nullptr && k < collisions.size(); ++k) {
            sink->record(collisions[k]);
        }
        collisions.clear();
    }

    void runOn() {
        isWanted_ = true;
        task_ = inBackground([this] {
            while (isWanted_ && collisions_.size() < mostKept &&
                   simulator_->advance(target_, workSlice, this) == Outcome::Paused) {
            }
        });
    }

    void record(const Collision& collision) override { collisions_.push_back(collision); }

    Simulator* simulator_ = nullptr;
    Target target_;
    std::vector<Collision> collisions_;
    std::vector<Collision> handed_; ///< Kept for its memory.
    std::atomic<bool> isWanted_ = false;
    std::future<void> task_;
};

} // namespace carom
