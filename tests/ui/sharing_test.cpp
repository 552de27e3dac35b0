#include "core/io/scene_link.h"
#include "tests/ui/editor.h"
#include "ui/export/shot.h"
#include "ui/text/wording.h"
#include "ui/window/commands/commands.h"
#include "ui/window/presenter.h"

#include <QClipboard>

using namespace carom;
using namespace carom::test;

class SharingTest : public QObject {
    Q_OBJECT

private slots:
    void aCopiedLinkOpensWhenItIsPasted() {
        Editor teacher(headOn(0.5));
        const Dialogs dialogs{entering("school.example/carom/#old")};
        teacher.choose("copyPresentLink");
        QVERIFY(
            QGuiApplication::clipboard()->text().startsWith("https://school.example/carom/#present&scene="));

        Editor student;
        student.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(student.scene() == headOn(0.5));
        QVERIFY(student.window.findChild<Presenter*>()->isPresenting());
    }

    void anUntouchedExampleIsLinkedByName() {
        Editor editor(Wording::example(*findExample("pool-break")));
        const Dialogs dialogs{entering(" ")};
        editor.choose("copyLink");
        QCOMPARE(QGuiApplication::clipboard()->text(), "carom:#example=pool-break");
    }

    void aLinkAsksBeforeItReplacesWorkAndABadOneChangesNothing() {
        Editor editor(headOn());
        editor.key(Qt::Key_A);
        const Scene edited = editor.scene();
        const Dialogs dialogs{button(QMessageBox::Cancel), button(QMessageBox::Ok)};
        for (const char* link : {"carom:#example=pool-break", "https://school.example/#scene=eNq"}) {
            QGuiApplication::clipboard()->setText(link);
            editor.choose("paste");
            QVERIFY(editor.scene() == edited);
        }
        QVERIFY(dialogs.allCame());
        CAROM_CONTAINS(dialogs.said, "cut short");
    }

    /// librsvg draws the SVG. Both are shrunk, since the two do not set type alike.
    void anSvgLooksLikeThePng() {
        QTest::failOnWarning(QRegularExpression("QPaint"));
        const Shell shell;
        for (const char* name : {"glancing-blow", "pool-break", "ballistic-pendulum"}) {
            Editor editor(makeExample(*findExample(name)));
            editor.key(Qt::Key_BracketRight);
            const Drawing drawing =
                stillOf(editor.workspace, Shot::fitting(editor.workspace, {900, 600}, 1, Background::Light));
            saveDrawing(drawing, qt(shell.path("a.svg")));
            CAROM_EXITS(shell.run("rsvg-convert a.svg -o a.png"), 0, "");
            const auto shrunk = [](const QImage& image) {
                return image.scaled(45, 30, {}, Qt::SmoothTransformation);
            };
            const QImage own = shrunk(imageOf(drawing));
            const QImage other = shrunk(QImage(qt(shell.path("a.png"))));
            int worst = 0;
            for (int k = 0; k < 45 * 30; ++k) {
                worst = std::max(
                    worst, std::abs(qGray(own.pixel(k % 45, k / 45)) - qGray(other.pixel(k % 45, k / 45))));
            }
            QVERIFY2(worst < 45, qPrintable(QString("%1 is out by %2").arg(name).arg(worst)));
        }
    }
};

CAROM_EDITOR_TEST_MAIN(SharingTest)
#include "sharing_test.moc"
