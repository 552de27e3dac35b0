#include "core/piecewise/model.h"

#include "core/physics/arc.h"
#include "core/physics/links.h"
#include "core/physics/totals.h"
#include "core/scene/limits.h"

#include <numeric>
#include <utility>

namespace carom::piecewise {
namespace {

/// About how often in a second the fastest thing crosses the box, as a power of four.
double rateOf(const Scene& scene, const BallsById& balls) {
    const double side = std::max(scene.box.width, scene.box.height);
    const auto massFor = [&](BallId id) { return massOf(scene.balls[*balls.find(id)], scene.massLaw); };
    double speed = std::sqrt(side * (length(scene.gravity) + scene.table.friction * scene.table.gravity));
    for (const Ball& ball : scene.balls) {
        speed = std::max({speed, roughSpeed(ball.velocity),
                          (std::abs(ball.spin) + roughSpeed(ball.roll)) * ball.radius,
                          std::sqrt(ball.storedEnergy / massOf(ball, scene.massLaw))});
    }
    for (const Link& link : scene.links) {
        speed = std::max(speed, link.isElastic() ? side * std::sqrt(link.stiffness / massFor(link.ball)) : 0);
    }
    for (const Push& push : scene.pushes) {
        speed = std::max(speed, roughSpeed(push.impulse) / massFor(push.ball));
    }
    return speed > 0 ? std::ldexp(1.0, std::max(std::ilogb(speed / side), -400) / 2 * 2) : 1;
}

void addSegments(const Barrier& barrier, std::uint32_t index, std::vector<Model::Segment>& segments) {
    const std::optional<Arc> arc = arcOf(barrier);
    if (!arc) {
        const Vec2 along = direction(barrier.to - barrier.from);
        segments.push_back({index, {barrier.from, barrier.to}, {along, -along}});
        return;
    }
    const auto add = [&](Vec2 from, Vec2 to) {
        const auto tangentAt = [&](Vec2 point) { return perpendicular(direction(point - arc->centre)); };
        segments.push_back({index, {from, to}, {tangentAt(from), -tangentAt(to)}, arc->centre, arc->radius});
    };
    if (std::abs(barrier.bend) < 3) {
        add(arc->from, arc->to);
    } else {
        add(arc->from, arc->middle);
        add(arc->middle, arc->to);
    }
}

AreaTree treeOf(const std::vector<Model::Segment>& segments) {
    std::vector<AreaTree::Item> items;
    for (const Model::Segment& segment : segments) {
        // An arc of under half a turn stays within half its chord of that chord.
        const double bulge = segment.radius > 0 ? length(segment.ends[1] - segment.ends[0]) / 2 : 0;
        Bounds bounds{segment.ends[0], segment.ends[0]};
        bounds.include(segment.ends[1], 0);
        items.push_back({bounds.widened(bulge), static_cast<std::uint32_t>(items.size())});
    }
    return AreaTree(std::move(items));
}

bool moveAsOneBody(const Model& model, const Mover& a, const Mover& b) {
    if (!model.tumbling) {
        return a.spin == 0 && b.spin == 0 && a.velocity == b.velocity;
    }
    const Vec2 turning = a.spin * perpendicular(b.position - a.position);
    const double speed = roughSpeed(a.velocity) + roughSpeed(turning);
    return a.spin == b.spin && roughSpeed(a.velocity + turning - b.velocity) <= limits::touching * speed;
}

} // namespace

Model::Model(const Scene& scene)
    : boundaries(scene), restitution(scene.restitution), friction(scene.friction), sticking(scene.sticking),
      tumbling(scene.tumbling), rolling(scene.table.rolling) {
    const BallsById balls(scene);
    rate = rateOf(scene, balls);
    gravity = scene.gravity / rate / rate;
    tableDrag = scene.table.friction * scene.table.gravity / rate / rate;
    rollingDrag = scene.table.rollingResistance * scene.table.gravity / rate / rate;
    for (const Ball& ball : scene.balls) {
        const double mass = massOf(ball, scene.massLaw);
        disks.push_back({ball.radius, mass, momentOfInertia(ball, mass), ball.restitution});
    }
    const auto list = [this](const auto& all, std::vector<std::uint32_t> Disk::*places) {
        for (const BallIndex ball : {all.back().ball, all.back().other}) {
            if (ball != noBall) {
                (disks[ball].*places).push_back(static_cast<std::uint32_t>(all.size() - 1));
            }
        }
    };
    for (const Link& link : scene.links) {
        ties.push_back({link.kind, *balls.find(link.ball), balls.find(link.other).value_or(noBall),
                        link.anchor, link.length, link.isElastic() ? link.stiffness / rate / rate : 0,
                        link.restitution});
        list(ties, &Disk::ties);
    }
    for (const Push& push : scene.pushes) {
        shoves.push_back({*balls.find(push.ball), balls.find(push.against).value_or(noBall),
                          push.impulse / rate, push.time * rate, (push.time + push.duration) * rate});
        list(shoves, &Disk::shoves);
    }
    for (std::uint32_t index = 0; index < scene.barriers.size(); ++index) {
        addSegments(scene.barriers[index], index, segments);
    }
    segmentTree = treeOf(segments);
}

std::vector<Mover> startingMovers(const Model& model, const Scene& scene) {
    std::vector<Mover> movers;
    for (const Ball& ball : scene.balls) {
        const double free = ball.pinned ? 0 : 1 / model.rate;
        movers.push_back(
            {.position = ball.position,
             .velocity = ball.velocity * free,
             .acceleration = ball.pinned ? Vec2{} : model.gravity,
             .spin = ball.spin * free,
             .roll = ball.roll * free,
             .angle = ball.angle,
             .storedEnergy = ball.storedEnergy / model.rate / model.rate,
             .isStuck = scene.sticking && ball.stuck && ball.storedEnergy == 0 && ball.roll == Vec2{},
             .isPinned = ball.pinned});
    }
    std::vector<BallIndex> all(movers.size());
    std::iota(all.begin(), all.end(), BallIndex{0});
    formBodies(model, all, movers);
    return movers;
}

void formBodies(const Model& model, std::span<const BallIndex> balls, std::vector<Mover>& movers) {
    std::vector<BallIndex> loose;
    for (const BallIndex ball : balls) {
        movers[ball].leader = ball;
        if (std::exchange(movers[ball].isStuck, false)) {
            loose.push_back(ball);
        }
    }
    while (!loose.empty()) {
        std::vector<BallIndex> body{loose.front()};
        loose.erase(loose.begin());
        for (std::size_t k = 0; k < body.size(); ++k) { // NOLINT(modernize-loop-convert): the list grows.
            const BallIndex ball = body[k];
            std::erase_if(loose, [&](BallIndex other) {
                const double reach =
                    (1 + limits::touching) * (model.disks[ball].radius + model.disks[other].radius);
                const bool joins = length(movers[other].position - movers[ball].position) <= reach &&
                                   movers[other].isPinned == movers[ball].isPinned &&
                                   moveAsOneBody(model, movers[ball], movers[other]);
                if (joins) {
                    body.push_back(other);
                }
                return joins;
            });
        }
        for (const BallIndex ball : body) {
            movers[ball].leader = body.front();
            movers[ball].isStuck = body.size() > 1;
        }
    }
}

double energyOf(const Model& model, std::span<const BallIndex> balls, const std::vector<Mover>& movers) {
    double energy = 0;
    for (const BallIndex ball : balls) {
        const Mover& mover = movers[ball];
        const Model::Disk& disk = model.disks[ball];
        energy += kineticEnergy(disk.mass, mover.velocity) - disk.mass * dot(model.gravity, mover.position) +
                  disk.moment * (mover.spin * mover.spin + squaredLength(mover.roll)) / 2;
        for (const std::uint32_t index : disk.ties) {
            const Model::Tie& tie = model.ties[index];
            const bool isShared = tie.other != noBall &&
                                  std::ranges::binary_search(balls, tie.ball == ball ? tie.other : tie.ball);
            const Vec2 end = tie.other != noBall ? movers[tie.other].position : tie.anchor;
            const Link link{.kind = tie.kind, .length = tie.length, .stiffness = tie.stiffness};
            energy += springEnergyOf(link, length(movers[tie.ball].position - end)) / (isShared ? 2 : 1);
        }
    }
    return energy;
}

} // namespace carom::piecewise
