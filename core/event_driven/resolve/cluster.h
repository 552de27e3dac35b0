#pragma once

#include "core/event_driven/search/contact_search.h"

#include <optional>

namespace carom::exact {

/// The balls that take part in one event, and all their contacts. Both are sorted by index. A lump is listed
/// as its leader, and pinned balls count among the fixed things.
struct Cluster {
    struct Link {
        std::uint32_t a = 0; ///< Places in `balls`.
        std::uint32_t b =
            0;           ///< One past the last ball stands for every fixed thing: at rest, of infinite mass.
        Contact contact; ///< Its ball is on the side of `a`.
        Vec2 normal;
        double reducedMass = 0;
        double restitution = 1;
        double softBelow = 0; ///< The ticks see to an approach slower than this.
    };

    std::vector<BallIndex> balls;
    std::vector<double> inverseMasses; ///< Per ball, and 0 for the walls.
    std::vector<Link> links;
    std::size_t cutAt = 0; ///< If more balls touch than were looked at: how many were.

    bool isFixed(const Link& link) const { return link.b == balls.size(); }

    std::size_t memoryBytes() const { return bytesOf(balls, inverseMasses, links); }
};

/// The speed at which a link closes. `velocities` has an entry per ball, and a zero for the walls.
inline double approachSpeed(const Cluster::Link& link, std::span<const Vec2> velocities) {
    return dot(velocities[link.a] - velocities[link.b], link.normal);
}

/// Collects everything that is connected to a contact by touching. It changes nothing in the world.
class ClusterGatherer {
public:
    /// Goes out ring by ring, and stops after the one in which it has looked at `mostBalls`.
    void begin(const World& world, std::span<const Contact> seeds, std::size_t mostBalls);
    bool isBusy() const { return !balls_.empty(); }

    /// Nothing if the work ran out first.
    std::optional<Cluster> run(const World& world, ContactSearch& search, Work& work);

    std::size_t memoryBytes() const { return bytesOf(balls_, contacts_, places_); }

private:
    void add(const World& world, const Contact& contact);
    Cluster::Link linkFor(const World& world, Contact contact, const Cluster& cluster) const;
    Cluster finish(const World& world);

    std::vector<BallIndex> balls_;
    std::size_t visited_ = 0;
    std::size_t ringEnd_ = 0;
    std::size_t mostBalls_ = 0;
    std::vector<Contact> contacts_;
    std::vector<std::uint32_t> places_; ///< Per ball of the world: `nobody` unless it has been reached.
};

} // namespace carom::exact
