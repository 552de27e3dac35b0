#pragma once

#include "core/simulation/simulator.h"

namespace carom::test {

/// The textbook event loop, sharing no arithmetic with the engine: look at every pair and every wall, move
/// everything to the first contact, bounce. It knows nothing of simultaneous contacts or of the floor.
class PlainSearch {
public:
    struct Hit {
        double time = never;
        std::size_t a = 0;
        std::size_t b = 0; ///< The same as `a` at a wall.
        Vec2 normal;
    };

    explicit PlainSearch(const Scene& scene) : box_(scene.box), restitution_(scene.restitution) {
        for (const Ball& ball : scene.balls) {
            disks_.push_back({ball.position, ball.velocity, ball.radius, massOf(ball, scene.massLaw)});
        }
    }

    /// Does the next collision, if there is one.
    Hit step() {
        Hit hit = firstHit();
        if (hit.time == never) {
            return hit;
        }
        for (Disk& disk : disks_) {
            disk.position += hit.time * disk.velocity;
        }
        Disk& a = disks_[hit.a];
        Disk& b = disks_[hit.b];
        if (hit.a == hit.b) {
            a.velocity -= (1 + restitution_.walls) * dot(a.velocity, hit.normal) * hit.normal;
        } else {
            hit.normal = direction(b.position - a.position);
            const double change =
                (1 + restitution_.balls) * dot(a.velocity - b.velocity, hit.normal) / (a.mass + b.mass);
            a.velocity -= change * b.mass * hit.normal;
            b.velocity += change * a.mass * hit.normal;
        }
        hit.time = time_ += hit.time;
        return hit;
    }

    Vec2 velocity(std::size_t ball) const { return disks_[ball].velocity; }

private:
    struct Disk {
        Vec2 position;
        Vec2 velocity;
        double radius = 0;
        double mass = 0;
    };

    /// Its time is counted from now.
    Hit firstHit() const {
        Hit first;
        const auto offer = [&first](const Hit& hit) {
            if (hit.time < first.time) {
                first = hit;
            }
        };
        for (std::size_t i = 0; i < disks_.size(); ++i) {
            const auto& [position, velocity, radius, mass] = disks_[i];
            if (box_.walls && velocity.x != 0) {
                offer({((velocity.x > 0 ? box_.width - radius : radius) - position.x) / velocity.x,
                       i,
                       i,
                       {1, 0}});
            }
            if (box_.walls && velocity.y != 0) {
                offer({((velocity.y > 0 ? box_.height - radius : radius) - position.y) / velocity.y,
                       i,
                       i,
                       {0, 1}});
            }
            for (std::size_t j = i + 1; j < disks_.size(); ++j) {
                const Vec2 d = disks_[j].position - position;
                const Vec2 w = disks_[j].velocity - velocity;
                const double reach = radius + disks_[j].radius;
                const double b = dot(d, w);
                const double discriminant = b * b - dot(w, w) * (dot(d, d) - reach * reach);
                if (b < 0 && discriminant > 0) {
                    offer({(-b - std::sqrt(discriminant)) / dot(w, w), i, j});
                }
            }
        }
        return first;
    }

    Box box_;
    Restitution restitution_;
    std::vector<Disk> disks_;
    double time_ = 0;
};

} // namespace carom::test
