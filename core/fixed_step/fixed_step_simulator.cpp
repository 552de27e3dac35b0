#include "core/fixed_step/fixed_step_simulator.h"

#include "core/physics/totals.h"
#include "core/scene/disk_grid.h"
#include "core/scene/limits.h"
#include "core/scene/number_text.h"

#include <algorithm>

namespace carom {
namespace {

using classic::Body;

constexpr std::uint64_t lastTick = std::uint64_t{1} << 62;

/// Bounds the memory that a heap takes; past it, repeats go unmarked.
constexpr std::size_t mostRememberedPairs = std::size_t{1} << 22;

/// Stops short of infinity, so that totals over all balls stay finite too.
bool isSound(const Body& body) {
    constexpr double largest = 1e270;
    return std::abs(body.position.x) < largest && std::abs(body.position.y) < largest &&
           kineticEnergy(body.mass, body.velocity) < largest;
}

double energyLostBy(const Body& before, const Body& after) {
    return kineticEnergy(before.mass, before.velocity) - kineticEnergy(after.mass, after.velocity);
}

class FixedStepSimulator final : public Simulator {
public:
    FixedStepSimulator(const Scene& scene, const classic::Loop& loop);

    Outcome advance(const Target& target, std::uint64_t workLimit, CollisionSink* sink) override;
    void sample(double /*time*/, Frame& frame) const override { frame = m_shown; }
    double time() const override { return m_shown.time; }
    Ledger ledger() const override { return m_ledger; }
    std::unique_ptr<Simulator> clone() const override { return std::make_unique<FixedStepSimulator>(*this); }
    std::size_t memoryBytes() const override;
    std::string failure() const override { return m_failure; }

private:
    /// Where a tick has got to, so that it can pause after any step.
    struct Cursor {
        BallIndex moved = 0; ///< Balls below this have moved.
        BallIndex turns = 0; ///< Balls below this have begun their turn at testing the others.
        std::vector<BallIndex>
            partners; ///< Those that touch the last of them and are yet to come; next last.
    };

    bool insideTick() const { return m_cursor.moved > 0; }
    double tickEnd() const { return static_cast<double>(m_ticks + 1) * m_tickLength; }
    BallIndex ballCount() const { return static_cast<BallIndex>(m_bodies.size()); }

    std::uint64_t step(CollisionSink* sink);
    void move(BallIndex ball, CollisionSink* sink);
    void handleWalls(BallIndex ball, Wall low, Wall high, CollisionSink* sink);
    std::uint64_t findPartners(BallIndex ball, BallIndex first);
    void handlePair(BallIndex i, BallIndex j, CollisionSink* sink);
    bool isRepeat(BallIndex i, BallIndex j);
    void book(Collision collision, CollisionSink* sink);
    bool checkSound(BallIndex ball);
    void finishTick();
    bool nothingMoreCanHappen();

    classic::Loop m_loop;
    Box m_box;
    Restitution m_restitution;
    double m_tickLength;
    std::shared_ptr<const std::vector<BallId>> m_ids; ///< For the failure message; clones share them.

    std::vector<Body> m_bodies;
    DiskGrid m_grid;
    Ledger m_ledger;
    std::uint64_t m_ticks = 0;
    Cursor m_cursor;
    std::vector<std::pair<BallIndex, BallIndex>> m_handled; ///< This tick's pairs i < j; sorted as they come.
    Frame m_shown;                                          ///< The last whole tick.
    bool m_still = false;                                   ///< It changed nothing, so no later one will.
    std::pair<BallIndex, BallIndex> m_suspect{0, 1};        ///< No earlier pair can meet; with walls off.
    std::string m_failure;
};

FixedStepSimulator::FixedStepSimulator(const Scene& scene, const classic::Loop& loop)
    : m_loop(loop), m_box(scene.box), m_restitution(loop.usesRestitution ? scene.restitution : Restitution{}),
      m_tickLength(scene.frameStep), m_grid(radiiOf(scene.balls)), m_shown(startFrame(scene)),
      m_still(scene.balls.empty()) {
    std::vector<BallId> ids;
    ids.reserve(scene.balls.size());
    m_bodies.reserve(scene.balls.size());
    for (const Ball& ball : scene.balls) {
        m_grid.place(ballCount(), ball.position);
        m_bodies.push_back({{ball.position, ball.velocity}, ball.radius, massOf(ball, scene.massLaw)});
        ids.push_back(ball.id);
    }
    m_ids = std::make_shared<const std::vector<BallId>>(std::move(ids));
}

Outcome FixedStepSimulator::advance(const Target& target, std::uint64_t workLimit, CollisionSink* sink) {
    const std::uint64_t targetTicks = wholeTicks(target.time, m_tickLength);
    for (std::uint64_t work = 0; m_ticks < targetTicks; work += step(sink)) {
        if (!m_failure.empty()) {
            return Outcome::Failed;
        }
        if (!insideTick()) {
            if (m_ledger.collisions() >= target.collisions ||
                m_ledger.pairCollisions >= target.pairCollisions) {
                break;
            }
            if (target.time == never && nothingMoreCanHappen()) {
                return Outcome::Exhausted;
            }
            if (m_still) {
                m_ticks = targetTicks;
                m_shown.time = static_cast<double>(m_ticks) * m_tickLength;
                break;
            }
        }
        if (work >= workLimit) {
            return Outcome::Paused;
        }
    }
    return Outcome::Reached;
}

/// Does the next small piece of the tick, and returns how much work that was.
std::uint64_t FixedStepSimulator::step(CollisionSink* sink) {
    const bool ballByBall = m_loop.order == classic::Order::BallByBall;
    if (!m_cursor.partners.empty()) {
        const BallIndex i = m_cursor.turns - 1;
        const BallIndex j = m_cursor.partners.back();
        m_cursor.partners.pop_back();
        const Vec2 place = m_bodies[i].position;
        handlePair(i, j, sink);
        // Only i and j can have been pushed, so the partners to come change only if i was.
        return m_bodies[i].position == place ? 1 : findPartners(i, j + 1);
    }
    if (m_cursor.turns == ballCount()) {
        finishTick();
        return 1 + ballCount() / 64;
    }
    if (ballByBall ? m_cursor.moved == m_cursor.turns : m_cursor.moved < ballCount()) {
        move(m_cursor.moved++, sink);
        return 1;
    }
    const BallIndex i = m_cursor.turns++;
    return findPartners(i, ballByBall ? 0 : i + 1);
}

void FixedStepSimulator::move(BallIndex ball, CollisionSink* sink) {
    Body& body = m_bodies[ball];
    body.position += body.velocity * m_tickLength;
    if (!checkSound(ball)) {
        return;
    }
    if (m_box.walls) {
        handleWalls(ball, Wall::Left, Wall::Right, sink);
        handleWalls(ball, Wall::Bottom, Wall::Top, sink);
    }
    m_grid.place(ball, body.position);
}

void FixedStepSimulator::handleWalls(BallIndex ball, Wall low, Wall high, CollisionSink* sink) {
    Body& body = m_bodies[ball];
    const auto axis = low == Wall::Left ? &Vec2::x : &Vec2::y;
    const double side = low == Wall::Left ? m_box.width : m_box.height;
    const bool atLow = body.position.*axis <= body.radius;
    if (!atLow && body.position.*axis < side - body.radius) {
        return;
    }
    const Body before = body;
    classic::AtWall atWall{body.position.*axis, body.velocity.*axis, atLow ? body.radius : side - body.radius,
                           atLow ? -1.0 : 1.0};
    m_loop.atWall(atWall, m_restitution.walls);
    body.position.*axis = atWall.place;
    if (atWall.velocity == body.velocity.*axis) {
        return; // Resting on the wall, or sliding along it.
    }
    body.velocity.*axis = atWall.velocity;

    Collision collision;
    collision.a = {ball, before.position, before.velocity, body.velocity};
    collision.wall = atLow ? low : high;
    collision.point = before.position;
    collision.point.*axis = atLow ? 0 : side;
    collision.normal = wallNormal(collision.wall);
    collision.impulse = body.mass * dot(before.velocity - body.velocity, collision.normal);
    collision.energyLost = energyLostBy(before, body);
    collision.restitution = m_restitution.walls;
    book(collision, sink);
}

std::uint64_t FixedStepSimulator::findPartners(BallIndex ball, BallIndex first) {
    const Body& body = m_bodies[ball];
    std::uint64_t looks = 0;
    m_cursor.partners.clear();
    m_grid.forEachNear(body.position, body.radius, [&](BallIndex other) {
        ++looks;
        if (other >= first && other != ball && classic::touch(m_loop.outline, body, m_bodies[other])) {
            m_cursor.partners.push_back(other);
        }
    });
    std::ranges::sort(m_cursor.partners, std::greater{});
    return 1 + looks / 16;
}

void FixedStepSimulator::handlePair(BallIndex i, BallIndex j, CollisionSink* sink) {
    const auto [a, b] = std::minmax(i, j);
    const Body foundA = m_bodies[a];
    const Body foundB = m_bodies[b];
    const Vec2 normal = direction(m_bodies[j].position - m_bodies[i].position);
    m_loop.push(m_bodies[i], m_bodies[j]);
    m_loop.respond(m_bodies[i], m_bodies[j], normal, m_restitution.balls);
    if (!checkSound(a) || !checkSound(b)) {
        return;
    }
    m_grid.place(a, m_bodies[a].position);
    m_grid.place(b, m_bodies[b].position);

    const double reach = foundA.radius + foundB.radius;
    const double depth = reach - length(foundB.position - foundA.position);
    Collision collision;
    collision.a = {a, foundA.position, foundA.velocity, m_bodies[a].velocity};
    collision.b = {b, foundB.position, foundB.velocity, m_bodies[b].velocity};
    collision.normal = a == i ? normal : -normal;
    collision.point = foundA.position + (reach - depth) * foundA.radius / reach * collision.normal;
    collision.impulse = foundA.mass * dot(collision.a.before - collision.a.after, collision.normal);
    collision.energyLost = energyLostBy(foundA, m_bodies[a]) + energyLostBy(foundB, m_bodies[b]);
    collision.restitution = m_restitution.balls;
    if (depth > limits::touching * reach) {
        collision.add(Note::Overlap);
    }
    if (isRepeat(i, j)) {
        collision.add(Note::Repeat);
    }
    book(collision, sink);
}

bool FixedStepSimulator::isRepeat(BallIndex i, BallIndex j) {
    if (m_loop.order == classic::Order::BallByBall && i < j && m_handled.size() < mostRememberedPairs) {
        m_handled.emplace_back(i, j);
    }
    return j < i && std::ranges::binary_search(m_handled, std::pair(j, i));
}

void FixedStepSimulator::book(Collision collision, CollisionSink* sink) {
    if (collision.isPair()) {
        ++m_ledger.pairCollisions;
    } else {
        ++m_ledger.wallCollisions;
        m_ledger.wallImpulse -= collision.impulse * collision.normal;
        m_ledger.wallPush += std::abs(collision.impulse);
    }
    m_ledger.energyLost += collision.energyLost;
    collision.index = m_ledger.collisions();
    collision.event = m_shown.ledger.collisions() + 1;
    collision.time = tickEnd();
    if (sink != nullptr) {
        sink->record(collision);
    }
}

bool FixedStepSimulator::checkSound(BallIndex ball) {
    if (isSound(m_bodies[ball])) {
        return true;
    }
    m_failure = "The rule blew up in tick " + std::to_string(m_ticks + 1) + ", at " + numberText(tickEnd()) +
                " s: the speed or position of ball " + std::to_string((*m_ids)[ball]) +
                " grew too large to stay finite.";
    return false;
}

void FixedStepSimulator::finishTick() {
    m_still = m_ledger == m_shown.ledger;
    if (!m_still) {
        m_suspect = {0, 1};
    }
    for (std::size_t i = 0; i < m_bodies.size(); ++i) {
        m_still = m_still && m_shown.balls[i].position == m_bodies[i].position;
        m_shown.balls[i] = {m_bodies[i].position, m_bodies[i].velocity};
    }
    m_shown.time = tickEnd();
    m_shown.ledger = m_ledger;
    ++m_ticks;
    m_cursor.moved = m_cursor.turns = 0;
    m_handled.clear();
}

/// With walls off this takes a look at every pair, so each tick clears only a few pairs per ball.
bool FixedStepSimulator::nothingMoreCanHappen() {
    if (m_still || m_box.walls) {
        return m_still;
    }
    auto& [i, j] = m_suspect;
    for (std::size_t looks = 8 * m_bodies.size(); looks > 0 && j < ballCount(); --looks) {
        if (classic::mayMeet(m_loop.outline, m_bodies[i], m_bodies[j])) {
            return false;
        }
        if (++j == ballCount()) {
            j = ++i + 1;
        }
    }
    return j >= ballCount();
}

std::size_t FixedStepSimulator::memoryBytes() const {
    return sizeof(*this) + m_bodies.size() * (sizeof(Body) + sizeof(BallState) + sizeof(BallId)) +
           m_grid.memoryBytes() +
           (m_cursor.partners.capacity() + 2 * m_handled.capacity()) * sizeof(BallIndex);
}

} // namespace

std::unique_ptr<Simulator> startFixedStep(const Scene& scene, const classic::Loop& loop) {
    if (const auto broken = brokenLimit(scene)) {
        throw CannotStart(*broken);
    }
    return std::make_unique<FixedStepSimulator>(scene, loop);
}

std::uint64_t wholeTicks(double time, double tickLength) {
    // The factor covers the rounding of the division, which passes 1e-9 after some millions of ticks.
    const double ticks = time / tickLength * (1 + 0x1p-51) + 1e-9;
    return ticks >= 1 ? static_cast<std::uint64_t>(std::min(ticks, static_cast<double>(lastTick))) : 0;
}

} // namespace carom
