#include "core/io/recording_file.h"
#include "tests/support/files.h"
#include "tests/support/scenes.h"

#include <QTest>

using namespace carom;

namespace {

Recording recordingOf(const std::string& text, const RecordingOptions& options = {}) {
    return parseRecording(text, "lab.csv", options).recording;
}

QString refusalOf(const std::string& text, const RecordingOptions& options = {}) {
    return test::fileErrorOf([&] { recordingOf(text, options); });
}

/// Of the ball with this id, in the order of time.
std::vector<Vec2> trackOf(const Recording& recording, BallId id) {
    std::vector<Vec2> track;
    for (RowIndex row = 0; row < recording.positions.size(); ++row) {
        if (recording.balls[recording.rowBalls[row]].id == id) {
            track.push_back(recording.positions[row]);
        }
    }
    return track;
}

} // namespace

class RecordingReaderTest : public QObject {
    Q_OBJECT

private slots:
    void everyLayoutGivesTheSameRows_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("a row per ball") << "time,id,x,y\n0,0,1.5,2\n0,1,3,4\n0.5,1,3,5\n0.5,0,2,2\n";
        QTest::newRow("ball by ball") << "t;Ball;X;Y\r\n0;A;1,5;2\r\n0,5;A;2;2\r\n0;B;3;4\r\n0,5;B;3;5\r\n";
        QTest::newRow("a row per frame") << "t x1 y1 x2 y2\n0 1.5 2 3 4\n0.5 2 2 3 5\n";
        QTest::newRow("a row index")
            << "index,time,name,x,y\n0,0,a,1.5,2\n1,0,b,3,4\n2,0.5,a,2,2\n3,0.5,b,3,5\n";
        QTest::newRow("a row index, wide") << "index,t,x1,y1,x2,y2\n0,0,1.5,2,3,4\n1,0.5,2,2,3,5\n";
        QTest::newRow("a row of units") << "t,x1,y1,x2,y2\nms,cm,cm,m,m\n0,150,200,3,4\n500,200,200,3,5\n";
        QTest::newRow("no header") << "0,1.5,2,3,4\n0.5,2,2,3,5\n";
        QTest::newRow("units") << "t "
                                  "(ms),disk_id,cx_mm,cy_mm,r_px\n0,0,1500,2000,9\n0,1,3000,4000,8\n500,0,"
                                  "2000,2000,7\n500,1,3000,5000,9\n";
        QTest::newRow("Tracker") << "#multi:\n\tA\t\t\tB\t\nt\tx\ty\tr\tx\ty\t\n0.0E0\t1.5E0\t2.0E0\t9\t3."
                                    "0E0\t4.0E0\n5.0E-1\t2.0E0\t2.0E0\t9\t3.0E0\t5.0E0\n";
        QTest::newRow("Tracker, all commas") << "#multi:\n,A,,B,,\nt,x,y,x,y,\n0,00E0,1,50E0,2,00E0,3,00E0,4,"
                                                "00E0\n5,00E−1,2,00E0,2,00E0,3,00E0,5,00E0\n";
    }

    void everyLayoutGivesTheSameRows() {
        QFETCH(QString, text);
        const Recording recording =
            parseRecording(text.toStdString(), "log.csv", {.radii = {0.25}}).recording;
        QVERIFY(recording.times == (std::deque{0.0, 0.5}));
        QCOMPARE(recording.positions.size(), 4U);
        const std::array<std::array<Vec2, 2>, 2> expected{{{{{1.5, 2}, {3, 4}}}, {{{2, 2}, {3, 5}}}}};
        for (RowIndex row = 0; row < 4; ++row) {
            QVERIFY(recording.positions[row] == expected.at(row / 2).at(recording.rowBalls[row]));
            QVERIFY(recording.balls[recording.rowBalls[row]].radius == 0.25);
        }
    }

    void pixelsBecomeMetresWithYUp() {
        const Recording recording =
            parseRecording(
                "frame,id,x,y,vx,vy\n7,0,100,100,0,8\n8,0,100,108,0,8\n", "log.csv",
                {.box = Box{800, 600}, .radii = {20}, .frameStep = 0.25, .scale = 0.01, .isYDown = true})
                .recording;
        CAROM_NEAR(length(recording.positions[1] - Vec2{1, 4.92}), 0, 1e-12);
        CAROM_NEAR(recording.balls[0].radius, 0.2, 1e-12);
        QCOMPARE(recording.times[1], 0.25);
        QCOMPARE(recording.frameNumber(1), 8);
    }

    void aRadiusIsInTheUnitOfTheHeading() {
        const auto radiusFrom = [](double given) {
            return parseRecording("t,x (cm),y (cm)\n0,0,0\n1,30,9\n", "log.csv", {.radii = {given}})
                .recording.balls[0]
                .radius;
        };
        CAROM_NEAR(radiusFrom(4), 0.04, 1e-15);
        CAROM_NEAR(radiusFrom(0.04), 0.04, 1e-15);
    }

    void aLogThatBlowsUpEndsThere() {
        const LoadedRecording loaded = parseRecording(
            "t,id,x,y\n0,1,1,1\n1,1,2,1\n2,1,3,1\n3,2,4,1\n3,1,9e99,1\n", "log.csv", {.radii = {1}});
        QCOMPARE(loaded.recording.frames(), 3U);
        QCOMPARE(loaded.recording.balls.size(), 1U);
        CAROM_CONTAINS(QString::fromStdString(loaded.warnings.at(0)), "line 6");
    }

    void aBadFileGetsItsLineAndCause() {
        const auto errorOf = [](const char* text) {
            return test::fileErrorOf([text] { parseRecording(text, "log.csv", {.radii = {1}}); });
        };
        CAROM_CONTAINS(errorOf("t,id,x,y\n0,1,1,1\n1,1,oops,1\n"), "log.csv: line 3: x");
        CAROM_CONTAINS(errorOf("t,id,x,y\n0,1,1,1\n0,1,2,1\n"), "line 3: ball \"1\" is in two places");
        CAROM_CONTAINS(errorOf("t,id,x,y\n1,1,1,1\n2,1,2,1\n0,1,2,1\n"),
                       "line 4: the time of ball \"1\" goes back");
        CAROM_CONTAINS(errorOf("t,id,x,y\n0,1,1,1\n#DIV/0!,1,2,1\n"), "line 3: time");
        CAROM_CONTAINS(errorOf("id,x,y\n1,1,1\n"), "line 1: the header has no time");
        CAROM_CONTAINS(errorOf("t,id,x,y\n0,1,1,1\n"), "two frames");
    }

    void anyOtherLayoutIsRefusedWithItsColumnsAndTheOptions_data() {
        QTest::addColumn<QString>("header");
        QTest::addColumn<QString>("options");
        QTest::newRow("a numbered second object") << "Time (s),X (m),Y (m),X 2 (m),Y 2 (m)"
                                                  << "--time 1 --track 2,3 --track 4,5";
        QTest::newRow("velocities") << "Time,Position 1 (m),Velocity 1 (m/s),Position 2 (m),Velocity 2 (m/s)"
                                    << "--time 1 --track 2 --track 4";
        QTest::newRow("named carts") << "Zeit (s),Red (cm),Blue (cm),a,b"
                                     << "--time 1 --track 2 --track 3";
        QTest::newRow("half a ball") << "t,x1,y1,x2,z"
                                     << "--track";
        QTest::newRow("x in m/s") << "t,x (m/s),y (m/s),p,q"
                                  << "--track";
        QTest::newRow("settings above") << "RATE,500\nMARKERS,left,right"
                                        << "--track";
        QTest::newRow("unnamed, from pandas") << ",0,1,2,3"
                                              << "--track";
    }

    void anyOtherLayoutIsRefusedWithItsColumnsAndTheOptions() {
        QFETCH(QString, header);
        QFETCH(QString, options);
        const QString message =
            refusalOf(header.toStdString() + "\n0,1,2,3,4\n1,2,2,3,5\n2,3,2,3,6\n", {.radii = {1}});
        CAROM_CONTAINS(message, "The columns are 1 ");
        CAROM_CONTAINS(message, options);
    }

    void bareNumbersThatMayBeCartsOrVelocitiesAreRefused() {
        CAROM_CONTAINS(refusalOf("0,1,3\n1,2,3\n"), "--track");
        std::string text;
        for (int t = 0; t < 20; ++t) {
            text += QString("%1,%2,%3,7,0\n").arg(t / 2.0).arg(t * t / 4.0).arg(t).toStdString();
        }
        CAROM_CONTAINS(refusalOf(text), "column 3 is a velocity");
    }

    void columnsGoByHeadingOrNumber() {
        const std::string text = "Run 3\nT (ms),\"Position, Red (cm)\",v,\"Position, Blue "
                                 "(m)\"\n0,10,9,3\n500,20,9,2.5\n1000,30,9,2\n";
        const LoadedRecording loaded = parseRecording(
            text, "lab.csv",
            {.times = {"t"}, .tracks = {"Position, Red (cm)", "4"}, .reversed = {2}, .from = 0.4});
        QVERIFY(loaded.recording.isOnLine);
        QCOMPARE(loaded.recording.startTime, 0.5);
        QVERIFY(trackOf(loaded.recording, 1) == (std::vector<Vec2>{{0.2, 0}, {0.3, 0}}));
        QVERIFY(trackOf(loaded.recording, 2) == (std::vector<Vec2>{{3.5, 0}, {4, 0}}));
        QVERIFY(loaded.columns.at(2).role.empty() && loaded.columns.at(3).track == 2);
        CAROM_CONTAINS(refusalOf(text, {.tracks = {"Green"}}), "no column \"Green\"");
        CAROM_CONTAINS(refusalOf(text, {.tracks = {"2", "2"}}), "chosen twice");
        CAROM_CONTAINS(refusalOf(text, {.tracks = {"2"}, .reversed = {2}}), "no track 2");
        CAROM_CONTAINS(refusalOf(text, {.tracks = {"2"}, .from = 5}), "from 0 to 1");
    }

    void withNoTimeEachRowIsAFrame() {
        const std::string text = "RATE\t500\n1\t2\t0\n\t\t\n3\t4\t0\n";
        CAROM_CONTAINS(refusalOf(text, {.tracks = {"1,2"}}), "--frame-step");
        QVERIFY(recordingOf(text, {.frameStep = 0.25, .tracks = {"1,2"}}).times == (std::deque{0.0, 0.5}));
    }

    void tablesSideBySideKeepTheirOwnTimes() {
        const std::string text = "t,x,y,t,x,y\n0,1,1,1,5,5\n1,2,1,2,6,5\n2,3,1,,,\n";
        for (const RecordingOptions& options :
             {RecordingOptions{}, {.times = {"1"}, .tracks = {"2,3", "5,6"}}}) {
            const Recording recording = recordingOf(text, options);
            QCOMPARE(recording.ballsAt(0).size(), 1U);
            QCOMPARE(recording.ballsAt(2).size(), 2U);
        }
    }

    void aGapBetweenSpacesStaysWithItsBall() {
        const Recording recording =
            recordingOf("#multi:\n A  B  \nt x y x y \n0   5 5\n1 1 1 6 5\n2 2 1  \n");
        QVERIFY(trackOf(recording, 1) == (std::vector<Vec2>{{1, 1}, {2, 1}}));
        QVERIFY(trackOf(recording, 2) == (std::vector<Vec2>{{5, 5}, {6, 5}}));
        CAROM_CONTAINS(refusalOf("t  x1  y1  x2  y2\n0  1  1  5  5\n1  6  5\n"), "line 3: the row lacks");
    }

    void trackersRIsNoRadius() {
        QCOMPARE(recordingOf("ball\nt,x,y,r\n0,3,4,5\n1,6,8,10\n").balls[0].radius, 0.0);
        QCOMPARE(recordingOf("t,x,y,r\n0,3,4,2\n1,6,8,2\n").balls[0].radius, 2.0);
    }

    void otherKindsOfFileAreNamed() {
        CAROM_CONTAINS(refusalOf("<?xml version=\"1.0\"?>\n<object "
                                 "class=\"org.opensourcephysics.cabrillo.tracker.TrackerPanel\">\n"),
                       "Tracker project");
        CAROM_CONTAINS(test::fileErrorOf([] { parseRecording(std::string("PK\3\4\0\0", 6), "run.trz"); }),
                       "Tracker project");
        CAROM_CONTAINS(refusalOf("{\"t\": 0, \"x\": 1, \"y\": 2}\n{\"t\": 1, \"x\": 2, \"y\": 2}\n"),
                       "JSON Lines");
        CAROM_CONTAINS(refusalOf("t=0 x=1 y=2\nt=1 x=2 y=2\n"), "console");
        CAROM_CONTAINS(refusalOf("sketch.js:42 0,1,2\nsketch.js:42 1,2,2\n"), "console");
    }

    void aLabTableIsToldFromABallTable() {
        const test::Folder folder;
        QVERIFY(isRecording(CAROM_SOURCE_DIR "/docs/scenes/carts.csv"));
        QVERIFY(!isRecording(folder.write("balls.csv", "x,y,r\n1,1,0.5\n3,1,0.5\n")));
        QVERIFY(!isRecording(CAROM_SOURCE_DIR "/tests/fixtures/particles.txt"));
    }
};

QTEST_APPLESS_MAIN(RecordingReaderTest)
#include "recording_reader_test.moc"
