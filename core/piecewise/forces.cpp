#include "core/piecewise/forces.h"

#include "core/physics/links.h"
#include "core/piecewise/impacts/impacts.h"
#include "core/piecewise/motion/expansion.h"

#include <numeric>
#include <set>

namespace carom {
namespace piecewise {
namespace {

constexpr std::size_t mostBallsSolved = 40;

// The frame may come from the fast engine, whose contacts are only this tight.
constexpr double looseTouch = 1e-4;
constexpr double looseStill = 1e-6;

/// The ball and what it touches or is linked to, near and far. It stops once it has too many.
std::vector<BallIndex> islandOf(const Scene& scene, const Frame& frame, BallIndex first, double margin) {
    const std::optional<BallsById> byId =
        scene.links.empty() && scene.pushes.empty() ? std::nullopt : std::optional(BallsById(scene));
    std::vector<BallIndex> balls{first};
    std::set<BallIndex> taken{first};
    const auto take = [&](std::optional<BallIndex> ball) {
        if (ball && taken.insert(*ball).second) {
            balls.push_back(*ball);
        }
    };
    for (std::size_t k = 0; k < balls.size() && balls.size() <= mostBallsSolved; ++k) {
        const BallIndex own = balls[k];
        const Ball& ball = scene.balls[own];
        if (detailOf(scene, frame, own).pinned) {
            continue;
        }
        for (BallIndex other = 0; other < scene.balls.size(); ++other) {
            const double reach = (1 + margin) * (ball.radius + scene.balls[other].radius);
            if (squaredLength(frame.balls[other].position - frame.balls[own].position) <= reach * reach) {
                take(other);
            }
        }
        const auto takeEnds = [&](BallId a, BallId b) {
            take(a == ball.id ? byId->find(b) : b == ball.id ? byId->find(a) : std::nullopt);
        };
        for (const Link& link : scene.links) {
            takeEnds(link.ball, link.other);
        }
        for (const Push& push : scene.pushes) {
            takeEnds(push.ball, push.against);
        }
    }
    return balls;
}

/// Some balls of a frame as a scene of their own, with the places that its links and pushes had.
struct Excerpt {
    Scene scene;
    std::vector<std::uint32_t> links;
    std::vector<std::uint32_t> pushes;
};

Excerpt excerptOf(const Scene& whole, const Frame& frame, const std::vector<BallIndex>& balls) {
    Excerpt excerpt;
    Scene& scene = excerpt.scene;
    scene.settings() = whole.settings();
    scene.barriers = whole.barriers;
    std::set<BallId> ids{0};
    for (const BallIndex ball : balls) {
        scene.balls.push_back(ballIn(whole, frame, ball));
        ids.insert(whole.balls[ball].id);
    }
    for (std::uint32_t place = 0; place < whole.links.size(); ++place) {
        if (const Link& link = whole.links[place]; ids.contains(link.ball) && ids.contains(link.other)) {
            scene.links.push_back(link);
            excerpt.links.push_back(place);
        }
    }
    for (std::uint32_t place = 0; place < whole.pushes.size(); ++place) {
        if (const Push& push = whole.pushes[place]; ids.contains(push.ball) && ids.contains(push.against)) {
            scene.pushes.push_back(push);
            excerpt.pushes.push_back(place);
        }
    }
    return excerpt;
}

/// Lists the forces on point 1 of a mechanism.
struct FreeBody {
    const Mechanism& mechanism;
    const Loads& loads;
    std::vector<double> amounts; ///< Per row.
    std::vector<bool> isOpen;    ///< Per row: it is indeterminate.
    std::vector<Force> forces;

    /// Null if the row has no part in it.
    Force* add(ForceKind kind, std::uint32_t row) {
        const Line& line = loads.actions[row].line;
        if ((line.a != 1 && line.b != 1) || (amounts[row] == 0 && !isOpen[row])) {
            return nullptr;
        }
        const double sign = line.a == 1 ? 1 : -1;
        const double rate = mechanism.model.rate;
        const Vec2 way{loads.rows[row].slope[0], loads.rows[row].slope[1]};
        const Vec2 point =
            mechanism.points[1].position - sign * (line.a == 1 ? line.rimA : line.rimB) * line.normal;
        return &forces.emplace_back(Force{.kind = kind,
                                          .force = sign * amounts[row] * rate * rate * way,
                                          .point = point,
                                          .isIndeterminate = isOpen[row]});
    }

    void addContacts(const std::vector<BallIndex>& balls, const Excerpt& excerpt) {
        for (const Loads::Contact& contact : loads.contacts) {
            const Gap& gap = contact.gap;
            const bool isLink = gap.type != Gap::Type::Contact;
            for (const std::uint32_t row : {contact.row, contact.frictionRow}) {
                const ForceKind kind = isLink               ? ForceKind::Tension
                                       : row == contact.row ? ForceKind::Normal
                                                            : ForceKind::Friction;
                if (Force* force = row != noRow ? add(kind, row) : nullptr) {
                    force->ball =
                        gap.other != noBall
                            ? std::optional(balls[gap.a == 1 ? gap.other : mechanism.points[gap.a].ball])
                            : std::nullopt;
                    force->boundary = isLink ? Boundary{} : gap.boundary;
                    force->place = isLink ? excerpt.links[gap.boundary.barrier] : 0;
                }
            }
        }
    }

    void addOthers(const Excerpt& excerpt) {
        for (const Loads::Spring& spring : loads.springs) {
            if (Force* force = add(ForceKind::Spring, spring.row)) {
                force->place = excerpt.links[spring.tie];
            }
        }
        for (const Loads::Thrust& thrust : loads.thrusts) {
            if (Force* force = add(ForceKind::Push, thrust.row)) {
                force->place = excerpt.pushes[thrust.shove];
            }
        }
        for (const Loads::Pad& pad : loads.pads) {
            const Vec2 force =
                Vec2{amounts[pad.row], amounts[pad.row + 1]} * (mechanism.model.rate * mechanism.model.rate);
            if (!pad.resistsRolling && loads.actions[pad.row].line.a == 1 && force != Vec2{}) {
                forces.push_back({.kind = ForceKind::Table,
                                  .force = force,
                                  .point = mechanism.points[1].position,
                                  .isIndeterminate = isOpen[pad.row] || isOpen[pad.row + 1]});
            }
        }
    }
};

} // namespace
} // namespace piecewise

std::vector<Force> forcesOn(const Scene& scene, const Frame& frame, BallIndex ball) {
    using namespace piecewise;
    if (detailOf(scene, frame, ball).pinned) {
        return {};
    }
    const std::vector<BallIndex> balls = islandOf(scene, frame, ball, looseTouch);
    const bool isHeap = balls.size() > mostBallsSolved;
    const Excerpt excerpt = excerptOf(scene, frame, balls);
    const Model model(excerpt.scene);
    std::vector<Mover> movers = startingMovers(model, excerpt.scene);
    Books books;
    std::vector<BallIndex> all(balls.size());
    std::iota(all.begin(), all.end(), BallIndex{0});
    Mechanism mechanism(model, movers, books, all, {frame.time * model.rate});

    ActiveSetInput input{.gaps = closedGaps(mechanism, looseTouch * mechanism.scale.length),
                         .still = looseStill * mechanism.scale.speed};
    // A gap that is about to be hit carries no force yet.
    std::erase_if(input.gaps, [&](const Gap& gap) {
        return gap.type != Gap::Type::Rod &&
               mechanism.rowOf(gap).along(mechanism.velocities) < -looseTouch * mechanism.scale.speed;
    });
    const std::optional<ActiveSet> set =
        isHeap || mechanism.scale.speed == 0 ? std::nullopt : findActiveSet(mechanism, input);
    const Loads loads = set ? set->loads : Loads(mechanism, input.gaps, {});
    FreeBody body{mechanism, loads};
    for (const Row& row : loads.rows) {
        body.amounts.push_back(row.amount);
        body.isOpen.push_back(row.isUnknown && mechanism.scale.speed > 0);
    }
    if (set) {
        const Expansion expansion(mechanism, *set, input.still);
        std::ranges::transform(expansion.motion().forces, body.amounts.begin(),
                               [](const Series& force) { return force[0]; });
        for (std::size_t k = 0; k < set->unknowns.size(); ++k) {
            const std::uint32_t row = set->unknowns[k];
            body.isOpen[row] = set->solver->isFree(k);
            if (loads.rows[row].sliding != noRow) {
                body.isOpen[loads.rows[row].sliding] = body.isOpen[row];
            }
        }
    }
    if (scene.gravity != Vec2{}) {
        body.forces.push_back(
            {ForceKind::Weight, model.disks[0].mass * scene.gravity, frame.balls[ball].position});
    }
    body.addContacts(balls, excerpt);
    body.addOthers(excerpt);
    return body.forces;
}

} // namespace carom
