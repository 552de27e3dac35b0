#pragma once

#include "core/physics/flight.h"

#include <cstdint>
#include <vector>

namespace carom {

/// Things that do not move, by the rectangles around them. A search costs about the logarithm of their
/// number.
class AreaTree {
public:
    struct Item {
        Bounds area;
        std::uint32_t id = 0; ///< Several items may share one.
    };

    AreaTree() = default;
    explicit AreaTree(std::vector<Item> items);

    /// Whether `test(id)` holds for any item within `reach` of the point along both axes.
    template <typename Test>
    bool anyNear(Vec2 point, double reach, Test test) const {
        for (std::size_t node = 0; node < nodes_.size(); ++node) {
            const Node& here = nodes_[node];
            const Bounds area = here.area.widened(reach);
            if (point.x < area.low.x || point.x > area.high.x || point.y < area.low.y ||
                point.y > area.high.y) {
                node = here.last;
            } else if (here.last == node && test(here.id)) {
                return true;
            }
        }
        return false;
    }

    /// Calls `visit(id)` for each such item.
    template <typename Visit>
    void forEachNear(Vec2 point, double reach, Visit visit) const {
        anyNear(point, reach, [&](std::uint32_t id) {
            visit(id);
            return false;
        });
    }

    /// Calls `visit(id)` for each item that a disk in flight may reach by the time `limit`, the nearer first.
    /// The visitor may lower the limit.
    template <typename Visit>
    void forEachAlong(const Flight& flight, double radius, const double& limit, Visit visit) const {
        if (!nodes_.empty()) {
            descend({0, flight.earliestIn(nodes_[0].area.widened(radius))}, flight, radius, limit, visit);
        }
    }

    std::size_t memoryBytes() const { return nodes_.capacity() * sizeof(Node); }

private:
    /// A node's two halves follow it, each with all that is below it.
    struct Node {
        Bounds area;
        std::uint32_t last = 0; ///< Of the nodes below it; itself for an item.
        std::uint32_t id = 0;
    };

    struct Entry {
        std::size_t node = 0;
        double time = 0;
    };

    template <typename Visit>
    void descend(Entry entry, const Flight& flight, double radius, const double& limit, Visit& visit) const {
        if (entry.time == never || entry.time > limit) {
            return;
        }
        if (nodes_[entry.node].last == entry.node) {
            visit(nodes_[entry.node].id);
            return;
        }
        const auto enter = [&](std::size_t node) {
            return Entry{node, flight.earliestIn(nodes_[node].area.widened(radius))};
        };
        const Entry first = enter(entry.node + 1);
        const Entry second = enter(nodes_[first.node].last + std::size_t{1});
        descend(first.time <= second.time ? first : second, flight, radius, limit, visit);
        descend(first.time <= second.time ? second : first, flight, radius, limit, visit);
    }

    void build(Item* begin, Item* end);

    std::vector<Node> nodes_;
};

} // namespace carom
