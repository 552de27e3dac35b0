#include "core/event_driven/neighbour_scan.h"

#include "core/event_driven/prediction.h"

namespace carom::exact {

ScanResult portableScan(const World& world, BallIndex ball, std::span<const BallIndex> candidates,
                        Partner except) {
    const Body& body = world.bodies[ball];
    ScanResult result;
    for (const BallIndex candidate : candidates) {
        const Body& other = world.bodies[candidate];
        const double time = pairContactTime(body, other, world.slowestApproach);
        if (time < result.time || (time == result.time && candidate < result.partner)) {
            result.time = time;
            result.partner = candidate;
        }
        if (candidate != except && areTouching(body, other, std::max(body.time, other.time))) {
            result.touches = true;
        }
    }
    return result;
}

Scan fastestScan() {
    return portableScan;
}

} // namespace carom::exact
