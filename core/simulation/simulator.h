#pragma once

#include "core/base/translatable.h"
#include "core/physics/collision.h"
#include "core/physics/flight.h"
#include "core/physics/frame.h"

#include <limits>
#include <memory>
#include <stdexcept>

namespace carom {

inline constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

/// Where `advance` stops: at whichever comes first. An event (or tick) is always finished.
struct Target {
    double time = never;                      ///< Having done every collision with `time` up to this.
    std::uint64_t collisions = unlimited;     ///< Just after the event that holds this `Collision::index`.
    std::uint64_t pairCollisions = unlimited; ///< The same, counting pair collisions only.

    /// Whether either count of collisions has been reached.
    bool isMetBy(const Ledger& ledger) const {
        return ledger.collisions() >= collisions || ledger.pairCollisions >= pairCollisions;
    }
};

enum class Outcome : std::uint8_t {
    Reached,   ///< At the target, or already past it.
    Paused,    ///< The work limit ran out, perhaps inside an event. Call again.
    Exhausted, ///< The target has no time, and no further collision can come.
    Failed,    ///< The run cannot go on; see `Simulator::failure`.
};

/// Hears of every collision once, in order.
class CollisionSink {
public:
    virtual ~CollisionSink() = default;
    virtual void record(const Collision& collision) = 0;
};

/// Lets a lambda be a sink.
template <typename Function>
class SinkOf final : public CollisionSink {
public:
    explicit SinkOf(Function function) : function_(std::move(function)) {}
    void record(const Collision& collision) override { function_(collision); }

private:
    Function function_;
};

/// Thrown when a rule cannot start from a scene. The text names the balls at fault.
class CannotStart : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// What to tell the user, once, when `Simulator::energyLostToElasticLocks` rises above 0.
inline constexpr const char* elasticLockNotice =
    translatable("Catalog", "Wedged balls were locked, which took energy although the restitution is 1. "
                            "Leave them some room to keep it.");

/// What a run can be trusted for. None of these follows from another: data that is played back is not exact,
/// and need have no ticks.
struct Abilities {
    bool exact = false;     ///< Every contact is met as it touches, and obeys the contact law.
    bool fixedStep = false; ///< It moves in ticks of the scene's frame step.
    double endTime = never; ///< `advance` stops here, and gives Reached for any later time.
};

/// Runs one scene forward, by a rule or from data, and keeps no reference to the scene. The history is the
/// same, bit for bit, however the run is stepped, paused, sampled or cloned. Const calls may share a
/// simulator between threads.
class Simulator {
public:
    virtual ~Simulator() = default;

    /// A unit of `workLimit` is about one collision's worth of time, a microsecond or less. Any limit above
    /// 0 makes progress. `sink` may be null.
    virtual Outcome advance(const Target& target, std::uint64_t workLimit, CollisionSink* sink) = 0;

    /// The balls at `time`, which lies between `time()` and the next collision. A fixed-step rule gives its
    /// last whole tick. Sets `frame.time` to the time that it shows.
    virtual void sample(double time, Frame& frame) const = 0;

    /// How far the run has got: the target's time if that stopped it, else the last event's. A fixed-step
    /// rule gives its last whole tick's.
    virtual double time() const = 0;

    virtual Ledger ledger() const = 0;
    virtual std::unique_ptr<Simulator> clone() const = 0;
    virtual std::size_t memoryBytes() const = 0;

    /// Why `advance` gave Outcome::Failed.
    virtual std::string failure() const { return {}; }

    /// The part of the ledger's loss, J, that locks took from contacts whose restitution is 1.
    virtual double energyLostToElasticLocks() const { return 0; }

    virtual Abilities abilities() const { return {}; }
};

} // namespace carom
