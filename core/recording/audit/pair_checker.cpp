#include "core/recording/audit/pair_checker.h"

#include "core/physics/totals.h"
#include "core/recording/audit/measure.h"
#include "core/recording/audit/statistics.h"

#include <numbers>
#include <utility>

namespace carom::audit {
namespace {

constexpr int longestContact = 100; ///< Steps.

bool overlapsAtStart(const Mover& a, const Mover& b) {
    return length(b.from - a.from) < a.radius + b.radius;
}

Mover withoutSupport(Mover mover) {
    mover.before -= std::exchange(mover.support, {});
    mover.isTurned = mover.isTurned || mover.isHeld;
    mover.isHeld = false;
    return mover;
}

bool isPlainMover(const Mover& mover) {
    return mover.isSure && !mover.isHeld;
}

} // namespace

PairChecker::PairChecker(const Context& context, Results& results)
    : context_(context), results_(results), streaks_(context.recording.balls.size()),
      massRatios_(context.survey.massSource == MassSource::Given ? 0 : context.recording.balls.size()),
      isStreakOpen_(context.recording.balls.size()) {}

Incident PairChecker::incidentOf(const Encounter& met, const char* evidence,
                                 std::vector<double> figures) const {
    const FreeFlight& law = context_.motion.law;
    return {met.frame, met.start + met.delay, {met.sideOf(met.a, law), met.sideOf(met.b, law)}, Wall::None,
            evidence,  std::move(figures)};
}

Vec2 PairChecker::momentumMade(const Encounter& met) const {
    return context_.massOf(met.a) * met.a.kick() + context_.massOf(met.b) * met.b.kick();
}

bool PairChecker::keepsMomentum(const Encounter& met) const {
    const double massA = context_.massOf(met.a);
    const double massB = context_.massOf(met.b);
    const Rounding& rounding = context_.recording.rounding;
    const bool isGiven = context_.survey.massSource == MassSource::Given;
    const double byRounding = isGiven ? rounding.mass / std::min(massA, massB)
                                      : 3 * context_.survey.massPower * context_.motion.positionNoise /
                                            std::min(met.a.radius, met.b.radius);
    const double allowance = 2 * context_.motion.allowance() + std::min(byRounding, isGiven ? 0.7 : 0.2);
    if (!context_.survey.testsMomentum) {
        return met.isOpposite(allowance);
    }
    // Doubt about the masses excuses the sizes of the kicks, but not their directions.
    const double sure = 2 * context_.motion.allowance();
    return met.isBalanced(massA, massB, sure) ||
           (met.isOpposite(sure) &&
            (met.isBalanced(massA, massB, allowance) || (!isGiven && massRatios_.allow(met))));
}

/// Nothing from outside seems to have acted on the two.
bool PairChecker::isClosedSystem(const Encounter& met) const {
    return !met.a.isHeld && !met.b.isHeld && (met.hasFixed() || keepsMomentum(met));
}

Results& PairChecker::resultsFor(const Encounter& met) {
    return isClosedSystem(met) ? results_ : openSystems_;
}

bool PairChecker::mayHaveHelp(const Encounter& met) const {
    const double leeway = met.duration * std::max(met.a.topSpeed(), met.b.topSpeed());
    const auto hasHelp = [&](const Mover& mover, const Mover& other) {
        return !mover.isFixed &&
               (mover.isHeld || mover.turnedNeighbours > (other.isTurned ? 1 : 0) ||
                (!met.hasFixed() && context_.edges.mayTouchAny(mover, met.duration)) ||
                context_.edges.mayPush(mover, met.hasFixed() ? mover.kick() : momentumMade(met), met.duration,
                                       leeway));
    };
    return hasHelp(met.a, met.b) || hasHelp(met.b, met.a);
}

bool PairChecker::takeTouching(IndexPair pair, const Step& step) {
    if (!step.isLone(pair)) {
        return false;
    }
    Encounter met(step.movers[pair.first], step.movers[pair.second], step);
    if (met.a.isHeld || met.b.isHeld) { // Perhaps by each other, in a soft contact.
        const Encounter soft(withoutSupport(met.a), withoutSupport(met.b), step);
        met = keepsMomentum(soft) ? soft : met;
    }
    if (!keepsMomentum(met) && mayHaveHelp(met)) {
        return false;
    }
    // An engine stops a slow ball dead when it puts it to sleep.
    for (const auto& [mover, other] : {std::pair{&met.a, &met.b}, std::pair{&met.b, &met.a}}) {
        mover->isSure = mover->isSure && (mover->after != Vec2{} || !mover->isTurned || other->isTurned);
    }
    // Fitted flights may put the two turns of one collision in different steps.
    if (!context_.motion.hasLoggedVelocities() && !(met.a.isTurned && met.b.isTurned)) {
        met.a.isSure = met.a.isSure && (met.hasFixed() || keepsMomentum(met));
    }
    take(met, step);
    return true;
}

bool PairChecker::takeApart(IndexPair pair, const Step& step, bool areNeighbours) {
    const Encounter met(step.movers[pair.first], step.movers[pair.second], step);
    const auto isFree = [&](const Mover& mover) {
        return isPlainMover(mover) && mover.wasFree && mover.touches == 0 && !mover.isCrowded &&
               mover.turnedNeighbours == (areNeighbours ? 1 : 0);
    };
    const bool isClear = length(met.change()) > 0.05 * length(met.before()) + 2 * certain * met.changeNoise();
    const auto isAtWall = [&](const Mover& mover) {
        return context_.edges.mayPush(mover, mover.kick(), step.duration);
    };
    if (!isFree(met.a) || !isFree(met.b) || !isClear || isAtWall(met.a) || isAtWall(met.b) ||
        !(areNeighbours || (met.isOpposite(context_.motion.allowance()) && met.isSmooth()))) {
        return false;
    }
    results_.report(
        Fault::FalseContact,
        incidentOf(met,
                   translatable("Catalog", "Balls %1 and %2 were turned with %3 between their rims; "
                                           "their radii add up to %4."),
                   {met.gap(), met.reach()}));
    take(met, step);
    return true;
}

void PairChecker::take(const Encounter& met, const Step& step) {
    const bool isPlain = isPlainMover(met.a) && isPlainMover(met.b);
    // Among steps that are not whole flights, a push that fades looks like a pull, but it reverses nothing.
    const bool isPulled = met.isPulledBack() && (isPlain || dot(met.after(), met.centreLine) <
                                                                -0.2 * dot(met.before(), met.centreLine));
    const bool isWrong = isPulled || (isPlain && !met.hasFixed() && !keepsMomentum(met));
    const bool isClosed = isClosedSystem(met);
    const bool isUp = dot(momentumMade(met), context_.motion.law.gravity) < 0 || met.a.isHeld || met.b.isHeld;
    ++(isClosed ? closedSystems_ : isUp ? pushedUp_ : pushedOtherwise_);
    if (isPlain && context_.survey.massSource != MassSource::Given &&
        met.isOpposite(context_.motion.allowance())) {
        massRatios_.learn(met);
    }
    Streak& streak = streaks_[met.a.ball];
    const std::size_t stuckTurns = met.gap() < 0 ? streak.add(met.frame, met.b.ball, isWrong) : 0;
    isStreakOpen_[met.a.ball] = !isClosed || (streak.turns() > 1 && isStreakOpen_[met.a.ball]);
    if (stuckTurns > 0) {
        Incident incident =
            incidentOf(met,
                       translatable("Catalog", "Balls %1 and %2 were turned %3 times in a row, and still "
                                               "overlapped by %4."),
                       {static_cast<double>(streak.turns()), -met.gap()});
        incident.frame = streak.firstFrame();
        (isStreakOpen_[met.a.ball] ? openSystems_ : results_)
            .report(Fault::Stuck, std::move(incident), stuckTurns);
    }
    if (isPulled && (isPlain || stuckTurns > 0)) {
        resultsFor(met).report(
            Fault::PartingPair,
            incidentOf(met,
                       translatable("Catalog", "Balls %1 and %2 were parting at a speed of %3, and were "
                                               "sent towards each other at %4."),
                       {dot(met.before(), met.centreLine), -dot(met.after(), met.centreLine)}));
    }

    // A soft contact, or one whose overlap is worked off bit by bit, is one collision over several steps.
    if (const auto found = open_.find(met.a.ball); found != open_.end()) {
        Contact& contact = found->second;
        const bool isSame = contact.met.b.ball == met.b.ball && contact.met.steps < longestContact;
        if (isSame && !isWrong && !contact.met.isPulledBack()) {
            contact.met.extend(met.a, met.b, step);
            contact.lastFrame = step.frame;
            return;
        }
        check(contact.met);
    }
    open_.insert_or_assign(met.a.ball, Contact{met, step.frame});
}

void PairChecker::endStep(const StepScanner& scanner) {
    const Step& step = scanner.step();
    for (auto entry = open_.begin(); entry != open_.end();) {
        auto& [met, lastFrame] = entry->second;
        const Mover* a = scanner.moverOf(met.a.ball);
        const Mover* b = scanner.moverOf(met.b.ball);
        if (lastFrame != step.frame && a != nullptr && b != nullptr && overlapsAtStart(*a, *b)) {
            // Velocities from positions include any push apart for as long as the overlap lasts.
            const bool mayBePushed = !context_.motion.hasLoggedVelocities() && !context_.motion.isFitted();
            const bool isPressed =
                dot(b->support - a->support, met.centreLine) > 0.9 * length(b->support - a->support);
            if ((mayBePushed || isPressed) && !a->isTurned && !b->isTurned && met.steps < longestContact) {
                met.extend(*a, *b, step);
                lastFrame = step.frame;
            } else if (mayBePushed) {
                met.a.isSure = false;
            }
        }
        if (lastFrame == step.frame) {
            ++entry;
        } else {
            check(met);
            entry = open_.erase(entry);
        }
    }
}

void PairChecker::check(const Encounter& met) {
    const MeasuredCollision hit = measurePair(met, context_);
    // Noise can hide a wall's part in a gentle contact.
    const bool isBlurred =
        certain * met.changeNoise() > 0.1 * length(met.change()) && !context_.motion.isFitted();
    const bool isSure =
        met.a.isSure && met.b.isSure && !((isBlurred || !keepsMomentum(met)) && mayHaveHelp(met));
    results_.record(hit, isSure);
    if (!isSure || met.a.isHeld || met.b.isHeld || !met.a.wasFree || !met.b.wasFree) {
        return;
    }
    ++checked_;
    if (!met.hasFixed() && !keepsMomentum(met)) {
        const Vec2 before = context_.massOf(met.a) * hit.a.before + context_.massOf(met.b) * hit.b.before;
        const Vec2 after = before + momentumMade(met);
        resultsFor(met).report(
            Fault::Momentum,
            incidentOf(met,
                       translatable("Catalog", "The momentum of balls %1 and %2 together went from "
                                               "(%3, %4) to (%5, %6)."),
                       {before.x, before.y, after.x, after.y}));
    }
    checkDirection(met);
    checkEnergy(met, hit);
}

// Friction slows the sliding, and can at most stop it; spin, which no row shows, adds a share of the speeds.
// It is no stronger than about the push itself, and always costs energy.
void PairChecker::checkDirection(const Encounter& met) {
    const Vec2 normal = met.closestCentreLine();
    const double sliding = std::abs(cross(normal, met.before()));
    const double sideways = cross(normal, met.change()) * (cross(normal, met.before()) < 0 ? -1 : 1);
    const double push = std::abs(dot(normal, met.change()));
    const double noise = (certain * met.tiltNoise() + context_.motion.allowance()) * length(met.change());
    if (std::abs(sideways) <= noise) {
        return;
    }
    const double bySpin = noise + (length(met.a.before) + length(met.b.before)) / 4;
    const double speed = length(met.before());
    const double speedNoise =
        certain * met.changeNoise() + (1e-4 + context_.motion.law.drag * met.duration) * speed;
    const bool isLossless =
        std::abs(length(met.after()) - speed) < speedNoise && squared(sideways) > 10 * speedNoise * speed;
    const bool isReversed = sideways < -1.5 * sliding - bySpin;
    if (isLossless || sideways < -sliding - bySpin || sideways > bySpin ||
        std::abs(sideways) > 1.5 * push + noise) {
        isPlainlyOffNormal_ = isPlainlyOffNormal_ || isLossless || isReversed;
        const double angle = std::atan2(std::abs(cross(met.centreLine, met.change())),
                                        std::abs(dot(met.centreLine, met.change())));
        resultsFor(met).report(
            Fault::OffNormal,
            incidentOf(met,
                       translatable("Catalog", "Balls %1 and %2 were pushed %3 degrees off the line "
                                               "between their centres."),
                       {angle * 180 / std::numbers::pi}));
    }
}

void PairChecker::checkEnergy(const Encounter& met, const MeasuredCollision& hit) {
    const double before = kineticEnergy(context_.massOf(met.a), hit.a.before) +
                          kineticEnergy(context_.massOf(met.b), hit.b.before);
    const auto incident = [&] {
        return incidentOf(
            met, translatable("Catalog", "The kinetic energy of balls %1 and %2 rose from %3 to %4."),
            {before, before - hit.energyLost});
    };
    // The steps of a soft contact make or lose a little.
    const double allowance = context_.motion.allowance() + 2 * context_.motion.law.drag * met.duration +
                             (met.steps > 1 && context_.motion.hasLoggedVelocities() ? 0.1 : 0);
    if (!met.hasFixed() && !keepsMomentum(met)) {
        if (-hit.energyLost > certain * hit.uncertainty.energyLost + 4 * allowance * before) {
            resultsFor(met).report(Fault::EnergyGain, incident());
        }
        return;
    }
    // Balls that start inside each other are pushed apart, which is no collision.
    const double gain = length(met.after()) - length(met.before());
    if (!(gain > 0) || dot(met.before(), met.b.from - met.a.from) >= 0) {
        return;
    }
    // A loop that handles ball after ball has given gravity to only one of the two when they meet.
    const double least = certain * met.changeNoise() + allowance * length(met.before()) +
                         2 * length(context_.motion.law.gravity) * met.duration;
    // Friction can turn spin into speed, but only across the line of centres.
    const auto gainsAlong = [&](Vec2 offset) {
        const Vec2 normal = direction(offset);
        return dot(met.after(), normal) + dot(met.before(), normal) >
               least + certain * met.centreLineNoise() * length(met.before());
    };
    const bool mayBeSpin = context_.survey.isRough || !met.isSmooth();
    if (gain > least && (!mayBeSpin || std::ranges::all_of(met.offsetsOfStep(), gainsAlong))) {
        resultsFor(met).report(Fault::EnergyGain, incident());
    } else if (gain > met.changeNoise() && slightGains_.count++ == 0) {
        slightGains_.incidents.push_back(incident());
    }
}

void PairChecker::takePassing(IndexPair pair, const Step& step) {
    Encounter met(step.movers[pair.first], step.movers[pair.second], step);
    const Vec2 first = met.b.from - met.a.from;
    const Vec2 last = met.b.to - met.a.to;
    const double nearest = nearestDistance(first, last);
    const double depth = met.reach() - nearest;
    const double least =
        (context_.motion.isFitted() ? 0.25 : 0.1) * met.reach() + certain * met.positionNoise();
    met.delay = nearestShare(first, last) * step.duration;
    const double speed = length(last - first) / step.duration;
    const double entered = met.start + met.delay - std::sqrt(squared(met.reach()) - squared(nearest)) / speed;
    if (depth > least && met.a.isSure && met.b.isSure &&
        entered >= std::max(met.a.freeSince, met.b.freeSince)) {
        results_.report(
            Fault::MissedContact,
            incidentOf(met,
                       translatable("Catalog", "Balls %1 and %2 went %3 deep into each other and were not "
                                               "turned. Their radii add up to %4, and they closed in by "
                                               "%5 a frame."),
                       {depth, met.reach(), length(last - first)}));
    }
}

// A barrier turns lone balls too, and under gravity it mostly pushes up. A wrong formula makes momentum in
// most collisions, and in any direction.
bool PairChecker::mayBeBarrier(std::uint64_t strays) const {
    const bool areMostlyUp = context_.motion.law.gravity != Vec2{} && pushedUp_ >= 3 * pushedOtherwise_;
    const bool areFew = pushedUp_ + pushedOtherwise_ < closedSystems_;
    return strays >= 3 ? areMostlyUp || areFew : areMostlyUp && areFew;
}

void PairChecker::finish(std::uint64_t strays, std::uint64_t moves, Audit& audit) {
    for (const auto& [ball, contact] : open_) {
        check(contact.met);
    }
    if (!mayBeBarrier(strays)) {
        results_.adopt(openSystems_);
    } else if (strays >= 3 || openSystems_.count(Fault::Momentum) > 0) {
        addRemark(audit,
                  translatable("Catalog", "Something that is not in the file, such as a barrier, seems to "
                                          "push the balls. Collisions in which it may have had a part are "
                                          "not checked."));
    }
    const double strayRate = static_cast<double>(strays) / static_cast<double>(moves + 1);
    const auto checked = static_cast<double>(checked_);
    const double byChance = (strayRate > 0 ? 2 + 10 * strayRate * checked : 0) +
                            (context_.motion.hasLoggedVelocities() ? 0 : 1 + 0.1 * checked);
    for (const Fault fault : {Fault::FalseContact, Fault::PartingPair, Fault::Momentum, Fault::EnergyGain}) {
        const auto count = static_cast<double>(results_.count(fault));
        if (count <= byChance && count < checked / 2) {
            results_.withdraw(fault);
        }
    }
    const std::size_t offNormal = results_.count(Fault::OffNormal);
    if (5 * offNormal < checked_ || (offNormal < 5 && !isPlainlyOffNormal_)) {
        results_.withdraw(Fault::OffNormal);
    }
    // Many collisions together can show a gain that the noise hides in each.
    const auto restitution = results_.pairRestitutions().median();
    if (results_.count(Fault::EnergyGain) == 0 && slightGains_.count >= 5 && restitution &&
        restitution->value > 1.02 + 4 * restitution->uncertainty) {
        results_.report(Fault::EnergyGain, slightGains_.incidents.front(), slightGains_.count);
    }
}

} // namespace carom::audit
