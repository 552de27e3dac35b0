#pragma once

#include "core/simulation/simulator.h"

#include <algorithm>

namespace carom::test {

/// Plays back frames at uneven times, which no rule would give: ball `i` is at (1 + time², 2 + 3 i).
class LoggedRun final : public Simulator {
public:
    static constexpr std::array times{0.0, 0.25, 1.0, 1.5, 2.0};

    explicit LoggedRun(const Scene& scene) : frame_(startFrame(scene)) {}

    Outcome advance(const Target& target, std::uint64_t /*workLimit*/, CollisionSink* /*sink*/) override {
        frame_.time = std::max(frame_.time, *std::prev(std::ranges::upper_bound(times, target.time)));
        for (std::size_t i = 0; i < frame_.balls.size(); ++i) {
            frame_.balls[i].position = {1 + frame_.time * frame_.time, 2 + 3 * static_cast<double>(i)};
        }
        return target.time == never ? Outcome::Exhausted : Outcome::Reached;
    }

    void sample(double /*time*/, Frame& frame) const override { frame = frame_; }
    double time() const override { return frame_.time; }
    Ledger ledger() const override { return {}; }
    std::unique_ptr<Simulator> clone() const override { return std::make_unique<LoggedRun>(*this); }
    std::size_t memoryBytes() const override { return sizeof(*this); }
    Abilities abilities() const override { return {.endTime = times.back()}; }

private:
    Frame frame_;
};

} // namespace carom::test
