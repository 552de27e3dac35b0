#include "tests/bench/timed_run.h"

#include "core/authoring/generators.h"
#include "core/io/ball_table.h"
#include "core/io/output_file.h"
#include "core/io/scene_file.h"

namespace carom::bench {

Scene standardGas(std::size_t balls, double areaFraction) {
    return generateGas({.balls = balls, .areaFraction = areaFraction});
}

void saveStandardGas(std::size_t balls, const std::string& path) {
    OutputFile file(path);
    (kindByExtension(path) == FileKind::BallTable ? writeBallTable : writeScene)(standardGas(balls), file,
                                                                                 {});
    file.commit();
}

std::string countText(std::size_t count) {
    std::string text = std::to_string(count);
    for (std::size_t end = text.size(); end > 3; end -= 3) {
        text.insert(end - 3, ",");
    }
    return text;
}

TimedRun::TimedRun(const Scene& scene, ExactOptions options, double warmUpTime)
    : simulator_(makeExactSimulatorWith(scene, options)), balls_(scene.balls.size()) {
    simulator_->advance({.time = warmUpTime, .pairCollisions = balls_}, unlimited, nullptr);
}

double TimedRun::nanosecondsPerCollision(std::uint64_t collisions) {
    const std::uint64_t before = simulator_->ledger().pairCollisions;
    const double seconds =
        cpuSeconds([&] { simulator_->advance({.pairCollisions = before + collisions}, unlimited, nullptr); });
    return 1e9 * seconds / static_cast<double>(simulator_->ledger().pairCollisions - before);
}

double TimedRun::cpuSecondsFor(double seconds) {
    return cpuSeconds([&] { simulator_->advance({simulator_->time() + seconds}, unlimited, nullptr); });
}

double TimedRun::bytesPerBall() const {
    return static_cast<double>(simulator_->memoryBytes()) / static_cast<double>(balls_);
}

} // namespace carom::bench
