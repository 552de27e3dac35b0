#include "tests/support/shell.h"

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

    void internalHeadersSaySo() {
        const QString marked = shell_.run("cd copy/include/carom && grep -rl '^// Internal' core").out;
        QVERIFY(marked.contains("core/event_driven/world.h"));
        QVERIFY(!marked.contains("core/scene/scene.h"));
    }

    /// The forwarders of moved headers among them.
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

private:
    test::Shell shell_;
};

QTEST_GUILESS_MAIN(InstallTest)
#include "install_test.moc"
