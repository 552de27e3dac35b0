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
                    QVERIFY(parseScene(encoded(text, encoding, false), name).scene == expected);
                }
                QVERIFY(parseScene(encoded(text, Encoding::Utf32LE, true), name).scene == expected);
            }
        }
    }

    void readsUtf16WithAnyTitleOrAStrayLastByte() {
        for (const auto encoding : {QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            for (const char* title : {"上下", "一", "Шары на столе ", "碰撞一实验上"}) {
                const QString text =
                    QString(title).repeated(20) + "\nx,y,radius\n" + QString("1,2,0.5\n").repeated(9);
                QCOMPARE(parseScene(encoded(text, encoding, false), "t.csv").scene.balls.size(), 9U);
                for (const char stray : {'\n', '\0', '\x1a'}) {
                    QCOMPARE(parseScene(encoded(text, encoding, true) + stray, "t.csv").scene.balls.size(),
                             9U);
                }
            }
        }
    }

    void readsWindows1252AndSaysSo() {
        const LoadedScene loaded = parseScene("name,x,y,radius\nCaf\xe9 \x80\x96\x9f,1,1,1\n", "t.csv");
        QCOMPARE(loaded.scene.balls.at(0).name, "Café €–Ÿ");
        CAROM_CONTAINS(QString::fromStdString(loaded.warnings.at(0)), "Windows-1252");
    }

    void findsGbkInASentence() {
        // "This is our first ball, and that is their second." The bytes are Python's, from its gbk codec.
        const LoadedScene loaded =
            parseScene("name,x,y,radius\n\xd5\xe2\xca\xc7\xce\xd2\xc3\xc7\xb5\xc4\xb5\xda\xd2\xbb\xb8\xf6"
                       "\xc7\xf2\xc4\xc7\xca\xc7\xcb\xfb\xc3\xc7\xb5\xc4\xb5\xda\xb6\xfe\xb8\xf6,1,1,1\n",
                       "t.csv");
        QCOMPARE(loaded.scene.balls.at(0).name, "这是我们的第一个球那是他们的第二个");
        CAROM_CONTAINS(QString::fromStdString(loaded.warnings.at(0)), "read as GB18030");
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
        CAROM_CONTAINS(test::fileErrorOf([&] { nameIn("\xe9", "utf-8"); }), "line 2: the text is damaged");
        CAROM_CONTAINS(test::fileErrorOf([&] { nameIn("a", "runes"); }), "no encoding \"runes\"");
    }

    void theFirstAccentMayComeAnywhere() {
        const std::string start = "x,y,radius,name\n1,1,1,";
        for (std::size_t place = 65'532; place < 65'538; ++place) {
            const std::string padding(place - start.size(), 'a');
            for (const char* accent : {"é", "\xe9"}) {
                QVERIFY(parseScene(start + padding + accent, "t.csv").scene.balls.at(0).name ==
                        padding + "é");
            }
        }
    }

    void validUtf8IsNeverTakenForAnythingElse() {
        for (const char* part : {"小", "Ã©", "的是我们", "Шар", "±"}) {
            for (const int count : {1, 12, 70'000}) {
                const std::string name = QString(part).repeated(count).toStdString();
                const LoadedScene loaded = parseScene("x,y,radius,name\n1,1,1," + name, "t.csv");
                QVERIFY(loaded.scene.balls.at(0).name == name && loaded.warnings.empty());
            }
        }
    }

    void refusesAMixtureOfEncodings() {
        CAROM_CONTAINS(
            test::fileErrorOf([] { parseScene("name,x,y,radius\né,1,1,1\n\xe9,3,3,1\n", "t.csv"); }),
            "t.csv: line 3: the text is damaged or mixes encodings");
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
