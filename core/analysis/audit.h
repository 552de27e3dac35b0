#pragma once

#include "core/analysis/finding.h"
#include "core/recording/recording_player.h"

#include <functional>
#include <stdexcept>

namespace carom {

/// How balls speed up between collisions.
struct FreeFlight {
    Vec2 gravity;
    double drag = 0;    ///< The share of its velocity that a ball loses per second.
    double sliding = 0; ///< The speed that it loses per second, as on a rough table.

    Vec2 accelerationAt(Vec2 velocity) const {
        const Vec2 smooth = gravity - drag * velocity;
        return sliding > 0 && velocity != Vec2{} ? smooth - sliding * direction(velocity) : smooth;
    }

    /// A short while later. Friction stops a ball, and does not turn it back.
    Vec2 velocityAfter(Vec2 velocity, double time) const {
        return sliding * time >= length(velocity) ? time * gravity
                                                  : velocity + time * accelerationAt(velocity);
    }
};

enum class MassSource : std::uint8_t {
    Given,
    PowerOfRadius, ///< `Audit::massPower` keeps momentum, or lets a classic rule reproduce the collisions.
    Fitted,        ///< No power does, but the ratios that the collisions show agree with each other.
    Assumed,       ///< Nothing fits, or there is no collision to tell; `massPower` comes closest.
};

struct Estimate {
    double value = 0;
    double uncertainty = 0; ///< One standard deviation.
};

struct VectorEstimate {
    Vec2 value;
    double uncertainty = 0; ///< Along each axis.
};

/// Before and after.
std::pair<VectorEstimate, VectorEstimate> momentumOfPair(const MeasuredCollision& hit,
                                                         const Recording& recording);

/// The force along the normal around a collision that has a duration, as points of time and newtons.
struct ContactForce {
    std::vector<Vec2> onA; ///< Mass times the acceleration that the positions show.
    std::vector<Vec2> onB; ///< Likewise. It is the opposite way, so the two should be alike.
    std::vector<Vec2> fitted;
};

ContactForce contactForceOf(const MeasuredCollision& hit, const Recording& recording);

/// A measured point that lies far off its neighbours, and counts in no fit.
struct LeftOutPoint {
    BallIndex ball = 0;
    double time = 0;
};

/// What happened in a recording, and what was wrong with it.
struct Audit {
    std::shared_ptr<const Replay> replay; ///< Masses that were not given are relative to the first ball's.

    Bounds region;                ///< The box, or else all that the balls reach.
    std::vector<bool> neverMoves; ///< By ball.
    FreeFlight flight;
    double gravityUncertainty = 0;
    double positionNoise = 0; ///< One standard deviation, along each axis.
    bool isMeasured =
        false; ///< It is taken as tracks from a lab, and not as a loop's log. It has no findings.
    std::vector<LeftOutPoint> leftOut;
    MassSource massSource = MassSource::Given;
    int massPower = 0;

    std::uint64_t pairCollisions = 0;
    std::uint64_t wallCollisions = 0;   ///< With no box, those at the edges of where the balls go.
    std::uint64_t unexplainedTurns = 0; ///< With nothing near that is in the recording.
    std::optional<Estimate>
        restitution; ///< Over pair collisions: the median, or the mean if measured ones agree.
    std::optional<Estimate> wallRestitution;
    /// Kinetic and potential, in the last frame over the first, of the balls that are in both.
    std::optional<double> energyRatio;
    std::optional<double> deepestOverlap; ///< Of two balls in any frame of a log.

    std::string closestRule;       ///< The name of a classic rule that reproduces the collisions, or empty.
    std::vector<Finding> findings; ///< In the order in which they first happen.
    std::vector<const char*> remarks; ///< Translatable sentences on how the data was taken.

    /// Then forces, momenta and energies are in no unit that a lab report could use.
    bool lacksMasses() const { return isMeasured && massSource != MassSource::Given; }
};

struct AuditOptions {
    /// Hears how much is done, from 0 to 1. It may throw, which ends the audit.
    std::function<void(double)> progress;
    std::size_t mostCollisions = SIZE_MAX; ///< The replay keeps none if there are more than this.
};

/// The recording is a loop's log, which cannot be checked without the size of its balls.
class MissingRadius : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The recording has two frames or more. Throws MissingRadius.
Audit auditRecording(Recording recording, const AuditOptions& options = {});

} // namespace carom
