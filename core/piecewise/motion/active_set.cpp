#include "core/piecewise/motion/active_set.h"

#include "core/piecewise/impacts/impacts.h"
#include "core/piecewise/tolerances.h"

namespace carom::piecewise {
namespace {

using Mode = Loads::Pad::Mode;

constexpr int mostCaptures = 4;

void slide(Loads& loads, Loads::Contact& contact, double sign) {
    contact.sliding = sign;
    loads.rows[contact.frictionRow].isUnknown = false;
    loads.rows[contact.frictionRow].amount = 0;
    loads.rows[contact.row].sliding = contact.frictionRow;
    loads.rows[contact.row].slidingShare = -contact.gap.friction * sign;
}

void slide(Loads& loads, Loads::Pad& pad, Mode mode, Vec2 way) {
    pad.mode = mode;
    pad.way = way;
    loads.rows[pad.row].isUnknown = loads.rows[pad.row + 1].isUnknown = false;
    loads.rows[pad.row].amount = -pad.limit * way.x;
    loads.rows[pad.row + 1].amount = -pad.limit * way.y;
}

/// What slips now slides, and the rest is unknown.
ActiveSet sortBySlip(const Mechanism& mechanism, const ActiveSetInput& input) {
    ActiveSet set{Loads(mechanism, input.gaps, input.carried)};
    Loads& loads = set.loads;
    set.biases.resize(loads.rows.size());
    for (Loads::Contact& contact : loads.contacts) {
        const double slip =
            contact.frictionRow != noRow ? loads.rows[contact.frictionRow].along(mechanism.velocities) : 0;
        if (std::abs(slip) > input.still) {
            slide(loads, contact, slip > 0 ? 1 : -1);
        }
    }
    for (std::uint32_t place = 0; place < loads.pads.size(); ++place) {
        Loads::Pad& pad = loads.pads[place];
        const Vec2 slip = loads.slipOf(pad, mechanism.velocities);
        pad.isSlow = std::ranges::count(input.slowPads, place) > 0;
        if (pad.resistsRolling && loads.pads[place - 1].mode == Mode::Sliding) {
            continue;
        }
        if (length(slip) > input.still && !pad.isSlow) {
            slide(loads, pad, Mode::Sliding, direction(slip));
            continue;
        }
        pad.mode = Mode::Stuck;
        loads.rows[pad.row].isUnknown = loads.rows[pad.row + 1].isUnknown = true;
        const Vec2 bias =
            length(slip) > input.still ? slip / (tolerances::freeze * mechanism.scale.time) : Vec2{};
        set.biases[pad.row] = bias.x;
        set.biases[pad.row + 1] = bias.y;
    }
    return set;
}

/// False if the solve diverges.
bool findForces(const Mechanism& mechanism, ActiveSet& set) {
    Loads& loads = set.loads;
    const PerFreedom known = loads.knownAccelerations(mechanism);
    const Motion motion(mechanism, loads);
    bool isBounded = false;
    for (std::uint32_t index = 0; index < loads.rows.size(); ++index) {
        Row& row = loads.rows[index];
        row.excess = row.along(known) + motion.speedOf(index, 1, 1) + set.biases[index];
        isBounded = isBounded || (row.isUnknown && row.bound != Row::Bound::None);
    }
    if (isBounded && mechanism.solve(loads.rows).hasDiverged) {
        return false;
    }
    double lightest = never;
    for (std::size_t at = freedoms; at < mechanism.masses.size(); at += freedoms) {
        lightest = std::min(lightest, mechanism.masses[at]);
    }
    set.force = lightest * mechanism.scale.speed / mechanism.scale.time;
    for (const Row& row : loads.rows) {
        set.force =
            std::max(set.force, 1e-3 * std::abs(row.amount)); // Rounding in the largest reaches the others.
    }
    return true;
}

/// Stops the parting of the gaps that carry a force. They may pull for this, so it adds no energy and closes
/// no gap.
void capture(Mechanism& mechanism, Loads loads) {
    for (Loads::Contact& contact : loads.contacts) {
        Row& row = loads.rows[contact.row];
        row.bound = row.amount > 0 ? Row::Bound::None : row.bound;
        if (contact.frictionRow != noRow) {
            Row& across = loads.rows[contact.frictionRow];
            across.isUnknown = across.isUnknown && std::abs(across.amount) < across.limit * row.amount;
            across.bound = Row::Bound::None;
        }
    }
    for (Row& row : loads.rows) {
        row.isUnknown = row.isUnknown && row.bound < Row::Bound::Disk;
        row.sliding = noRow;
        row.slidingShare = row.amount = 0;
        row.excess = row.along(mechanism.velocities);
    }
    mechanism.kickWithoutGain(loads.rows, mechanism.solve(loads.rows).change);
}

/// Keeps as unknown the rows whose forces are within their bounds.
void sortByForce(ActiveSet& set) {
    Loads& loads = set.loads;
    const double band = tolerances::atLimit * set.force;
    for (Loads::Contact& contact : loads.contacts) {
        Row& row = loads.rows[contact.row];
        row.isUnknown = contact.gap.type == Gap::Type::Rod || row.amount > band;
        row.amount = row.isUnknown ? row.amount : 0;
        if (contact.frictionRow != noRow && contact.sliding == 0) {
            const double drag = loads.rows[contact.frictionRow].amount;
            if (!row.isUnknown || std::abs(drag) >= contact.gap.friction * row.amount - band) {
                slide(loads, contact, drag > 0 ? -1 : 1);
            }
        }
    }
    for (Loads::Pad& pad : loads.pads) {
        const Vec2 force{loads.rows[pad.row].amount, loads.rows[pad.row + 1].amount};
        if (pad.mode == Mode::Stuck && force != Vec2{} &&
            length(force) >= pad.limit - std::min(band, 1e-3 * pad.limit)) {
            slide(loads, pad, Mode::Frozen, -direction(force));
        }
    }
    for (std::uint32_t index = 0; index < loads.rows.size(); ++index) {
        if (loads.rows[index].isUnknown) {
            set.unknowns.push_back(index);
        }
    }
}

/// The change that takes `excesses` away, with the rows' amounts set to match. Nothing if it is out of
/// proportion, as in a jam.
std::optional<PerFreedom> projection(const Mechanism& mechanism, const ActiveSet& set, std::span<Row> rows,
                                     std::vector<double> excesses) {
    double asked = 0;
    for (double& excess : excesses) {
        asked = std::max(asked, std::abs(excess));
        excess = -excess;
    }
    PerFreedom change(mechanism.velocities.size());
    const std::vector<double> amounts = set.solver->solve(excesses);
    for (std::size_t k = 0; k < amounts.size(); ++k) {
        rows[set.unknowns[k]].amount = amounts[k];
        addResponse(rows, rows[set.unknowns[k]], amounts[k], mechanism.inverseMasses, change);
    }
    return asked > 0 && mechanism.speedOf(change) <= 1e3 * asked ? std::optional(change) : std::nullopt;
}

/// Brings the rows up to date with the mechanism's positions.
void remeasure(const Mechanism& mechanism, Loads& loads) {
    for (std::uint32_t index = 0; index < loads.rows.size(); ++index) {
        if (Loads::Action& action = loads.actions[index]; action.turns) {
            if (action.line.sign != 0) {
                action.line.normal = action.line.sign * direction(mechanism.separationOf(action.line));
            }
            loads.rows[index].slope = mechanism.rowOf(action.line, action.isAcross).slope;
        }
    }
    for (Loads::Contact& contact : loads.contacts) {
        contact.gap.measure(mechanism.separationOf(contact.gap));
    }
}

void removeDrift(Mechanism& mechanism, ActiveSet& set) {
    Loads& loads = set.loads;
    const auto factorise = [&] {
        set.solver.emplace(loads.rows, set.unknowns, mechanism.inverseMasses);
        mechanism.books.work -=
            static_cast<std::int64_t>(set.unknowns.size() * set.unknowns.size() * set.unknowns.size() / 1024);
    };
    factorise();
    std::vector<double> widths(loads.rows.size());
    for (const Loads::Contact& contact : loads.contacts) {
        widths[contact.row] = contact.gap.width;
    }
    std::vector<double> excesses;
    std::ranges::transform(set.unknowns, std::back_inserter(excesses),
                           [&](std::uint32_t index) { return widths[index]; });
    std::vector<Row> rows = loads.rows;
    if (const auto shift = projection(mechanism, set, rows, excesses)) {
        if (const double size = mechanism.speedOf(*shift); size < 0.1 * mechanism.scale.length) {
            mechanism.shift(*shift);
            remeasure(mechanism, loads);
            if (size > 1e-13 * mechanism.scale.length) {
                factorise();
            }
        }
    }
    rows = loads.rows;
    std::ranges::transform(set.unknowns, excesses.begin(), [&](std::uint32_t index) {
        return set.biases[index] != 0 ? 0 : rows[index].along(mechanism.velocities);
    });
    if (const auto change = projection(mechanism, set, rows, excesses)) {
        mechanism.kick(rows, *change, 1);
    }
}

} // namespace

std::optional<ActiveSet> findActiveSet(Mechanism& mechanism, ActiveSetInput input) {
    const auto partingOf = [&](const Gap& gap) {
        return gap.type == Gap::Type::Rod ? 0 : mechanism.rowOf(gap).along(mechanism.velocities);
    };
    for (int captures = 0; captures <= mostCaptures;) {
        // At a bounce's start nothing has pressed it yet, so any that the island's forces could turn is a
        // candidate.
        const double slow = std::sqrt(2 * tolerances::hop) * mechanism.scale.speed *
                            (mechanism.scale.acceleration > 0 ? 1 : 0);
        std::erase_if(input.gaps, [&](const Gap& gap) {
            return partingOf(gap) > input.still + std::max(slow, restSpeedOf(mechanism, gap));
        });
        ActiveSet set = sortBySlip(mechanism, input);
        if (!findForces(mechanism, set)) {
            return std::nullopt;
        }
        // A gap that parts is captured only if its own force would bring it back within a hop.
        std::vector<GapKey> escaping;
        bool isParting = false;
        for (const Loads::Contact& contact : set.loads.contacts) {
            const Row& row = set.loads.rows[contact.row];
            if (const double parting = partingOf(contact.gap); row.amount > 0 && parting > input.still) {
                const double pressing = row.amount * couplingOf(row, row, mechanism.inverseMasses);
                isParting = true;
                if (parting * parting > 2 * tolerances::hop * mechanism.scale.length * pressing) {
                    escaping.push_back(contact.gap.key);
                }
            }
        }
        if (!escaping.empty()) {
            std::erase_if(input.gaps,
                          [&](const Gap& gap) { return std::ranges::count(escaping, gap.key) > 0; });
        } else if (isParting) {
            capture(mechanism, std::move(set.loads));
            ++captures;
        } else {
            sortByForce(set);
            removeDrift(mechanism, set);
            return set;
        }
    }
    return std::nullopt;
}

} // namespace carom::piecewise
