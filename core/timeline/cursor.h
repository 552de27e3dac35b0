#pragma once

#include "core/timeline/checkpoints.h"
#include "core/timeline/head_start.h"

#include <functional>
#include <future>

namespace carom {

/// How to get a simulator at any point of one run.
struct RunSource {
    /// Makes the simulator at time 0. May throw CannotStart, and may be called on another thread.
    std::function<std::unique_ptr<Simulator>()> start;
    bool startsSlowly = false; ///< Call `start` on another thread.
    Checkpoints checkpoints;
};

/// One simulator that can be sent to any point of a run. The source must outlive it.
class Cursor {
public:
    explicit Cursor(const RunSource& source) : source_(&source) {}

    /// Makes `target` lie ahead, by the shortest way: stays, or takes a checkpoint or the start.
    void prepareFor(const Target& target);

    /// Like Simulator::advance. Gives Paused while a slow start is under way.
    Outcome advance(const Target& target, std::uint64_t workLimit, CollisionSink* sink);

    /// Sets out for `target` on another thread, until the next call of any kind. `advance` then goes on from
    /// there, and its sink hears of the whole way. For a simulator that has been made, and that cannot fail.
    void beginHeadStart(const Target& target);

    void continueFrom(const Simulator& simulator);
    void backToStart();

    /// Null until the start has been made.
    const Simulator* simulator() const {
        if (headStart_) {
            headStart_->stop();
        }
        return simulator_.get();
    }
    const std::string& failure() const { return failure_; }

private:
    Outcome start();

    const RunSource* source_;
    std::unique_ptr<Simulator> simulator_;
    std::future<std::unique_ptr<Simulator>> starting_;
    std::string failure_;
    std::unique_ptr<HeadStart> headStart_; ///< After the simulator, so that it stops before that goes.
};

} // namespace carom
