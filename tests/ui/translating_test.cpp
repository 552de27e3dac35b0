#include "core/authoring/examples.h"
#include "core/io/scene_file.h"
#include "tests/ui/editor.h"
#include "ui/text/language.h"
#include "ui/text/wording.h"
#include "ui/widgets/rule_box.h"

#include <QAction>
#include <QCheckBox>
#include <QLineEdit>
#include <QMenuBar>
#include <QSettings>
#include <QTranslator>
#include <QXmlStreamReader>

using namespace carom;
using namespace carom::test;

namespace {

/// While it lives, whatever is looked up for translation comes back in brackets.
class Bracketing : public QTranslator {
public:
    Bracketing() { QCoreApplication::installTranslator(this); }

    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* text, const char* /*disambiguation*/,
                      int /*count*/) const override {
        const bool isQtsOwn = context[0] == 'Q';
        return isQtsOwn ? QString() : '[' + QString::fromUtf8(text) + ']';
    }
};

struct Entry {
    QString context;
    QString source;
    QString translation; ///< Empty unless it is finished.
};

std::vector<Entry> entriesOf(const std::string& path) {
    std::vector<Entry> entries;
    QString context;
    for (QXmlStreamReader xml(qt(contentOf(path))); !xml.atEnd();) {
        const QString tag =
            xml.readNext() == QXmlStreamReader::StartElement ? xml.name().toString() : QString();
        if (tag == "name") {
            context = xml.readElementText();
        } else if (tag == "source") {
            entries.push_back({context, xml.readElementText()});
        } else if (tag == "translation" && !xml.attributes().hasAttribute("type")) {
            entries.back().translation = xml.readElementText();
        }
    }
    return entries;
}

QStringList sortedMatches(const QString& text, const QRegularExpression& pattern) {
    QStringList found;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        found << match.captured();
    }
    found.sort();
    return found;
}

/// Placeholders, the mark of a mnemonic, file patterns and options.
QStringList fixedPartsOf(const QString& text) {
    static const QRegularExpression part(R"(%L?\d|&|\*\.\w+|--[a-z]+)");
    return sortedMatches(text, part);
}

/// Units and symbols are too short to count.
QStringList englishIn(const QString& text) {
    static const QRegularExpression word(
        R"(\b(?!(Carom|English|Language|Ctrl|Shift|Space|Home|Delete|Return|Enter|Unicode|JSON)\b)[A-Za-z][a-z]{3,})");
    return sortedMatches(text, word);
}

/// Of all that the window's actions and widgets say.
QString wordsOf(const QWidget& window) {
    QStringList texts{window.windowTitle()};
    for (const QObject* part : window.findChildren<QObject*>()) {
        for (const char* property : {"text", "title", "windowTitle", "toolTip", "accessibleName",
                                     "accessibleDescription", "currentText"}) {
            texts << part->property(property).toString();
        }
    }
    // Qt names a tab bar's arrows only once, for screen readers.
    return texts.join('\n').remove(QRegularExpression("<[^>]*>|&nbsp;|Scroll (Left|Right)"));
}

void chooseLanguage(Editor& editor, const QString& code) {
    editor.find<QAction>("language_" + code)->trigger();
    editor.settle();
}

} // namespace

class TranslatingTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() {
        useLanguage("en");
        QSettings().clear();
    }

    void everyStringIsTranslatedWithItsPlaceholders() {
        QVERIFY(allLanguages().contains("zh_CN"));
        const Shell shell;
        const QString lupdate = qt(contentOf(CAROM_BIN_DIR "/../tests/bin/lupdate-command"));
        CAROM_EXITS(
            shell.run("cd '" CAROM_SOURCE_DIR "' && " + lupdate + " -I . core ui app -ts \"$OLDPWD/all.ts\""),
            0, "");
        const std::vector<Entry> wanted = entriesOf(shell.path("all.ts"));
        QVERIFY(wanted.size() > 1000);

        QStringList faults;
        for (const QString& code : allLanguages().mid(1)) {
            useLanguage(code);
            QHash<QString, QString> translations;
            for (const Entry& entry :
                 entriesOf(CAROM_SOURCE_DIR "/resources/translations/carom_" + code.toStdString() + ".ts")) {
                translations[entry.context + ": " + entry.source] = entry.translation;
            }
            for (const Entry& entry : wanted) {
                const QString name = entry.context + ": " + entry.source;
                const QString text = translations.take(name);
                if (text.isEmpty()) {
                    faults << code + " lacks " + name;
                } else if (fixedPartsOf(text) != fixedPartsOf(entry.source)) {
                    faults << code + " changes the placeholders of " + name;
                } else if (QCoreApplication::translate(qUtf8Printable(entry.context),
                                                       qUtf8Printable(entry.source)) != text) {
                    faults << code + " is not compiled in for " + name;
                }
            }
            for (const QString& name : translations.keys()) {
                faults << code + " no longer needs " + name;
            }
        }
        QVERIFY2(faults.isEmpty(),
                 qUtf8Printable("Build update_translations, then mend these:\n" + faults.join('\n')));
    }

    void theSystemsFirstKnownLanguageWins() {
        QCOMPARE(bestLanguage({"zh-Hans-CN", "en-US"}), "zh_CN");
        QCOMPARE(bestLanguage({"de-DE", "zh-SG"}), "zh_CN");
        QCOMPARE(bestLanguage({"en-GB", "zh-CN"}), "en");
        QCOMPARE(bestLanguage({"zh-TW"}), "en");
        QCOMPARE(bestLanguage({"C"}), "en");
    }

    void nothingInTheWindowOrTheExamplesStaysEnglish() {
        Editor editor;
        editor.choose("glancing-blow");
        editor.key(Qt::Key_BracketRight);
        const double contact = editor.workspace.frame().time;
        QVERIFY(englishIn(wordsOf(editor.window)).size() > 100);
        chooseLanguage(editor, "zh_CN");
        QCOMPARE(qt(editor.ball(0).name), "母球");
        QCOMPARE(editor.workspace.frame().time, contact);
        QVERIFY(editor.window.fontMetrics().inFont(u'球'));
        for (const PanelSet::Entry& entry : editor.window.panels().all()) {
            editor.window.panels().bringForward(entry.name);
            editor.settle();
        }
        QCOMPARE(englishIn(wordsOf(editor.window)).join(' '), "");
        QCOMPARE(editor.find<QAction>("placeTool")->iconText(), "球");
        QCOMPARE(QMessageBox::tr("Show Details..."), "显示详情...");

        for (const Example& example : allExamples()) {
            const Scene scene = Wording::example(example);
            std::string words = scene.title + scene.notes + scene.answer;
            std::ranges::for_each(scene.balls, [&](const Ball& ball) { words += ' ' + ball.name; });
            std::ranges::for_each(scene.barriers,
                                  [&](const Barrier& barrier) { words += ' ' + barrier.name; });
            QCOMPARE(englishIn(qt(words)).join(' '), "");
        }
    }

    void switchingLosesNothing() {
        Editor editor(headOn());
        editor.workspace.document().select({1});
        editor.settle();
        editor.fill("radius", "0.25");
        editor.choose("pauseAtCollisions");
        editor.choose("compare");
        editor.plot("x");
        editor.find<QCheckBox>("centreOfMassFrame")->setChecked(true);
        editor.find<QLineEdit>("listBalls")->setText("2");
        editor.playback.seek(1);
        editor.settle();
        editor.canvas.lookAt({3, 4}, 123);
        const Scene scene = editor.scene();
        const int stageWidth = editor.window.stage().width();

        for (const auto& [code, fileMenu] : {std::pair("zh_CN", "文件(&F)"), {"en", "&File"}}) {
            chooseLanguage(editor, code);
            QCOMPARE(editor.window.menuBar()->actions().front()->text(), fileMenu);
            QCOMPARE(rememberedLanguage(), code);
            QVERIFY(editor.scene() == scene && editor.window.isWindowModified());
            QCOMPARE(editor.workspace.frame().time, 1);
            QCOMPARE(editor.find<QLineEdit>("radius")->text(), "0.25");
            QCOMPARE(editor.window.stage().canvas().mapping().scale, 123);
            QCOMPARE(editor.window.stage().width(), stageWidth);
            QCOMPARE(editor.find<QComboBox>("graphQuantity")->currentData(), "x");
            QVERIFY(editor.find<QAction>("pauseAtCollisions")->isChecked());
            QVERIFY(editor.find<QCheckBox>("centreOfMassFrame")->isChecked());
            QCOMPARE(editor.find<QLineEdit>("listBalls")->text(), "2");
            QVERIFY(editor.find<QWidget>("comparedRule")->isVisible());
        }
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.ball(1).radius, headOn().balls[1].radius);
    }

    void theCoresMessagesFollowTheLanguage() {
        const Folder folder;
        const std::string path = folder.write("%2.csv", "x,y,radius\n1,1,-1\n");
        const auto message = [&] { return fileErrorOf([&] { loadScene(path); }); };
        QCOMPARE(message(),
                 qt(path) + ": line 2, ball 1: The radius is -1 m; it must be above 0 and finite.");
        useLanguage("zh_CN");
        QCOMPARE(message(), qt(path) + "：第 2 行，球 1：半径为 -1 m；必须是大于 0 的有限值。");
    }

    void theCommandLineIsEnglishUnlessAsked() {
        const Shell shell;
        const QString chinese = "export LANGUAGE=zh_CN LANG=zh_CN.UTF-8; ";
        shell.write("empty.carom", "");
        CAROM_EXITS(shell.run(chinese + "carom-cli run empty.carom --until 1"), 1,
                    "empty.carom: the file is empty");
        CAROM_EXITS(shell.run(chinese + "carom empty.carom --export a.pdf"), 1,
                    "empty.carom: the file is empty");
        CAROM_EXITS(shell.run("carom --language fr"), 2, "--language takes one of en, zh_CN");
        saveScene(headOn(), shell.path("two.carom"));
        CAROM_CONTAINS(shell.run("carom two.carom --language zh_CN --export a.pdf && pdftotext a.pdf -").out,
                       "恢复系数");
    }

    void withNoChineseFontItSaysSoInEnglish() {
        const Shell shell;
        saveScene(headOn(), shell.path("two.carom"));
        shell.write("fonts.conf", "<fontconfig><dir>/usr/share/fonts/truetype/dejavu</dir><cachedir>" +
                                      shell.path("cache") + "</cachedir></fontconfig>");
        CAROM_EXITS(
            shell.run("FONTCONFIG_FILE=$PWD/fonts.conf carom two.carom --language zh_CN --export a.pdf"), 0,
            "No font on this computer has Chinese letters");
        CAROM_CONTAINS(shell.run("pdftotext a.pdf -").out, "Restitution");
    }

    void examplesAndRulesAreTranslated() {
        const Bracketing bracketing;
        Editor editor;
        QCOMPARE(editor.find<QAction>("pool-break")->text(), "[Pool break]");
        editor.choose("pool-break");
        QCOMPARE(qt(editor.scene().title), "[Pool break]");
        QVERIFY(editor.find<NoticeBar>("notesBar")->text().startsWith("[A dead-centre break"));

        auto* rules = editor.find<RuleBox>("comparedRule");
        rules->showRule("box-reverse");
        QCOMPARE(rules->currentText(), "[Bounding squares]");
        QVERIFY(rules->summary().startsWith("[Reverses both balls"));
        QCOMPARE(Wording::ruleTitle("exact"), "[Exact]");
    }

    void overlapsAreTranslatedAndUsersTextIsNot() {
        const Bracketing bracketing;
        Scene scene = headOn();
        scene.notes = "Pool break";
        scene.balls[0].name = "%2";
        scene.balls[0].position = scene.balls[1].position - Vec2{0.75, 0};
        const Editor editor(scene);
        QCOMPARE(editor.find<NoticeBar>("notesBar")->text(), "Pool break");
        CAROM_CONTAINS(editor.find<NoticeBar>("problemsBar")->text(),
                       "[Balls 1 (%2) and 2 overlap by 0.25 m.]");
        QCOMPARE(Wording::problem({1, 0, Wall::Left, 0.25}, scene),
                 "[Ball 2 crosses the [left wall] by 0.25 m.]");
        QCOMPARE(Wording::problem({1, 0, Wall::Top, 3}, scene),
                 "[Ball 2 lies beyond the [top wall] by 3 m.]");
    }
};

CAROM_EDITOR_TEST_MAIN(TranslatingTest)

#include "translating_test.moc"
