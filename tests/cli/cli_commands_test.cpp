#include "core/io/scene_file.h"
#include "core/simulation/rules.h"
#include "tests/support/scenes.h"
#include "tests/support/shell.h"

#include <QJsonArray>
#include <QTest>

using namespace carom;

namespace {

/// Holds a glancing blow at 30 degrees, which comes at 3 - sqrt(3)/2 s, and two balls that overlap.
struct Workspace : test::Shell {
    Workspace() {
        write("a blow.csv", "name,x,y,vx,radius\nCue,2,5,1,0.5\n,5,5.5,0,0.5\n");
        write("blow.carom", sceneText(test::sceneOf({{{2, 5}, {1, 0}}, {{5, 5.5}}})));
        write("heap.csv", "name,x,y,radius\nAnn,2,2,1\nBob,3,2,1\nCy,8,8,1\n");
    }
};

} // namespace

class CliCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void theLoggingSnippetsOfTheDocsRun_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("program");
        // Each has a ball that drifts through another.
        QTest::newRow("node") << "js"
                              << R"(%1
const balls = [{x: 100, y: 300, vx: 5, vy: 0, r: 20}, {x: 300, y: 310, vx: 0, vy: 0, r: 20}];
for (let k = 0; k < 100; k++) { logFrame(balls); balls[0].x += balls[0].vx; }
require("fs").writeFileSync("log.csv", logRows.join("\n"));)";
        QTest::newRow("python3") << "python"
                                 << R"(%1
from types import SimpleNamespace as Ball
balls = [Ball(x=100, y=300, vx=5, vy=0, r=20), Ball(x=300, y=310, vx=0, vy=0, r=20)]
for k in range(100):
    log_frame(balls)
    balls[0].x += balls[0].vx)";
    }

    void theLoggingSnippetsOfTheDocsRun() {
        QFETCH(QString, language);
        QFETCH(QString, program);
        const QString page = QString::fromStdString(
            test::contentOf(CAROM_SOURCE_DIR "/docs/why-do-my-balls-stick-together.md"));
        const auto block = [&page](const QString& kind) {
            return page.section("```" + kind + '\n', 1).section("```", 0, 0).trimmed();
        };
        const test::Shell shell;
        shell.write("loop", program.arg(block(language)).toStdString());
        CAROM_EXITS(shell.run(QString(QTest::currentDataTag()) + " loop"), 0, "");
        const test::ShellResult result = shell.run(block("sh") + " --json");
        CAROM_EXITS(result, 3, "");
        const QJsonObject finding = result.json()["findings"].toArray().at(0).toObject();
        QCOMPARE(finding["kind"].toString(), "missed_contact");
        QCOMPARE(finding["first_frame"].toInt(), 40);
        QCOMPARE(finding["balls"].toArray(), (QJsonArray{0, 1}));
    }

    void theLabOfTheGuideKeepsMomentum() {
        // The file was made with a restitution of 0.85, and 50 g at 0.6 m/s.
        const test::Shell shell;
        shell.write("pucks.txt", test::contentOf(CAROM_SOURCE_DIR "/docs/scenes/pucks.txt"));
        const test::ShellResult result =
            shell.run("carom-cli audit pucks.txt --radius 0.04 --mass 0.05,0.08 --events hits.csv --json");
        CAROM_EXITS(result, 0, "");
        CAROM_NEAR(result.json()["restitution"].toDouble(), 0.85, 0.02);
        const QJsonObject hit = result.json()["collisions"].toArray().at(0).toObject();
        for (const char* key : {"momentum_before", "momentum_after"}) {
            CAROM_NEAR(hit[key].toArray().at(0).toDouble(), 0.03, 0.0005);
        }
        QCOMPARE(test::csvCells(shell.read("hits.csv")).size(), 2U);
        CAROM_NEAR(shell.run("carom-cli audit pucks.txt --json").json()["restitution"].toDouble(), 0.85,
                   0.02);
        CAROM_EXITS(shell.run("carom-cli audit pucks.txt --radius 0"), 2, "--radius");
        CAROM_EXITS(shell.run("carom-cli audit pucks.txt --radius 1 --events pucks.txt"), 1, "input file");
        CAROM_EXITS(shell.run("carom-cli run pucks.txt"), 1, "carom-cli audit");
    }

    void auditIsToldWhichColumnIsWhich() {
        const Workspace shell;
        const QString audit = "carom-cli audit '" CAROM_SOURCE_DIR "/docs/scenes/carts.csv' --json ";
        CAROM_EXITS(shell.run(audit), 1, "--time 1 --track 2 --track 4");
        CAROM_EXITS(shell.run(audit + "--track 2 --track 3"), 1, "is a velocity");
        const QString carts = audit + "--time 'Time (s)' --track 'position 1' --track 4 --mass 0.25,0.4 ";
        const QJsonObject facing = shell.run(carts).json();
        QVERIFY(facing["restitution"].isNull());
        CAROM_CONTAINS(facing["collisions"][0]["problem"].toString(), "reverse");
        const QJsonObject result = shell.run(carts + "--reverse 2 --from 0.5 --to 2").json();
        QCOMPARE(result["frames"].toInt(), 76);
        CAROM_NEAR(result["restitution"].toDouble(), 0.8, 0.005);
        CAROM_NEAR(result["collisions"][0]["time"].toDouble(), 1.2, 0.002);
        CAROM_NEAR(result["collisions"][0]["mean_force"].toDouble(), 1.8 * 0.5 / 6.5 / 0.12, 0.06);
        QCOMPARE(result["columns"][2]["role"].toString(), "left_out");
        QCOMPARE(result["columns"][3]["track"].toInt(), 2);
        const QJsonObject ball =
            shell.run("carom-cli audit '" CAROM_SOURCE_DIR "/docs/scenes/bounces.csv' --json").json();
        QCOMPARE(ball["bounces"].toArray().size(), 4);
        CAROM_NEAR(ball["bounces"][0]["time"].toDouble(), std::sqrt(2 / 9.81), 0.001);
        QCOMPARE(ball["left_out"][0]["frame"].toInt(), 50);
    }

    void aTableSaysWhichBoxItGot() {
        const Workspace shell;
        CAROM_EXITS(shell.run("carom-cli run 'a blow.csv'"), 0, "6 x 6 m that just holds the balls; --box");
        QCOMPARE(shell.run("carom-cli check 'a blow.csv' --box 10x10").err, "");
    }

    void separateShiftsATableAroundTheOrigin() {
        const Workspace shell;
        shell.write("t.csv", "x,y,r\n-2,-1,0.5\n2,1,0.5\n");
        CAROM_EXITS(shell.run("carom-cli convert t.csv t.carom --box 10x10 --separate"), 0, "by (5, 5) m");
        QVERIFY(loadScene(shell.path("t.carom")).scene.balls ==
                (std::vector{makeBall(1, {3, 4}, 0.5), makeBall(2, {7, 6}, 0.5)}));
    }

    void everyReadingCommandTakesAnEncoding() {
        const Workspace shell;
        shell.write("t.csv", "name,x,y,r\n\xd0\xa1\xc7\xf2,1,1,1\n");
        for (const QString command :
             {"run t.csv", "check t.csv", "compare t.csv --until 1", "convert t.csv t.carom"}) {
            CAROM_EXITS(shell.run("carom-cli " + command + " --encoding gbk"), 0, "");
        }
        QCOMPARE(loadScene(shell.path("t.carom")).scene.balls.at(0).name, "小球");
        CAROM_EXITS(shell.run("carom-cli check t.csv --encoding runes"), 2, "the name of an encoding");
    }

    void aClassicRuleRefusesAHugeHeap() {
        const Workspace shell;
        shell.write("t.csv", "x,y,r\n" + QString("500,500,0.5\n").repeated(20'000).toStdString());
        for (const QString rule : {"normal-impulse", "per-axis"}) {
            CAROM_EXITS(shell.run("carom-cli run t.csv --box 1000x1000 --until 0.02 --rule " + rule), 1,
                        "heap");
        }
    }

    void runPrintsTheResultAsJson() {
        const Workspace shell;
        const test::ShellResult result = shell.run("carom-cli run blow.carom --until 5 --json");
        QCOMPARE(result.err, "");
        const QJsonObject json = result.json();
        QCOMPARE(json["time"], 5);
        QCOMPARE(json["pair_collisions"], 1);
        QCOMPARE(json["wall_collisions"], 0);
        CAROM_NEAR(json["totals"]["kinetic_energy"].toDouble(), 0.5, 1e-12);
        CAROM_NEAR(json["totals"]["momentum"][0].toDouble(), 1, 1e-12);
        QCOMPARE(json["totals"]["wall_push"], 0);
        CAROM_NEAR(json["balls"][0]["vx"].toDouble(), 0.25, 1e-12);
        CAROM_NEAR(json["balls"][1]["vy"].toDouble(), std::sqrt(3) / 4, 1e-12);
        QCOMPARE(json["balls"][1]["mass"], 1);

        const QJsonObject brief =
            shell.run("carom-cli run - --collisions 1 --json --no-balls < blow.carom").json();
        CAROM_NEAR(brief["time"].toDouble(), 3 - std::sqrt(3) / 2, 1e-12);
        QVERIFY(!brief.contains("balls"));
    }

    void runSaysOnceThatALockTookEnergy() {
        const Workspace shell;
        shell.write("wedged.carom",
                    sceneText(test::sceneOf({{{0.5, 2}, {1, 0}}, {{0.5, 7}, {2, 0}}}, {1, 10})));
        QCOMPARE(shell.run("carom-cli run wedged.carom").err.count("although the restitution is 1"), 1);
    }

    void runPrintsATableForPeople() {
        const QString out =
            Workspace().run("carom-cli run 'a blow.csv' --box 10x10 --until 5").out.simplified();
        CAROM_CONTAINS(out, "Pair collisions 1");
        CAROM_CONTAINS(out, "0.25 -0.433013");
        CAROM_CONTAINS(out, "Cue");
    }

    void aFileOnStandardOutputIsAllThatGoesThere() {
        const Workspace shell;
        const QString out = shell.run("carom-cli run blow.carom --until 1 --frame-step 0.5 --states -").out;
        QCOMPARE(out, "time,id,x,y,vx,vy\n0,1,2,5,1,0\n0,2,5,5.5,0,0\n0.5,1,2.5,5,1,0\n0.5,2,5,5.5,0,0\n"
                      "1,1,3,5,1,0\n1,2,5,5.5,0,0\n");
        CAROM_EXITS(shell.run("carom-cli run blow.carom --events - --json"), 2, "standard output");
    }

    void saveMayReplaceTheInput() {
        const Workspace shell;
        CAROM_EXITS(shell.run("carom-cli run blow.carom --until 1 --save blow.carom"), 0, "");
        QVERIFY(loadScene(shell.path("blow.carom")).scene == test::sceneOf({{{3, 5}, {1, 0}}, {{5, 5.5}}}));
    }

    void saysWhyItStoppedEarly() {
        const Workspace shell;
        shell.write("still.csv", "x,y,radius\n1,1,1\n");
        CAROM_EXITS(shell.run("carom-cli run still.csv --collisions 3"), 0, "no further one can come");
    }

    void overlapsAreNamedAndCanBeMended() {
        const Workspace shell;
        CAROM_EXITS(shell.run("carom-cli check blow.carom"), 0, "");
        const test::ShellResult check = shell.run("carom-cli check heap.csv");
        CAROM_EXITS(check, 1, "heap.csv: 1 problem");
        QVERIFY(check.out.contains("Ann") && check.out.contains("Bob") && !check.out.contains("Cy"));
        CAROM_EXITS(shell.run("carom-cli run heap.csv"), 1, "Ann");
        const test::ShellResult mended = shell.run("carom-cli run heap.csv --separate --json");
        CAROM_EXITS(mended, 0, "moved 2 balls");
        CAROM_NEAR(std::as_const(mended).json().value("balls")[0]["x"].toDouble(), 1.5, 1e-3);
    }

    void convertGoesBothWays() {
        const Workspace shell;
        CAROM_EXITS(shell.run("carom-cli convert blow.carom b.TSV"), 0, "read it with --box 10x10");
        CAROM_EXITS(shell.run("carom-cli convert b.TSV b.carom --box 10x10"), 0, "");
        QCOMPARE(shell.read("b.carom"), shell.read("blow.carom"));
        QVERIFY(shell.read("b.TSV").starts_with("id\tname\t"));
        CAROM_EXITS(shell.run("carom-cli convert blow.carom b.xlsx"), 2, ".carom, .csv or .tsv");
    }

    void generateFollowsItsOptions() {
        const test::Shell shell;
        const QString command =
            "carom-cli generate gas --balls 50 --area-fraction 0.2 --radius 1:2 -o - --seed ";
        const QString text = shell.run(command + "4").out;
        QCOMPARE(shell.run(command + "4").out, text);
        QVERIFY(shell.run(command + "5").out != text);
        const Scene scene = parseScene(text.toStdString(), "gas").scene;
        QCOMPARE(scene.balls.size(), 50);
        double area = 0;
        for (const Ball& ball : scene.balls) {
            QVERIFY(ball.radius >= 1 && ball.radius <= 2);
            area += M_PI * ball.radius * ball.radius;
        }
        CAROM_NEAR(area / (scene.box.width * scene.box.height), 0.2, 1e-6);
        CAROM_EXITS(shell.run("carom-cli generate gas --balls 2000001 --area-fraction 0.2 -o g"), 1,
                    "2,000,000");
        QVERIFY(shell.names().isEmpty());
    }

    void everyListedExampleIsWrittenAndRuns() {
        const test::Shell shell;
        const QStringList lines = shell.run("carom-cli examples").out.split('\n', Qt::SkipEmptyParts);
        QVERIFY(lines.size() >= 12);
        for (const QString& line : lines) {
            CAROM_EXITS(shell.run("carom-cli examples " + line.section(' ', 0, 0) +
                                  " -o e.carom && carom-cli run e.carom --until 0.1"),
                        0, "");
        }
        CAROM_EXITS(shell.run("carom-cli examples nothing -o e.carom"), 1, "no example");
    }

    void compareMeasuresEachRule() {
        const Workspace shell;
        const QJsonObject all = shell.run("carom-cli compare blow.carom --until 3 --json").json();
        QCOMPARE(all["rules"].toArray().size(), allRules().size());
        const QJsonValue exact = all["rules"][0];
        QCOMPARE(exact["rule"], "exact");
        QCOMPARE(exact["pair_collisions"], 1);
        CAROM_NEAR(exact["energy_ratio"].toDouble(), 1, 1e-12);
        CAROM_NEAR(exact["momentum_error"].toDouble(1), 0, 1e-12);
        for (const char* key : {"false_contacts", "missed_contacts", "overlap_frames", "escaped_balls"}) {
            QCOMPARE(exact[key], 0);
        }
        const test::ShellResult some =
            shell.run("carom-cli compare heap.csv --until 1 --rules exact,per-axis");
        CAROM_EXITS(some, 0, "exact is left out");
        QVERIFY(some.out.contains("per-axis") && !some.out.contains("exact"));
    }

    void theRuleCanBeChosen() {
        // Squares that meet reverse both balls, so the one at rest stays so.
        const QJsonObject json =
            Workspace().run("carom-cli run blow.carom --rule box-reverse --collisions 1 --json").json();
        QCOMPARE(json["balls"][0]["vx"], -1);
        QCOMPARE(json["balls"][1]["vx"], 0);
    }

    void wrongUsageExitsWith2() {
        const Workspace shell;
        for (const char* arguments :
             {"", "fly", "run", "run blow.carom --fast", "run blow.carom --until -1",
              "run blow.carom --until nan", "run blow.carom --until 1,5", "run blow.carom --collisions -1",
              "run blow.carom --collisions 1.5", "run blow.carom --frame-step 0",
              "run blow.carom --rule magic", "run blow.carom --box 10", "run blow.carom --events --json",
              "generate", "generate gas --balls 5 -o g",
              "generate gas --balls 5 --area-fraction 0.1 --radius 2:1 -o g", "examples -o e",
              "compare blow.carom", "compare blow.carom --until 1 --rules exact,magic"}) {
            const test::ShellResult result = shell.run(QString("carom-cli ") + arguments);
            QVERIFY2(result.status == 2 && result.err.contains("--help") && result.out.isEmpty(), arguments);
        }
    }

    void helpHasExamples() {
        const test::Shell shell;
        for (const char* command : {"", "run", "check", "convert", "generate gas", "examples", "compare"}) {
            const test::ShellResult help = shell.run(QString("carom-cli %1 --help").arg(command));
            CAROM_EXITS(help, 0, "");
            CAROM_CONTAINS(help.out, QString("\n  carom-cli ") + command);
        }
        CAROM_CONTAINS(shell.run("carom-cli --version").out,
                       QRegularExpression(R"(^carom-cli \d+\.\d+\.\d+\n$)"));
    }
};

QTEST_GUILESS_MAIN(CliCommandsTest)
#include "cli_commands_test.moc"
