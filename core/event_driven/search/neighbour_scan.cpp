#include "core/event_driven/search/neighbour_scan.h"

#include "core/event_driven/search/prediction.h"

namespace carom::exact {
namespace {

bool scanEach(const World& world, std::span<ScanJob> jobs, const BallIndex* candidates) {
    bool touches = false;
    for (ScanJob& job : jobs) {
        touches = scanPortably(world, job, candidates) || touches;
    }
    return touches;
}

} // namespace

bool scanPortably(const World& world, ScanJob& job, const BallIndex* candidates) {
    const Body& body = world.bodies[job.ball];
    Contact first{never, job.ball, job.ball};
    bool touches = false;
    for (const BallIndex candidate : std::span(candidates + job.begin, candidates + job.end)) {
        const Body& other = world.bodies[candidate];
        const double time = pairContactTime(world, body, other);
        if (time < first.time || (time == first.time && candidate < first.partner)) {
            first = {time, job.ball, candidate};
        }
        touches = touches || (candidate != job.except &&
                              areTouching(world, body, other, std::max(body.time, other.time)));
    }
    job.time = first.time;
    job.partner = first.partner;
    return touches;
}

Scanner portableScanner() {
    return {[](const World& world, std::span<ScanJob> jobs, const BallIndex* candidates) {
                scanEach(world, jobs, candidates);
            },
            scanEach};
}

} // namespace carom::exact
