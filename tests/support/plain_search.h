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

    explicit PlainSearch(const Scene& scene) : m_box(scene.box), m_restitution(scene.restitution) {
        for (const Ball& ball : scene.balls) {
            m_disks.push_back({ball.position, ball.velocity, ball.radius, massOf(ball, scene.massLaw)});
        }
    }

    /// Does the next collision, if there is one.
    Hit step() {
        Hit hit = firstHit();
        if (hit.time == never) {
            return hit;
        }
        for (Disk& disk : m_disks) {
            disk.position += hit.time * disk.velocity;
        }
        Disk& a = m_disks[hit.a];
        Disk& b = m_disks[hit.b];
        if (hit.a == hit.b) {
            a.velocity -= (1 + m_restitution.walls) * dot(a.velocity, hit.normal) * hit.normal;
        } else {
            hit.normal = direction(b.position - a.position);
            const double change =
                (1 + m_restitution.balls) * dot(a.velocity - b.velocity, hit.normal) / (a.mass + b.mass);
            a.velocity -= change * b.mass * hit.normal;
            b.velocity += change * a.mass * hit.normal;
        }
        hit.time = m_time += hit.time;
        return hit;
    }

    Vec2 velocity(std::size_t ball) const { return m_disks[ball].velocity; }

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
        for (std::size_t i = 0; i < m_disks.size(); ++i) {
            const auto& [position, velocity, radius, mass] = m_disks[i];
            if (m_box.walls && velocity.x != 0) {
                offer({((velocity.x > 0 ? m_box.width - radius : radius) - position.x) / velocity.x,
                       i,
                       i,
                       {1, 0}});
            }
            if (m_box.walls && velocity.y != 0) {
                offer({((velocity.y > 0 ? m_box.height - radius : radius) - position.y) / velocity.y,
                       i,
                       i,
                       {0, 1}});
            }
            for (std::size_t j = i + 1; j < m_disks.size(); ++j) {
                const Vec2 d = m_disks[j].position - position;
                const Vec2 w = m_disks[j].velocity - velocity;
                const double reach = radius + m_disks[j].radius;
                const double b = dot(d, w);
                const double discriminant = b * b - dot(w, w) * (dot(d, d) - reach * reach);
                if (b < 0 && discriminant > 0) {
                    offer({(-b - std::sqrt(discriminant)) / dot(w, w), i, j});
                }
            }
        }
        return first;
    }

    Box m_box;
    Restitution m_restitution;
    std::vector<Disk> m_disks;
    double m_time = 0;
};

} // namespace carom::test
