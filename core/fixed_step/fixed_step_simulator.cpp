#include "core/fixed_step/fixed_step_simulator.h"

#include "core/base/disk_grid.h"
#include "core/base/number_text.h"
#include "core/base/phrase.h"
#include "core/physics/totals.h"
#include "core/scene/kinds.h"
#include "core/scene/limits.h"

#include <algorithm>

namespace carom {
namespace {

using classic::Body;

constexpr std::uint64_t lastTick = std::uint64_t{1} << 62;

/// Bounds the memory that a heap takes; past it, repeats go unmarked.
constexpr std::size_t mostRememberedPairs = std::size_t{1} << 22;

/// A heap has as many pairs as the square of its size. These bound the contacts that one tick's searches may
/// find; only balls of like size or larger count, since a large ball can touch any number of small ones.
constexpr std::uint64_t mostContacts = 4'000'000;
constexpr std::uint64_t mostContactsPerBall = 50;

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
    void sample(double /*time*/, Frame& frame) const override { frame = shown_; }
    double time() const override { return shown_.time; }
    Abilities abilities() const override { return {.fixedStep = true}; }
    Ledger ledger() const override { return ledger_; }
    std::unique_ptr<Simulator> clone() const override { return std::make_unique<FixedStepSimulator>(*this); }
    std::size_t memoryBytes() const override;
    std::string failure() const override { return failure_; }

private:
    /// Where a tick has got to, so that it can pause after any step.
    struct Cursor {
        BallIndex moved = 0; ///< Balls below this have moved.
        BallIndex turns = 0; ///< Balls below this have begun their turn at testing the others.
        std::vector<BallIndex>
            partners;               ///< Those that touch the last of them and are yet to come; next last.
        std::uint64_t contacts = 0; ///< Found so far, as `mostContacts` counts them.
    };

    bool insideTick() const { return cursor_.moved > 0; }
    double tickEnd() const { return static_cast<double>(ticks_ + 1) * tickLength_; }
    BallIndex ballCount() const { return static_cast<BallIndex>(bodies_.size()); }

    std::uint64_t step(CollisionSink* sink);
    void move(BallIndex ball, CollisionSink* sink);
    void handleWalls(BallIndex ball, Wall low, Wall high, CollisionSink* sink);
    std::uint64_t findPartners(BallIndex ball, BallIndex first);
    void handlePair(BallIndex i, BallIndex j, CollisionSink* sink);
    bool isRepeat(BallIndex i, BallIndex j);
    void book(Collision collision, CollisionSink* sink);
    void bookShift(const Body& before, const Body& after);
    bool checkSound(BallIndex ball);
    void finishTick();
    bool nothingMoreCanHappen();

    classic::Loop loop_;
    Box box_;
    Restitution restitution_;
    Vec2 gravity_;
    double tickLength_;
    std::shared_ptr<const std::vector<BallId>> ids_; ///< For the failure message; clones share them.

    std::vector<Body> bodies_;
    DiskGrid grid_;
    Ledger ledger_;
    std::uint64_t ticks_ = 0;
    Cursor cursor_;
    std::vector<std::pair<BallIndex, BallIndex>> handled_; ///< This tick's pairs i < j; sorted as they come.
    Frame shown_;                                          ///< The last whole tick.
    bool still_ = false;                                   ///< It changed nothing, so no later one will.
    std::pair<BallIndex, BallIndex> suspect_{0, 1};        ///< No earlier pair can meet; with walls off.
    std::string failure_;
};

FixedStepSimulator::FixedStepSimulator(const Scene& scene, const classic::Loop& loop)
    : loop_(loop), box_(scene.box), restitution_(loop.usesRestitution ? scene.restitution : Restitution{}),
      gravity_(scene.gravity), tickLength_(scene.frameStep), grid_(radiiOf(scene.balls)),
      shown_(startFrame(scene)), still_(scene.balls.empty()) {
    std::vector<BallId> ids;
    ids.reserve(scene.balls.size());
    bodies_.reserve(scene.balls.size());
    for (const Ball& ball : scene.balls) {
        grid_.place(ballCount(), ball.position);
        bodies_.push_back({{ball.position, ball.velocity}, ball.radius, massOf(ball, scene.massLaw)});
        ids.push_back(ball.id);
    }
    ids_ = std::make_shared<const std::vector<BallId>>(std::move(ids));
}

Outcome FixedStepSimulator::advance(const Target& target, std::uint64_t workLimit, CollisionSink* sink) {
    const std::uint64_t targetTicks = wholeTicks(target.time, tickLength_);
    for (std::uint64_t work = 0; ticks_ < targetTicks; work += step(sink)) {
        if (!failure_.empty()) {
            return Outcome::Failed;
        }
        if (!insideTick()) {
            if (target.isMetBy(ledger_)) {
                break;
            }
            if (target.time == never && nothingMoreCanHappen()) {
                return Outcome::Exhausted;
            }
            if (still_) {
                ticks_ = targetTicks;
                shown_.time = static_cast<double>(ticks_) * tickLength_;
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
    const bool ballByBall = loop_.order == classic::Order::BallByBall;
    if (!cursor_.partners.empty()) {
        const BallIndex i = cursor_.turns - 1;
        const BallIndex j = cursor_.partners.back();
        cursor_.partners.pop_back();
        const Vec2 place = bodies_[i].position;
        handlePair(i, j, sink);
        // Only i and j can have been pushed, so the partners to come change only if i was.
        return bodies_[i].position == place ? 1 : findPartners(i, j + 1);
    }
    if (cursor_.turns == ballCount()) {
        finishTick();
        return 1 + ballCount() / 64;
    }
    if (ballByBall ? cursor_.moved == cursor_.turns : cursor_.moved < ballCount()) {
        move(cursor_.moved++, sink);
        return 1;
    }
    const BallIndex i = cursor_.turns++;
    return findPartners(i, ballByBall ? 0 : i + 1);
}

void FixedStepSimulator::move(BallIndex ball, CollisionSink* sink) {
    Body& body = bodies_[ball];
    if (gravity_ != Vec2{}) {
        body.velocity += gravity_ * tickLength_;
        // The ball falls g dt^2 / 2 further than its new speed pays for.
        ledger_.energyLost += kineticEnergy(body.mass, gravity_ * tickLength_);
    }
    body.position += body.velocity * tickLength_;
    if (!checkSound(ball)) {
        return;
    }
    if (box_.walls) {
        handleWalls(ball, Wall::Left, Wall::Right, sink);
        handleWalls(ball, Wall::Bottom, Wall::Top, sink);
    }
    grid_.place(ball, body.position);
}

void FixedStepSimulator::handleWalls(BallIndex ball, Wall low, Wall high, CollisionSink* sink) {
    Body& body = bodies_[ball];
    const auto axis = low == Wall::Left ? &Vec2::x : &Vec2::y;
    const double side = low == Wall::Left ? box_.width : box_.height;
    const bool atLow = body.position.*axis <= body.radius;
    if (!atLow && body.position.*axis < side - body.radius) {
        return;
    }
    const Body before = body;
    classic::AtWall atWall{body.position.*axis, body.velocity.*axis, atLow ? body.radius : side - body.radius,
                           atLow ? -1.0 : 1.0};
    loop_.atWall(atWall, restitution_.walls);
    body.position.*axis = atWall.place;
    bookShift(before, body);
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
    collision.restitution = restitution_.walls;
    book(collision, sink);
}

std::uint64_t FixedStepSimulator::findPartners(BallIndex ball, BallIndex first) {
    const Body& body = bodies_[ball];
    std::uint64_t looks = 0;
    std::uint64_t contacts = 0;
    cursor_.partners.clear();
    grid_.forEachNear(body.position, body.radius, [&](BallIndex other) {
        ++looks;
        if (other >= first && other != ball && classic::touch(loop_.outline, body, bodies_[other])) {
            cursor_.partners.push_back(other);
            contacts += 2 * bodies_[other].radius >= body.radius ? 1 : 0;
        }
    });
    // A search after a push finds pairs again, which costs far less than handling them.
    const bool isAfterPush = first != 0 && first != ball + 1;
    cursor_.contacts += isAfterPush ? contacts / 8 : contacts;
    if (cursor_.contacts > mostContacts + mostContactsPerBall * ballCount()) {
        failure_ = phrase("Core", "The rule stopped in tick %1: ball %2 lies in a heap with too many pairs "
                                  "to handle one by one. Separate the balls first.")
                       .with(ticks_ + 1, (*ids_)[ball]);
    }
    std::ranges::sort(cursor_.partners, std::greater{});
    return 1 + looks / 16;
}

void FixedStepSimulator::handlePair(BallIndex i, BallIndex j, CollisionSink* sink) {
    const auto [a, b] = std::minmax(i, j);
    const Body foundA = bodies_[a];
    const Body foundB = bodies_[b];
    const Vec2 normal = direction(bodies_[j].position - bodies_[i].position);
    loop_.push(bodies_[i], bodies_[j]);
    loop_.respond(bodies_[i], bodies_[j], normal, restitution_.balls);
    if (!checkSound(a) || !checkSound(b)) {
        return;
    }
    bookShift(foundA, bodies_[a]);
    bookShift(foundB, bodies_[b]);
    grid_.place(a, bodies_[a].position);
    grid_.place(b, bodies_[b].position);

    const double reach = foundA.radius + foundB.radius;
    const double depth = reach - length(foundB.position - foundA.position);
    Collision collision;
    collision.a = {a, foundA.position, foundA.velocity, bodies_[a].velocity};
    collision.b = {b, foundB.position, foundB.velocity, bodies_[b].velocity};
    collision.normal = a == i ? normal : -normal;
    collision.point = foundA.position + (reach - depth) * foundA.radius / reach * collision.normal;
    collision.impulse = foundA.mass * dot(collision.a.before - collision.a.after, collision.normal);
    collision.energyLost = energyLostBy(foundA, bodies_[a]) + energyLostBy(foundB, bodies_[b]);
    collision.restitution = restitution_.balls;
    if (depth > limits::touching * reach) {
        collision.add(Note::Overlap);
    }
    if (isRepeat(i, j)) {
        collision.add(Note::Repeat);
    }
    book(collision, sink);
}

bool FixedStepSimulator::isRepeat(BallIndex i, BallIndex j) {
    if (loop_.order == classic::Order::BallByBall && i < j && handled_.size() < mostRememberedPairs) {
        handled_.emplace_back(i, j);
    }
    return j < i && std::ranges::binary_search(handled_, std::pair(j, i));
}

void FixedStepSimulator::book(Collision collision, CollisionSink* sink) {
    ledger_.enter(collision.isPair(), collision.normal, collision.impulse, collision.energyLost);
    collision.index = ledger_.collisions();
    collision.event = shown_.ledger.collisions() + 1;
    collision.time = tickEnd();
    if (sink != nullptr) {
        sink->record(collision);
    }
}

/// A ball that is put back or pushed gets its potential energy for nothing.
void FixedStepSimulator::bookShift(const Body& before, const Body& after) {
    ledger_.energyLost += before.mass * dot(gravity_, after.position - before.position);
}

bool FixedStepSimulator::checkSound(BallIndex ball) {
    if (isSound(bodies_[ball])) {
        return true;
    }
    failure_ = phrase("Core", "The rule blew up in tick %1, at %2 s: the speed or position of ball %3 grew "
                              "too large to stay finite.")
                   .with(ticks_ + 1, numberText(tickEnd()), (*ids_)[ball]);
    return false;
}

void FixedStepSimulator::finishTick() {
    still_ = ledger_ == shown_.ledger && gravity_ == Vec2{};
    if (ledger_.collisions() != shown_.ledger.collisions()) {
        suspect_ = {0, 1};
    }
    for (std::size_t i = 0; i < bodies_.size(); ++i) {
        still_ = still_ && shown_.balls[i].position == bodies_[i].position;
        shown_.balls[i] = {bodies_[i].position, bodies_[i].velocity};
    }
    shown_.time = tickEnd();
    shown_.ledger = ledger_;
    ++ticks_;
    cursor_.moved = cursor_.turns = 0;
    cursor_.contacts = 0;
    handled_.clear();
}

/// With walls off this takes a look at every pair, so each tick clears only a few pairs per ball.
bool FixedStepSimulator::nothingMoreCanHappen() {
    if (still_ || box_.walls) {
        return still_;
    }
    auto& [i, j] = suspect_;
    for (std::size_t looks = 8 * bodies_.size(); looks > 0 && j < ballCount(); --looks) {
        if (classic::mayMeet(loop_.outline, bodies_[i], bodies_[j])) {
            return false;
        }
        if (++j == ballCount()) {
            j = ++i + 1;
        }
    }
    return j >= ballCount();
}

std::size_t FixedStepSimulator::memoryBytes() const {
    return sizeof(*this) + bodies_.size() * (sizeof(Body) + sizeof(BallState) + sizeof(BallId)) +
           grid_.memoryBytes() + (cursor_.partners.capacity() + 2 * handled_.capacity()) * sizeof(BallIndex);
}

} // namespace

std::optional<std::string> classicRefusal(const Scene& scene) {
    const auto refusal = [](std::string_view key, const std::string& user) {
        return phrase("Core", "A classic rule cannot run \"%1\", which %2 uses. Choose the exact rule.")
            .with(key, user);
    };
    const auto isLacking = [](const auto& property) {
        // An angle changes nothing without spin.
        constexpr std::array<std::string_view, 3> known{"gravity.x", "gravity.y", "angle"};
        return property.role == Role::Extra && std::ranges::count(known, property.key) == 0;
    };
    std::string_view lackingKind;
    forEachKind([&]<typename Object>(KindTable<Object> table) {
        if (!std::is_same_v<Object, Ball> && !(scene.*table.list).empty()) {
            lackingKind = table.names.key;
        }
    });
    if (!lackingKind.empty()) {
        return refusal(lackingKind, phrase("Core", "the scene"));
    }
    for (const SceneProperty& property : sceneProperties()) {
        if (isLacking(property) && property.isSet(scene)) {
            return refusal(property.key, phrase("Core", "the scene"));
        }
    }
    for (const BallProperty& property : ballProperties()) {
        for (std::size_t i = 0, count = isLacking(property) ? scene.balls.size() : 0; i < count; ++i) {
            if (property.isSet(scene.balls[i])) {
                return refusal(property.key, phrase("Core", "ball %1").with(labelOf(scene.balls[i])));
            }
        }
    }
    return std::nullopt;
}

std::unique_ptr<Simulator> startFixedStep(const Scene& scene, const classic::Loop& loop) {
    if (const auto broken = brokenLimit(scene)) {
        throw CannotStart(*broken);
    }
    if (const auto refusal = classicRefusal(scene)) {
        throw CannotStart(*refusal);
    }
    return std::make_unique<FixedStepSimulator>(scene, loop);
}

std::uint64_t wholeTicks(double time, double tickLength) {
    // The factor covers the rounding of the division, which passes 1e-9 after some millions of ticks.
    const double ticks = time / tickLength * (1 + 0x1p-51) + 1e-9;
    return ticks >= 1 ? static_cast<std::uint64_t>(std::min(ticks, static_cast<double>(lastTick))) : 0;
}

} // namespace carom
