// Links, pushes and the table in files and on the command line.
#include "tests/support/scenes.h"
#include "tests/support/shell.h"

#include <QJsonArray>
#include <QTest>

using namespace carom;

namespace {

/// Ball 1 has 2 kg and lies at (5, 5). Ball 2 lies 3 m to its right.
std::string sceneWith(const std::string& keys, int balls = 2) {
    std::string text = R"({"format": "carom-scene", "version": 3, "box": {"width": 2000, "height": 10},)" +
                       ("\n" + keys) + ",\n" + R"("balls": [{"x": 5, "y": 5, "radius": 0.5, "mass": 2})";
    for (int k = 1; k < balls; ++k) {
        text += R"(, {"y": 5, "radius": 0.5, "x": )" + std::to_string(5 + 3 * k) + '}';
    }
    return text + "]}";
}

} // namespace

class CliLinksTest : public QObject {
    Q_OBJECT

private slots:
    void aBadLinkGetsOneMessage_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("message");
        const auto link = [](const char* name, const QString& keys, const QString& message) {
            QTest::newRow(name) << R"("links": [{"ball": 1, )" + keys + "}]" << message;
        };
        link("missing", R"("kind": "spring", "other": 9, "length": 1, "stiffness": 1)",
             "Link 1 names ball 9, which the scene does not have.");
        link("long rod", R"("kind": "rod", "other": 2, "length": 3.00001)",
             "Link 1 is a rod of 3.00001 m, but its ends start 3 m apart.");
        link("short string", R"("kind": "string", "name": "Cord", "x": 2, "y": 9, "length": 4)",
             "Link 1 (Cord) is a string of 4 m, too short for ends that start 5 m apart.");
        link("kind", R"("kind": "rope", "other": 2, "length": 3)",
             R"(line 2, link 1: the kind must be "string", "rod")");
        link("no end", R"("kind": "rod", "x": 5, "length": 3)", R"(the key "y" is missing)");
        link("no stiffness", R"("kind": "bumper", "other": 2, "length": 3)",
             R"(the key "stiffness" is missing)");
        link("two ends", R"("kind": "rod", "other": 2, "x": 1, "y": 1, "length": 3)",
             "both at ball 2 and at a fixed point");
        link("itself", R"("kind": "rod", "other": 1, "length": 3)", "oth of its ends are ball 1");
        QTest::newRow("push") << R"("pushes": [{"ball": 1, "against": 4}])"
                              << "Push 1 names ball 4";
        QTest::newRow("hard push") << R"("pushes": [{"ball": 1, "impulse_y": 3e9}])"
                                   << "more than the limit of 1e9 m/s";
        QTest::newRow("stiff spring")
            << R"("links": [{"kind": "spring", "ball": 1, "x": 1, "y": 1, "length": 1, "stiffness": 1e30}])"
            << "too stiff for ball 1";
        QTest::newRow("classic") << R"("rule": "per-axis", "pushes": [{"ball": 1}])"
                                 << R"(cannot run "pushes")";
        QTest::newRow("classic table") << R"("rule": "per-axis", "table": {"friction": 1})"
                                       << R"(cannot run "table.friction")";
        QTest::newRow("bend") << R"("barriers": [{"x1": 1, "y1": 1, "x2": 2, "y2": 1, "bend": 90}])"
                              << "less than a full turn";
    }

    void aBadLinkGetsOneMessage() {
        QFETCH(QString, keys);
        QFETCH(QString, message);
        const test::Shell shell;
        shell.write("bad.carom", sceneWith(keys.toStdString()));
        for (const QString command : {"run", "check"}) {
            const test::ShellResult result = shell.run("carom-cli " + command + " bad.carom");
            QVERIFY2(result.status == 1 && (result.out + result.err).count(message) == 1 &&
                         result.err.contains("bad.carom"),
                     qPrintable(result.out + result.err));
        }
    }

    void aRodMayBeOffByAMillionthAndAnIdleKeyIsNamed() {
        const test::Shell shell;
        shell.write(
            "a.carom",
            sceneWith(
                R"("links": [{"kind": "Rod", "ball": 1, "other": 2, "length": 3.000002, "stiffness": 5}])"));
        QVERIFY(shell.run("carom-cli check a.carom").out.contains("2 balls and 1 link in a box"));
        CAROM_EXITS(shell.run("carom-cli run a.carom --until 1"), 0, "its stiffness has no effect");
    }

    void theseFeaturesAllow500Balls() {
        const test::Shell shell;
        for (const char* keys : {R"("links": [{"kind": "rod", "ball": 1, "other": 2, "length": 3}])",
                                 R"("pushes": [{"ball": 1}])", R"("table": {"friction": 0.1})",
                                 R"("sticking": true, "tumbling": true)"}) {
            shell.write("full.carom", sceneWith(keys, 500));
            CAROM_EXITS(shell.run("carom-cli run full.carom --until 0.1"), 0, "");
            shell.write("over.carom", sceneWith(keys, 501));
            CAROM_EXITS(shell.run("carom-cli check over.carom"), 1, "more balls than the limit of 500");
        }
    }

    /// A blow of 4 N s starts 2 kg on a spring of 8 N/m at 2 m/s, so x = sin(2 t).
    void reportsHoldSpringsAndPushes() {
        const test::Shell shell;
        shell.write(
            "a.carom",
            sceneWith(
                R"("links": [{"kind": "spring", "ball": 1, "x": 0, "y": 5, "length": 5, "stiffness": 8}],
                                            "pushes": [{"id": 3, "ball": 1, "impulse_x": 4}])"));
        const QJsonValue totals =
            shell.run("carom-cli run a.carom --until 0.5 --json --totals t.csv --events e.csv")
                .json()["totals"];
        const double energy = 4 * std::sin(1) * std::sin(1);
        CAROM_NEAR(totals["spring_energy"].toDouble(), energy, 1e-10);
        CAROM_NEAR(totals["push_impulse"][0].toDouble(), 4, 1e-12);
        CAROM_NEAR(totals["energy_lost"].toDouble(), -4, 1e-10);
        QCOMPARE(shell.run("head -1 t.csv | cut -d, -f15-").out,
                 "spring_energy,push_impulse_x,push_impulse_y\n");
        CAROM_NEAR(shell.run("tail -1 t.csv | cut -d, -f15").out.toDouble(), energy, 1e-10);
        QCOMPARE(shell.run("tail -1 e.csv | cut -d, -f3-5,20").out, "wall,1,push:3,push\n");
        const QString summary = shell.run("carom-cli run a.carom --until 0.5").out;
        QVERIFY(summary.contains("Spring energy") && summary.contains("Push impulse"));
    }

    /// 4 J go into the spring, so it gives by 1 m, where it pulls or pushes with 8 N.
    void questionsNameLinksAndForces() {
        const test::Shell shell;
        shell.write(
            "a.carom",
            sceneWith(
                R"("links": [{"kind": "spring", "ball": 1, "x": 0, "y": 5, "length": 5, "stiffness": 8}],
                                            "pushes": [{"ball": 1, "impulse_x": 4}])"));
        for (const auto& [output, value] : {std::pair("min(link1.length)", 4),
                                            {"min(link1.tension)", -8},
                                            {"max(spring_energy)", 4},
                                            {"max(ball1.spring_force)", 8},
                                            {"push_impulse_x", 4}}) {
            const QJsonValue measured =
                shell.run(QString("carom-cli run a.carom --until 3 --json --measure '%1'").arg(output))
                    .json()["measured"];
            CAROM_NEAR(measured[output].toDouble(), value, 1e-7);
        }
        const QJsonValue solutions = shell
                                         .run("carom-cli solve a.carom --until 3 --json --for "
                                              "link1.stiffness=4:100 --so-that 'max(link1.length)=5.5'")
                                         .json()["solutions"];
        CAROM_NEAR(solutions[0]["inputs"]["link1.stiffness"].toDouble(), 32, 1e-5);
    }

    /// A ball that is struck at 1 m/s rolls on at 1 / (1 + 0.5) of that.
    void reportsHoldTheRoll() {
        const test::Shell shell;
        shell.write(
            "a.carom",
            sceneWith(
                R"("table": {"friction": 0.2, "rolling": true}, "pushes": [{"ball": 1, "impulse_y": 2}])",
                1));
        const QJsonValue ball = shell.run("carom-cli run a.carom --until 1 --json --states s.csv")
                                    .json()["balls"]
                                    .toArray()
                                    .at(0);
        CAROM_NEAR(ball["roll_x"].toDouble(), -4.0 / 3, 1e-10);
        QCOMPARE(shell.run("head -1 s.csv").out, "time,id,x,y,vx,vy,spin,angle,roll_x,roll_y\n");
        CAROM_NEAR(shell.run("tail -1 s.csv | cut -d, -f9").out.toDouble(), -4.0 / 3, 1e-10);
    }
};

QTEST_GUILESS_MAIN(CliLinksTest)
#include "cli_links_test.moc"
