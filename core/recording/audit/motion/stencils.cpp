#include "core/recording/audit/motion/stencils.h"

#include "core/recording/audit/near_pairs.h"
#include "core/recording/audit/statistics.h"

#include <unordered_map>

namespace carom::audit {
namespace {

constexpr std::size_t stencilRows = 12'000; ///< To look at from the start, and as many from the rest.

struct StencilSorter {
    std::vector<Stencil> free;
    std::vector<Stencil> nearEdge;
    std::vector<Stencil> onEdge; ///< It may roll along a floor, and so not show gravity.
    std::vector<Stencil> crowded;

    void addWindow(const Recording& recording, const Bounds& bounds, std::size_t first);
};

void StencilSorter::addWindow(const Recording& recording, const Bounds& bounds, std::size_t first) {
    const RowIndex start = recording.frameStarts[first];
    const std::size_t count = recording.frameStarts[first + 1] - start;
    const std::size_t followed = std::min(count, stencilRows);
    std::vector<Stencil> stencils(followed);
    std::vector<std::size_t> seen(followed);
    std::vector<Disk> disks(count);
    std::unordered_map<BallIndex, std::size_t> places;
    for (std::size_t i = 0; i < count; ++i) {
        const BallIndex ball = recording.rowBalls[start + i];
        disks[i] = {recording.positions[start + i], 1.1 * recording.balls[ball].radius};
        if (i < followed) {
            places.emplace(ball, i);
            stencils[i].ball = ball;
        }
    }
    for (std::size_t k = 0; k < 4; ++k) {
        for (RowIndex row = recording.frameStarts[first + k]; row < recording.frameStarts[first + k + 1];
             ++row) {
            if (const auto place = places.find(recording.rowBalls[row]); place != places.end()) {
                Stencil& stencil = stencils[place->second];
                stencil.times[k] = recording.times[first + k];
                stencil.positions[k] = recording.positions[row];
                stencil.velocities[k] = recording.velocities.empty() ? Vec2{} : recording.velocities[row];
                ++seen[place->second];
            }
        }
    }
    for (std::size_t i = 0; i < followed; ++i) {
        if (const auto& at = stencils[i].positions; seen[i] == 4) {
            disks[i] = {(at[0] + at[3]) / 2, disks[i].radius + length(at[3] - at[0]) / 2};
        }
    }
    std::vector<IndexPair> pairs;
    findNearPairs(disks, pairs);
    for (const auto& [i, j] : pairs) {
        disks[i].isCrowded = disks[j].isCrowded = true;
    }
    for (std::size_t i = 0; i < followed; ++i) {
        if (seen[i] < 4 || stencils[i].positions[0] == stencils[i].positions[3]) {
            continue;
        }
        double room = length(bounds.high - bounds.low);
        for (const Vec2 place : stencils[i].positions) {
            const Vec2 low = place - bounds.low;
            const Vec2 high = bounds.high - place;
            room = std::min({room, low.x, low.y, high.x, high.y});
        }
        room /= recording.balls[recording.rowBalls[start + i]].radius;
        auto& byRoom = room < 1.15 ? onEdge : room < 2.1 ? nearEdge : free;
        (disks[i].isCrowded ? crowded : byRoom).push_back(stencils[i]);
    }
}

} // namespace

double Stencil::roughness() const {
    Vec2 sum;
    double squares = 0;
    for (std::size_t i = 0; i < 4; ++i) {
        double weight = 1;
        for (std::size_t j = 0; j < 4; ++j) {
            weight *= i == j ? 1 : step(0) / (times[i] - times[j]);
        }
        sum += weight * (positions[i] - positions[0]);
        squares += squared(weight);
    }
    return length(sum) / std::sqrt(squares);
}

Stencils takeStencils(const Recording& recording, const Bounds& bounds) {
    constexpr std::size_t enough = 20;
    StencilSorter sorter;
    const std::size_t stride = 1 + recording.positions.size() / stencilRows;
    for (std::size_t frame = 0; frame + 3 < recording.frames();
         frame += recording.frameStarts[frame + 1] < stencilRows ? 1 : stride) {
        sorter.addWindow(recording, bounds, frame);
    }
    Stencils stencils{std::move(sorter.free), true};
    if (stencils.all.size() < enough) {
        stencils.all.insert(stencils.all.end(), sorter.nearEdge.begin(), sorter.nearEdge.end());
    }
    if (stencils.all.size() < enough / 2) {
        stencils.all.insert(stencils.all.end(), sorter.onEdge.begin(), sorter.onEdge.end());
    }
    if (stencils.all.size() < enough / 2) {
        stencils.all.insert(stencils.all.end(), sorter.crowded.begin(), sorter.crowded.end());
        stencils.areFree = false;
    }
    return stencils;
}

} // namespace carom::audit
