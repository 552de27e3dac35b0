#pragma once

#include "core/event_driven/world.h"

namespace carom::exact {

/// Keeps the ledger, and passes collisions on to the sink in SI units.
class Bookkeeper {
public:
    Bookkeeper(double speedUnit, Vec2 gravity) : speedUnit_(speedUnit), gravity_(gravity) {}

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
        ledger_.enter(isBall(partner), normal, impulse, energyLost);
    }

    /// Enters a collision of any kind, and reports it.
    void book(const Collision& collision, const World& world);

    /// For what makes no row: lasting contact and falling asleep.
    void enterLoss(double energy) { ledger_.energyLost += energy; }
    void enterFromFixed(Vec2 impulse, double push) {
        ledger_.wallImpulse += impulse;
        ledger_.wallPush += push;
    }

    /// From this event on, fixed things carry `mass` more, and push harder by `force`.
    void addSupport(double mass, double force);

    /// Tells the sink of the impulse that was entered last. `collision` is in the World's units; its index,
    /// event, time and point are filled in here.
    void report(Collision collision, const World& world) const;

    /// Marks some of the loss that was entered as taken by a lock at restitution 1.
    void noteElasticLock(double energyLost) { lostToElasticLocks_ += energyLost; }
    double energyLostToElasticLocks() const { return lostToElasticLocks_ * speedUnit_ * speedUnit_; }

    bool hasEventARow() const { return collisions() >= eventIndex_; }
    std::uint64_t collisions() const { return ledger_.collisions(); }
    std::uint64_t pairCollisions() const { return ledger_.pairCollisions; }

    /// `time` is in seconds, and no earlier than the last event.
    Ledger ledger(double time) const;

private:
    Ledger withSupport(double time) const;

    double speedUnit_;
    Vec2 gravity_;
    double supportedMass_ = 0;
    double supportForce_ = 0;
    double supportedSince_ = 0; ///< s
    Ledger ledger_;             ///< In the World's units.
    double lostToElasticLocks_ = 0;
    CollisionSink* sink_ = nullptr;
    double eventTime_ = 0;
    std::uint64_t eventIndex_ = 0;
};

} // namespace carom::exact
