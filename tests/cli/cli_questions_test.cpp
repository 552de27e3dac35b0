#include "tests/support/scenes.h"
#include "tests/support/shell.h"

#include <QJsonArray>
#include <QTest>

using namespace carom;

namespace {

/// A, of 1 kg at 3 m/s, heads for B, of 2 kg at rest.
class Asking : public test::Shell {
public:
    Asking() {
        write("s.carom",
              R"({"format": "carom-scene", "version": 2, "box": {"width": 10, "height": 10, "walls": false},
            "balls": [{"name": "A", "x": 2, "y": 5, "vx": 3, "radius": 0.5, "mass": 1},
                      {"name": "\u0022B\u0022", "x": 6, "y": 5, "radius": 0.5, "mass": 2}]})");
    }

    test::ShellResult ask(const QString& command, const QString& options) const {
        return run("carom-cli " + command + " s.carom " + options);
    }
};

} // namespace

class CliQuestionsTest : public QObject {
    Q_OBJECT

private slots:
    void runSetsAndMeasures() {
        const test::ShellResult result = Asking().ask(
            "run", R"x(--collisions 1 --set ball2.mass=500g --set contact.time=8ms --measure '"B".speed' )x"
                   R"x(--measure mean_force --measure 'max(A.x)' --json)x");
        CAROM_EXITS(result, 0, "");
        const QJsonObject measured = result.json()["measured"].toObject();
        CAROM_NEAR(measured["\"B\".speed"].toDouble(), 4, 1e-12);
        CAROM_NEAR(measured["mean_force"].toDouble(), 250, 1e-9);
        CAROM_NEAR(measured["max(A.x)"].toDouble(), 5, 1e-12);
    }

    void sweepWritesARowPerTrial() {
        const Asking shell;
        const test::ShellResult result = shell.ask(
            "sweep", "--set ball2.mass=1 --vary A.offset=0:150cm:2 --vary A.speed=3:6:2 --measure ball2.vx");
        CAROM_EXITS(result, 0, "did not come in 2 trials");
        QCOMPARE(result.out, "A.offset,A.speed,ball2.vx\n0,3,3\n0,6,6\n1.5,3,\n1.5,6,\n");
        CAROM_EXITS(shell.ask("sweep", "--vary A.x=2:6:2 --measure time"), 0, "overlap");
        CAROM_CONTAINS(shell.ask("sweep", "--vary A.mass=1g:1kg:4:log --measure time").out,
                       "\n0.01,1\n0.1,1\n");
        CAROM_EXITS(shell.ask("sweep", "--vary A.x=1:2:2 --measure time -o s.carom"), 1, "input file");
    }

    void solvePrintsAndSaves() {
        const Asking shell;
        const test::ShellResult result = shell.ask(
            "solve",
            "--for restitution.balls --so-that ball2.vx=5.76km/h --measure A.vx --json --save t.carom");
        CAROM_EXITS(result, 0, "");
        const QJsonValue solution = result.json()["solutions"].toArray().at(0);
        CAROM_NEAR(solution["inputs"]["restitution.balls"].toDouble(), 0.6, 1e-12);
        CAROM_NEAR(solution["outputs"]["A.vx"].toDouble(), -0.2, 1e-12);
        CAROM_CONTAINS(shell.run("carom-cli run t.carom --collisions 1 --measure ball2.vx").out, "1.6 m/s");
        CAROM_CONTAINS(shell.ask("solve", "--for ball2.mass --so-that A.speed=ball2.speed").out,
                       "ball2.mass = 3 kg");

        CAROM_CONTAINS(
            shell.ask("solve", "--for A.mass --so-that ball2.kinetic_energy/kinetic_energy=75%").out, "6 kg");

        const test::ShellResult none =
            shell.ask("solve", "--for restitution.balls --so-that ball2.vx=2.5 --json --save u.carom");
        CAROM_EXITS(none, 3, "nearest outcome is ball2.vx = 2 m/s");
        QVERIFY(none.json()["solutions"].isArray() && none.json()["solutions"].toArray().isEmpty());
        QVERIFY(shell.run("test -e u.carom").status != 0);
        CAROM_EXITS(shell.ask("solve", "--for restitution.balls --so-that px=3"), 3, "do not fix");
    }

    void aWrongQuestionIsRefused() {
        const Asking shell;
        CAROM_EXITS(shell.ask("run", "--set A.mas=2"), 2, "A.mass");
        CAROM_EXITS(shell.ask("run", "--set A.mass"), 2, "INPUT=VALUE");
        CAROM_EXITS(shell.ask("run", "--set A.radius=20"), 2, "at most 5 m");
        CAROM_EXITS(shell.ask("sweep", "--vary restitution.balls=0:2:3 --measure time"), 2, "from 0 to 1");
        CAROM_EXITS(shell.ask("sweep", "--vary A.mass=1:2:1e9 --measure time"), 2, "1,000,000");
        CAROM_EXITS(shell.ask("solve", "--for A.mass=1 --so-that time=1"), 2, "FROM:TO");
        CAROM_EXITS(shell.ask("solve", "--for A.mass --so-that A.vx=2kg"), 2, "not a unit of speed");
    }
};

QTEST_GUILESS_MAIN(CliQuestionsTest)
#include "cli_questions_test.moc"
