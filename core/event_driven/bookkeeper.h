#pragma once

#include "core/event_driven/world.h"

namespace carom::exact {

/// Keeps the ledger, and passes collisions on to the sink in SI units.
class Bookkeeper {
public:
    explicit Bookkeeper(double speedUnit) : speedUnit_(speedUnit) {}

    /// The sink, or null, for the length of one `advance`.
    void setSink(CollisionSink* sink) { sink_ = sink; }
    bool hasSink() const { return sink_ != nullptr; }

    /// `time` is in seconds since the start.
    void beginEvent(double time) {
        eventTime_ = time;
        eventIndex_ = collisions() + 1;
    }

    /// Enters an impulse in the ledger. Its arguments are in the World's units.
    void enter(Partner partner, Vec2 normal, double impulse, double energyLost) {
        ledger_.energyLost += energyLost;
        if (isBall(partner)) {
            ++ledger_.pairCollisions;
        } else {
            ++ledger_.wallCollisions;
            ledger_.wallImpulse -= impulse * normal;
            ledger_.wallPush += std::abs(impulse);
        }
    }

    /// Tells the sink of the impulse that was entered last. `collision` is in the World's units; its index,
    /// event, time and point are filled in here.
    void report(Collision collision, const World& world) const;

    /// Marks some of the loss that was entered as taken by a lock at restitution 1.
    void noteElasticLock(double energyLost) { lostToElasticLocks_ += energyLost; }
    double energyLostToElasticLocks() const { return lostToElasticLocks_ * speedUnit_ * speedUnit_; }

    std::uint64_t collisions() const { return ledger_.collisions(); }
    std::uint64_t pairCollisions() const { return ledger_.pairCollisions; }
    Ledger ledger() const;

private:
    double speedUnit_;
    Ledger ledger_; ///< In the World's units.
    double lostToElasticLocks_ = 0;
    CollisionSink* sink_ = nullptr;
    double eventTime_ = 0;
    std::uint64_t eventIndex_ = 0;
};

} // namespace carom::exact
