#include "core/io/scene_file.h"
#include "tests/support/shell.h"

#include <QStringConverter>
#include <QTest>

#include <clocale>

using namespace carom;

namespace {

std::string encoded(const QString& text, QStringConverter::Encoding encoding, bool withMark) {
    QStringEncoder encoder(encoding,
                           withMark ? QStringConverter::Flag::WriteBom : QStringConverter::Flag::Default);
    return QByteArray(encoder.encode(text)).toStdString();
}

} // namespace

class TextEncodingTest : public QObject {
    Q_OBJECT

private slots:
    void everyEncodingAndLineEndGivesTheSameScene() {
        using Encoding = QStringConverter::Encoding;
        for (const char* name : {"version-1.carom", "balls.csv", "particles.txt"}) {
            const std::string clean = test::contentOf(test::fixturePath(name));
            const Scene expected = parseScene(clean, name).scene;
            for (const char* lineEnd : {"\n", "\r\n", "\r", "\r\r\n"}) {
                const QString text = QString::fromStdString(clean).replace('\n', lineEnd);
                for (const Encoding encoding : {Encoding::Utf8, Encoding::Utf16LE, Encoding::Utf16BE}) {
                    QVERIFY(parseScene(encoded(text, encoding, true), name).scene == expected);
                }
                QVERIFY(parseScene(encoded(text, Encoding::Utf32LE, true), name).scene == expected);
            }
        }
    }

    void utf16WithNoMarkNeedsItsName() {
        const test::Folder folder;
        const std::string path =
            folder.write("t.csv", encoded("x,y,radius\n1,2,0.5\n", QStringConverter::Utf16LE, false));
        CAROM_CONTAINS(test::fileErrorOf([&] { loadScene(path); }), "--encoding");
        QCOMPARE(loadScene(path, {.encoding = "UTF-16LE"}).scene.balls.at(0).radius, 0.5);
    }

    void theMarkOverrulesTheName() {
        const test::Folder folder;
        const std::string path =
            folder.write("t.csv", encoded("name,x,y,radius\né,1,2,0.5\n", QStringConverter::Utf8, true));
        QCOMPARE(loadScene(path, {.encoding = "GBK"}).scene.balls.at(0).name, "é");
    }

    void aTableWithBadBytesInItsNamesRunsWithAWarning() {
        for (const std::string end : {"\n", "\r\n", "\r"}) {
            std::string text = "name,x,y,radius";
            text.append(end).append("é,1,1,1").append(end).append("Caf\xe9,3,1,1");
            const LoadedScene loaded = parseScene(text, "t.csv");
            QCOMPARE(loaded.scene.balls.at(1).name, "Caf\ufffd");
            QCOMPARE(loaded.scene.balls.at(1).position.x, 3.0);
            QVERIFY(loaded.hasUndecodedBytes);
            CAROM_CONTAINS(QString::fromStdString(loaded.warnings.at(0)),
                           "t.csv: line 3: the text is not UTF-8; name its encoding (--encoding)");
        }
    }

    void aBadLastByteIsNoticed() {
        const LoadedScene loaded = parseScene("x,y,radius,name\n1,1,1,Caf\xe9", "t.csv");
        QVERIFY(loaded.hasUndecodedBytes && loaded.scene.balls.at(0).name == "Caf\ufffd");
    }

    void badBytesAnywhereElseAreRefused() {
        std::string scene = test::contentOf(test::fixturePath("version-1.carom"));
        scene.insert(scene.find('{') + 1, "\n\"author\": \"Ren\xe9\",");
        for (const auto& [text, name] : std::vector<std::pair<std::string, std::string>>{
                 {"x,y,radius\n1\xa0"
                  "000,1,1\n",
                  "t.csv"},
                 {"\nx,y,radius (\xb5m)\n1,1,1\n", "t.csv"},
                 {"\nx,y,radius,\xd6\xca\xc1\xbf\n1,1,1,1\n", "t.csv"},
                 {scene, "t.carom"}}) {
            const QString message = test::fileErrorOf([&] { parseScene(text, name); });
            CAROM_CONTAINS(message, "line 2");
            CAROM_CONTAINS(message, "--encoding");
        }
    }

    void readsTheEncodingThatIsNamed() {
        const test::Folder folder;
        const auto nameIn = [&](const std::string& bytes, const std::string& encoding) {
            const std::string path = folder.write("t.csv", "x,y,radius,name\n1,1,1," + bytes);
            const LoadedScene loaded = loadScene(path, {.encoding = encoding});
            return loaded.warnings.empty() ? loaded.scene.balls.at(0).name : loaded.warnings.front();
        };
        QCOMPARE(nameIn("\xd0\xa1\xc7\xf2", "gbk"), "小球");
        QCOMPARE(nameIn("\xd8\xe0\xf0", "windows-1251"), "Шар");
        QCOMPARE(nameIn("\x95\x5c", "Shift_JIS"), "表");
        QCOMPARE(nameIn("Caf\x8e", "macintosh"), "Café");
        CAROM_CONTAINS(QString::fromStdString(nameIn("\x81 ", "gbk")), "line 2: the text is not gbk");
        CAROM_CONTAINS(test::fileErrorOf([&] { nameIn("a", "runes"); }), "no encoding \"runes\"");
    }

    void keepsCharactersThatStraddleTwoReads() {
        for (int shift = 0; shift < 9; ++shift) {
            const QString name = QString(shift, 'a') + QString("é球🎱").repeated(20'000);
            for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16BE}) {
                const std::string bytes = encoded("x,y,radius,name\n1,1,1," + name, encoding, true);
                QVERIFY(parseScene(bytes, "t.csv").scene.balls.at(0).name == name.toStdString());
            }
        }
    }

    void theLocaleChangesNothing() {
        const test::Shell shell;
        qputenv("LOCPATH", shell.path().c_str());
        const auto readAll = [] {
            std::string all;
            for (const char* name : {"version-1.carom", "balls.csv", "particles.txt"}) {
                all += sceneText(loadScene(test::fixturePath(name)).scene);
            }
            return all;
        };
        const std::string expected = readAll();
        for (const QString locale : {"de_DE", "ps_AF"}) { // A comma, and a decimal mark of two bytes.
            if (shell.run(QString("localedef -i %1 -f UTF-8 ./%1").arg(locale)).status != 0) {
                QSKIP("This needs Debian's locales package.");
            }
            QVERIFY(std::setlocale(LC_NUMERIC, qPrintable(locale)) != nullptr);
            QVERIFY(std::string(std::localeconv()->decimal_point) != ".");
            const std::string actual = readAll();
            std::setlocale(LC_NUMERIC, "C");
            QCOMPARE(actual, expected);
        }
    }

    void countsLinesWithAnyLineEnd() {
        for (const char* lineEnd : {"\n", "\r\n", "\r"}) {
            const std::string text =
                QString("x,y,radius\n\n1,1,1\n1,?,1\n").replace('\n', lineEnd).toStdString();
            CAROM_CONTAINS(test::fileErrorOf([&] { parseScene(text, "t.csv"); }), "line 4: y must be");
        }
    }
};

QTEST_GUILESS_MAIN(TextEncodingTest)
#include "text_encoding_test.moc"
