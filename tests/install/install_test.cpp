#include "tests/support/shell.h"

#include <QRegularExpression>
#include <QTest>

using namespace carom;

class InstallTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        // It is moved afterwards, so nothing may depend on where it was put.
        CAROM_EXITS(
            shell_.run("'" CAROM_CMAKE "' --install '" CAROM_BIN_DIR "/..' --prefix first && mv first copy"),
            0, "");
    }

    void nothingPointsBackAtTheCheckout() {
        const test::ShellResult found =
            shell_.run("grep -rIlF -e '" CAROM_SOURCE_DIR "/core' -e '\"" CAROM_SOURCE_DIR
                       "\"' -e '" CAROM_BIN_DIR "' copy");
        QCOMPARE(found.out, "");
        QCOMPARE(found.status, 1);
    }

    void theExampleProgramBuildsAgainstIt() {
        CAROM_EXITS(shell_.run("cp -r '" CAROM_SOURCE_DIR "/examples/first_collision' . && '" CAROM_CMAKE
                               "' -S first_collision -B made -G '" CAROM_GENERATOR
                               "' -DCMAKE_CXX_COMPILER='" CAROM_COMPILER
                               "' -DCMAKE_PREFIX_PATH=\"$PWD/copy\" && '" CAROM_CMAKE "' --build made >&2"),
                    0, "");
        // A blow at 30 degrees: 3 - sqrt(3)/2 s, and velocities (1, -sqrt(3))/4 and (3, sqrt(3))/4.
        QCOMPARE(shell_.run("made/first_collision").out,
                 "They meet after 2.13397 s.\nVelocity: 0.25, -0.433013 m/s\nVelocity: 0.75, 0.433013 m/s\n");
        CAROM_EXITS(shell_.run("copy/bin/carom-cli check first-collision.carom"), 0, "");
    }

    void onlyTheHeadersThatProgramsNeedAreThere() {
        const QString installed = shell_.run("cd copy/include/carom && find core -name '*.h' | sort").out;
        const QString needed =
            shell_
                .run("cd copy/include/carom && '" CAROM_COMPILER
                     "' -std=c++20 -I. -MM core/carom.h | grep -o 'core/[a-z0-9_/]*\\.h' | sort -u")
                .out;
        QVERIFY(installed.contains("core/scene/scene.h") && !installed.contains("core/io/read/"));
        QCOMPARE(installed, needed);
    }

    void allHeadersCompileTogether() {
        CAROM_EXITS(
            shell_.run("cd copy/include/carom && ls core/simulation/rules.h core/physics/contact_law.h && "
                       "find core -name '*.h' | sed 's/.*/#include \"&\"/' | '" CAROM_COMPILER
                       "' -std=c++20 -I. -fsyntax-only -x c++ -"),
            0, "");
    }

    void packageSuitsEarlierVersionsAndExportsItsFlag() {
        CAROM_EXITS(shell_.run("grep -q ffp-contract=off $(find copy -name CaromTargets.cmake)"), 0, "");
        shell_.write("ask.cmake", "set(PACKAGE_FIND_VERSION 0.0.1)\ninclude(${file})\n"
                                  "message(\"suits: ${PACKAGE_VERSION_COMPATIBLE}\")\n");
        CAROM_EXITS(shell_.run("'" CAROM_CMAKE
                               "' -Dfile=$(find \"$PWD\" -name CaromConfigVersion.cmake) -P ask.cmake"),
                    0, "suits: TRUE");
    }

    void theEditorComesWithItsDesktopFiles() {
        if (!QFile::exists(QString::fromStdString(shell_.path("copy/bin/carom")))) {
            QSKIP("This build has no editor.");
        }
        CAROM_EXITS(shell_.run("cd copy/share && ls applications/carom.desktop mime/packages/carom.xml "
                               "icons/hicolor/scalable/apps/carom.svg"),
                    0, "");
        CAROM_EXITS(
            shell_.run("copy/bin/carom-cli generate gas --balls 9 --area-fraction 0.1 -o gas.carom && "
                       "copy/bin/carom gas.carom --at 1 --export gas.png"),
            0, "");
        QVERIFY(shell_.read("gas.png").starts_with("\x89PNG"));
    }

    void everyCommandAndFlagIsInTheManualAndCompletes() {
        QStringList commands{"carom-cli"};
        if (QFile::exists(QString::fromStdString(shell_.path("copy/bin/carom")))) {
            commands << "carom";
        }
        qsizetype flagsSeen = 0;
        for (qsizetype k = 0; k < commands.size(); ++k) {
            const QString command = commands[k];
            const QString help = shell_.run(command + " --help").out;
            for (const QString& name :
                 matches(help.section("Commands:", 1).section("\n\n", 0, 0), "^  (\\S+)")) {
                QVERIFY2(completions(command, "").contains(name), qPrintable(command + ' ' + name));
                commands << command + ' ' + name;
            }
            const QString manual = manualOf(command);
            QVERIFY2(!manual.isEmpty(), qPrintable(command));
            const QStringList offered = completions(command, "-");
            for (const QString& flag :
                 matches(help, "^  (?:-\\w, ?)?(--\\S+)") + matches(help, "^  (-\\w),")) {
                ++flagsSeen;
                QVERIFY2(offered.contains(flag), qPrintable(command + ' ' + flag));
                QVERIFY2(manual.contains(QRegularExpression("^\\.TP\\n.*[ \"]" + flag + "(?![\\w-])",
                                                            QRegularExpression::MultilineOption)),
                         qPrintable(command + ' ' + flag));
            }
        }
        QVERIFY(commands.contains("carom-cli generate gas") && flagsSeen > 50);
        QCOMPARE(completions("carom-cli examples", "glanc"), QStringList{"glancing-blow"});
        QCOMPARE(completions("carom-cli solve a --for", "Cue.ma"), QStringList{"Cue.mass"});
        QCOMPARE(completions("carom-cli compare a --rules", "exact,box"), QStringList{"exact,box-reverse"});
    }

    void thePackagesNotesAreOfThisVersion() {
        const QString version = shell_.run("carom-cli --version").out.section(' ', 1).trimmed();
        QVERIFY(
            shell_.run("zcat copy/share/doc/carom/changelog.gz").out.startsWith("carom (" + version + ')'));
        const QString metainfo =
            shell_.run("cat '" CAROM_SOURCE_DIR "/resources/desktop/carom.metainfo.xml'").out;
        QCOMPARE(matches(metainfo, "<release version=\"([^\"]+)").value(0), version);
    }

private:
    static QStringList matches(const QString& text, const QString& pattern) {
        QStringList found;
        for (const auto& match :
             QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text)) {
            found << match.captured(1);
        }
        return found;
    }

    /// What Tab offers for `word` after `command`.
    QStringList completions(const QString& command, const QString& word) const {
        return shell_
            .run(QStringLiteral(". copy/share/bash-completion/completions/%1 && COMP_WORDS=(%2 '%3') && "
                                "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)) && "
                                "_carom %1 '%3' \"${COMP_WORDS[-2]}\" && echo -n \"${COMPREPLY[@]}\"")
                     .arg(command.section(' ', 0, 0), command, word))
            .out.split(' ');
    }

    /// The options that all commands share, and this one's section; empty if it has none.
    QString manualOf(const QString& command) const {
        const QString page = shell_.run("zcat copy/share/man/man1/" + command.section(' ', 0, 0) + ".1.gz")
                                 .out.replace("\\-", "-");
        const QString shared = page.section("\n.SS ", 0, 0);
        const QString own = page.section("\n.SS " + command.section(' ', 1), 1).section("\n.S", 0, 0);
        return !command.contains(' ') ? shared : (own.isEmpty() ? own : shared + '\n' + own);
    }

    test::Shell shell_;
};

QTEST_GUILESS_MAIN(InstallTest)
#include "install_test.moc"
