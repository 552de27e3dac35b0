#pragma once

#include "core/event_driven/world.h"

namespace carom::exact {

/// Keeps the ledger, and passes collisions on to the sink in SI units.
class Bookkeeper {
public:
    explicit Bookkeeper(double speedUnit) : m_speedUnit(speedUnit) {}

    /// The sink, or null, for the length of one `advance`.
    void setSink(CollisionSink* sink) { m_sink = sink; }
    bool hasSink() const { return m_sink != nullptr; }

    /// `time` is in seconds since the start.
    void beginEvent(double time) {
        m_eventTime = time;
        m_eventIndex = collisions() + 1;
    }

    /// Enters an impulse in the ledger. Its arguments are in the World's units.
    void enter(Partner partner, Vec2 normal, double impulse, double energyLost) {
        m_ledger.energyLost += energyLost;
        if (isBall(partner)) {
            ++m_ledger.pairCollisions;
        } else {
            ++m_ledger.wallCollisions;
            m_ledger.wallImpulse -= impulse * normal;
            m_ledger.wallPush += std::abs(impulse);
        }
    }

    /// Tells the sink of the impulse that was entered last. `collision` is in the World's units; its index,
    /// event, time and point are filled in here.
    void report(Collision collision, const World& world) const;

    std::uint64_t collisions() const { return m_ledger.collisions(); }
    std::uint64_t pairCollisions() const { return m_ledger.pairCollisions; }
    Ledger ledger() const;

private:
    double m_speedUnit;
    Ledger m_ledger; ///< In the World's units.
    CollisionSink* m_sink = nullptr;
    double m_eventTime = 0;
    std::uint64_t m_eventIndex = 0;
};

} // namespace carom::exact
