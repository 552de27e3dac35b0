#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

namespace {

struct Ban {
    const char* files;
    const char* includes;
    const char* rule;
};

const char* const widgetHeaders = "^(QtWidgets|QtGui|QWidget|QApplication|QPainter|QDialog|QMessageBox|"
                                  "QLabel|QMenu|QAction|Q\\w+(View|Button|Layout|Window))";

const std::array<Ban, 13> bans{{
    {"^core/", "^ui/", "core never includes ui"},
    {"^(core|ui)/", "^(app|tests)/", "nothing includes app or tests"},
    {"^core/(?!io/)", "^Q", "no Qt in core outside io"},
    {"^core/", widgetHeaders, "no widgets in core"},
    {"^core/scene/", "^core/(?!scene/)", "scene includes no other layer"},
    {"^core/physics/", "^core/(?!scene/|physics/)", "physics rests on scene alone"},
    {"^core/timeline/", "^core/(event_driven|fixed_step|catalog|io)/",
     "timeline knows no concrete simulator"},
    {"^core/timeline/", "^(chrono|ctime|time\\.h)$", "timeline knows no clock"},
    {"^ui/", "^core/(event_driven|fixed_step)/", "the editor reaches rules through the catalog"},
    {"^ui/document/", "^(ui/(?!document/)|core/timeline/)", "document knows no playback"},
    {"^ui/(document|playback|workspace)/", widgetHeaders, "the model knows no widget"},
    {"^ui/docks/",
     "^(ui/(canvas|tools|window)/|ui/docks/(?!OWN\\.h)\\w+_panel\\.h|core/physics/"
     "(impulse|contact_time)\\.h)",
     "a dock knows neither the canvas, nor another dock, nor a formula"},
    {"^ui/(?!window/)", "^ui/window/", "only the window knows the window"},
}};

QString brokenRule(const QString& file, const QString& include) {
    for (const Ban& ban : bans) {
        const QRegularExpression banned(QString(ban.includes).replace("OWN", QFileInfo(file).baseName()));
        if (file.contains(QRegularExpression(ban.files)) && include.contains(banned)) {
            return ban.rule;
        }
    }
    return {};
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT

private slots:
    void noIncludeCrossesALayer() {
        const QDir root(CAROM_SOURCE_DIR);
        const QRegularExpression directive("^ *# *include *[\"<]([^\">]+)",
                                           QRegularExpression::MultilineOption);
        QStringList faults;
        for (const char* folder : {"core", "ui"}) {
            int includes = 0;
            for (QDirIterator files(root.filePath(folder), {"*.h", "*.cpp"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                QFile file(files.next());
                QVERIFY(file.open(QIODevice::ReadOnly));
                const QString name = root.relativeFilePath(file.fileName());
                for (const QRegularExpressionMatch& match :
                     directive.globalMatch(QString::fromUtf8(file.readAll()))) {
                    ++includes;
                    const QString rule = match.captured(1).contains("..")
                                             ? "paths start at the root"
                                             : brokenRule(name, match.captured(1));
                    if (!rule.isEmpty()) {
                        faults << QString("%1 includes %2, but %3").arg(name, match.captured(1), rule);
                    }
                }
            }
            QVERIFY(includes > 100);
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void theRulesCatchACrossing() {
        QVERIFY(!brokenRule("core/scene/scene.h", "core/physics/frame.h").isEmpty());
        QVERIFY(!brokenRule("core/timeline/timeline.cpp", "chrono").isEmpty());
        QVERIFY(!brokenRule("ui/document/document.h", "QWidget").isEmpty());
        QVERIFY(!brokenRule("ui/docks/plots_panel.cpp", "ui/docks/balls_panel.h").isEmpty());
        QVERIFY(brokenRule("ui/docks/plots_panel.cpp", "ui/docks/plots_panel.h").isEmpty());
    }
};

QTEST_APPLESS_MAIN(LayersTest)
#include "layers_test.moc"
