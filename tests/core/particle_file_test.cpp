#include "core/io/scene_file.h"
#include "tests/support/files.h"

#include <QTest>

using namespace carom;

class ParticleFileTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormGivesTheSameBall() {
        Scene expected;
        expected.box = {1, 1};
        expected.balls = {{1, "", {0.5, 0.25}, {-0.0001, 0}, 0.05, 2, {200, 0, 30}}};
        for (const char* text : {
                 "1\n0.5 0.25 -0.0001 0 0.05 2 200 0 30\n",
                 "\n 1 \r\n\r\n  .5   .25\t-1E-4 0.0 .050 2.0 200 0 30",
                 "1\t\t\n0,5\t0,25\t-0,0001\t0\t0,05\t2\t200\t0\t30\t\n\t\t\n",
                 "1;;;\n0,5;0,25;-0,0001;0;0,05;2;200;0;30\n;;;\n",
                 "1,,,\n0.5,0.25,-0.0001,0,0.05,2,200,0,30\n,,,\n",
                 "1\n0.5, 0.25, -0.0001, 0, 0.05, 2, 200, 0, 30\n",
                 "\"1\"\n\"0.5\" \"0.25\" -0.0001 0 0.05 2 200 0 30\n",
                 "One ball, 2 kg\n\n1\n0.5 0.25 -0.0001 0 0.05 2 200 0 30\nThe end\n",
                 "1\nx y vx vy radius mass r g b\n0.5 0.25 -0.0001 0 0.05 2 200 0 30\n",
                 "# x y vx vy radius mass\n1\n0.5 0.25 -0.0001 0 0.05 2 200 0 30 # red\n",
             }) {
            const LoadedScene loaded = parseScene(text, "p.txt");
            QVERIFY2(loaded.scene == expected, text);
            QCOMPARE(loaded.kind, FileKind::Particles);
        }
    }

    void namesThePlaceAndCauseOfAFault() {
        const std::string ball = ".5 .5 0 0 .1 1 0 0 0\n";
        const std::vector<std::pair<std::string, const char*>> cases{
            {"Dear diary\n", "p.txt: line 1: this is no scene, ball table or particle file"},
            {ball, "starts with the number of balls"},
            {"-1\n", "starts with the number of balls"},
            {"2000001\n" + ball, "limit of 2,000,000"},
            {"2\n" + ball, "line 2: the count on line 1 is 2, but the file ends after 1"},
            {"1\n" + ball + ball, "line 3: the count on line 1 is 1, but more balls follow"},
            {"1\n.5 .5 0 0 .1 1 0", "line 2: a ball needs 9 numbers"},
            {"1\n.5 .5 NaN 0 .1 1 0 0 0", "vx must be a number"},
            {"1\n.5 .5 0 0 .1 0 0 0 0", "line 2, ball 1: The mass is 0"},
            {"1\n.5 .5 0 0 .1 1 0 256 0", "g must be a whole number from 0 to 255"},
            {"1\n.5 .5 0 0 .1 1,250 0 0 0", "ambiguous"},
        };
        for (const auto& fault : cases) {
            CAROM_CONTAINS(test::fileErrorOf([&] { parseScene(fault.first, "p.txt"); }), fault.second);
        }
    }
};

QTEST_APPLESS_MAIN(ParticleFileTest)
#include "particle_file_test.moc"
