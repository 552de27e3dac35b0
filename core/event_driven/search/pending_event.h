#pragma once

#include "core/event_driven/search/cell_grid.h"

namespace carom::exact {

/// A ball's one pending event: its first contact, or leaving its cell if that comes sooner.
struct alignas(32) PendingEvent {
    double time = never;
    double contactTime = never;
    Partner partner = nobody;
    std::uint32_t partnerStamp = 0; ///< World::stampOf the partner when the contact was predicted.
    CellAddress cell;

    bool isCrossing() const { return time < contactTime; }

    void setContact(double when, Partner other, std::uint32_t stamp) {
        contactTime = when;
        partner = other;
        partnerStamp = stamp;
    }

    /// Keeps the contact that comes first. For one ball, `comesBefore` settles a tie by the partner's index.
    void offerContact(double when, Partner other, std::uint32_t stamp) {
        const bool isSooner =
            (int{when < contactTime} | (int{when <= contactTime} & int{other < partner})) != 0;
        setContact(std::min(when, contactTime), choose(isSooner, other, partner),
                   choose(isSooner, stamp, partnerStamp));
    }
};

using Axes = double __attribute__((vector_size(16))); ///< x and y, worked on together.

inline Axes axesOf(Vec2 vector) {
    return Axes{vector.x, vector.y};
}

/// How long after its own last event a ball reaches the side of its cell that it is heading for, per axis.
[[gnu::always_inline]] inline Axes waitsForExit(const Body& body, CellAddress cell, const CellGrid& grid) {
    const Axes velocity = axesOf(body.velocity);
    const Axes place{static_cast<double>(cell.column), static_cast<double>(cell.row)};
    Axes corner = (place + (velocity > 0 ? Axes{1, 1} : Axes{})) * grid.cellSize();
    if (!grid.isInland(cell)) [[unlikely]] {
        corner = Axes{grid.edgesOfColumn(cell.column)[velocity[0] > 0 ? 1 : 0],
                      grid.edgesOfRow(cell.row)[velocity[1] > 0 ? 1 : 0]};
    }
    return velocity != 0 ? (corner - axesOf(body.position)) / velocity : Axes{never, never};
}

/// The step to the cell that the ball enters next.
inline CellAddress exitStep(const Body& body, CellAddress cell, const CellGrid& grid) {
    const Axes waits = waitsForExit(body, cell, grid);
    const std::int32_t vertical = waits[1] < waits[0] ? 1 : 0;
    return {(1 - vertical) * (2 * int{body.velocity.x > 0} - 1),
            vertical * (2 * int{body.velocity.y > 0} - 1)};
}

/// When a falling ball leaves its cell along one axis, and which way.
struct FallingExit {
    double wait = never;
    std::int32_t step = 0;
};

/// Under gravity a ball can turn back, so this goes by its flight from now on. It leaves a little beyond the
/// side, or one that rests on a side would cross for ever.
[[gnu::always_inline]] inline FallingExit fallingExit(double position, double velocity, double pull,
                                                      std::array<double, 2> edges, const CellGrid& grid) {
    const double beyond = 1e-4 * grid.largestRadius();
    const std::array gaps{position - edges[0] + beyond, edges[1] - position + beyond};
    const std::int32_t side = velocity > 0 ? 1 : 0;
    const std::int32_t step = 2 * side - 1;
    if (gaps[1 - side] < -grid.slack() || gaps[side] <= 0) [[unlikely]] {
        return {0, gaps[side] <= 0 ? step : -step};
    }
    const double speed = std::abs(velocity);
    const double squared = speed * speed + 2 * step * pull * gaps[side];
    if (squared > 0 && squared < never) [[likely]] {
        return {2 * gaps[side] / (speed + std::sqrt(squared)), step};
    }
    return {gaps[1 - side] < never ? meetLine(gaps[1 - side], -speed, -step * pull).time : never, -step};
}

} // namespace carom::exact
