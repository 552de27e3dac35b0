#include "tests/ui/editor.h"
#include "ui/widgets/rule_box.h"

#include <QAction>
#include <QTranslator>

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

} // namespace

class TranslatingTest : public QObject {
    Q_OBJECT

private slots:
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
