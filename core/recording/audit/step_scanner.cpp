#include "core/recording/audit/step_scanner.h"

#include "core/recording/audit/statistics.h"

namespace carom::audit {
namespace {

void countUp(std::uint16_t& count) {
    count = static_cast<std::uint16_t>(std::min(count + 1, 1000));
}

} // namespace

bool Step::isLone(IndexPair pair) const {
    const Mover& a = movers[pair.first];
    const Mover& b = movers[pair.second];
    return a.touches <= 1 && b.touches <= 1 && !a.isCrowded && !b.isCrowded;
}

StepScanner::StepScanner(const Recording& recording, const Motion& motion)
    : recording_(recording), motion_(motion), gravity_(length(motion.law.gravity)),
      memories_(recording.balls.size()) {
    for (RowIndex row = 0; row < recording.frameStarts[1]; ++row) {
        memories_[recording.rowBalls[row]].row = row;
    }
}

bool StepScanner::advance() {
    if (step_.frame + 1 >= recording_.frames()) {
        return false;
    }
    const std::size_t frame = ++step_.frame;
    step_.start = recording_.times[frame - 1];
    step_.duration = recording_.times[frame] - step_.start;
    step_.movers.clear();
    step_.turned.clear();
    step_.touching.clear();
    step_.apart.clear();
    step_.passing.clear();
    step_.overlapping.clear();
    disks_.clear();
    resting_.clear();
    const RowIndex earliest = recording_.frameStarts[frame - 1];
    const RowIndex end = recording_.frameStarts[frame + 1];
    for (RowIndex row = recording_.frameStarts[frame]; row < end; ++row) {
        const BallIndex ball = recording_.rowBalls[row];
        BallMemory& memory = memories_[ball];
        if (memory.row != noRow && memory.row >= earliest) {
            addMover(row, ball, memory);
        } else {
            memory = {.freeSince = recording_.times[frame]};
        }
        memory.row = row;
    }
    findNearPairs(disks_, near_);
    for (const IndexPair& pair : near_) {
        sortPair(pair);
    }
    followRows();
    return true;
}

void StepScanner::addMover(RowIndex row, BallIndex ball, BallMemory& memory) {
    const double duration = step_.duration;
    memory.mover = static_cast<std::uint32_t>(step_.movers.size());
    Mover& mover = step_.movers.emplace_back();
    mover.ball = ball;
    mover.radius = recording_.balls[ball].radius;
    mover.isFixed = motion_.isFixed[ball];
    if (motion_.isFitted()) {
        const FittedRow& from = motion_.fitted[memory.row];
        const FittedRow& to = motion_.fitted[row];
        mover.from = from.position;
        mover.to = to.position;
        mover.positionNoise = std::max(from.positionNoise, to.positionNoise);
        mover.noiseBefore = from.velocityNoise;
        mover.noiseAfter = to.velocityNoise;
    } else {
        mover.from = recording_.positions[memory.row];
        mover.to = recording_.positions[row];
        mover.positionNoise = motion_.positionNoise;
        mover.noiseBefore = mover.noiseAfter = motion_.velocityNoise;
    }
    mover.isSure =
        !recording_.balls[ball].changes() &&
        (motion_.hasLoggedVelocities() || !(motion_.isUnsure[memory.row] || motion_.isUnsure[row]));
    if (!mover.isFixed) {
        mover.before = motion_.law.velocityAfter(recording_.velocities[memory.row], duration);
        mover.after = recording_.velocities[row];
        weighKick(mover, row, memory);
    }

    const double travel = length(mover.to - mover.from);
    const double shift = length(mover.to - mover.from - duration * mover.after);
    const bool isShifted = shift > 2 * certain * mover.positionNoise + 0.01 * mover.radius +
                                       duration * (gravity_ * duration + certain * mover.noiseAfter) +
                                       0.05 * travel;
    mover.wasFree = memory.freeSince < step_.start || (mover.isFixed && step_.frame > 1);
    if (mover.isTurned || mover.isHeld || isShifted) {
        memory.freeSince = step_.start + duration;
    }
    mover.freeSince = memory.freeSince;
    if (mover.isTurned) {
        step_.turned.push_back(memory.mover);
    }
    // A jump, such as across the edge of a world that wraps around, is no path.
    const bool jumps = isShifted && travel > 2 * (mover.radius + duration * mover.topSpeed());
    mover.isSure = mover.isSure && !jumps;
    const double sweep =
        mover.isTurned ? mover.radius / 2 + duration * mover.topSpeed() : travel + 0.01 * mover.radius;
    disks_.push_back({jumps ? mover.to : (mover.from + mover.to) / 2, mover.radius + (jumps ? 0 : sweep)});
}

void StepScanner::weighKick(Mover& mover, RowIndex row, BallMemory& memory) const {
    const Vec2 kick = mover.kick();
    const double speed = mover.topSpeed();
    const double pull = gravity_ * step_.duration;
    if (motion_.isFitted()) {
        mover.isTurned = motion_.startsFlight[row] &&
                         length(kick) > 4 * mover.kickNoise() + motion_.allowance() / 2 * speed;
        return;
    }
    // Loops differ in when, within a step, they apply drag.
    const double least = certain * mover.noiseAfter + 0.01 * (pull + motion_.law.sliding * step_.duration) +
                         (1e-5 + motion_.law.drag * step_.duration / 2) * speed;
    if (squaredLength(kick) <= squared(least)) {
        memory.lastKick = {};
        memory.wasHeld = false;
        return;
    }
    // The step in which friction stops a ball is not a turn either.
    const bool isSlight = length(kick) < 3 * pull + 0.05 * speed + 2 * motion_.law.sliding * step_.duration;
    const bool isSteady =
        isSlight && (length(kick - memory.lastKick) < 0.25 * length(kick) || mover.after == Vec2{});
    mover.isTurned = !isSteady;
    mover.isHeld = isSteady || memory.wasHeld;
    if (mover.isHeld) {
        mover.support = isSteady ? kick : memory.lastKick;
        mover.before += mover.support;
    }
    // Friction changes its direction with the turn, at an instant that is not known.
    mover.noiseAfter = length({mover.noiseAfter, motion_.law.sliding * step_.duration / 3});
    memory.lastKick = kick;
    memory.wasHeld = isSteady;
}

/// Tries each ball on its way in and on its way out, and also one moved before the other, as many loops do.
bool StepScanner::mayTouch(const Mover& a, const Mover& b) const {
    const double duration = step_.duration;
    const double reach = (a.radius + b.radius) * 1.03 + certain * (a.positionNoise + b.positionNoise) +
                         gravity_ * squared(duration);
    using Way = std::pair<Vec2, Vec2>;
    const auto waysOf = [duration](const Mover& m) {
        return std::array{Way{m.from, m.from + duration * m.before}, Way{m.to - duration * m.after, m.to}};
    };
    for (const auto& [aStart, aEnd] : waysOf(a)) {
        for (const auto& [bStart, bEnd] : waysOf(b)) {
            if (nearestDistance(bStart - aStart, bEnd - aEnd) <= reach ||
                nearestDistance(bStart - aEnd, bEnd - aStart) <= reach) {
                return true;
            }
        }
    }
    return false;
}

void StepScanner::sortPair(IndexPair pair) {
    if (step_.movers[pair.first].ball > step_.movers[pair.second].ball) {
        std::swap(pair.first, pair.second);
    }
    Mover& a = step_.movers[pair.first];
    Mover& b = step_.movers[pair.second];
    const double nearest = std::min(squaredLength(b.from - a.from), squaredLength(b.to - a.to));
    if (nearest < squared(a.radius + b.radius)) {
        deepestOverlap_ = std::max(deepestOverlap_, a.radius + b.radius - std::sqrt(nearest));
        if ((a.isTurned || b.isTurned || a.isHeld || b.isHeld) && length(b.to - a.to) < a.radius + b.radius) {
            countUp(a.overlaps);
            countUp(b.overlaps);
            step_.overlapping.push_back(pair);
        }
    }
    if (!a.isTurned && !b.isTurned) {
        const Vec2 start = b.from - a.from;
        const Vec2 end = b.to - a.to;
        if (dot(start, end - start) < 0 && dot(end, end - start) >= 0 &&
            nearestDistance(start, end) < a.radius + b.radius) {
            step_.passing.push_back(pair);
        } else if (!a.isHeld && !b.isHeld && length(end - start) < 1e-3 * a.radius &&
                   std::abs(length(end) / (a.radius + b.radius) - 1) < 0.01) {
            resting_.push_back(pair);
        }
        return;
    }
    a.isCrowded = disks_[pair.first].isCrowded;
    b.isCrowded = disks_[pair.second].isCrowded;
    if (a.isTurned) {
        countUp(b.turnedNeighbours);
    }
    if (b.isTurned) {
        countUp(a.turnedNeighbours);
    }
    if (mayTouch(a, b)) {
        countUp(a.touches);
        countUp(b.touches);
        step_.touching.push_back(pair);
    } else if (a.isTurned && b.isTurned) {
        step_.apart.push_back(pair);
    }
}

/// The middle of a row passes a blow on without being turned, so its contacts join those of the ends.
void StepScanner::followRows() {
    const auto staysOut = [this](IndexPair pair) {
        Mover& a = step_.movers[pair.first];
        Mover& b = step_.movers[pair.second];
        if (a.touches + b.touches == 0) {
            return true;
        }
        countUp(a.touches);
        countUp(b.touches);
        step_.touching.push_back(pair);
        return false;
    };
    constexpr int mostSweeps = 8;
    for (int sweep = 0; sweep < mostSweeps && !step_.touching.empty(); ++sweep) {
        resting_.erase(std::partition(resting_.begin(), resting_.end(), staysOut), resting_.end());
    }
}

const Mover* StepScanner::moverOf(BallIndex ball) const {
    const std::uint32_t index = memories_[ball].mover;
    return index < step_.movers.size() && step_.movers[index].ball == ball ? &step_.movers[index] : nullptr;
}

double StepScanner::fractionDone() const {
    return recording_.frameStarts[step_.frame + 1] / static_cast<double>(recording_.positions.size());
}

} // namespace carom::audit
