#include "tests/bench/timed_run.h"

#include "core/catalog/generators.h"

namespace carom::bench {

Scene standardGas(std::size_t balls, double areaFraction) {
    return generateGas({.balls = balls, .areaFraction = areaFraction});
}

std::string countText(std::size_t count) {
    std::string text = std::to_string(count);
    for (std::size_t end = text.size(); end > 3; end -= 3) {
        text.insert(end - 3, ",");
    }
    return text;
}

TimedRun::TimedRun(const Scene& scene, ExactOptions options, double warmUpTime)
    : m_simulator(makeExactSimulatorWith(scene, options)), m_balls(scene.balls.size()) {
    m_simulator->advance({.time = warmUpTime, .pairCollisions = m_balls}, unlimited, nullptr);
}

double TimedRun::nanosecondsPerCollision(std::uint64_t collisions) {
    const std::uint64_t before = m_simulator->ledger().pairCollisions;
    const double seconds = cpuSeconds(
        [&] { m_simulator->advance({.pairCollisions = before + collisions}, unlimited, nullptr); });
    return 1e9 * seconds / static_cast<double>(m_simulator->ledger().pairCollisions - before);
}

double TimedRun::cpuSecondsFor(double seconds) {
    return cpuSeconds([&] { m_simulator->advance({m_simulator->time() + seconds}, unlimited, nullptr); });
}

double TimedRun::bytesPerBall() const {
    return static_cast<double>(m_simulator->memoryBytes()) / static_cast<double>(m_balls);
}

} // namespace carom::bench
