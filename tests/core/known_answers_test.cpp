#include "core/event_driven/exact_simulator.h"
#include "tests/support/runs.h"
#include "tests/support/scenes.h"

#include <QTest>

#include <numbers>

using namespace carom;
using test::sceneOf;

namespace {

/// A scene, and what a closed form says of its end. What is left empty is not checked.
struct Fact {
    Scene scene;
    Target target;
    std::vector<Vec2> velocities;
    std::vector<Vec2> positions;
    std::optional<std::vector<double>> times; ///< Of every collision.
    std::optional<std::uint64_t> collisions;
    std::optional<double> energyLost;
    double tolerance = 1e-10;
};

constexpr double root3 = std::numbers::sqrt3;
constexpr Box openBox{10, 10, false};
constexpr Box longBox{100, 10};

void add(const char* name, const Fact& fact) {
    QTest::newRow(name) << fact;
}

/// Balls of radius 0.5 and mass 1 on the line y = 5, each given as x and vx.
Scene row(std::initializer_list<Vec2> balls, double restitution = 1, Box box = {}) {
    Scene scene = sceneOf({}, box, {restitution, 1});
    for (const auto [x, vx] : balls) {
        scene.balls.push_back(makeBall(scene.balls.size() + 1, {x, 5}, 0.5, {vx, 0}));
    }
    return scene;
}

std::vector<Vec2> alongX(std::initializer_list<double> speeds) {
    std::vector<Vec2> velocities;
    for (const double speed : speeds) {
        velocities.push_back({speed, 0});
    }
    return velocities;
}

/// The line of centres is at 30 degrees to the shot.
Fact glancingBlow(double metre, double speed, double mass) {
    return {.scene = sceneOf({{Vec2{2, 5} * metre, {speed, 0}, metre / 2, mass},
                              {Vec2{5, 5.5} * metre, {}, metre / 2, mass}},
                             {10 * metre, 10 * metre}),
            .target = {5 * metre / speed},
            .velocities = {Vec2{1, -root3} * (speed / 4), Vec2{3, root3} * (speed / 4)},
            .times = {{(3 - root3 / 2) * metre / speed}}};
}

/// Built backwards from a contact at time 2 along the normal (0.6, 0.8).
Fact obliqueBlow() {
    const Vec2 normal{0.6, 0.8};
    const Vec2 first{4, 4};
    const Vec2 second = first + 1.3 * normal;
    const Vec2 u{1.5, 0.7};
    const Vec2 w{-0.8, 0.1};
    const double approach = dot(u - w, normal);
    const Vec2 uAfter = u - 1.7 * 0.6 / 3.1 * approach * normal;
    const Vec2 wAfter = w + 1.7 * 2.5 / 3.1 * approach * normal;
    return {.scene = sceneOf({{first - 2 * u, u, 0.4, 2.5}, {second - 2 * w, w, 0.9, 0.6}}, {}, {0.7, 1}),
            .target = {2.5},
            .velocities = {uAfter, wAfter},
            .positions = {first + uAfter / 2, second + wAfter / 2},
            .times = {{2}},
            .energyLost = (1 - 0.49) * approach * approach * (2.5 * 0.6 / 3.1) / 2};
}

void addTextbook() {
    const Scene headOn = row({{2, 1}, {5, 0}});
    add("equal masses swap", {headOn, {4}, alongX({0, 1}), {{4, 5}, {7, 5}}, {{2}}});
    add("a collision at the end time is done", {headOn, {2}, alongX({0, 1})});
    add("a count stops at its collision",
        {headOn, {.pairCollisions = 2}, alongX({-1, 0}), {{4, 5}, {5, 5}}, {{2, 6.5, 11}}});
    add("three to one stops the heavy ball",
        {sceneOf({{{3, 5}, {1, 0}, 0.5, 3}, {{6, 5}, {-1, 0}}}), {2}, alongX({0, 2}), {{4, 5}, {7, 5}}});
    add("light rebounds from heavy",
        {sceneOf({{{2, 5}, {1, 0}}, {{5, 5}, {}, 0.5, 999}}), {3}, alongX({-0.998, 0.002})});
    add("restitution one half", {row({{2, 1}, {5, 0}}, 0.5), {4}, alongX({0.25, 0.75}), {}, {}, 1, 3.0 / 16});
    add("restitution zero", {row({{2, 1}, {5, 0}}, 0), {6}, alongX({0.5, 0.5}), {}, {}, 1, 0.25});
    add("glancing blow", glancingBlow(1, 1, 1));
    add("glancing atoms", glancingBlow(1e-9, 400, 6.6e-26));
    add("glancing planets", glancingBlow(1e7, 3e4, 6e24));
    add("oblique, unequal and inelastic", obliqueBlow());
    add("squares meet, disks do not",
        {sceneOf({{{2, 2}, {1, 1}}, {{5.71, 4.29}}}), {6}, {{1, 1}, {}}, {}, {}, 0});
    add("a wall scales the normal part only",
        {sceneOf({{{8.5, 5}, {1, 0.5}}}, {}, {1, 0.5}), {3}, {{-0.5, 0.5}}, {{8.5, 6.5}}, {{1}}, 1, 0.375});
    for (const int power : {1, 2, 3}) {
        Scene scene = row({{2, 1}, {5.5, 0}});
        scene.balls[1].radius = 1;
        scene.massLaw.power = power;
        const double ratio = std::exp2(power);
        QTest::addRow("mass law of power %d", power)
            << Fact{scene, {3}, alongX({(1 - ratio) / (1 + ratio), 2 / (1 + ratio)})};
    }
}

void addContacts() {
    for (const double e : {1.0, 0.5, 0.0}) {
        // Each target takes (1 + e) sqrt(3) / 5 of the shot's speed, along its line of centres.
        const Vec2 target = Vec2{3, root3} * ((1 + e) / 10);
        QTest::addRow("one hits two at restitution %g", e)
            << Fact{sceneOf({{{2, 5}, {1, 0}}, {{6, 5.5}}, {{6, 4.5}}}, {}, {e, 1}),
                    {5},
                    {{1 - 2 * target.x, 0}, target, {target.x, -target.y}}};
    }
    add("pulses pass through each other",
        {row({{2, 1}, {4, 0}, {5, 0}, {6, 0}, {7.5, -0.5}}), {2}, alongX({-0.5, 0, 0, 0, 1})});
    add("two in, two out", {row({{1, 1}, {2, 1}, {4, 0}, {5, 0}, {6, 0}}), {2}, alongX({0, 0, 0, 1, 1})});
    add("a dead row moves off as one",
        {row({{1, 1}, {3, 0}, {4, 0}, {5, 0}, {6, 0}}, 0), {3}, alongX({0.2, 0.2, 0.2, 0.2, 0.2})});
    for (const double e : {0.9, 0.5}) {
        // A ball keeps p of its own speed and takes q of the other's. The first two meet twice.
        const double p = (1 - e) / 2;
        const double q = (1 + e) / 2;
        QTest::addRow("three in turn at restitution %g", e)
            << Fact{row({{2, 1}, {4, 0}, {5.5, 0}}, e, {2000, 10}),
                    {1000},
                    alongX({p * p + q * q * p, q * p + p * q * p, q * q}),
                    {},
                    {},
                    3};
    }
    add("the floor ends a collapse", {.scene = row({{2, 1}, {4, 0}, {5.5, 0}}, 0.05, longBox),
                                      .target = {40},
                                      .velocities = alongX({1.0 / 3, 1.0 / 3, 1.0 / 3}),
                                      .tolerance = 2e-3});
    add("a ball as wide as the box locks and slides",
        {sceneOf({{{0.5, 5}, {1, 0.5}}}, {1, 10}), {2}, {{0, 0.5}}, {{0.5, 6}}, {}, {}, 0.5});
    add("a row as wide as the box locks",
        {row({{0.5, 1}, {1.5, 0}, {2.5, 0}}, 1, {3, 10}), {2}, alongX({0, 0, 0}), {}, {}, {}, 0.5});
    for (const double mass : {100.0, 1e12}) {
        QTest::addRow("a dead ball of %g kg stops at a ball on a wall", mass)
            << Fact{.scene = sceneOf({{{0.5, 5}}, {{3.5, 5}, {-1, 0}, 0.5, mass}}, {}, {0, 0}),
                    .target = {5},
                    .velocities = alongX({0, 0}),
                    .tolerance = 2e-3};
    }
    add("sliding along a wall is not hitting it",
        {sceneOf({{{2, 0.5}, {1, 0}}}), {3}, {}, {{5, 0.5}}, {}, 0});
    add("touching balls stay at rest",
        {sceneOf({{{0.5, 0.5}}, {{1.5, 0.5}}}), {100}, {}, {{0.5, 0.5}, {1.5, 0.5}}, {}, 0});
}

/// What commonly goes wrong in other simulators.
void addPitfalls() {
    // Unfolded, the path ends 3004.5 and 4004.5 from the near walls, in a pattern that repeats every 18.
    add("a lone ball keeps its speed", {sceneOf({{{5, 5}, {3, 4}}}), {1000}, {{-3, 4}}, {{2, 9}}});
    add("only the last ball of a cradle leaves",
        {row({{1, 1}, {3, 0}, {4, 0}, {5, 0}, {6, 0}}), {3}, alongX({0, 0, 0, 0, 1})});
    add("wall hits between frames", {row({{5, 20}}), {2}, alongX({20}), {}, {{0.225, 0.675, 1.125, 1.575}}});
    add("a bullet does not tunnel", {sceneOf({{{1, 5}, {1000, 0}, 0.05}, {{5, 5}, {}, 0.05}}),
                                     {0.005},
                                     alongX({0, 1000}),
                                     {},
                                     {{0.0039}}});
    add("a corner is two walls", {sceneOf({{{5, 5}, {1, 1}}}), {6}, {{-1, -1}}, {{8, 8}}, {{4.5, 4.5}}});
    add("moving together is not colliding",
        {sceneOf({{{2, 2}, {0.3, 0.7}}, {{2.6, 2.8}, {0.3, 0.7}}}), {5}, {}, {}, {}, 0});
    add("a ball off a wall meets the one behind", {row({{1.5, -1}, {3.5, -2}}), {3}, alongX({1, 2})});
    for (const int digits : {2, 4, 5}) {
        const double scale = std::pow(10.0, digits);
        QTest::addRow("Galperin's billiard counts %d decimals of pi", digits)
            << Fact{.scene = sceneOf({{{2, 5}}, {{4, 5}, {-1, 0}, 0.5, scale * scale}}, longBox),
                    .target = {50},
                    .collisions = static_cast<std::uint64_t>(std::numbers::pi * scale)};
    }
    add("so it does from a touching start",
        {.scene = sceneOf({{{0.5, 5}}, {{1.5, 5}, {-1, 0}, 0.5, 1e8}}, longBox),
         .target = {50},
         .collisions = 31415});
}

void addOpenSpace() {
    add("a ball leaves", {sceneOf({{{5, 5}, {3, -4}}}, openBox), {1000}, {}, {{3005, -3995}}, {}, 0});
    add("nothing more can come",
        {row({{2, 1}, {5, 0}}, 1, openBox), {.pairCollisions = 5}, alongX({0, 1}), {}, {{2}}});
    // The normal is (0.6, 0.8) when the gap in y has closed from 6 to 0.8, at 0.02 m/s.
    const Vec2 push = Vec2{0.6, 0.8} * (2 * 0.016 / 3);
    add("balls meet far away",
        {.scene = sceneOf({{{2, 2}, {10, 0.01}}, {{2.6, 8}, {10, -0.01}, 0.5, 2}}, openBox),
         .target = {400},
         .velocities = {Vec2{10, 0.01} - 2 * push, Vec2{10, -0.01} + push},
         .times = {{260}}});
    add("and very far away", {.scene = sceneOf({{{2, 2}, {1, 0x1p-30}}, {{2, 8}, {1, 0}}}, openBox),
                              .target = {1e10},
                              .velocities = {{1, 0}, {1, 0x1p-30}},
                              .times = {{5 * 0x1p30}},
                              .tolerance = 1e-12});
}

void check(const Fact& fact, const test::History& history) {
    const Frame& end = history.end;
    for (std::size_t k = 0; k < fact.velocities.size(); ++k) {
        CAROM_NEAR(length(end.balls[k].velocity - fact.velocities[k]), 0,
                   fact.tolerance * test::startSpeed(fact.scene));
    }
    for (std::size_t k = 0; k < fact.positions.size(); ++k) {
        CAROM_NEAR(length(end.balls[k].position - fact.positions[k]), 0,
                   fact.tolerance * fact.scene.box.width);
    }
    if (fact.times) {
        QCOMPARE(history.collisions.size(), fact.times->size());
        for (std::size_t k = 0; k < fact.times->size(); ++k) {
            CAROM_NEAR(history.collisions[k].time, (*fact.times)[k], fact.tolerance * end.time);
        }
    }
    if (fact.collisions) {
        QCOMPARE(end.ledger.collisions(), *fact.collisions);
    }
    if (fact.energyLost) {
        CAROM_NEAR(end.ledger.energyLost, *fact.energyLost, fact.tolerance);
    }
    CAROM_NEAR(test::ledgerError(fact.scene, end), 0, 1e-9);
}

} // namespace

class KnownAnswersTest : public QObject {
    Q_OBJECT

private slots:
    void holds_data() {
        QTest::addColumn<Fact>("fact");
        addTextbook();
        addContacts();
        addPitfalls();
        addOpenSpace();
    }

    void holds() {
        QFETCH(const Fact, fact);
        for (const auto search : {ExactOptions::Search::AllPairs, ExactOptions::Search::Grid}) {
            check(fact, test::runTo(*makeExactSimulatorWith(fact.scene, {search}), fact.target));
        }
    }
};

QTEST_APPLESS_MAIN(KnownAnswersTest)
#include "known_answers_test.moc"
