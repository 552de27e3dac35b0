#include "core/timeline/parting.h"

#include "core/physics/totals.h"

namespace carom {

std::optional<Parting> firstParting(const Scene& scene, Simulator& one, Simulator& other,
                                    std::uint64_t lastFrame, const std::function<bool(double)>& keepGoing) {
    constexpr double tolerance = 1e-6;
    constexpr std::uint64_t slice = 20'000;
    const double fastest =
        std::max(totalsOf(scene, startFrame(scene)).fastestSpeed, length(scene.gravity) * scene.frameStep);
    std::array<Frame, 2> frames;
    for (Parting parting{1, {}}; parting.frame <= lastFrame; ++parting.frame) {
        const double time = static_cast<double>(parting.frame) * scene.frameStep;
        for (Simulator* simulator : {&one, &other}) {
            Outcome outcome = Outcome::Paused;
            while (outcome == Outcome::Paused) {
                if (!keepGoing(static_cast<double>(parting.frame) / static_cast<double>(lastFrame))) {
                    return std::nullopt;
                }
                outcome = simulator->advance({.time = time}, slice, nullptr);
            }
            if (outcome == Outcome::Failed) {
                return parting;
            }
            simulator->sample(time, frames[simulator == &one ? 0 : 1]);
        }
        for (BallIndex i = 0; i < scene.balls.size(); ++i) {
            const BallState& a = frames[0].balls[i];
            const BallState& b = frames[1].balls[i];
            if (length(a.position - b.position) > tolerance * scene.balls[i].radius ||
                length(a.velocity - b.velocity) > tolerance * fastest) {
                parting.balls.push_back(i);
            }
        }
        if (!parting.balls.empty()) {
            return parting;
        }
    }
    return std::nullopt;
}

} // namespace carom
