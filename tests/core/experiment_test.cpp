#include "core/authoring/random.h"
#include "core/base/phrase.h"
#include "core/experiment/class_set.h"
#include "core/experiment/sweep.h"
#include "tests/support/files.h"
#include "tests/support/scenes.h"

#include <QTest>

#include <numbers>
#include <set>

using namespace carom;
using namespace carom::test;

namespace {

constexpr double degree = std::numbers::pi / 180;

/// A, of 1 kg at 3 m/s, heads for B, of 2 kg at rest.
Scene twoBalls(double restitution = 1, bool walls = false) {
    Scene scene = sceneOf({{{2, 5}, {3, 0}}, {{6, 5}, {}, 0.5, 2}}, {.walls = walls}, {restitution, 1});
    scene.balls[0].name = "A";
    scene.balls[1].name = "B";
    return scene;
}

using Names = std::vector<std::string>;

Experiment experimentOf(const Scene& scene, const Names& inputs, const Names& outputs, TrialStop stop = {}) {
    Experiment experiment{.scene = scene, .stop = stop};
    for (const std::string& name : inputs) {
        experiment.inputs.push_back(inputNamed(scene, name));
    }
    for (const std::string& name : outputs) {
        experiment.outputs.emplace_back(scene, name);
    }
    return experiment;
}

double measured(const Scene& scene, const std::string& output, TrialStop stop = {}) {
    return runTrial(experimentOf(scene, {}, {output}, stop), {}).outputs[0].value;
}

SolverAnswer solved(const Scene& scene, const Names& inputs, const Names& outputs, std::vector<double> wanted,
                    TrialStop stop = {}) {
    return solve({experimentOf(scene, inputs, outputs, stop), {}, std::move(wanted)});
}

/// Whether the solutions are these, in this order.
bool gives(const SolverAnswer& answer, const std::vector<std::vector<double>>& expected,
           double tolerance = 1e-9) {
    const auto isNear = [=](double a, double b) {
        return std::abs(a - b) <= tolerance * std::abs(b) + (b == 0 ? 1e-12 : 0);
    };
    const bool same =
        std::ranges::equal(answer.solutions, expected, [&](const Solution& found, const auto& values) {
            return std::ranges::equal(found.inputs, values, isNear);
        });
    for (std::size_t k = 0; !same && k < answer.solutions.size(); ++k) {
        qWarning() << qSetRealNumberPrecision(17) << "found" << answer.solutions[k].inputs;
    }
    return same;
}

QString refusalOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const BadQuestion& refusal) {
        return refusal.what();
    }
    return "no refusal";
}

} // namespace

class ExperimentTest : public QObject {
    Q_OBJECT

private slots:
    void everyNumberOfTheTablesIsAnInput() {
        Scene scene = twoBalls();
        scene.barriers = {{7, "", {1, 1}, {2, 1}}};
        const auto check = [&](const std::string& prefix, auto table, auto ownerIn) {
            for (const auto& property : table) {
                if (property.isNumber()) {
                    Scene changed = scene;
                    assign(changed, std::array{Assignment{
                                        inputNamed(scene, prefix + std::string(property.key)), 0.375}});
                    QVERIFY2(property.number(ownerIn(changed)) == 0.375, property.key.data());
                }
            }
        };
        check("", sceneProperties(), [](const Scene& all) { return all.settings(); });
        check("B.", ballProperties(), [](const Scene& all) { return all.balls[1]; });
        check("barrier7.", KindTable<Barrier>::properties(),
              [](const Scene& all) { return all.barriers[0]; });
    }

    void speedDirectionAndOffsetAreSetAsOne() {
        const Experiment experiment = experimentOf(twoBalls(), {"B.offset", "B.direction", "B.speed"}, {});
        const Ball ball = experiment.sceneWith(std::array{0.25, 90 * degree, 2.0}).balls[1];
        QVERIFY(ball.velocity == Vec2(0, 2) && ball.position == Vec2(5.75, 5));
        QCOMPARE(experiment.inputs[2].read("9 J", experiment.scene), 3.0);
        CAROM_NEAR(experiment.inputs[1].read("25deg", experiment.scene), 25 * degree, 1e-15);
    }

    void anyNameOfABallWorks() {
        Scene scene = twoBalls();
        for (const std::string name : {"Red car", "红球", "8", "a-b (1)", "ball1", "x.y", "max"}) {
            scene.balls[1].name = name;
            CAROM_NEAR(measured(scene, filled("2*max(%1.vx) - %1.mass", {name})), 2, 1e-12);
            QCOMPARE(findObject(scene, idNameOf(scene, {kindOf<Ball>, 0})).value().index, 0U);
        }
    }

    void aWrongQuestionSaysWhatWouldDo() {
        Scene scene = twoBalls();
        CAROM_CONTAINS(refusalOf([&] { inputNamed(scene, "A.mas"); }), "nearest are A.mass");
        CAROM_CONTAINS(refusalOf([&] { inputNamed(scene, "restitution"); }), "restitution.balls");
        CAROM_CONTAINS(refusalOf([&] { measured(scene, "b.sped*2"); }), "nearest are B.speed");
        CAROM_CONTAINS(refusalOf([&] { inputNamed(scene, "restitution.balls").read("1.5", scene); }),
                       "from 0 to 1");
        CAROM_CONTAINS(refusalOf([&] { inputNamed(scene, "A.mass").read("2 m", scene); }),
                       "not a unit of mass");
        for (const char* text : {"", "A.vx+", "A.vx,B.vx", "A.vx=2", "max(A.vx", "nope(A.vx)", "2A.vx"}) {
            CAROM_CONTAINS(refusalOf([&] { measured(scene, text); }), "is not an output");
        }
        CAROM_CONTAINS(refusalOf([&] { experimentOf(scene, {}, {"mean_force"}).check(); }), "contact.time");
        CAROM_CONTAINS(refusalOf([&] { experimentOf(scene, {"A.x", "ball1.x"}, {}).check(); }), "twice");
        scene.balls[1].name = "A";
        CAROM_CONTAINS(refusalOf([&] { inputNamed(scene, "A.mass"); }), "ball1 or ball2");
    }

    void extremesAreFoundBetweenFramesAndAtImpacts() {
        Scene scene = sceneOf({{{5, 1.5}, {0.3, 6}}}, {}, {1, 0.5});
        scene.gravity.y = -10;
        CAROM_NEAR(measured(scene, "max(ball1.y)", {3}), 1.5 + 36.0 / 20, 1e-12);
        CAROM_NEAR(measured(scene, "min(ball1.vy)", {3}), -std::sqrt(36 + 20.0), 1e-12);
        CAROM_NEAR(measured(scene, "min(ball1.speed)", {1}), 0.3, 1e-12);
        CAROM_NEAR(measured(scene, "max(ball1.y)", {0.601}), 3.3, 1e-12);
        CAROM_NEAR(measured(scene, "max(ball1.y)-min(ball1.y)", {2}), 2.8, 1e-9);
    }

    void theForceFollowsFromATimeOrACrush() {
        Scene scene = twoBalls(0.5);
        scene.contact.time = 0.01;
        CAROM_NEAR(measured(scene, "mean_force"), 300, 1e-9);
        // The work of the force over the crush takes all the energy of the relative motion.
        scene.contact = {.crush = 0.1};
        CAROM_NEAR(measured(scene, "mean_force") * 0.1, 2.0 / 3 * 9 / 2, 1e-12);
        CAROM_NEAR(measured(scene, "contact_time"), 0.1, 1e-12);
        scene.sticking = true;
        scene.balls[1].position.y += 0.6;
        CAROM_NEAR(measured(scene, "mean_force") * 0.1, measured(scene, "energy_lost"), 1e-12);
        scene.contact.time = 1;
        CAROM_CONTAINS(QString::fromStdString(brokenLimit(scene).value_or("")), "both a time and a crush");
    }

    void aBystanderChangesNoTrial() {
        Scene scene = twoBalls(1, true);
        scene.balls.push_back(makeBall(3, {9, 5}, 0.5, {0, 2e4}));
        CAROM_NEAR(measured(scene, "B.vx"), 2, 1e-12);
        CAROM_NEAR(measured(scene, "impulse"), 4, 1e-12);
    }

    void aSweepIsTheSameOnAnyNumberOfThreads() {
        const Experiment experiment = experimentOf(twoBalls(), {"B.mass", "A.offset"}, {"B.speed*1"});
        const auto csvOn = [&](unsigned threads) {
            Sweep sweep(experiment, {{1, 5, 41}, {0, 1.2, 3}});
            threads > 0 ? sweep.run({}, threads) : void();
            while (sweep.step()) {
            }
            for (std::size_t trial = 0; trial < sweep.size(); ++trial) {
                const std::vector<double> in = sweep.inputsAt(trial);
                const double speed = 6 / (1 + in[0]) * std::sqrt(1 - in[1] * in[1]);
                if (in[1] > 1 ? !std::isnan(sweep.outputsAt(trial)[0])
                              : !(std::abs(sweep.outputsAt(trial)[0] - speed) < 1e-12)) {
                    return std::string();
                }
            }
            std::string text;
            sweep.writeCsv([&text](std::string_view part) { text += part; });
            return text;
        };
        QVERIFY(csvOn(0).starts_with("B.mass,A.offset,B.speed*1\n1,0,3\n1,0.6,"));
        QVERIFY(csvOn(1) == csvOn(0) && csvOn(7) == csvOn(0));
        CAROM_CONTAINS(refusalOf([&] { Sweep(experiment, {{1, 5, 1001}, {0, 1, 1000}}); }), "1,000,000");
        CAROM_CONTAINS(refusalOf([&] {
                           Sweep(experiment, {{1, 5, 1ULL << 32}, {0, 1, 1ULL << 32}});
                       }),
                       "1,000,000");
    }

    void longWorkCanBeCancelled() {
        const Experiment endless = experimentOf(twoBalls(1, true), {"B.mass"}, {"B.vx"}, {1e15});
        int calls = 0;
        const Progress impatient = [&calls](double) { return ++calls % 5 != 0; };
        QVERIFY_THROWS_EXCEPTION(Cancelled, Sweep(endless, {{1, 5, 9}}).run(impatient, 3));
        QVERIFY_THROWS_EXCEPTION(Cancelled, solve({endless, {}, {1}}, impatient));
    }

    void everyRootIsFound() {
        const std::string share = "B.kinetic_energy/kinetic_energy";
        for (const double ratio : {3.0, 1.001, 1e9}) {
            const double wanted = 4 * ratio / (1 + ratio) / (1 + ratio);
            QVERIFY(gives(solved(twoBalls(), {"B.mass"}, {share}, {wanted}), {{1 / ratio}, {ratio}}, 1e-7));
        }
        QVERIFY(gives(solved(twoBalls(), {"B.mass"}, {share}, {1}), {{1}}));
        QVERIFY(gives(solved(twoBalls(0.8), {"B.mass"}, {"A.speed"}, {0}), {{1.25}}));
        QVERIFY(gives(solved(twoBalls(), {"A.offset"}, {"B.speed"}, {1.6}), {{-0.6}, {0.6}}));
        QVERIFY(gives(solved(twoBalls(), {"A.offset"}, {"B.speed"}, {2}), {{0}}));
        QVERIFY(gives(solved(twoBalls(0.5), {"restitution.balls"}, {"energy_lost"}, {0}), {{1}}));
        QVERIFY(gives(solved(twoBalls(), {"B.vx"}, {"px"}, {0}), {{-1.5}}));
        QVERIFY(gives(solved(twoBalls(), {"A.offset"}, {"B.direction"}, {330 * degree}), {{0.5}}));
        QVERIFY(gives(solved(twoBalls(), {"A.offset"}, {"A.direction"}, {180 * degree}), {{0}}));
        // A heavy ball is turned by no more than asin(m / M), and by less on two lines.
        Scene heavy = twoBalls();
        heavy.balls[0].mass = 4;
        QCOMPARE(solved(heavy, {"A.offset"}, {"A.deflection"}, {29.99 * degree}).solutions.size(), 2U);
    }

    void aNarrowHitIsFoundFromAMiss() {
        Scene scene = sceneOf({{{1, 3.3}, {3, 0}, 1e-4}, {{9, 7}, {}, 1e-4}}, {.walls = false});
        QVERIFY(gives(solved(scene, {"ball1.offset"}, {"ball2.direction"}, {30 * degree}), {{3.7 - 1e-4}}));
        QVERIFY(gives(solved(scene, {"ball1.offset", "ball1.speed"}, {"ball2.direction", "ball2.speed"},
                             {30 * degree, std::sqrt(3.0)}),
                      {{3.7 - 1e-4, 2}}, 1e-7));
    }

    void aJumpIsNoRoot() {
        // A pinned ball at one side sends it back; past that, it hits the free one.
        Scene scene = sceneOf({{{1, 5}, {3, 0}}, {{8, 5}, {}}, {{4, 6.2}, {}}}, {.walls = false});
        scene.balls[2].pinned = true;
        const SolverAnswer answer = solved(scene, {"ball1.offset"}, {"time"}, {1.5});
        QVERIFY(answer.solutions.empty() && answer.unfixed.empty() && answer.nearest);
    }

    void noSolutionGivesTheNearestAndNoFixSaysSo() {
        const SolverAnswer none = solved(twoBalls(0.5), {"restitution.balls"}, {"B.vx"}, {2.5});
        QVERIFY(none.solutions.empty() && none.nearest.value().inputs[0] == 1);
        CAROM_NEAR(none.nearest->outputs[0], 2, 1e-12);
        for (const SolverAnswer& loose :
             {solved(twoBalls(), {"restitution.balls"}, {"px"}, {3}),
              solved(twoBalls(), {"B.mass"}, {"px-3"}, {0}),
              solved(twoBalls(), {"A.mass", "B.mass"}, {"A.vx", "B.vx"}, {1, 4})}) {
            QVERIFY(loose.solutions.empty() && loose.unfixed.size() == 2);
        }
        QVERIFY(solved(twoBalls(), {"A.mass", "B.mass"}, {"A.vx", "B.vx"}, {1, 5}).nearest);
        CAROM_CONTAINS(refusalOf([] { solved(twoBalls(), {"A.mass", "B.mass"}, {"A.vx"}, {1}); }), "as many");
    }

    void severalUnknownsComeBackFromTheirOutcome() {
        Random random(5);
        for (int round = 0; round < 6; ++round) {
            const double mass = std::pow(10, random.uniform(-2, 2));
            const double speed = std::pow(10, random.uniform(-1, 3));
            const double bounce = round == 0 ? 1 : random.uniform(0.05, 1);
            const double struck = (1 + bounce) * mass * speed / (mass + 2);
            const std::vector<double> outcome{struck - bounce * speed, struck, mass * speed};
            QVERIFY(gives(
                solved(twoBalls(bounce), {"A.mass", "A.speed"}, {"A.vx", "B.vx"}, {outcome[0], outcome[1]}),
                {{mass, speed}}, 1e-7));
            Experiment three =
                experimentOf(twoBalls(), {"A.mass", "A.speed", "restitution.balls"}, {"B.vx", "px", "time"});
            QVERIFY(
                gives(solve({three, {}, {struck, outcome[2], 3 / speed}}), {{mass, speed, bounce}}, 1e-7));
        }
        QVERIFY(
            gives(solved(twoBalls(), {"B.mass", "A.speed"}, {"B.kinetic_energy", "kinetic_energy"}, {6, 8}),
                  {{1.0 / 3, 4}, {3, 4}}));
    }

    void aClassSetRepeatsAndAlwaysCollides() {
        ClassSet set{experimentOf(twoBalls(1, true), {"B.mass", "A.vx", "A.offset"}, {"B.speed"}),
                     {{0.5, 5, 0.1}, {-3, 3, 0.5}, {0, 1.6, 0.8}},
                     200,
                     7};
        const std::vector<Solution> sheets = set.draw();
        std::set<std::vector<double>> different;
        for (const Solution& sheet : sheets) {
            const std::vector<double>& given = sheet.inputs;
            QVERIFY(given[1] > 0 && given[2] < 1 && given[0] == std::round(given[0] * 10) / 10);
            CAROM_NEAR(sheet.outputs[0], 2 * given[1] / (1 + given[0]) * std::sqrt(1 - given[2] * given[2]),
                       1e-12);
            different.insert(given);
        }
        QCOMPARE(different.size(), 200U);
        set.sheets = 10;
        QVERIFY(set.draw().back().inputs == sheets[9].inputs);
        set.seed = 8;
        QVERIFY(set.draw().back().inputs != sheets[9].inputs);
        set.ranges = {{1, 2, 1}, {-3, 1, 1}, {0, 0, 1}};
        CAROM_CONTAINS(refusalOf([&] { set.draw(); }), "Only 2 of the 10");
        set.sheets = 11;
        CAROM_CONTAINS(refusalOf([&] { set.draw(); }), "only 10 different");
        set.sheets = 201;
        CAROM_CONTAINS(refusalOf([&] { set.draw(); }), "200");
    }
};

QTEST_GUILESS_MAIN(ExperimentTest)
#include "experiment_test.moc"
