#include "core/authoring/generators/lattice.h"

#include <algorithm>
#include <limits>

namespace carom {
namespace {

enum class Pattern : std::uint8_t {
    Square,
    Shifted, ///< Odd rows are shifted by half a step.
    Nested,  ///< The same, and they hold one site fewer.
};

struct Lattice {
    Pattern pattern = Pattern::Square;
    std::size_t rows = 1;
    std::size_t columns = 1;
    Vec2 step;
    double spacing = -1; ///< Between the nearest two sites.
    bool transposed = false;

    std::size_t sitesIn(std::size_t row) const {
        return columns - (pattern == Pattern::Nested ? row % 2 : 0);
    }
    std::size_t sites() const { return rows * columns - (pattern == Pattern::Nested ? rows / 2 : 0); }
};

/// `room` is the rectangle that the centres may use.
Lattice latticeOf(Pattern pattern, std::size_t rows, std::size_t count, Vec2 room) {
    const std::size_t needed = count + (pattern == Pattern::Nested ? rows / 2 : 0);
    Lattice lattice{pattern, rows, (needed + rows - 1) / rows};
    const double steps = static_cast<double>(lattice.columns) - (pattern == Pattern::Shifted ? 0.5 : 1);
    lattice.step = {steps > 0 ? room.x / steps : 0, rows > 1 ? room.y / static_cast<double>(rows - 1) : 0};

    lattice.spacing = lattice.columns > 1 ? lattice.step.x : std::numeric_limits<double>::max();
    if (rows > 1) {
        const double shift = pattern == Pattern::Square ? 0 : lattice.step.x / 2;
        lattice.spacing = std::min(lattice.spacing, length({shift, lattice.step.y}));
    }
    if (rows > 2) {
        lattice.spacing = std::min(lattice.spacing, 2 * lattice.step.y);
    }
    return lattice;
}

Lattice roomiestLattice(std::size_t count, Vec2 room) {
    Lattice best;
    for (const bool transposed : {false, true}) {
        const Vec2 turned = transposed ? Vec2{room.y, room.x} : room;
        for (std::size_t rows = 1; rows <= count; ++rows) {
            if (rows > 2 && 2 * turned.y < best.spacing * static_cast<double>(rows - 1)) {
                break; // More rows only come closer.
            }
            for (const Pattern pattern : {Pattern::Square, Pattern::Shifted, Pattern::Nested}) {
                if (const Lattice tried = latticeOf(pattern, rows, count, turned);
                    tried.spacing > best.spacing) {
                    best = tried;
                    best.transposed = transposed;
                }
            }
        }
    }
    return best;
}

} // namespace

std::optional<std::vector<Vec2>> latticeSites(std::size_t count, double radius, const Box& box,
                                              Random& random) {
    const Vec2 room{box.width - 2 * radius, box.height - 2 * radius};
    if (room.x < 0 || room.y < 0) {
        return std::nullopt;
    }
    const Lattice lattice = roomiestLattice(count, room);
    if (lattice.spacing < 2 * radius) {
        return std::nullopt;
    }
    std::vector<Vec2> sites;
    sites.reserve(count);
    std::size_t sitesLeft = lattice.sites();
    for (std::size_t row = 0; row < lattice.rows; ++row) {
        const double shift = lattice.pattern != Pattern::Square && row % 2 == 1 ? 0.5 : 0;
        for (std::size_t column = 0; column < lattice.sitesIn(row); ++column) {
            if (random.below(sitesLeft--) < count - sites.size()) {
                const Vec2 site{radius + (static_cast<double>(column) + shift) * lattice.step.x,
                                radius + static_cast<double>(row) * lattice.step.y};
                sites.push_back(lattice.transposed ? Vec2{site.y, site.x} : site);
            }
        }
    }
    return sites;
}

} // namespace carom
