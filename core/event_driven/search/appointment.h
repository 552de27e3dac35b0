#pragma once

#include "core/event_driven/search/cell_grid.h"

namespace carom::exact {

/// A ball's one pending event: its first contact, or leaving its cell if that comes sooner.
struct alignas(32) Appointment {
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

} // namespace carom::exact
