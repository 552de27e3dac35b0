#include "tests/support/shell.h"

#include <QTest>

#include <csignal>

using namespace carom;

namespace {

/// Holds a scene, and an output file from before that no fault may harm.
struct Workspace : test::Shell {
    Workspace() {
        run("carom-cli generate gas --balls 200 --area-fraction 0.3 -o gas.carom");
        scene = read("gas.carom");
        write("old.csv", "old");
    }

    bool isUntouched() const {
        return names() == QStringList{"gas.carom", "old.csv"} && read("old.csv") == "old" &&
               read("gas.carom") == scene;
    }

    std::string scene;
};

const QStringList commandsThatWriteOldCsv{
    "run gas.carom --events old.csv", "run gas.carom --totals old.csv",
    "run gas.carom --states old.csv", "run gas.carom --save old.csv",
    "convert gas.carom old.csv",      "generate gas --balls 99 --area-fraction 0.1 -o old.csv"};

} // namespace

class CliSafetyTest : public QObject {
    Q_OBJECT

private slots:
    void aBadFileGivesOneMessageAndNoOutput() {
        const Workspace shell;
        for (const char* command :
             {"run - --events new.csv --save old.csv", "convert - old.csv", "check -"}) {
            const test::ShellResult result =
                shell.run(QString("head -c 999 gas.carom | carom-cli ") + command);
            CAROM_EXITS(result, 1, "cut short");
            QCOMPARE(result.err.count('\n'), 1);
            QCOMPARE(result.out, "");
            QVERIFY(shell.isUntouched());
        }
    }

    void aWriteThatFailsHalfwayKeepsTheOldFile() {
        const Workspace shell;
        for (const QString& command : commandsThatWriteOldCsv) {
            CAROM_EXITS(shell.run("ulimit -f 1; carom-cli " + command), 1, "old.csv: cannot write it");
            QVERIFY(shell.isUntouched());
        }
    }

    void aReadOnlyFolderIsReported() {
        const Workspace shell;
        // Root ignores permissions unless it gives up that power.
        const QString asUser = "chmod a-w .; trap 'chmod u+w .' EXIT; "
                               "$( ((EUID)) || echo setpriv --bounding-set=-dac_override) ";
        if (shell.run(asUser + "test ! -w .").status != 0) {
            QSKIP("This user can write to any folder.");
        }
        for (const QString& command : commandsThatWriteOldCsv) {
            CAROM_EXITS(shell.run(asUser + "carom-cli " + command), 1, "old.csv: cannot write it");
            QVERIFY(shell.isUntouched());
        }
    }

    void aFailedWriteToStandardOutputIsReported() {
        const Workspace shell;
        for (const QString command : {"run gas.carom", "run gas.carom --json", "run gas.carom --events -",
                                      "check gas.carom", "convert gas.carom -", "--help", "--version"}) {
            CAROM_EXITS(shell.run("carom-cli " + command + " > /dev/full"), 1,
                        "standard output: cannot write");
        }
        CAROM_EXITS(shell.run("carom-cli run gas.carom --states - | head -1"), 1,
                    "standard output: cannot write");
        // With standard output closed, the first file to be opened would take its place.
        CAROM_EXITS(shell.run("carom-cli run gas.carom --events - --save old.csv >&-"), 1, "standard output");
        QVERIFY(shell.isUntouched());
    }

    void aSignalKeepsTheOldFile() {
        for (const int signal : {SIGINT, SIGTERM, SIGKILL}) {
            const Workspace shell;
            QProcess process;
            shell.start(process, "exec carom-cli run gas.carom --until 1e6 --events old.csv --totals -");
            QVERIFY(process.waitForReadyRead(60'000));
            kill(static_cast<pid_t>(process.processId()), signal);
            QVERIFY(process.waitForFinished(60'000));
            QCOMPARE(process.exitStatus(), QProcess::CrashExit);
            QCOMPARE(shell.read("old.csv"), "old");
            // After a kill, a file system without unnamed files keeps the unfinished one.
            QVERIFY(signal == SIGKILL || shell.isUntouched());
        }
    }

    void anIgnoredInterruptStaysIgnored() {
        const Workspace shell;
        QProcess process;
        // The pipe holds the run back until the signal has been sent.
        shell.start(
            process,
            "mkfifo pipe; trap '' INT; carom-cli run gas.carom --until 20 --states pipe --save old.csv & "
            "{ head -c 1 && kill -INT $! && cat; } < pipe > /dev/null && wait $!");
        QVERIFY(process.waitForFinished(60'000));
        QVERIFY2(process.exitCode() == 0, process.readAllStandardError());
        QVERIFY(shell.read("old.csv") != "old");
    }

    void anOutputNeverReplacesTheInputOrAnotherOutput() {
        const Workspace shell;
        for (const QString command :
             {"run gas.carom --events gas.carom", "run gas.carom --totals ./gas.carom",
              "run - --states gas.carom < gas.carom", "convert gas.carom gas.carom",
              "run gas.carom --events - >> gas.carom"}) {
            CAROM_EXITS(shell.run("carom-cli " + command), 1, "this is the input file");
        }
        for (const QString outputs :
             {"--events new --totals ./new", "--states old.csv --save old.csv", "--events - --totals -"}) {
            CAROM_EXITS(shell.run("carom-cli run gas.carom " + outputs), 1, "two outputs");
        }
        CAROM_EXITS(shell.run("carom-cli run gas.carom --events old.csv --save no/end.carom"), 1, "folder");
        QVERIFY(shell.isUntouched());
    }

    void endlessInputIsRefusedWithinAGigabyte() {
        const test::Shell shell;
        const QString start = R"(printf '{"version": 1, "balls": ['; )";
        const std::vector<std::pair<QString, const char*>> cases{
            {"echo x,y,radius; yes 1,1,1", "limit of 2,000,000"},
            {start + R"(yes '{"x":1,"y":1,"radius":1},')", "limit of 2,000,000"},
            {start + "yes ''", "limit of 16 MiB"},
            {R"(printf '{"a":'; yes [)", "limit of 32 levels"},
            {"echo x,y,radius; echo '\"'; yes", "limit of 16 MiB"},
            {"cat /dev/zero", "not a text file"},
        };
        for (const auto& [source, limit] : cases) {
            CAROM_EXITS(shell.run("ulimit -v 1000000; carom-cli check - < <(" + source + ")"), 1, limit);
        }
    }

    void aRunOfEndlessTicksIsRefused() {
        const Workspace shell;
        CAROM_EXITS(shell.run("carom-cli run gas.carom --rule per-axis --frame-step 1e-300"), 1,
                    "1e12 steps");
        CAROM_EXITS(shell.run("carom-cli compare gas.carom --until 1e300"), 1, "1e12 steps");
        CAROM_EXITS(shell.run("carom-cli run gas.carom --frame-step 1e-300"), 0, "");
    }

    void namesCannotSteerTheTerminal() {
        const test::Shell shell;
        shell.write("t.csv", "name,x,y,radius\n\"a\033[2J\",1,1,1\nb,1,1,1\n");
        const test::ShellResult result = shell.run("carom-cli check t.csv; carom-cli run t.csv");
        CAROM_CONTAINS(result.out, "a [2J");
        QVERIFY(!(result.out + result.err).contains('\033'));
    }

    void aTerminalGetsAProgressBar() {
        const Workspace shell;
        QProcess process;
        shell.start(process, "exec script -qec 'exec carom-cli run gas.carom --until 1e12' /dev/null");
        QVERIFY(process.waitForReadyRead(60'000));
        const QString shown = QString::fromUtf8(process.readAll());
        process.terminate();
        QVERIFY(process.waitForFinished(60'000));
        CAROM_CONTAINS(shown, "Running [");
    }
};

QTEST_GUILESS_MAIN(CliSafetyTest)
#include "cli_safety_test.moc"
