#pragma once

#include "core/piecewise/gaps.h"

namespace carom::piecewise {

/// What a gap carried at the end of the last piece, from which the next solve starts.
struct Carried {
    GapKey key = 0;
    double force = 0;
    double drag = 0;
};

/// Every force on a mechanism but the weights, as rows.
struct Loads {
    /// How a row changes in time, and whether its work is a loss.
    struct Action {
        Line line;
        bool isAcross = false;
        bool turns = true; ///< Else its slopes never change.
        bool dissipates = false;
    };

    struct Contact {
        Gap gap;
        std::uint32_t row = 0;
        std::uint32_t frictionRow = noRow;
        double sliding = 0; ///< The sign of its slip, or 0 while it grips.
    };

    /// Dry friction with a fixed limit, in two rows: a slide on the table, or a sphere's resistance to
    /// rolling.
    struct Pad {
        enum class Mode : std::uint8_t { Off, Sliding, Frozen, Stuck };

        std::uint32_t row = 0;
        double limit = 0;
        bool resistsRolling = false; ///< It then acts only while the pad before it grips.
        Mode mode = Mode::Off;
        bool isSlow = false; ///< It turns too fast for a series.
        Vec2 way;            ///< Of the slip, at the start or while frozen.
    };

    struct Spring {
        std::uint32_t row = 0;
        std::uint32_t tie = 0;
        bool acts = true; ///< A bumper does not while it is longer than its length.
    };

    struct Thrust {
        std::uint32_t row = 0;
        std::uint32_t shove = 0;
    };

    /// The gaps' rows are unknown, and start from `carried`, which is sorted. Springs and pushes get their
    /// forces.
    Loads(const Mechanism& mechanism, std::span<const Gap> gaps, std::span<const Carried> carried);

    Vec2 slipOf(const Pad& pad, const PerFreedom& velocities) const {
        return {rows[pad.row].along(velocities), rows[pad.row + 1].along(velocities)};
    }

    /// The accelerations that the weights and the known rows give.
    PerFreedom knownAccelerations(const Mechanism& mechanism) const;

    std::vector<Row> rows;
    std::vector<Action> actions; ///< Per row.
    std::vector<Contact> contacts;
    std::vector<Pad> pads;
    std::vector<Spring> springs;
    std::vector<Thrust> thrusts;

private:
    std::uint32_t add(const Mechanism& mechanism, const Line& line, bool isAcross, bool dissipates);
    void addPads(const Mechanism& mechanism, std::uint32_t point);
    void addSpringsAndPushes(const Mechanism& mechanism, std::uint32_t point);
};

} // namespace carom::piecewise
