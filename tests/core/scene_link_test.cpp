#include "core/authoring/generators.h"
#include "core/io/scene_link.h"
#include "tests/support/files.h"
#include "tests/support/mechanisms.h"
#include "tests/support/scenes.h"

#include <QTest>

using namespace carom;

namespace {

std::string linkTo(const QByteArray& text) {
    return "#scene=" + qCompress(text).mid(4).toBase64(QByteArray::Base64UrlEncoding).toStdString();
}

QString refusalOf(const std::string& link) {
    try {
        readSceneLink(link);
    } catch (const FileError& error) {
        return error.what();
    }
    return "It opened.";
}

} // namespace

class SceneLinkTest : public QObject {
    Q_OBJECT

private slots:
    void aSceneComesBackWhole() {
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            Scene scene = test::mixedMechanism(seed);
            scene.title = "<b>Zoë</b> & 球 #1";
            const std::string fragment = linkFragment(scene, seed % 2 == 0);
            QVERIFY(QRegularExpression("^#(present&)?scene=[\\w-]+$").match(fragment.c_str()).hasMatch());
            const SceneLink link = readSceneLink("https://school.example/carom/" + fragment);
            QVERIFY(link.loaded.scene == scene);
            QCOMPARE(link.presents, seed % 2 == 0);
        }
    }

    /// The fixture was packed by Python's zlib, from that of the scene file.
    void anOldLinkKeepsOpening() {
        QVERIFY(
            readSceneLink(test::contentOf(CAROM_SOURCE_DIR "/tests/fixtures/version-3.link")).loaded.scene ==
            loadScene(CAROM_SOURCE_DIR "/tests/fixtures/version-3.carom").scene);
    }

    void everyExampleHasALink() {
        for (const Example& example : allExamples()) {
            QCOMPARE(readSceneLink(linkFragment(example, false)).example, &example);
        }
    }

    void mailAndChatDoNotSpoilIt() {
        const Scene scene = test::mixedMechanism(1);
        const QString clean =
            "https://school.example/?a=1" + QString::fromStdString(linkFragment(scene, true));
        for (const QString& text :
             {QString(" <" + clean + ">\r\n"), QString('(' + clean + ")."),
              QString(clean).insert(72, "\r\n> "), QString(clean).replace("&", "&amp;"),
              QString(clean).replace("&scene=", "%26scene%3D"), QString(clean + "==&utm_source=mail")}) {
            QVERIFY2(isSceneLink(text.toStdString()), qPrintable(text));
            const SceneLink link = readSceneLink(text.toStdString());
            QVERIFY(link.presents && link.loaded.scene == scene);
        }
    }

    void aTableOrAPathIsNoLink() {
        for (const char* text :
             {"#scene 3\nx,y,radius\n1,1,1", "# example=1\nx,y", "name,x\n#scene=1,2", "a#scene=1.carom",
              "C:\\lab\\#example.carom", "https://school.example/#top", ""}) {
            QVERIFY2(!isSceneLink(text), text);
        }
    }

    void everyCutAndEveryWrongLetterIsNoticed() {
        const Scene scene = makeExample(allExamples().front());
        const std::string whole = linkFragment(scene, false);
        for (std::size_t size = 2; size < whole.size(); ++size) {
            QVERIFY2(isSceneLink("https://school.example/" + whole.substr(0, size)),
                     whole.substr(0, size).c_str());
            CAROM_CONTAINS(refusalOf(whole.substr(0, size)), "The link: it is cut short or damaged");
        }
        for (std::size_t place = 10; place + 1 < whole.size(); ++place) {
            std::string wrong = whole;
            wrong[place] = wrong[place] == 'A' ? 'B' : 'A';
            QVERIFY(refusalOf(wrong).contains("damaged") || readSceneLink(wrong).loaded.scene == scene);
        }
    }

    void whatIsPastALimitIsRefused() {
        CAROM_CONTAINS(refusalOf("#scene=" + std::string(64'000, 'A')), "limit of 64,000 letters");
        CAROM_CONTAINS(refusalOf(linkTo(QByteArray(45'000'000, ' '))), "limit of 4 MiB");
        CAROM_CONTAINS(refusalOf(linkTo(R"({"format": "carom-scene", "version": 99})")), "version");
        CAROM_CONTAINS(refusalOf("#example=pool-br"), "no example \"pool-br\"");
        QVERIFY_THROWS_EXCEPTION(FileError, linkFragment(generateGas({.balls = 5000}), false));
    }
};

QTEST_APPLESS_MAIN(SceneLinkTest)
#include "scene_link_test.moc"
