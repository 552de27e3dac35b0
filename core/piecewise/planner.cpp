#include "core/piecewise/planner.h"

#include "core/piecewise/impacts/impacts.h"
#include "core/piecewise/motion/expansion.h"
#include "core/piecewise/motion/tick.h"
#include "core/piecewise/tolerances.h"
#include "core/scene/limits.h"

namespace carom::piecewise {
namespace {

/// A flight that has met nothing in this many of the Model's units of time never will.
constexpr double endlessSpan = 1e30;

bool isHeap(const Mechanism& mechanism, std::span<const Gap> gaps) {
    std::size_t contacts = 0;
    std::size_t rows = mechanism.model.tableDrag > 0 ? 2 * mechanism.balls.size() : 0;
    for (const Gap& gap : gaps) {
        // A touch that nothing presses costs nothing, as in a rack on a level table.
        const bool isPressed =
            gap.type != Gap::Type::Contact || mechanism.scale.acceleration > mechanism.model.tableDrag;
        contacts += isPressed && gap.isBetweenBalls() ? 1 : 0;
        rows += isPressed ? (gap.friction > 0 ? 2 : 1) : 0;
    }
    return contacts > tolerances::mostContacts || rows > tolerances::mostRows;
}

/// Whether no ball moves faster than `speed`, or gains that much in `time`. A spin may go on.
bool isStill(const Mechanism& mechanism, const Piece& piece, double speed, double time) {
    for (std::size_t place = 0; place < piece.balls.size(); ++place) {
        const Piece::Course& course = piece.courses[place];
        const double radius = mechanism.model.disks[piece.balls[place]].radius;
        const double gain =
            2 * roughSpeed(course.path[2]) + radius * (std::abs(course.spin[1]) + roughSpeed(course.roll[1]));
        if (roughSpeed(course.path[1]) + gain * time > speed) {
            return false;
        }
    }
    return true;
}

/// What little motion is left goes to the fixed things.
Piece comeToRest(Mechanism& mechanism, const Piece& piece, double slow) {
    PerFreedom change(mechanism.velocities.size());
    for (std::uint32_t body = 1; body < mechanism.bodies.size(); ++body) {
        const std::uint32_t at = freedoms * body;
        const double radius =
            mechanism.model.disks[mechanism.points[mechanism.bodies[body].firstPoint].ball].radius;
        for (std::uint32_t k = at; k < at + freedoms; ++k) {
            const bool stops = k < at + 2 || mechanism.bodies[body].tumbles ||
                               std::abs(mechanism.velocities[k]) * radius < 10 * slow;
            change[k] = stops ? -mechanism.velocities[k] : 0;
        }
        mechanism.books.ledger.wallImpulse += mechanism.masses[at] * Vec2{change[at], change[at + 1]};
    }
    mechanism.kick({}, change, 1);
    Piece rest = Piece::atRest(mechanism.model, mechanism.movers, mechanism.balls, mechanism.now);
    for (const Piece::Load& load : piece.loads) {
        rest.loads.push_back({load.key, {load.force[0]}, {load.drag[0]}});
    }
    rest.wallPush[0] = piece.wallPush[0];
    rest.hair = piece.hair;
    return rest;
}

bool keepsEnergy(const Mechanism& mechanism, const Piece& piece) {
    if (piece.degree < order) {
        return true;
    }
    std::vector<Mover> after = mechanism.movers;
    Ledger ledger;
    piece.play(mechanism.model, piece.condition.lastSpan, after, ledger);
    double size = std::abs(ledger.energyLost);
    for (const BallIndex ball : piece.balls) {
        size += mechanism.model.disks[ball].mass *
                (mechanism.scale.speed * mechanism.scale.speed + squaredLength(after[ball].velocity));
    }
    const double error =
        energyOf(mechanism.model, piece.balls, after) + ledger.energyLost - mechanism.energy();
    return std::abs(error) <=
           tolerances::energyMisfit * (size + mechanism.squaredSizeOf(mechanism.velocities));
}

std::optional<Piece> planSeries(Mechanism& mechanism, std::span<const Carried> carried, double margin,
                                double longest) {
    ActiveSetInput input{.carried = carried, .still = tolerances::still * mechanism.scale.speed};
    while (true) {
        input.gaps = closedGaps(mechanism, margin);
        // Balls that would stick do so as soon as they approach.
        std::erase_if(input.gaps,
                      [&](const Gap& gap) { return mechanism.model.sticking && gap.isBetweenBalls(); });
        const std::optional<ActiveSet> set = findActiveSet(mechanism, input);
        if (!set) {
            return std::nullopt;
        }
        const Expansion expansion(mechanism, *set, input.still);
        if (!expansion.fits()) {
            return std::nullopt;
        }
        const std::size_t known = input.slowPads.size();
        Piece piece = expansion.piece(longest, input.slowPads);
        if (input.slowPads.size() == known) {
            return keepsEnergy(mechanism, piece) ? std::optional(std::move(piece)) : std::nullopt;
        }
    }
}

/// Nothing if the island needs a tick.
std::optional<Piece> planExactly(Mechanism& mechanism, std::span<const Carried> carried,
                                 Condition& condition) {
    const Scale& scale = mechanism.scale;
    const double margin = (condition.isFresh ? limits::touching : tolerances::touch) * scale.length;
    // A heap's gaps open and close all the time, so it stays in ticks while they are near.
    if (condition.isInTicks &&
        isHeap(mechanism, closedGaps(mechanism, tolerances::tickMargin * scale.length / 4))) {
        return std::nullopt;
    }
    const double fastest = resolveImpacts(mechanism, {margin});
    if (mechanism.balls.empty()) {
        return Piece{};
    }
    condition.strain += fastest > tolerances::hardImpact * scale.speed ? -2 : 1;
    mechanism.measure();
    if (scale.speed == 0) {
        return Piece::atRest(mechanism.model, mechanism.movers, mechanism.balls, mechanism.now);
    }
    const std::vector<Gap> gaps = closedGaps(mechanism, margin);
    if (isHeap(mechanism, gaps)) {
        return std::nullopt;
    }
    lockGaps(mechanism, gaps, never);
    std::optional<Piece> piece =
        planSeries(mechanism, carried, margin, std::max(8 * scale.time, 2 * condition.lastSpan));
    if (!piece) {
        condition.strain += tolerances::strainOfFailure;
        return std::nullopt;
    }
    const double slow = tolerances::rest * scale.speed;
    if (isStill(mechanism, *piece, slow, scale.time) && piece->condition.lastSpan >= scale.time) {
        return comeToRest(mechanism, *piece, slow);
    }
    piece->end = piece->condition.lastSpan > endlessSpan ? Instant{never} : piece->end;
    return piece;
}

} // namespace

Piece planPiece(Mechanism& mechanism, std::span<const Carried> carried, Condition condition) {
    const Scale& scale = mechanism.scale;
    if (condition.strain > tolerances::mostStrain) {
        condition.strain /= 2;
        condition.ticksLeft = tolerances::ticksWhenStrained;
    }
    std::optional<Piece> piece = condition.ticksLeft == 0 || scale.speed == 0
                                     ? planExactly(mechanism, carried, condition)
                                     : std::nullopt;
    condition.strain = std::max(condition.strain + mechanism.strain, 0.0);
    if (!piece) {
        piece = planTick(mechanism, carried);
        const double slow = tolerances::calm * std::sqrt(scale.acceleration * scale.length);
        const bool isCalm = isStill(mechanism, *piece, slow, piece->end.since(piece->start));
        piece->condition.calmTicks = isCalm ? condition.calmTicks + 1 : 0;
        piece->condition.ticksLeft = std::max(condition.ticksLeft - 1, 0);
        if (piece->condition.calmTicks > tolerances::calmTicks) {
            piece = comeToRest(mechanism, *piece, slow);
        }
    }
    piece->end = std::min(piece->end, nextPushOn(mechanism.model, mechanism.balls, mechanism.now));
    piece->condition.strain = condition.strain;
    piece->drain =
        piece->condition.isInTicks || piece->end.high == never ? 0 : tolerances::strainDrain / scale.time;
    return *std::move(piece);
}

} // namespace carom::piecewise
