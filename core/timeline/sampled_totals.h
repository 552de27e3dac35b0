#pragma once

#include "core/physics/totals.h"

namespace carom {

/// The totals of some balls at equal times, in fixed memory, for runs in which they also change between
/// collisions. When it is full, every second sample goes and the spacing doubles.
class SampledTotals {
public:
    struct Sample {
        double time = 0;
        Totals totals;
    };

    /// Of these balls, which are sorted; of all when there are none. The scene must outlive it.
    explicit SampledTotals(const Scene& scene, std::vector<BallIndex> balls = {});

    /// When the next sample is due. Two of one scene ask for the same times.
    double nextTime() const { return static_cast<double>(samples_.size()) * spacing_; }

    /// Takes the run at `nextTime`.
    void add(const Frame& frame);

    const std::vector<Sample>& samples() const { return samples_; }
    const std::vector<BallIndex>& balls() const { return balls_; }

private:
    const Scene* scene_;
    std::vector<BallIndex> balls_;
    std::vector<Sample> samples_;
    double spacing_;
};

} // namespace carom
