#pragma once

#include "core/event_driven/search/contact_search.h"

#include <optional>

namespace carom::exact {

/// The balls that take part in one event, and all their contacts. Both are sorted by index.
struct Cluster {
    struct Link {
        std::uint32_t a = 0; ///< Places in `balls`.
        std::uint32_t b = 0; ///< One past the last ball stands for every wall: at rest, of infinite mass.
        Contact contact;
        Vec2 normal;
        double reducedMass = 0;
    };

    std::vector<BallIndex> balls;
    std::vector<double> inverseMasses; ///< Per ball, and 0 for the walls.
    std::vector<Link> links;

    std::size_t memoryBytes() const { return bytesOf(balls, inverseMasses, links); }
};

/// The speed at which a link closes. `velocities` has an entry per ball, and a zero for the walls.
inline double approachSpeed(const Cluster::Link& link, std::span<const Vec2> velocities) {
    return dot(velocities[link.a] - velocities[link.b], link.normal);
}

/// Collects everything that is connected to a contact by touching. It changes nothing in the world.
class ClusterGatherer {
public:
    void begin(const World& world, const Contact& seed);
    bool isBusy() const { return !balls_.empty(); }

    /// Nothing if the work ran out first.
    std::optional<Cluster> run(const World& world, ContactSearch& search, Work& work);

    std::size_t memoryBytes() const { return bytesOf(balls_, contacts_, places_); }

private:
    void add(const Contact& contact);
    Cluster finish(const World& world);

    std::vector<BallIndex> balls_;
    std::size_t visited_ = 0;
    std::vector<Contact> contacts_;
    std::vector<std::uint32_t> places_; ///< Per ball of the world: `nobody` unless it has been reached.
};

} // namespace carom::exact
