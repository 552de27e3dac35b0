#include "core/recording/audit/wall_checker.h"

#include "core/recording/audit/measure.h"
#include "core/recording/audit/statistics.h"

namespace carom::audit {

WallChecker::WallChecker(const Context& context, Results& results)
    : context_(context), results_(results), streaks_(context.recording.balls.size()),
      framesOutside_(context.recording.balls.size(), -1) {}

bool WallChecker::takeTurn(const Mover& mover, const Step& step) {
    const Edges& edges = context_.edges;
    const double least = certain * mover.noiseAfter + 2 * length(context_.motion.law.gravity) * step.duration;
    bool isExplained = false;
    std::vector<Wall> turning;
    for (const Wall wall : allWalls) {
        if (!edges.mayTouch(mover, wall, step.duration)) {
            continue;
        }
        if (edges.isOpen(wall)) { // It may have met a ball on the other side.
            return true;
        }
        const double approach = dot(mover.before, wallNormal(wall));
        const double push = -dot(mover.kick(), wallNormal(wall));
        isExplained = isExplained || edges.areKnown() || push > 0.5 * length(mover.kick()) || !mover.wasFree;
        // A wall that only holds a ball up, or slows its sliding, makes no collision.
        const bool isBlow =
            std::abs(approach) > least && push / approach > 0.5 && (approach > 0 || edges.areKnown());
        // With no box, a ball that leaves an edge much faster than it came was pushed by something else.
        if (!edges.areKnown() && approach > 0 && push > 2.5 * approach + least) {
            return false;
        }
        if (isBlow && (approach > 0 ||
                       edges.distance(mover.from + step.duration * mover.before, wall) < mover.radius)) {
            turning.push_back(wall);
        }
    }
    for (const Wall wall : turning) {
        Mover part = mover; // In a corner, each wall gets the part of the kick that is along its normal.
        if (turning.size() > 1) {
            part.after = mover.before + dot(mover.kick(), wallNormal(wall)) * wallNormal(wall);
        }
        const MeasuredCollision hit = measureWall(part, wall, step, context_);
        results_.record(hit, mover.isSure);
        if (edges.areKnown()) {
            checkSticking(mover, hit, step);
        }
        checkEnergy(mover, hit, step);
    }
    return isExplained;
}

void WallChecker::checkSticking(const Mover& mover, const MeasuredCollision& hit, const Step& step) {
    const double approach = dot(mover.before, hit.normal);
    const double leaving = -dot(mover.after, hit.normal);
    const double depth = mover.radius - context_.edges.distance(mover.from, hit.wall);
    const auto incident = [&](const char* evidence, std::vector<double> figures) {
        return Incident{step.frame, hit.time, {hit.a}, hit.wall, evidence, std::move(figures)};
    };
    Streak& streak = streaks_[mover.ball];
    const bool isPulled = approach < 0 && leaving < 0.2 * approach && mover.turnedNeighbours == 0;
    // A ball that is stuck in a corner is turned by both walls in turn, so they count as one.
    if (const std::size_t turns = streak.add(step.frame, 0, isPulled); turns > 0) {
        Incident stuck =
            incident(translatable("Catalog", "Ball %1 was turned %2 times in a row, and was still %3 "
                                             "deep in the wall."),
                     {static_cast<double>(streak.turns()), std::max(depth, 0.0)});
        stuck.frame = streak.firstFrame();
        results_.report(Fault::WallStuck, std::move(stuck), turns);
    }
}

// `mover.before` has a whole step of gravity in it. So no sound loop leaves a floor faster than that,
// whenever in the step it applies gravity; at a ceiling, or with velocities from positions, the order may
// show.
void WallChecker::checkEnergy(const Mover& mover, const MeasuredCollision& hit, const Step& step) {
    const Motion& motion = context_.motion;
    const double approach = dot(mover.before, hit.normal);
    const bool isPlain = mover.isSure && mover.wasFree && mover.turnedNeighbours == 0 && approach > 0 &&
                         (motion.hasLoggedVelocities() || context_.edges.distance(mover.to, hit.wall) >=
                                                              mover.radius - certain * mover.positionNoise);
    if (!isPlain) {
        return;
    }
    const double leaving = -dot(mover.after, hit.normal);
    const double pull = length(motion.law.gravity) * step.duration;
    const double noise = certain * mover.kickNoise() + motion.law.drag * step.duration * approach;
    const double gain = leaving - approach - noise;
    const Incident incident{step.frame,
                            hit.time,
                            {hit.a},
                            hit.wall,
                            translatable("Catalog", "Ball %1 met a wall at a speed of %2 and left it at %3."),
                            {approach, leaving}};
    const double wide = 2 * pull + (0.02 + motion.allowance()) * approach;
    const bool isFloor = dot(motion.law.gravity, hit.normal) * step.duration >= 0.9 * pull;
    const bool isSquare = dot(direction(mover.kick()), hit.normal) < -0.999;
    const double narrow =
        motion.hasLoggedVelocities() ? 0.002 * approach : pull + motion.allowance() * approach;
    if (context_.edges.areKnown() && gain > wide &&
        length(mover.after) > length(mover.before) + noise + wide) {
        gains_.report(Fault::EnergyGain, incident);
    } else if (isFloor && isSquare) {
        ++floorHits_;
        if (gain > narrow) {
            slightGains_.report(Fault::EnergyGain, incident);
        }
    }
}

void WallChecker::finish(Audit& audit) {
    results_.adopt(gains_);
    // With no box, what looks like a floor may be a paddle, which adds energy only now and then.
    const std::size_t slight = slightGains_.count(Fault::EnergyGain);
    if (slight >= 2 && (context_.edges.areKnown() ? 20 * slight : 4 * slight / 3) >= floorHits_) {
        results_.adopt(slightGains_);
    }
    if (context_.motion.wrapsX || context_.motion.wrapsY) {
        addRemark(audit,
                  translatable("Catalog", "Balls that leave on one side come back on the other, so those "
                                          "sides are not checked as walls."));
    }
}

void WallChecker::watchForEscapes(const Step& step) {
    constexpr int longestVisit =
        3; // A sound loop may be a step late, and take some more to push a ball back.
    if (!context_.edges.areKnown() || (context_.motion.wrapsX && context_.motion.wrapsY)) {
        return;
    }
    const auto nearestWall = [this](Vec2 point) {
        return std::ranges::min(allWalls, {}, [&](Wall wall) {
            return context_.edges.isOpen(wall) ? never : context_.edges.distance(point, wall);
        });
    };
    for (const Mover& mover : step.movers) {
        std::int8_t& frames = framesOutside_[mover.ball];
        const Wall wall = nearestWall(mover.to);
        const double outside = -context_.edges.distance(mover.to, wall);
        if (outside <= certain * mover.positionNoise) {
            frames = 0;
            continue;
        }
        if (frames < 0 && context_.edges.distance(mover.from, nearestWall(mover.from)) < 0) {
            continue;
        }
        frames = static_cast<std::int8_t>(std::max<int>(frames, 0) + 1);
        const bool isComingBack = outside < -context_.edges.distance(mover.from, wall);
        if (frames >= (isComingBack ? 4 : 1) * longestVisit) {
            results_.report(
                Fault::Escape,
                {step.frame + 1 - static_cast<std::size_t>(frames),
                 step.start + step.duration,
                 {{mover.ball, mover.to, mover.after, mover.after}},
                 wall,
                 translatable("Catalog", "The centre of ball %1 left the box, and went on to (%2, %3)."),
                 {mover.to.x, mover.to.y}});
            frames = -1;
        }
    }
}

} // namespace carom::audit
