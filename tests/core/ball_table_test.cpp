#include "core/io/ball_table.h"
#include "core/io/recording_file.h"
#include "core/io/scene_file.h"
#include "core/io/text/csv_text.h"
#include "tests/support/files.h"
#include "tests/support/scenes.h"

#include <QTest>

using namespace carom;

namespace {

Scene tableOf(const std::string& text) {
    return parseScene(text, "t.csv").scene;
}

} // namespace

class BallTableTest : public QObject {
    Q_OBJECT

private slots:
    void readsAndWritesSpinAndMaterial() {
        const Scene scene = tableOf(
            "x;y;r;Spin (rpm);angle [deg];inertia;restitution;Stored energy (kJ);pinned;angle of attack\n"
            "1;1;1;30;90;0,4;0,5;2;FALSCH;steep\n4;1;1;;;;;;yes;\n");
        const Ball& ball = scene.balls.at(0);
        QVERIFY(qFuzzyCompare(ball.spin, std::acos(-1.0)) && qFuzzyCompare(ball.angle, std::acos(0.0)));
        QVERIFY(ball.inertia == 0.4 && ball.restitution == 0.5 && ball.storedEnergy == 2000 && !ball.pinned);
        QVERIFY(scene.balls.at(1).pinned && !scene.balls[1].restitution && scene.balls[1].inertia == 0.5);
        QVERIFY(tableOf(ballTableText(scene, std::array<BallIndex, 2>{0, 1}, ',')).balls == scene.balls);
        QVERIFY(ballTableText(scene, std::array<BallIndex, 1>{1}, ',')
                    .starts_with("id,name,x,y,vx,vy,radius,mass,color,pinned\n"));
        CAROM_CONTAINS(test::fileErrorOf([] { tableOf("x,y,r,pinned\n1,1,1,maybe\n"); }),
                       "line 2: pinned must be true or false");
        CAROM_CONTAINS(test::fileErrorOf([] { tableOf("x,y,r,inertia (kg m2)\n1,1,1,2\n"); }),
                       "a plain ratio");
    }

    void everyFormGivesTheSameBall_data() {
        QTest::addColumn<QString>("text");
        const auto form = [](const char* name, const char* text) { QTest::newRow(name) << text; };
        form("clean", "x,y,vx,radius,mass\n2.5,0.123,-0.0001,0.05,1250.5\n");
        form("no last line end", "x,y,vx,radius,mass\n2.5,0.123,-0.0001,0.05,1250.5");
        form("order and case", " MASS , Radius,V x, Y,X\n1250.5, 0.05 ,-0.0001,0.123,2.5\n");
        form("semicolons", "x;y;vx;radius;mass\n2,5;0,123;-0,0001;0,05;1250,5\n");
        form("semicolons and points", "x;y;vx;radius;mass\n2.500;0.123;-0.0001;0.05;1250.5\n");
        form("tabs", "x\ty\tvx\tradius\tmass\n2,500\t,123\t-1,0E-04\t0,05\t1250,5\n");
        form("bars", "x|y|vx|radius|mass\n2.5|0.123|-0.0001|0.05|1250.5\n");
        form("spaces", "  x   y  vx radius mass \n 2.5 0.123\t-0.0001  0.05 1250.5 \n");
        form("quotes", "\"x\",\"y\",vx,radius,mass\n\"2,5\", \"0,123\" ,\"-0,0001\",\" 0,05\",\"1250,5\"\n");
        form("number spellings", "x,y,vx,radius,mass\n+2.50,.123,−1E-4,5e-2,1.2505E+03\n");
        form("thousands", "x,y,vx,radius,mass\n2.5,0.123,-0.0001,0.05,\"1,250.5\"\n");
        form("German thousands", "x;y;vx;radius;mass\n2,5;0,123;-0,0001;0,05;1.250,5\n");
        form("French thousands", "x;y;vx;radius;mass\n2,5;0,123;-0,0001;0,05\u00a0;1\u202f250,5\n");
        form("title", "\"Lab 3; x, y\n\nsep=,\nx,y,vx,radius,mass\n2.5,0.123,-0.0001,0.05,1250.5\n");
        form("empty rows", ",,,,,,\n,x,y,vx,radius,mass,\n\n,2.5,0.123,-0.0001,0.05,1250.5,\n,,,,,,\n \n");
        form("comments", "# x,y,vx,radius,mass\n# first, only\n2.5,0.123,-0.0001,0.05,1250.5\n");
        form("header again", "x,y,vx,radius,mass\n2.5,0.123,-0.0001,0.05,1250.5\nx,y,vx,radius,mass\n");
        form("row numbers", ",x,y,vx,radius,mass\n0,2.5,0.123,-0.0001,0.05,1250.5\n");
        form("empty options", "id,x,y,vx,vy,radius,mass,name,color\n,2.5,0.123,-0.0001,,0.05,1250.5\n");
        form("aliases", "pos_x,Y position,velocityX,r,m\n2.5,0.123,-0.0001,0.05,1250.5\n");
        form("look-alikes", "x,x error,Δy,y,vx,r,radius,mass\n2.5,9,9,0.123,-0.0001,9,0.05,1250.5\n");
        form("units", "x [km],y (cm),vx (mm/s),radius(MM),mass (g)\n0.0025,12.3,-0.1,50,1250500\n");
        form("bare units", "x_cm,y / mm,vx_cm_s,radius in cm,mass t\n250,123,-0.01,5,1.2505\n");
        form("powers", "x,y,vx (cm·s⁻¹),radius (µm),mass\n2.5,0.123,-0.01,50000,1250.5\n");
        form("wrapped header", "\"x\n(cm)\",y,vx (ms^-1),radius,mass\n250,0.123,-0.0001,0.05,1250.5\n");
        form("full width", "ｘ （ｃｍ）,y,vx,radius,mass\n２５０,０．１２３,－0.0001,0.05,1250.5\n");
        form("Markdown block", "```csv\nx,y,vx,radius,mass\n2.5,0.123,-0.0001,0.05,1250.5\n```\n");
        form("NumPy", "# x y vx r m\n2.5e+00 1.23e-01 -1.0e-04 5.0e-02 1.2505e+03\n# end\n");
        form("NumPy with commas", "# x y vx r m\n2.5,0.123,-0.0001,0.05,1250.5\n");
        form("NumPy with spaces", "# x,y,vx,r,m\n2.5 0.123 -0.0001 0.05 1250.5\n");
        form("comment like a header", "# x y vx vy r m\nx,y,vx,r,m\n2.5,0.123,-0.0001,0.05,1250.5\n");
        form("id 0", "id,x,y,vx,radius,mass\n0,2.5,0.123,-0.0001,0.05,1250.5\n");
        form("diameter", "x,y,vx,Diameter (cm),mass\n2.5,0.123,-0.0001,10,1250.5\n");
        form("diameter and unit row", "x y vx diam m\nm m m/s mm kg\n2.5 0.123 -0.0001 100 1250.5\n");
        form("radius and diameter", "x,y,vx,diameter,r,mass\n2.5,0.123,-0.0001,9,0.05,1250.5\n");
        form("unit row", "x,y,vx,radius,mass\ncm,(m),mm/s,,kg\n250,0.123,-0.1,0.05,1250.5\n");
    }

    void everyFormGivesTheSameBall() {
        QFETCH(QString, text);
        const Scene expected = test::sceneOf({{{2.5, 0.123}, {-0.0001, 0}, 0.05, 1250.5}}, {3, 0.2});
        QCOMPARE(sceneText(tableOf(text.toStdString())), sceneText(expected));
        QCOMPARE(sceneText(parseScene(text.toStdString(), "table.txt").scene), sceneText(expected));
    }

    void readsVelocitiesUnderOtherHeadings() {
        for (const std::string text :
             {"x,y,r,dx,dy\n1,1,1,-3,4", "x,y,r,U,V\n1,1,1,-3,4", "x,y,r,x',y'\n1,1,1,-3,4",
              "x,y,r,vx,dy/dt (cm/s)\n1,1,1,-3,400", "x y r v0x v0y\n1 1 1 -3 4",
              "x,y,r,vx,vy,speed,dx\n1,1,1,-3,4,9,9", "x y r speed angle\n1 1 1 5 126.86989764584402",
              "x,y,r,Initial speed (km/h),Direction (rad)\n1,1,1,18,2.214297435588181",
              "x;y;r;θ;v\nm;m;m;rad;cm/s\n1;1;1;2,214297435588181;500",
              "x,y,r,velocity,angle [deg]\n1,1,1,5,-233.13010235415598"}) {
            const Ball ball = tableOf(text + '\n').balls.at(0);
            QVERIFY2(length(ball.velocity - Vec2{-3, 4}) < 1e-14 && ball.angle == 0, text.c_str());
        }
        const Scene turned = tableOf("x,y,r,speed,direction (°),angle\n1,1,1,2,90,0.5\n4,1,1,0,,\n");
        QVERIFY(turned.balls.at(0).velocity == (Vec2{0, 2}) && turned.balls[0].angle == 0.5);
        QCOMPARE(turned.balls.at(1).velocity, Vec2{});
        QCOMPARE(tableOf("x,y,r,speed,angle\n1,1,1,2,0\n").balls.at(0).velocity, (Vec2{2, 0}));
        QCOMPARE(tableOf("x,y,r,vx,kinetic energy\n1,1,1,2,8\n").balls.at(0).velocity, (Vec2{2, 0}));
    }

    void aTimeColumnMakesNoRecordingUnlessABallAppearsTwice() {
        const test::Folder folder;
        const auto isTaken = [&](const std::string& text) {
            return isRecording(folder.write("t.csv", text));
        };
        QVERIFY(!isTaken("id,x,y,radius,time\n1,1,1,0.5,0\n2,3,1,0.5,0.4\n"));
        QVERIFY(!isTaken("name,x,y,radius,time\nA,1,1,0.5,12:30\nB,3,1,0.5,12:31\n"));
        QVERIFY(!isTaken("x,y,radius,time\n1,1,0.5,7\n3,1,0.5,2\n"));
        QVERIFY(isTaken("id,x,y,radius,time\n1,1,1,0.5,0\n1,3,1,0.5,0.4\n"));
        QVERIFY(isTaken("t,x,y,radius\n0,1,1,0.5\n1,1.1,1,0.5\nsoon,1.2,1,0.5\n"));
        std::string many = "time,id,x,y,radius\n";
        for (int id = 1; id <= 2500; ++id) {
            many += "0," + std::to_string(id) + ',' + std::to_string(id) + ",1,0.4\n";
        }
        QVERIFY(!isTaken(many));
        QVERIFY(isTaken(many + "1,1,1,1,0.4\n"));
    }

    void convertsUnitsThatAreNoPowerOfTen() {
        const Ball ball =
            tableOf("x (ft),y (in),vx (km/h),vy (mph),radius,mass (lb)\n10,100,36,100,1,100").balls[0];
        QCOMPARE(ball.position.x, 3.048);
        QCOMPARE(ball.position.y, 2.54);
        QCOMPARE(ball.velocity.x, 10.0);
        QCOMPARE(ball.velocity.y, 44.704);
        QCOMPARE(*ball.mass, 45.359237);
    }

    void namesThePlaceAndCauseOfAFault() {
        const std::vector<std::pair<std::string, const char*>> cases{
            {"1,2,3\n", "t.csv: line 1: found no header"},
            {"x,y,size\n1,1,1\n", "no radius column"},
            {"x,y,r,g,b\n1,1,1,1,1\n", "no radius column"},
            {"x,y,X,radius\n", "two columns for x"},
            {"x (px),y,radius\n", "the unit in \"x (px)\" is not known"},
            {"x,y,radius,mass (m)\n", "not known for mass"},
            {"x,y,r,speed\n1,1,1,2\n", "line 1: the column \"speed\" looks like motion"},
            {"x,y,r,direction\n1,1,1,2\n", "looks like motion"},
            {"x,y,r,px,py\n1,1,1,2,3\n", "\"px\" looks like motion"},
            {"x,y,r,vx,y momentum\n1,1,1,2,3\n", "\"y momentum\" looks like motion"},
            {"x,y,r,Tempo (km/h)\n1,1,1,2\n", "looks like motion"},
            {"x,y,r,speed,bearing\n1,1,1,2,90\n", "looks like motion"},
            {"x,y,r,dx (px),dy (px)\n1,1,1,2,3\n", "not known for vx"},
            {"x,y,r,speed,direction (gon)\n1,1,1,2,3\n", "not known for direction"},
            {"x,y,r,speed,angle\n1,1,1,2,3\n", "could be degrees or radians"},
            {"x,y,r,speed,angle\n1,1,1,2,\n", "line 2: the ball has a speed, but its direction is empty"},
            {"x,y,radius,vx_knots\n", "not known for vx"},
            {"x,y,radius,mass (Mg)\n", "not known for mass"},
            {"x,y,radius\ncm,px,cm\n", "line 2: the unit in \"px\""},
            {"x (mm),y,radius\ncm,cm,cm\n", "differs"},
            {"x,y,radius\n1 cm,1,1\n", "line 2: x must be a number, not \"1 cm\"; a unit belongs in"},
            {"x,y,radius,pinned\n1,1,1,yes y\n", "pinned must be true or false"},
            {"x,y,radius,pinned\n1,1,1,yes|y\n", "pinned must be true or false"},
            {"x,y,radius\n1,NaN,1\n", "y must be a number"},
            {"x,y,radius\n#N/A,#N/A,#N/A\n", "x must be a number"},
            {"x,y,radius\n1,1e999,1\n", "too large"},
            {"x,y,radius\n1,1.2.3,1\n", "must be a number"},
            {"x,y,radius\n1,,1\n", "y is empty"},
            {"x,y,radius\n1,1,-1\n", "line 2, ball 1: The radius is -1"},
            {"x,y,radius\n1,5,2,5,0,5\n", "6 cells for 3 columns; a cell that holds a comma"},
            {"x,y,radius,\n1,2,0,5\n", "a cell that holds a comma"},
            {"x,y,radius,mass\n1,1,1\n2,2,2,2\n", "line 2: the row has 3 cells for 4 columns"},
            {"x,y,radius,name\n1,1,0.2", "cut short"},
            {"x,y,radius,name\n1,1,1,\"Cue\n2,2,1,b\n", "line 2: a quote is never closed"},
            {"x,y,radius,mass\n1,1,0.5,\"1,250\"\n", "\"1,250\" is ambiguous"},
            {"x;y;radius;mass\n1;1;1;1.250\n", "\"1.250\" is ambiguous"},
            {"x\ty\tradius\n1.250\t1\t1\n5\t5\t0,5\n", "line 2: \"1.250\" is ambiguous"},
            {"id,x,y,radius\n3,1,1,1\n3,5,5,1\n", "line 3, ball 3: duplicate id"},
            {"id,x,y,radius\n-1,1,1,1\n", "id must be a whole number"},
            {"id,x,y,radius\n0,1,1,1\n0,5,5,1\n", "duplicate id"},
            {"x,y,diameter\n1,1,big\n", "diameter must be a number"},
            {"x,y,radius,colour\n1,1,1,bluish\n", "#rrggbb"},
            {"1,1,1\nx,y,radius\n", "line 1: this row of numbers comes before the header"},
            {"x,y,radius\n" + std::string(20'000, ','), "limit of 16,384"},
        };
        for (const auto& fault : cases) {
            CAROM_CONTAINS(test::fileErrorOf([&] { tableOf(fault.first); }), fault.second);
        }
    }

    void warnsOfWhatItIgnores() {
        const LoadedScene loaded = parseScene("All in cm\nx,y,radius,owner\n1,1,1,5\n", "t.csv");
        QCOMPARE(loaded.warnings, (std::vector<std::string>{
                                      R"(t.csv: line 1: the text above the header is ignored: "All in cm")",
                                      R"(t.csv: line 2: the unknown column "owner" is ignored)"}));
    }

    void idsFromZeroAreRaisedByOne() {
        const LoadedScene loaded = parseScene("id,x,y,r\n5,1,1,1\n0,3,1,1\n,5,1,1\n1,7,1,1\n", "t.csv");
        std::vector<BallId> ids;
        std::ranges::transform(loaded.scene.balls, std::back_inserter(ids), &Ball::id);
        QCOMPARE(ids, (std::vector<BallId>{6, 1, 3, 2}));
        CAROM_CONTAINS(QString::fromStdString(loaded.warnings.at(0)), "line 3: the ids start at 0");
    }

    void readsColorNames() {
        const Scene scene = tableOf("x,y,r,colour\n1,1,1,navy\n3,1,1,Light Blue\n");
        QCOMPARE(colorText(scene.balls.at(0).color), "#000080");
        QCOMPARE(colorText(scene.balls.at(1).color), "#add8e6");
    }

    void aSummaryRowIsNoBall() {
        for (const std::string row :
             {"3,Total,4,2,2", "Total,,4,2,2", ",TOTAL:,,,2", ",,Sum", ",Mean,2,1,1"}) {
            const LoadedScene loaded = parseScene("id,name,x,y,r\n1,a,1,1,1\n2,b,3,1,1\n" + row, "t.csv");
            QCOMPARE(loaded.scene.balls.size(), 2U);
            CAROM_CONTAINS(QString::fromStdString(loaded.warnings.at(0)), "line 4: the row \"");
        }
        QCOMPARE(tableOf("name,x,y,r\nSum,1,1,1\nSummer,3,1,1\n").balls.size(), 2U);
    }

    void aTableAroundTheOriginShiftsWhole() {
        const test::Folder folder;
        const std::string path = folder.write("t.csv", "x,y,r\n-2,0,0.5\n2,0,0.5\n");
        const Scene own = loadScene(path, {.shiftsTable = true}).scene;
        QVERIFY(own.box == (Box{6, 2}));
        QVERIFY(own.balls == (std::vector{makeBall(1, {1, 1}, 0.5), makeBall(2, {5, 1}, 0.5)}));
        const LoadedScene given = loadScene(path, {.box = Box{10, 8}, .shiftsTable = true});
        QVERIFY(given.scene.balls == (std::vector{makeBall(1, {3, 4}, 0.5), makeBall(2, {7, 4}, 0.5)}));
        CAROM_CONTAINS(QString::fromStdString(given.warnings.at(0)), "shifted by (5, 4) m");
        QCOMPARE(loadScene(path).scene.balls.at(0).position, (Vec2{-2, 0}));

        const std::string stray = folder.write("s.csv", "x,y,r\n-90,1,0.5\n2,1,0.5\n8,1,0.5\n");
        QCOMPARE(loadScene(stray, {.box = Box{10, 8}, .shiftsTable = true}).shift, Vec2{});
    }

    void theBoxHoldsTheBalls() {
        QVERIFY(tableOf("x,y,radius\n9.5,4.2,0.5\n1,1,1\n").box == (Box{10, 5}));
        QVERIFY(tableOf("x,y,radius\n0.2,0.012,0.1\n").box == (Box{0.3, 0.2}));
        QVERIFY(tableOf("x,y,radius\n2.5e-7,1e-7,1e-8\n").box == (Box{3e-7, 2e-7}));
        QVERIFY(loadScene(test::fixturePath("balls.csv"), {.box = Box{20, 30}}).scene.box == (Box{20, 30}));
    }

    void namesStayTextAndComeBackUnchanged() {
        QCOMPARE(csvText("=1+1", ','), "'=1+1");
        QCOMPARE(csvText(" @SUM(A1)", ','), "' @SUM(A1)");
        QCOMPARE(csvText("a,\"b\"", '\t'), "\"a,\"\"b\"\"\"");
        QCOMPARE(csvText("x;=1", ','), "\"x;=1\"");
        Scene scene;
        std::vector<BallIndex> all;
        for (const char* name :
             {"=1+1", "+1",     "-1",   "@a",     "'=1", "''-", "'tis", "'",     "<b>x</b>", "a,\"b\"", "\"",
              " a ",  "\u00a0", "\t=1", "a\r\nb", "# 1", "x",   "007",  "球 🎱", "Total",    ""}) {
            all.push_back(static_cast<BallIndex>(all.size()));
            scene.balls.push_back(makeBall(all.size(), {1.234, 5}, 1));
            scene.balls.back().name = name;
        }
        for (const char separator : {',', ';', '\t'}) {
            QVERIFY(tableOf(ballTableText(scene, all, separator)).balls == scene.balls);
        }
    }

    void writesTheMassesOfAnUnusualLaw() {
        Scene scene;
        scene.balls = {makeBall(3, {1, 2}, 0.5, {-1, 0})};
        const std::string start = "id,name,x,y,vx,vy,radius,mass,color\n3,,1,2,-1,0,0.5,";
        QCOMPARE(ballTableText(scene, std::array<BallIndex, 1>{0}, ','), start + ",#009e73\n");
        scene.massLaw = {1, 6};
        QCOMPARE(ballTableText(scene, std::array<BallIndex, 1>{0}, ','), start + "3,#009e73\n");
    }

    void pastedRowsNeedNoHeader() {
        const std::vector<std::string> columns{"name", "x", "y", "radius", "speed", "mass"};
        const std::vector<Ball> balls =
            parsePastedBalls("Cue\t1,5\t2\t0,5\t9\t3\r\n\t4\t5\t1", columns, "clipboard");
        QVERIFY(balls == (std::vector<Ball>{{0, "Cue", {1.5, 2}, {}, 0.5, 3, paletteColor(1)},
                                            {0, "", {4, 5}, {}, 1, std::nullopt, paletteColor(2)}}));
        QCOMPARE(parsePastedBalls("radius\ty\tx\n1\t2\t3", columns, "clipboard").at(0).position,
                 (Vec2{3, 2}));
        CAROM_CONTAINS(test::fileErrorOf([&] { parsePastedBalls("hello", columns, "clipboard"); }),
                       "clipboard: line 1: the row has 1 cell");
    }
};

QTEST_APPLESS_MAIN(BallTableTest)
#include "ball_table_test.moc"
