#include "core/authoring/random.h"
#include "core/base/number_text.h"
#include "core/io/read/readers.h"
#include "core/io/scene_file.h"
#include "core/io/text/plain_text.h"
#include "tests/support/files.h"
#include "tests/support/scenes.h"

#include <QTest>

#include <bit>
#include <cmath>
#include <filesystem>
#include <random>
#include <variant>

using namespace carom;

namespace {

/// A scene with the balls on line 2.
std::string sceneWith(const std::string& balls, const std::string& keys = {}) {
    return R"({"format": "carom-scene", "version": 1, "box": {"width": 10, "height": 10}, )" + keys +
           "\"balls\": [\n" + balls + "]}";
}

std::string ballWith(const std::string& keys) {
    return sceneWith(R"({"x": 1, "y": 1, "radius": 0.5, )" + keys + "}");
}

/// The fixture as it is saved again.
std::string inCurrentVersion(const char* fixture) {
    std::string text = test::contentOf(test::fixturePath(fixture));
    return text.replace(text.find("\"version\": ") + 11, 1, std::to_string(sceneFormatVersion));
}

std::string withBarriers(const std::string& barriers) {
    return sceneWith("", "\"barriers\": [\n" + barriers + "], ");
}

constexpr const char* tangledJson = "{\"a\\\"b\": [1, -0, 2.50e-3, 123456789012345678901234567890, [], {}], "
                                    "\"é \": \"x\\ty [\", \"\": [true, null]}";

QString errorOf(const std::string& text) {
    return test::fileErrorOf([&] { parseScene(text, "s.carom"); });
}

} // namespace

class SceneFileTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryKeyOfVersion1() {
        Scene expected;
        expected.title = "Every key of version 1";
        expected.notes = "Later versions must read this file.\nNever edit it: \"add\" another.";
        expected.box = {12.5, 8, false};
        expected.restitution = {0.9, 0.25};
        expected.frameStep = 0.005;
        expected.massLaw = {3, 16};
        expected.view = {false, false, false, true, false, true, true, true, true, false, true, true, true};
        expected.view.randomStart = "five-that-stick";
        expected.balls = {{7, "Boule é 球", {2, 4}, {1.5, -0.125}, 0.5, 3, {0xd1, 0x49, 0x5b}},
                          {2, "", {6.1, 4}, {}, 0.25, std::nullopt, {0x23, 0xd7, 0x41, 0x4d}}};

        const LoadedScene loaded = loadScene(test::fixturePath("version-1.carom"));
        QVERIFY(loaded.scene == expected);
        QCOMPARE(loaded.kind, FileKind::Scene);
        QVERIFY(loaded.warnings.empty());
        QCOMPARE(sceneText(expected), inCurrentVersion("version-1.carom"));
    }

    void readsEveryKeyOfVersion2() {
        Scene expected;
        expected.title = "Every key that version 2 adds";
        expected.gravity = {0, -9.81};
        expected.friction = {0, 0.3};
        expected.sticking = true;
        expected.barriers = {{4, "Ramp", {1, 7}, {9, 1}}, {2, "", {0.5, 1}, {2, 1.5}}};
        expected.balls = {
            {1, "", {4, 8}, {1, 0}, 0.5, {}, {0xd1, 0x49, 0x5b}, false, true, -2, 0.25, 0.4, 0.8, 12},
            {2, "", {8, 5}, {}, 0.2, {}, {0, 0, 0}, true}};

        const LoadedScene loaded = loadScene(test::fixturePath("version-2.carom"));
        QVERIFY(loaded.scene == expected && loaded.warnings.empty());
        QCOMPARE(sceneText(expected), inCurrentVersion("version-2.carom"));
    }

    void readsEveryKeyOfVersion3() {
        Scene expected;
        expected.title = "Every key that version 3 adds";
        expected.notes = "Does it come back?";
        expected.answer = "Yes.\nAt \"1 m/s\".";
        expected.contact.time = 0.005;
        expected.sticking = expected.tumbling = expected.view.forces = true;
        expected.table = {0.2, 10, true, 0.01};
        expected.barriers = {{1, "", {1, 2.5}, {3.5, 0}, 1.5}};
        expected.links = {{1, "Cord", LinkKind::String, 1, 0, {0, 8}, 4.5, 0, 0.5},
                          {2, "", LinkKind::Rod, 1, 2, {}, 3},
                          {3, "", LinkKind::Spring, 2, 0, {7, 0}, 6, 50},
                          {7, "", LinkKind::Bumper, 2, 1, {}, 2, 150}};
        expected.pushes = {{1, "Kick", 1, 0, {0, -2}}, {2, "", 2, 1, {3, 0}, 0.5, 0.25}};
        expected.balls = {{1, "", {4, 8}, {1, 0}, 0.5, {}, {0xd1, 0x49, 0x5b}},
                          {2, "", {7, 8}, {}, 0.5, {}, {0xd1, 0x49, 0x5b}}};
        expected.balls[0].roll = {-1, 2};

        const LoadedScene loaded = loadScene(test::fixturePath("version-3.carom"));
        QVERIFY(loaded.scene == expected && loaded.warnings.empty());
        QCOMPARE(sceneText(expected), inCurrentVersion("version-3.carom"));
    }

    void readsEveryKeyWhateverVersionTheFileStates() {
        const std::string keys =
            R"("format": "carom-scene", "box": {"width": 9, "height": 9}, "gravity": {"y": -1}, )"
            R"("barriers": [{"x1": 1, "y1": 1, "x2": 2, "y2": 2}], )"
            R"("balls": [{"x": 5, "y": 5, "radius": 1, "spin": 3}, {"x": 8, "y": 5, "radius": 1, "spin": 4}])";
        for (const std::string& text :
             {R"({"version": 1, )" + keys + '}', '{' + keys + R"(, "version": 1})"}) {
            const LoadedScene loaded = parseScene(text, "s");
            QVERIFY(loaded.warnings.empty() && loaded.scene.gravity.y == -1);
            QVERIFY(loaded.scene.balls.at(0).spin == 3 && loaded.scene.balls.at(1).spin == 4);
            QCOMPARE(loaded.scene.barriers.at(0).id, 1U);
        }
    }

    void anyExtraPropertyOrObjectMakesASceneNotPlain() {
        QVERIFY(isPlain(loadScene(test::fixturePath("version-1.carom")).scene));
        for (const char* key : {R"("spin": 1)", R"("angle": 1)", R"("restitution": 1)",
                                R"("stored_energy": 1)", R"("pinned": true)"}) {
            QVERIFY2(!isPlain(parseScene(ballWith(key), "s").scene), key);
        }
        for (const char* key :
             {R"("gravity": {"x": 1}, )", R"("friction": {"walls": 1}, )", R"("sticking": true, )",
              R"("barriers": [{"x1": 1, "y1": 1, "x2": 2, "y2": 2}], )"}) {
            QVERIFY2(!isPlain(parseScene(sceneWith("", key), "s").scene), key);
        }
        const Scene latent = parseScene(ballWith(R"("inertia": 1, "stuck": true)"), "s").scene;
        QVERIFY(isPlain(latent) && usesExtras(latent));
    }

    void namesABadBarrierOrMaterial() {
        const std::string barrier = R"({"id": 3, "x1": 1, "y1": 1, "x2": 2, "y2": 2})";
        std::string tooMany = barrier;
        for (int i = 0; i < 10'000; ++i) {
            tooMany += ',' + barrier;
        }
        const std::vector<std::pair<std::string, const char*>> cases{
            {withBarriers("5"), "line 2: each barrier must be an object"},
            {withBarriers(R"({"x1": 1, "y1": 1, "x2": 2})"), R"(line 2, barrier 1: the key "y2" is missing)"},
            {withBarriers(R"({"x1": 1, "y1": 1, "x2": 1, "y2": 1})"), "line 2, barrier 1: The length is 0 m"},
            {withBarriers(R"({"x1": 1, "y1": 1, "x2": 1e10, "y2": 1})"), "The x2 is 1e+10 m"},
            {withBarriers(barrier + ",\n" + barrier),
             "line 3, barrier 3: duplicate id; the barrier on line 2"},
            {withBarriers(tooMany), "limit of 10,000"},
            {R"({"format": "carom-scene", "gravity": -9.81, "box": {"width": 1, "height": 1}, "balls": [], "version": 2})",
             R"("gravity" must be an object)"},
            {sceneWith("", R"("friction": {"walls": 11}, )"),
             "friction at the walls is 11; it must be from 0 to 10"},
            {ballWith(R"("pinned": true, "vx": 2)"), "speed is 2 m/s; it must be 0, as the ball is pinned"},
            {ballWith(R"("pinned": true, "spin": 2)"), "spin is 2 rad/s; it must be 0"},
            {ballWith(R"("pinned": 1)"), R"("pinned" must be true or false)"},
            {ballWith(R"("inertia": 0)"), "The inertia is 0"},
            {ballWith(R"("restitution": 2)"), "The restitution is 2"},
            {ballWith(R"("stored_energy": -1)"), "The stored energy is -1 J"},
            {ballWith(R"("stored_energy": 1e20)"), "1e9 m/s or less"},
            {ballWith(R"("spin": 3e9)"), "1e9 m/s or less"},
        };
        for (const auto& [text, cause] : cases) {
            CAROM_CONTAINS(errorOf(text), cause);
        }
    }

    void fillsInDefaultsAndUnusedIds() {
        const std::string rest = R"("x": 1, "y": 2, "radius": 0.5})";
        const Scene scene =
            parseScene(sceneWith("{" + rest + R"(, {"id": 1.0, )" + rest + ", {" + rest), "s").scene;
        QVERIFY(scene.settings() == SceneSettings{});
        QVERIFY(scene.balls ==
                (std::vector{makeBall(2, {1, 2}, 0.5), makeBall(1, {1, 2}, 0.5), makeBall(3, {1, 2}, 0.5)}));
    }

    void numbersComeBackBitForBit() {
        std::vector<double> values{-0.0, 5e-324, 1.7976931348623157e308, 0x1p63, -0x1p63, 0x1p64, 1e21, 0.1};
        for (Random random(1); values.size() < 3000;) {
            if (const auto value = std::bit_cast<double>(random.next()); std::isfinite(value)) {
                values.push_back(value);
            }
        }
        Scene scene;
        scene.box.walls = false;
        for (const double value : values) {
            scene.balls.push_back(makeBall(scene.balls.size() + 1, {value, 0}, 1));
        }
        const test::Folder folder;
        saveScene(scene, folder.path("far away.carom"));
        const Scene loaded = loadScene(folder.path("far away.carom")).scene;
        for (std::size_t i = 0; i < values.size(); ++i) {
            QCOMPARE(std::bit_cast<quint64>(loaded.balls.at(i).position.x),
                     std::bit_cast<quint64>(values[i]));
        }
    }

    void warnsOnceOfEachUnknownKey() {
        const std::string ball = R"({"x": 1, "y": 1, "radius": 0.5, "tag": {"x": [5, {"y": null}]}})";
        const LoadedScene loaded = parseScene(sceneWith(ball + ',' + ball, R"("view": {"fog": 1}, )"), "s");
        QCOMPARE(loaded.warnings, (std::vector<std::string>{
                                      R"(s: line 1: the unknown key "view.fog" is kept, but has no effect)",
                                      R"(s: line 2: the unknown key "tag" is kept, but has no effect)"}));
        QCOMPARE(loaded.scene.balls.at(1).position, (Vec2{1, 1}));
    }

    void savesUnknownKeysWhereTheyStood() {
        const std::string value = tangledJson;
        const std::string ball = R"({"x": 1, "y": 1, "radius": 0.5)";
        const Scene scene =
            parseScene(
                sceneWith(ball + "}, " + ball + R"(, "team": "red", "more": )" + value + "}, " + ball + '}',
                          R"("author": "Ada", "view": {"fog": 1}, "gravity": {"z": -2}, )"
                          R"("barriers": [{"x1": 1, "wood": false, "y1": 1, "x2": 2, "y2": 2}], )"),
                "s")
                .scene;
        const QString saved = QString::fromStdString(sceneText(scene));
        CAROM_CONTAINS(saved, ",\n  \"author\": \"Ada\",\n");
        CAROM_CONTAINS(saved, R"("view": {"fog": 1})");
        CAROM_CONTAINS(saved, R"("gravity": {"x": 0, "y": 0, "z": -2})");
        CAROM_CONTAINS(saved, "\"y2\": 2, \"wood\": false}");
        CAROM_CONTAINS(saved, QString::fromStdString("\"team\": \"red\", \"more\": " + value + "},\n"));
        QCOMPARE(saved.count("team"), 1);
        QVERIFY(isPlain({scene.settings(), {scene.balls}}));
        QVERIFY(parseScene(sceneText(scene), "s").scene == scene);
    }

    void namesThePlaceAndCauseOfAFault() {
        const std::string ball = R"({"id": 4, "x": 1, "y": 1, "radius": 0.5})";
        const std::vector<std::pair<std::string, const char*>> cases{
            {"", "s.carom: the file is empty"},
            {"[1]", "line 1: a scene must be an object"},
            {"{}", R"("format" is missing)"},
            {R"({"format": "svg"})", "no Carom scene"},
            {R"({"version": 0})", "version must be a whole number"},
            {R"({"balls": {"new": "shape"}, "version": 99})", "version 99, from a newer Carom"},
            {R"({"balls": 3, "version": 1})", R"("balls" must be a list)"},
            {R"({"version": 1, "box": {"width": 1}})", R"("box.height" is missing)"},
            {sceneWith("7"), "line 2: each ball must be an object"},
            {sceneWith(R"({"x": 1, "y": 1, "Radius": 1})"),
             R"("radius" is missing; there is an unknown key "Radius")"},
            {sceneWith(R"({"x": 1, "y": 1, "radius": -1})"), "line 2, ball 1: The radius is -1"},
            {sceneWith(ball + ",\n" + ball), "line 3, ball 4: duplicate id; the ball on line 2"},
            {sceneWith(ball + ","), "line 2: not valid JSON: a comma stands before the closing bracket"},
            {ballWith(R"("vx": 1,)"), "a comma stands before the closing bracket"},
            {ballWith(R"("vx": 0,05)"), R"(after "vx": a number has a comma in it; write a decimal point)"},
            {ballWith("\"vx\": 1 // fast\n"), "cannot hold comments"},
            {ballWith("/* fast */ \"vx\": 1"), "cannot hold comments"},
            {"# Lab 3\n" + sceneWith(ball), "line 1: not valid JSON: a scene cannot hold comments"},
            {ballWith(R"("vx": 1 "vy": 1)"), "a comma is missing"},
            {sceneWith(ball + ball), "a comma is missing"},
            {ballWith(R"("vx" 1)"), "a colon is missing"},
            {ballWith("vx: 1"), "a key in straight double quotes"},
            {ballWith(R"("name": "C:\data")"), "backslash"},
            {sceneWith(ball) + "{}", "not valid JSON"},
            {sceneWith(ball) + std::string(1, '\0') + "{}", "more after the end"},
            {sceneWith(ball, R"("rule": "magic", )"), R"(no rule "magic"; the rules are exact)"},
            {sceneWith(ball, R"("restitution": {"balls": 1.5}, )"), "from 0 to 1"},
            {sceneWith(ball, R"("view": {"grid": 1}, )"), R"("view.grid" must be true or false)"},
            {ballWith(R"("vx": "1")"), R"(line 2, ball 1: "vx" must be a number, not the text "1")"},
            {ballWith(R"("vx": null)"), "must be a number, not null"},
            {ballWith(R"("vx": NaN)"), R"(ball 1: not valid JSON after "vx": expected a finite number)"},
            {ballWith(R"("vx": -Infinity)"), "no NaN, Infinity"},
            {ballWith("“vx”: 1"), "curly quote"},
            {ballWith(R"("vx": 1e999)"), "too large"},
            {ballWith(R"("vx": 2e9)"), "at most 1e9 m/s"},
            {ballWith(R"("x": 2)"), R"("x" appears twice)"},
            {ballWith(R"("id": 1.5)"), "id must be a whole number"},
            {ballWith(R"("id": 9007199254740993)"), "id must be a whole number"},
            {ballWith(R"("color": "red")"), R"(#rrggbbaa, not "red")"},
            {ballWith(R"("a": )" + std::string(30, '[')), "limit of 32 levels"},
            {ballWith("\"name\": \"" + std::string(17 << 20, 'a') + '"'), "limit of 16 MiB"},
            {"PK\x03\x04....", "workbook"},
            {std::string(100, '\0'), "not a text file"},
        };
        for (const auto& [text, cause] : cases) {
            CAROM_CONTAINS(errorOf(text), cause);
        }
        QCOMPARE(errorOf(ballWith(R"("a": )" + std::string(29, '[') + std::string(29, ']'))), "no error");
    }

    /// The parser reads the first ball of a list, and a short cut those that follow.
    void aLaterBallReadsLikeTheFirst() {
        const auto outcomeOf = [](const std::string& text) -> std::variant<Ball, std::string> {
            try {
                return parseScene(text, "s.carom").scene.balls.back();
            } catch (const FileError& error) {
                return QString(error.what()).replace("ball 2", "ball 1").toStdString();
            }
        };
        const std::string whole = R"({"id": 70, "name": "Cue é", "x": -0, "y": 10.5, "vx": -1.5e-3,)"
                                  "\r\n"
                                  R"("radius": 0.5, "mass": 2, "color": "#102030", "stuck": true})";
        std::vector<std::string> balls{whole, R"({"id": 7, "x": 1, "y": 1, "radius": 1, "x": 1})"};
        for (const char* number : {"1e999", "1e-999", "5e-324", "inf", "nan", "18446744073709551617"}) {
            balls.push_back(R"({"id": 7, "radius": 1, "y": 1, "x": )" + std::string(number) + '}');
        }
        for (std::size_t at = 0; at + 1 < whole.size(); ++at) {
            for (const char* text : {"", "0", ".", "-", "+", "e", "\"", "\\", ",", " ", "\n", "\t", "["}) {
                if ((whole[at] & 0x80) == 0) {
                    balls.push_back(std::string(whole).replace(at, 1, text));
                }
            }
        }
        for (const std::string& ball : balls) {
            auto found = outcomeOf(sceneWith(R"({"x": 1, "y": 1, "radius": 1}, )" + ball));
            if (Ball* read = std::get_if<Ball>(&found); read != nullptr && read->id == 2) {
                read->id = 1; // It has none of its own.
            }
            QVERIFY2(found == outcomeOf(sceneWith(ball)), ball.c_str());
        }
    }

    void countsTheLinesOfALongList() {
        for (const std::string lineEnd : {"\n", "\r\n", "\r"}) {
            const std::string opening = R"({"x": 1, "y": 1,)" + lineEnd;
            std::string balls;
            for (int k = 0; k < 5000; ++k) {
                balls.append(opening).append(R"("radius": 0.5},)").append(lineEnd);
            }
            CAROM_CONTAINS(errorOf(sceneWith(balls.append(opening).append(R"("radius": -1})"))),
                           "line 10002, ball 5001: The radius is -1");
        }
    }

    void writesNumbersAsTheStandardLibraryDoes() {
        std::vector<double> values;
        std::mt19937_64 bits(1);
        for (int exponent = -12; exponent <= 18; ++exponent) {
            values.push_back(std::ldexp(1, exponent));
            values.push_back(std::pow(10, exponent));
            for (int k = 0; k < 2000; ++k) {
                values.push_back(std::ldexp(static_cast<double>(bits() >> 11), exponent - 52));
                values.push_back(static_cast<double>(bits() >> (k % 64)) / std::pow(10, exponent) + 1e-300);
            }
        }
        for (const double value : values) {
            for (const double near : {value, -value, std::nextafter(value, 0), std::nextafter(value, 1e99)}) {
                std::string text;
                appendNumber(text, near);
                QCOMPARE(text, exactNumberText(near));
            }
        }
    }

    void refusesAFileCutAnywhere() {
        const std::string whole = ballWith(R"("name": "Cue", "vx": -1.5e-3, "a": true)");
        for (std::size_t length = 1; length < whole.size(); ++length) {
            CAROM_CONTAINS(errorOf(whole.substr(0, length)), "cut short");
        }
    }

    void refusesAHugeFileWithoutReadingIt() {
        const test::Folder folder;
        const std::string path = folder.write("huge.carom", "{");
        std::filesystem::resize_file(path, (1 << 30) + 1);
        CAROM_CONTAINS(test::fileErrorOf([&] { loadScene(path); }), "limit of 1 GiB");
        CAROM_CONTAINS(test::fileErrorOf([&] { loadScene(folder.path("no.carom")); }),
                       "no.carom: cannot read");
        CAROM_CONTAINS(test::fileErrorOf([&] { loadScene(folder.path()); }), "cannot read");
    }

    void neverWritesWhatItWouldRefuse() {
        const test::Folder folder;
        const std::string path = folder.write("s.carom", "old");
        const std::vector<std::pair<void (*)(Scene&), const char*>> cases{
            {[](Scene& s) { s.balls[1].velocity.x = 2e9; }, "ball 2: The speed"},
            {[](Scene& s) { s.balls[0].position.y = NAN; }, "finite"},
            {[](Scene& s) { s.balls[1].id = 1; }, "two balls have the id 1"},
            {[](Scene& s) { s.balls[1].id = 0; }, "id must be"},
            {[](Scene& s) { s.balls[0].name = "\xff"; }, "UTF-8"},
            {[](Scene& s) { s.notes.assign(3 << 20, '\x01'); }, "16 MiB"},
            {[](Scene& s) {
                 s.barriers.assign(2, {1, "", {0, 0}, {1, 0}});
             },
             "two barriers have the id 1"},
            {[](Scene& s) {
                 s.barriers.assign(1, {0, "", {0, 0}, {1, 0}});
             },
             "barrier 0: id must be"},
            {[](Scene& s) { s.barriers.assign(1, {7}); }, "barrier 7: The length is 0"},
            {[](Scene& s) { s.rule = "magic"; }, "no rule"},
        };
        for (const auto& spoiled : cases) {
            Scene scene = test::sceneOf({{{1, 1}}, {{3, 3}}});
            spoiled.first(scene);
            CAROM_CONTAINS(test::fileErrorOf([&] { saveScene(scene, path); }), spoiled.second);
            QCOMPARE(folder.read("s.carom"), "old");
            QCOMPARE(folder.names(), QStringList{"s.carom"});
        }
    }

    void aSceneLoadsUnderAnyName() {
        const Scene scene = test::sceneOf({{{1, 1}}});
        for (const char* name : {"a.csv", "a.txt", "a", "A.CAROM"}) {
            QVERIFY(parseScene(sceneText(scene), name).scene == scene);
        }
    }

    void loadingAndSavingCanBeCancelled() {
        const test::Folder folder;
        const Progress stop = [](double) { return false; };
        QVERIFY_THROWS_EXCEPTION(Cancelled, loadScene(test::fixturePath("balls.csv"), {.progress = stop}));
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 saveScene(test::sceneOf({{{1, 1}}}), folder.path("s.carom"), stop));
        QVERIFY(folder.names().isEmpty());
    }
};

QTEST_APPLESS_MAIN(SceneFileTest)
#include "scene_file_test.moc"
