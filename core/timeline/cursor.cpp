#include "core/timeline/cursor.h"

#include "core/base/background.h"

namespace carom {

void Cursor::prepareFor(const Target& target) {
    const Simulator* checkpoint = source_->checkpoints.latestBefore(target);
    if (simulator() != nullptr && failure_.empty()) {
        const std::uint64_t done = simulator_->ledger().collisions();
        const bool ahead = simulator_->time() <= target.time && done < target.collisions;
        const bool shortcut = checkpoint != nullptr && checkpoint->time() > simulator_->time();
        if (ahead && !shortcut) {
            return;
        }
    }
    backToStart();
    if (checkpoint != nullptr) {
        continueFrom(*checkpoint);
    }
}

void Cursor::backToStart() {
    headStart_.reset();
    simulator_.reset();
    failure_.clear();
}

void Cursor::continueFrom(const Simulator& simulator) {
    headStart_.reset();
    simulator_ = simulator.clone();
}

void Cursor::beginHeadStart(const Target& target) {
    if (!headStart_) {
        headStart_ = std::make_unique<HeadStart>();
    }
    headStart_->begin(*simulator_, target);
}

Outcome Cursor::advance(const Target& target, std::uint64_t workLimit, CollisionSink* sink) {
    if (!simulator_) {
        return start();
    }
    if (headStart_) {
        headStart_->handOver(sink);
    }
    const Outcome outcome = simulator_->advance(target, workLimit, sink);
    if (outcome == Outcome::Failed) {
        failure_ = simulator_->failure();
    }
    return outcome;
}

Outcome Cursor::start() {
    if (!starting_.valid()) {
        starting_ = source_->startsSlowly ? inBackground(source_->start)
                                          : std::async(std::launch::deferred, source_->start);
    }
    if (!isAtWork(starting_, 1)) {
        try {
            simulator_ = starting_.get();
        } catch (const CannotStart& error) {
            failure_ = error.what();
            return Outcome::Failed;
        }
    }
    return Outcome::Paused;
}

} // namespace carom
