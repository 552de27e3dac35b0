#include "core/experiment/aim.h"
#include "core/io/scene_file.h"
#include "tests/ui/editor.h"
#include "ui/canvas/ball_labels.h"
#include "ui/text/number_format.h"
#include "ui/theme/shapes.h"
#include "ui/widgets/number_field.h"

#include <QClipboard>
#include <QHeaderView>
#include <QLabel>
#include <QPainterPath>
#include <QStatusBar>
#include <QTableView>

#include <random>

using namespace carom;
using namespace carom::test;

namespace {

/// The textbook's velocity of ball 1 after ball 0 has struck it; nothing for a miss.
std::optional<Vec2> struckVelocity(const Scene& scene) {
    const Ball& cue = scene.balls[0];
    const Ball& target = scene.balls[1];
    const Vec2 apart = target.position - cue.position;
    const Vec2 closing = cue.velocity - target.velocity;
    const double reach = cue.radius + target.radius;
    const double b = dot(apart, closing);
    const double discriminant = b * b - squaredLength(closing) * (squaredLength(apart) - reach * reach);
    if (b <= 0 || discriminant < 0) {
        return std::nullopt;
    }
    const double time = (b - std::sqrt(discriminant)) / squaredLength(closing);
    const Vec2 normal = (apart - closing * time) / reach;
    const double share = (1 + scene.restitution.balls) * *cue.mass / (*cue.mass + *target.mass);
    return target.velocity + scene.gravity * time + normal * (share * dot(closing, normal));
}

Scene smallAtLarge() {
    return sceneOf({{{2, 5}, {2, 0}, 0.25, 1}, {{6, 5.2}, {}, 0.75, 5}});
}

void scroll(Editor& editor, QPoint angle, Qt::ScrollPhase phase, Qt::KeyboardModifiers modifiers = {}) {
    QWheelEvent event({100, 100}, {}, phase == Qt::NoScrollPhase ? QPoint() : angle, angle, {}, modifiers,
                      phase, false);
    QApplication::sendEvent(editor.canvas.viewport(), &event);
}

/// A key of a Russian keyboard, by its X11 code.
void pressCyrillic(Editor& editor, QChar letter, quint32 code, Qt::KeyboardModifiers modifiers = {}) {
    QKeyEvent event(QEvent::KeyPress, letter.toUpper().unicode(), modifiers, code, 0, 0, letter);
    QApplication::sendEvent(editor.window.windowHandle(), &event);
    editor.settle();
}

} // namespace

class ClassroomTest : public QObject {
    Q_OBJECT

private slots:
    void anAimIsFoundForEveryOutcomeThatOneGives() {
        std::mt19937_64 random(14);
        const auto between = [&random](double low, double high) {
            return low + (high - low) * static_cast<double>(random() % 100'000) / 100'000;
        };
        for (int hits = 0; hits < 200;) {
            Scene scene = sceneOf({{{2, 5},
                                    unitAtDegrees(between(0, 360)) * between(0.2, 3),
                                    between(0.05, 1),
                                    between(0.1, 9)},
                                   {{between(4, 9), between(1, 9)},
                                    unitAtDegrees(between(0, 360)) * (hits % 4 == 0 ? 0 : between(0, 3)),
                                    between(0.05, 1),
                                    between(0.1, 9)}},
                                  {.walls = false}, {between(0, 1), 1});
            scene.gravity.y = hits % 4 == 3 ? -0.3 : 0;
            const std::optional<Vec2> wanted = struckVelocity(scene);
            if (!wanted) {
                continue;
            }
            ++hits;
            scene.balls[0].position += perpendicular(direction(scene.balls[0].velocity)) * 30;
            const Aim aim = aimFor(scene, 0, 1, 1, *wanted);
            QVERIFY2(aim.result == Aim::Result::Found, sceneText(scene).c_str());
            CAROM_NEAR(dot(aim.position - Vec2(2, 5), scene.balls[0].velocity), 0, 1e-9);
            scene.balls[0].position = aim.position;
            CAROM_NEAR(length(direction(struckVelocity(scene).value()) - direction(*wanted)), 0, 1e-7);
        }
    }

    /// A ball that strikes a lighter one is turned by asin(m / M) at most.
    void eitherBallsDirectionCanBeTheTarget() {
        const Scene scene = sceneOf({{{2, 5}, {3, 0}, 0.5, 2}, {{6, 5}, {}}});
        const Aim widest = aimFor(scene, 0, 1, 0, unitAtDegrees(30));
        QCOMPARE(widest.result, Aim::Result::Found);
        CAROM_NEAR(widest.position.y, 5.5, 1e-6);
        CAROM_NEAR(degreesOf(aimFor(scene, 0, 1, 0, unitAtDegrees(40)).nearest), 30, 1e-6);
    }

    void anAimThatCannotBeIsRefusedWithItsReason() {
        Scene scene = sceneOf({{{2, 1}, {1, 0}}, {{4, 1}, {}}});
        const Aim wide = aimFor(scene, 0, 1, 1, unitAtDegrees(120));
        QCOMPARE(wide.result, Aim::Result::OutOfRange);
        CAROM_NEAR(degreesOf(wide.nearest), 90, 0.05);
        QCOMPARE(aimFor(scene, 0, 1, 1, unitAtDegrees(60)).result, Aim::Result::NoRoom);
        QCOMPARE(aimFor(scene, 1, 0, 0, {-1, 0}).result, Aim::Result::CueAtRest);
        scene.barriers = {{1, "", {3, 0}, {3, 9}}};
        QCOMPARE(aimFor(scene, 0, 1, 1, {1, 0}).obstacle.value().wall, Wall::Barrier);
        scene.balls[1].velocity = {2, 0};
        QCOMPARE(aimFor(scene, 0, 1, 1, {1, 0}).result, Aim::Result::NeverMeets);
    }

    void aimsByTypingAndByDragging() {
        Editor editor(smallAtLarge());
        // A ball at rest leaves along the line of centres, so the cue's line passes 1 m behind it.
        const auto placeGiving = [](double degrees) { return Vec2{2, 5.2 - unitAtDegrees(degrees).y}; };
        editor.key(Qt::Key_N);
        editor.fill("aim", "-40");
        CAROM_NEAR(length(editor.ball(0).position - placeGiving(-40)), 0, 1e-12);
        QVERIFY(editor.ball(0).velocity == Vec2(2, 0));
        QCOMPARE(editor.find<NumberField>("aim")->text(), "-40");
        editor.fill("aim", "120");
        CAROM_CONTAINS(editor.window.statusBar()->currentMessage(), "No aim sends");

        const Picture picture = editor.canvas.picture();
        editor.drag(picture.view.toWorld(picture.aimHandleOf(picture.strike().value())),
                    Vec2{6, 5.2} + unitAtDegrees(30.5) * 3);
        CAROM_NEAR(length(editor.ball(0).position - placeGiving(30)), 0, 1e-12);
        QCOMPARE(editor.undoStack().count(), 2);
        editor.fill("aimOwn", "100");
        editor.key(Qt::Key_Escape);
        editor.key(Qt::Key_BracketRight);
        CAROM_NEAR(degreesOf(editor.workspace.frame().balls[0].velocity), 100, 1e-9);
    }

    void arrowsFitTheViewUntilTheUserScalesThem() {
        Editor editor(headOn());
        const auto tipIsInView = [&editor](BallIndex ball) {
            return editor.canvas.mapping().rect().contains(editor.canvas.picture().velocityHandleOf(ball));
        };
        QApplication::clipboard()->setText("8\t2\t20\t0\t0.5\n");
        editor.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(editor.ball(2).velocity.x == 20 && tipIsInView(2));
        editor.canvas.lookAt({8, 2}, 20 * editor.canvas.mapping().scale);
        QVERIFY(tipIsInView(2));

        editor.key(Qt::Key_Escape);
        editor.fill("view.arrow_seconds", "500 ms");
        editor.key(Qt::Key_F);
        QCOMPARE(editor.canvas.scales().arrowSeconds, 0.5);
        editor.key(Qt::Key_Minus);
        QCOMPARE(editor.canvas.scales().arrowSeconds, 0.2);
        QVERIFY(parseScene(sceneText(editor.scene()), "s").scene.view.arrowSeconds == 0.2);
        editor.fill("view.arrow_seconds", "0");
        QCOMPARE(editor.canvas.scales().arrowSeconds, 0.2);
        editor.key(Qt::Key_0);
        QVERIFY(tipIsInView(2) && sceneText(editor.scene()).find("arrow_seconds") == std::string::npos);
    }

    void valuesAvoidEachOtherAndTheBalls() {
        Scene scene = sceneOf({{{3, 0.5}, {1, 0}},
                               {{4, 0.5}, {}},
                               {{5, 0.5}, {}},
                               {{6, 0.5}, {}},
                               {{4.5, 1.4}, {}},
                               {{5.5, 1.4}, {}}});
        scene.view.values = true;
        Editor editor(scene);
        const Picture picture = editor.canvas.picture();
        QImage image(picture.view.size.toSize(), QImage::Format_RGB32);
        const std::vector<BallTag> tags = ballTagsOf(QPainter(&image), picture, {});
        QCOMPARE(tags.size(), 6U);
        for (const BallTag& tag : tags) {
            QVERIFY(picture.view.rect().contains(tag.place));
            for (const BallTag& other : tags) {
                QPainterPath disk;
                disk.addEllipse(picture.centreOf(other.ball), picture.radiusOf(other.ball),
                                picture.radiusOf(other.ball));
                QVERIFY(!disk.intersects(tag.place) &&
                        (&tag == &other || !tag.place.intersects(other.place)));
            }
        }
    }

    void laterRowsTurnGreyAndStay() {
        Editor editor(headOn());
        editor.clickOn(editor.find<QWidget>("listWalls"));
        editor.fill("time", "25"); // They meet at 2, 11 and 20 s.
        editor.clickCell("collisionTable", 0);
        const QAbstractItemModel& rows = *editor.find<QTableView>("collisionTable")->model();
        QCOMPARE(editor.workspace.frame().time, 2.0);
        QCOMPARE(rows.rowCount(), 3);
        QVERIFY(!rows.index(0, 1).data(Qt::ForegroundRole).isValid() &&
                rows.index(1, 1).data(Qt::ForegroundRole).isValid());
        editor.clickCell("collisionTable", 1);
        QCOMPARE(editor.workspace.frame().time, 11.0);
        editor.choose("predictFirst");
        QCOMPARE(rows.rowCount(), 2);
    }

    void fieldsAndColumnsShow() {
        Editor editor(smallAtLarge());
        editor.key(Qt::Key_N);
        for (const char* name : {"mass", "radius", "ballFold"}) {
            const QWidget* shown = editor.find<QWidget>(name);
            QCOMPARE(shown->visibleRegion().boundingRect(), shown->rect());
        }
        editor.key(Qt::Key_BracketRight);
        editor.choose("ballsPanelAction");
        editor.settle();
        const auto* table = editor.find<QTableView>("ballTable");
        QVERIFY(table->horizontalHeader()->length() <= table->viewport()->width());
    }

    void numbersReadPlainly() {
        QCOMPARE(fullNumberText(20'000), "20000");
        QCOMPARE(shownNumber(2e7, 4), "20000000");
        Editor editor(headOn());
        editor.fill("time", "4.3498");
        CAROM_CONTAINS(editor.find<QLabel>("frame")->text(), "After frame 217");
    }

    void theNextBallIsAlwaysSeen() {
        Scene scene = headOn();
        scene.box.walls = false;
        Editor editor(scene);
        const auto isSeen = [&editor] {
            const Picture picture = editor.canvas.picture();
            const BallIndex ball = picture.selected().front();
            return picture.view.rect().contains(picture.centreOf(ball)) && picture.radiusOf(ball) >= 4 &&
                   picture.radiusOf(ball) < picture.view.size.height() / 2;
        };
        for (const char* time : {"30", "1e6"}) {
            editor.fill("time", time);
            for (int k = 0; k < 2; ++k) {
                editor.key(Qt::Key_N);
                QVERIFY(isSeen());
            }
        }
        editor.canvas.zoom(1000, {});
        editor.key(Qt::Key_N);
        QVERIFY(isSeen());
    }

    void twoFingersPanAndAPinchZooms() {
        Editor editor(headOn());
        const ViewMapping& view = editor.canvas.mapping();
        const double scale = view.scale;
        scroll(editor, {0, 480}, Qt::NoScrollPhase);
        QCOMPARE(view.scale, 2 * scale);
        const QPointF pixel = view.toView({5, 5});
        scroll(editor, {7, -30}, Qt::ScrollUpdate);
        CAROM_NEAR(pixelsBetween(view.toView({5, 5}), pixel + QPointF(7, -30)), 0, 1e-9);
        scroll(editor, {0, -480}, Qt::ScrollUpdate, Qt::ControlModifier);
        QCOMPARE(view.scale, scale);
        QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2, {}, {},
                                  {}, 0.25, {});
        QApplication::sendEvent(editor.canvas.viewport(), &pinch);
        QCOMPARE(view.scale, 1.25 * scale);

        editor.key(Qt::Key_F);
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        const auto fingers = [&] { return QTest::touchEvent(editor.window.windowHandle(), screen.get()); };
        const QPoint middle = editor.pixelOf({5, 8});
        fingers().press(0, middle - QPoint(40, 0));
        fingers().stationary(0).press(1, middle + QPoint(40, 0));
        for (int apart = 41; apart <= 80; ++apart) {
            fingers().move(0, middle - QPoint(apart, 0)).move(1, middle + QPoint(apart, 0));
        }
        fingers().release(0, middle - QPoint(80, 0)).release(1, middle + QPoint(80, 0));
        CAROM_NEAR(view.scale / scale, 2, 0.1);
        QVERIFY(editor.scene() == headOn());
    }

    void shortcutsWorkUnderARussianLayout() {
        Editor editor(headOn());
        pressCyrillic(editor, u'т', 57);
        QCOMPARE(editor.workspace.selection(), std::vector<BallIndex>{0});
        editor.clickOn(editor.find<QLineEdit>("name"));
        pressCyrillic(editor, u'т', 57);
        pressCyrillic(editor, u'ф', 38, Qt::ControlModifier);
        QCOMPARE(editor.find<QLineEdit>("name")->selectedText(), QString(u'т'));
        editor.key(Qt::Key_Escape);
        editor.key(Qt::Key_Escape);
        pressCyrillic(editor, u'ъ', 35);
        QCOMPARE(editor.workspace.frame().time, 2.0);
        pressCyrillic(editor, u'Ю', 60, Qt::ShiftModifier);
        QVERIFY(editor.playback.clock().speed() > 1);
    }
};

CAROM_EDITOR_TEST_MAIN(ClassroomTest)
#include "classroom_test.moc"
