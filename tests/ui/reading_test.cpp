#include "core/authoring/examples.h"
#include "core/authoring/generators.h"
#include "tests/ui/editor.h"
#include "ui/solution/collision_view.h"
#include "ui/widgets/time_bar.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QTableView>

using namespace carom;
using namespace carom::test;

namespace {

QString pageOf(const Editor& editor) {
    return editor.find<CollisionView>("collisionPage")->accessibleDescription();
}

QString labelText(const Editor& editor, const char* name) {
    return editor.find<QLabel>(name)->text();
}

/// 2 kg at 3 m/s strikes 1 kg at rest at 1 s, along a normal at 30 degrees.
Scene cueAndTarget() {
    Scene scene = sceneOf({{{2, 5}, {3, 0}, 0.5, 2}, {{5 + std::sqrt(0.75), 5.5}, {}, 0.5, 1}});
    scene.balls[0].name = "Cue";
    scene.balls[1].name = "Target";
    return scene;
}

} // namespace

/// What a student reads off the window: the collision page, the totals and the graph.
class ReadingTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() {
        setMoreDigits(false);
        QSettings().clear();
    }

    void figuresAreATextbooks() {
        for (const auto& [value, text] :
             std::vector<std::pair<double, QString>>{{3, "3.00"},
                                                     {-0.75, "−0.750"},
                                                     {0.99996, "1.00"},
                                                     {0, "0"},
                                                     {123'456, "123000"},
                                                     {999'999, "1.00×10⁶"},
                                                     {0.00123, "0.00123"},
                                                     {6.6335e-26, "6.63×10⁻²⁶"}}) {
            QCOMPARE(figureText(value), text);
        }
        QCOMPARE(signedFigure(2), "+2.00");
        QCOMPARE(signedFigure(1e-17, 1), "0");
        QCOMPARE(directionText({-1, -1e-17}), "180°");
    }

    /// The string comes taut at 0.8 s, along (0.8, 0.6), which takes u = 4 of the 5 m/s.
    void aJerkReadsAsABounceAlongTheString() {
        Scene scene = sceneOf({{{2, 5}, {5, 0}, 0.5, 2}});
        scene.links = {{.id = 1, .ball = 1, .anchor = {2, 2}, .length = 5}};
        Editor editor(scene);
        editor.playback.seekCollision(1);
        editor.settle();
        for (const char* line : {"comes taut at 0.800 s\nJerk", "5.00 → 3.00", "Lost (J)\t16.0",
                                 "u = 5.00 cos 36.9° = 4.00 m/s", "J = (1 + e) m₁ u = 8.00 N·s"}) {
            CAROM_CONTAINS(pageOf(editor), line);
        }
        CAROM_CONTAINS(labelText(editor, "working"), "(5, 0) + 8 × (-0.8, -0.6) / 2 = (1.8, -2.4) m/s");
    }

    void aPushReadsAsAnImpulse() {
        Scene scene = sceneOf({{{3, 5}, {}, 0.5, 2}, {{6, 5}, {}, 0.5, 3}});
        scene.pushes = {{.id = 1, .ball = 2, .against = 1, .impulse = {6, 0}, .time = 1}};
        Editor editor(scene);
        editor.playback.seekCollision(1);
        editor.settle();
        for (const char* line : {"push each other at 1.00 s\nPush", "Work done (J)\t\t\t15.0",
                                 "Momentum is kept", "(6) / (2) = 3.00 m/s", "(6) / (3) = 2.00 m/s"}) {
            CAROM_CONTAINS(pageOf(editor), line);
        }
        CAROM_CONTAINS(labelText(editor, "working"), "0 + (-6) / 2 = -3 m/s");
    }

    void aPairThatTurnsShowsItsAngularMomentum() {
        Scene scene = makeExample(*findExample("stick-and-spin"));
        Editor editor(scene);
        editor.key(Qt::Key_BracketRight);
        for (const char* line :
             {"They stick and turn", "Lost (J)\t\t\t1.71", "(0.900) / (0.750) = 1.20 rad/s"}) {
            CAROM_CONTAINS(pageOf(editor), line);
        }
        CAROM_CONTAINS(labelText(editor, "working"), "0.5 × 3 × 0.6 = 0.9 kg·m²/s");

        // At the wall, a ball's own velocity says nothing of the body's energy.
        editor.playback.seekCollision(2);
        editor.settle();
        CAROM_CONTAINS(pageOf(editor), "The formula for free balls does not apply");
        QVERIFY(!pageOf(editor).contains("Energy (J)") && !pageOf(editor).contains("(1 + e)"));
    }

    /// A rod at 45 degrees to the blow lets its ball give way as 2 kg would: J = 2 u / (1 + 1/2).
    void aHitOnAHeldBallClaimsNoFreeFormula() {
        Scene scene = sceneOf({{{2, 5}, {3, 0}}, {{6, 5}}});
        scene.links = {
            {.id = 1, .kind = LinkKind::Rod, .ball = 2, .anchor = {8, 7}, .length = std::sqrt(8.0)}};
        Editor editor(scene);
        editor.key(Qt::Key_BracketRight);
        for (const char* line :
             {"A rod or a string acts at the same instant", "J = 4 N·s", "would get 3 N·s"}) {
            CAROM_CONTAINS(pageOf(editor), line);
        }
        QVERIFY(!(pageOf(editor) + labelText(editor, "working")).contains("(1 + e)"));

        // A rod across the blow takes no part.
        scene.links[0].anchor = {6, 5 + scene.links[0].length};
        editor.workspace.open(scene);
        editor.key(Qt::Key_BracketRight);
        CAROM_CONTAINS(pageOf(editor), "(1/m₁ + 1/m₂) = 3.00 N·s");
    }

    void aGlancingBlowReadsAsASolution() {
        // u = 3 cos 30°, J = 2 u / (1/2 + 1) = √12, and Cue is left with (3/2, -√3/2).
        Editor editor(cueAndTarget());
        editor.key(Qt::Key_BracketRight);
        QVERIFY(editor.find<QWidget>("collisionPage")->isVisible());
        for (const char* line :
             {"Cue hits Target at 1.00 s\nElastic", "Speed (m/s)\t3.00 → 1.73\t0 → 3.46",
              "0° → −30°\trest → 30°", "9.00 → 3.00\t0 → 6.00\t9.00, kept", "Momentum is kept",
              "u = 3.00 cos 30° = 2.60 m/s", "J = ((1 + e) u) / (1/m₁ + 1/m₂) = 3.46 N·s"}) {
            CAROM_CONTAINS(pageOf(editor), line);
        }
        QCOMPARE(labelText(editor, "totalMomentum"), "6.00 kg·m/s at 0°");
        QCOMPARE(labelText(editor, "totalEnergy"), "9.00 J");
        QCOMPARE(labelText(editor, "momentumChange") + labelText(editor, "energyChange"),
                 "as at the startas at the start");

        editor.find<CollisionView>("collisionPage")->copy();
        CAROM_CONTAINS(QApplication::clipboard()->text(), "3.464101615 N·s");
        editor.choose("moreDigits");
        CAROM_CONTAINS(pageOf(editor), "3.46410 N·s");
    }

    void cartsThatStickShowSignedNumbersAndTheLoss() {
        // (2 x 3 - 1 x 3) / 3 = 1 m/s, and 13.5 J become 1.5 J.
        Scene scene = sceneOf({{{2, 5}, {3, 0}, 0.5, 2}, {{6, 5}, {-3, 0}, 0.5, 1}});
        scene.sticking = scene.view.oneDimensional = true;
        Editor editor(scene);
        editor.key(Qt::Key_BracketRight);
        for (const char* line : {"They stick", "+3.00 → +1.00\t−3.00 → +1.00", "+3.00, kept",
                                 "Lost (J)\t\t\t12.0", "= 1.00 m/s"}) {
            CAROM_CONTAINS(pageOf(editor), line);
        }
        QCOMPARE(labelText(editor, "totalMomentum"), "+3.00 kg·m/s");
        QCOMPARE(labelText(editor, "energyChange"), "12.0 J lost");
        for (const bool sticks : {true, false}) {
            editor.workspace.editSettings("",
                                          [sticks](SceneSettings& settings) { settings.sticking = sticks; });
            editor.settle();
            QVERIFY(!(pageOf(editor) + labelText(editor, "working") + labelText(editor, "balances"))
                         .contains(", 0)"));
        }
    }

    void wallsExplosionsAndGravityAreNamed() {
        Editor editor(sceneOf({{{5, 5}, {2, 0}, 0.5, 3}}, {}, {1, 0.5}));
        editor.key(Qt::Key_BracketRight);
        CAROM_CONTAINS(pageOf(editor), "Ball 1 hits the right wall at 2.25 s");
        CAROM_CONTAINS(pageOf(editor), "J = (1 + e) m₁ u = 9.00 N·s");
        editor.choose("explosion");
        editor.key(Qt::Key_BracketRight);
        CAROM_CONTAINS(pageOf(editor), "0 → −3.00\t0 → +1.00");
        QCOMPARE(labelText(editor, "energyChange"), "6.00 J released");
        editor.choose("bouncing-ball");
        editor.fill("time", "0.5");
        QCOMPARE(labelText(editor, "momentumChange"), "changed by gravity");
        QCOMPARE(labelText(editor, "energyChange"), "as at the start");
    }

    void thePageAndTheGraphFollowAMass() {
        Editor editor(headOn());
        editor.fill("time", "3");
        editor.choose("inspectorPanelAction");
        for (const double mass : {1.0, 3.0}) {
            editor.workspace.editBalls("", {1}, [mass](Ball& ball) { ball.mass = mass; });
            editor.settle();
            const double speed = 2 / (1 + mass);
            CAROM_CONTAINS(pageOf(editor), qPrintable("+" + QString::number(speed, 'f', mass == 1 ? 2 : 3)));
            const std::vector<Vec2> points = editor.find<Chart>("graph")->curves().at(1).points;
            QCOMPARE(points.at(1), (Vec2{2, 0})); // A step at the very instant.
            QCOMPARE(points.at(2), (Vec2{2, speed}));
        }
    }

    void aMassIsDraggedWithThePageInSight() {
        Editor editor(headOn());
        editor.key(Qt::Key_BracketRight);
        const auto* slider = editor.find<QWidget>("secondMassSlider");
        const QPoint middle = slider->mapTo(&editor.window, slider->rect().center());
        QTest::mousePress(editor.window.windowHandle(), Qt::LeftButton, {}, middle);
        for (const int pixels : {15, 30}) {
            const double lighter = massOf(editor.ball(1), editor.scene().massLaw);
            QTest::mouseMove(editor.window.windowHandle(), middle + QPoint(pixels, 0));
            editor.settle();
            const double mass = editor.ball(1).mass.value_or(0);
            QVERIFY(mass > lighter && editor.find<QWidget>("collisionPage")->isVisible());
            CAROM_CONTAINS(pageOf(editor), qPrintable(signedFigure(2 / (1 + mass))));
            CAROM_NEAR(editor.find<Chart>("graph")->curves().at(1).points.at(2).y, 2 / (1 + mass), 1e-12);
        }
        QTest::mouseRelease(editor.window.windowHandle(), Qt::LeftButton, {}, middle + QPoint(30, 0));
        QCOMPARE(editor.undoStack().count(), 1);
        QCOMPARE(editor.workspace.frame().time, 2.0);
    }

    void aSpeedIsTypedAsAnEnergyAndTheFrameStepFollows() {
        Editor editor(headOn());
        editor.key(Qt::Key_N);
        editor.fill("mass", "10 g");
        editor.fill("speed", "800 J");
        QCOMPARE(editor.ball(0).velocity.x, 400.0);
        editor.workspace.document().select({});
        editor.settle();
        QCOMPARE(editor.find<QLineEdit>("frame_step")->text().toDouble(),
                 editor.workspace.readings().timeOfFrame(1));
        QVERIFY(editor.workspace.readings().timeOfFrame(1) < 1e-3);
    }

    void aClickOnABallBringsItsPropertiesAndOneOnARowItsCollision() {
        Editor editor(headOn());
        editor.fill("time", "3");
        editor.clickCell("collisionTable", 0);
        QCOMPARE(editor.window.panels().currentPage(), "inspector");
        editor.key(Qt::Key_Escape);
        editor.key(Qt::Key_Escape);
        editor.click({5, 5});
        QCOMPARE(editor.window.panels().currentPage(), "properties");
    }

    void theGraphPlotsAnyQuantityOnTheTimeBarsAxis() {
        Scene scene = sceneOf({{{5, 8.5}, {}, 0.5, 2}});
        scene.gravity = {0, -10};
        Editor editor(scene);
        QCOMPARE(editor.find<QComboBox>("graphQuantity")->currentData(), "vy");
        const std::vector<std::pair<const char*, double (*)(double)>> laws{
            {"y", [](double t) { return 8.5 - 5 * t * t; }},
            {"py", [](double t) { return -20 * t; }},
            {"kinetic", [](double t) { return 100 * t * t; }}};
        for (const auto& [quantity, law] : laws) {
            const std::vector<Vec2> points = editor.plot(quantity).at(0).points;
            QVERIFY(points.size() > 2 && points.back().x > 2);
            for (std::size_t k = 0; k == 0 || (points[k].x != points[k - 1].x); ++k) { // Up to the floor.
                CAROM_NEAR(points[k].y, law(points[k].x), 1e-9);
            }
        }
        const auto* chart = editor.find<Chart>("graph");
        const auto* bar = editor.window.findChild<TimeBar*>();
        for (const double time : {0.0, editor.workspace.readings().horizon()}) {
            CAROM_NEAR(chart->surface()->mapTo(&editor.window, QPointF(chart->pixelOf(time), 0)).x(),
                       bar->mapTo(&editor.window, QPointF(bar->xOf(time), 0)).x(), 1.01);
        }
    }

    void theGraphGivesNoAnswerBeforeTheSceneIsTried() {
        Editor editor(makeExample(*findExample("heavy-on-light")));
        const auto end = [&] { return editor.find<Chart>("graph")->curves().at(1).points.back().x; };
        QCOMPARE(end(), 0.0);
        editor.key(Qt::Key_BracketRight);
        QCOMPARE(end(), editor.workspace.readings().horizon());
    }

    void aLargeSceneIsNotRunTwiceUnasked() {
        Editor editor(generateGas({.balls = 500}));
        editor.fill("time", "1");
        editor.workspace.document().select({3});
        editor.settle();
        QCOMPARE(editor.find<Chart>("graph")->curves().size(), 1U);
        QVERIFY(editor.playback.timeline()->trackedTotals() == nullptr);
        const std::vector<Curve> curves = editor.plot("speed");
        QCOMPARE(curves.size(), 1U);
        QCOMPARE(curves[0].points.back(), (Vec2{1, length(editor.workspace.frame().balls[3].velocity)}));
    }

    void timeFitsABulletAnAtomAndAGlacier() {
        for (const auto& [size, speed] : {std::pair(1.0, 1.0), {0.1, 900.0}, {1e-9, 400.0}, {1e3, 1e-5}}) {
            TestClock clock;
            Editor editor(
                sceneOf({{{2 * size, 5 * size}, {speed, 0}, size / 2}, {{5 * size, 5 * size}, {}, size / 2}},
                        {10 * size, 10 * size}));
            const double contact = 2 * size / speed;
            const Readings& readings = editor.workspace.readings();
            QVERIFY(readings.horizon() > 2 * contact && readings.horizon() < 20 * contact);
            QVERIFY(readings.inFrames(contact) > 10 && readings.inFrames(contact) <= 100);
            editor.key(Qt::Key_Space);
            clock.pass(0.2, editor.playback);
            QVERIFY(editor.workspace.frame().time > contact / 20 && editor.workspace.frame().time < contact);
            QCOMPARE(editor.playback.clock().speed() == 1, speed == 1);
        }
    }

    void aFrameStepThatWasSetOrThatMattersIsKept() {
        Scene bullet = sceneOf({{{2, 5}, {900, 0}}});
        QVERIFY(timeScaleOf(bullet).frameStep < 1e-3);
        bullet.rule = "per-axis";
        QCOMPARE(timeScaleOf(bullet).frameStep, 0.02);
        bullet.rule = exactRuleName;
        bullet.frameStep = 0.5;
        QCOMPARE(timeScaleOf(bullet).frameStep, 0.5);
    }

    void sixCollisionsAndTheTotalsAreInSightOnEveryPage() {
        Editor editor(cueAndTarget());
        for (const QSize size : {QSize(1366, 700), QSize(940, 460)}) {
            editor.window.resize(size);
            editor.choose("resetLayout");
            for (const PanelSet::Entry& entry : editor.window.panels().all()) {
                editor.choose(entry.name + "PanelAction");
                const auto* table = editor.find<QTableView>("collisionTable");
                QCOMPARE(editor.window.size(), size);
                QVERIFY(table->viewport()->visibleRegion().boundingRect().height() >=
                        6 * table->fontMetrics().height());
                QVERIFY(!editor.find<QLabel>("totalEnergy")->visibleRegion().isEmpty());
            }
        }
    }
};

CAROM_EDITOR_TEST_MAIN(ReadingTest)
#include "reading_test.moc"
