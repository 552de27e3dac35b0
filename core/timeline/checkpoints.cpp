#include "core/timeline/checkpoints.h"

#include <algorithm>

namespace carom {

Checkpoints::Checkpoints(std::size_t byteBudget, double spacing, double workPerSecond)
    : byteBudget_(byteBudget), spacing_(spacing), workPerSecond_(workPerSecond) {}

void Checkpoints::offer(const Simulator& simulator) {
    const bool due = kept_.empty() || workDone(simulator) >= workDone(*kept_.back()) + spacing_;
    if (!due || !fits(simulator)) {
        return;
    }
    kept_.push_back(simulator.clone());
    bytes_ += kept_.back()->memoryBytes();
    while (bytes_ > byteBudget_ && kept_.size() > 1) {
        thin();
    }
}

const Simulator* Checkpoints::latestBefore(const Target& target) const {
    const auto reached = std::partition_point(kept_.begin(), kept_.end(), [&target](const auto& simulator) {
        return simulator->time() < target.time && simulator->ledger().collisions() < target.collisions;
    });
    return reached == kept_.begin() ? nullptr : std::prev(reached)->get();
}

bool Checkpoints::fits(const Simulator& simulator) const {
    return simulator.memoryBytes() <= byteBudget_ / 3;
}

double Checkpoints::workDone(const Simulator& simulator) const {
    return static_cast<double>(simulator.ledger().collisions()) + simulator.time() * workPerSecond_;
}

void Checkpoints::thin() {
    std::vector<std::unique_ptr<Simulator>> survivors;
    bytes_ = 0;
    for (std::size_t i = 0; i < kept_.size(); i += 2) {
        bytes_ += kept_[i]->memoryBytes();
        survivors.push_back(std::move(kept_[i]));
    }
    kept_ = std::move(survivors);
    spacing_ *= 2;
}

} // namespace carom
