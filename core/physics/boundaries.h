#pragma once

#include "core/physics/flight.h"
#include "core/scene/scene.h"

namespace carom {

/// One of the things that never move.
struct Boundary {
    Wall wall = Wall::None;

    friend auto operator<=>(const Boundary&, const Boundary&) = default;
};

/// How a disk lies against a boundary.
struct Touch {
    Boundary boundary;
    Vec2 normal;    ///< Unit, from the disk towards it.
    double gap = 0; ///< From the rim; negative where it crosses.
};

struct BoundaryHit {
    double time = never;
    Boundary boundary;
};

Touch touchOf(const SceneSettings& scene, Boundary boundary, Vec2 centre, double radius);

/// The shapes of a scene that never move.
class Boundaries {
public:
    explicit Boundaries(const SceneSettings& scene) : box_(scene.box) {}

    const Box& box() const { return box_; }

    Vec2 normalOf(Boundary boundary, Vec2 /*centre*/) const { return wallNormal(boundary.wall); }

    /// Calls `visit(touch)` for each boundary whose gap to the disk is at most `margin`, in their order.
    template <typename Visit>
    void forEachWithin(Vec2 centre, double radius, double margin, Visit visit) const {
        const std::array distances{centre.x, box_.width - centre.x, centre.y, box_.height - centre.y};
        for (std::size_t side = 0; box_.walls && side < distances.size(); ++side) {
            if (const double gap = distances[side] - radius; gap <= margin) {
                visit(Touch{{allWalls[side]}, wallNormal(allWalls[side]), gap});
            }
        }
    }

    /// The next wall that a disk meets faster than `slowest`, if its flight begins at `start`.
    BoundaryHit firstWall(const Flight& flight, double start, double radius, double slowest) const {
        const auto along = [&](double position, double velocity, double side) {
            const std::array room{position, side - position}; // Indexed, as a branch would mispredict.
            return start + timeToLine(room[velocity > 0 ? 1 : 0] - radius, std::abs(velocity), slowest);
        };
        const double timeX = along(flight.position.x, flight.velocity.x, box_.width);
        const double timeY = along(flight.position.y, flight.velocity.y, box_.height);
        const std::array sides{allWalls[flight.velocity.x > 0 ? 1 : 0],
                               allWalls[flight.velocity.y > 0 ? 3 : 2]};
        return box_.walls ? BoundaryHit{std::min(timeX, timeY), {sides[timeY < timeX ? 1 : 0]}}
                          : BoundaryHit{};
    }

private:
    Box box_;
};

} // namespace carom
