#include "core/timeline/sampled_totals.h"

#include "core/scene/time_scale.h"

#include <utility>

namespace carom {
namespace {

constexpr std::size_t mostTotalsSamples = 1024;
constexpr double ballsSampledEachFrame = 20'000; ///< A larger scene is sampled less often.

} // namespace

SampledTotals::SampledTotals(const Scene& scene, std::vector<BallIndex> balls)
    : scene_(&scene), balls_(std::move(balls)),
      spacing_(timeScaleOf(scene).frameStep *
               (1 + std::floor(static_cast<double>(scene.balls.size()) / ballsSampledEachFrame))) {
    add(startFrame(scene));
}

void SampledTotals::add(const Frame& frame) {
    samples_.push_back(
        {frame.time, balls_.empty() ? totalsOf(*scene_, frame) : totalsOf(*scene_, frame, balls_)});
    if (samples_.size() > mostTotalsSamples) {
        for (std::size_t k = 0; k <= mostTotalsSamples / 2; ++k) {
            samples_[k] = samples_[2 * k];
        }
        samples_.resize(mostTotalsSamples / 2 + 1);
        spacing_ *= 2;
    }
}

} // namespace carom
