#include <QDirIterator>
#include <QLibraryInfo>
#include <QRegularExpression>
#include <QTest>

namespace {

/// What the files of a folder may include besides their own folder and the standard library: folders or
/// files of the project, "QtCore" or "Qt" for any of Qt, and other libraries by the start of their header.
/// The first row that a file's path starts with is its own.
const std::vector<std::pair<QString, QString>> layers{
    {"core/carom.h", "core/"},
    {"core/platform/", "fcntl.h io.h sys/ unistd.h windows.h"},
    {"core/base/", "core/scene/vec2.h core/platform/"},
    {"core/scene/", "core/base/"},
    {"core/physics/", "core/base/ core/scene/"},
    {"core/simulation/rules.cpp", "MODEL core/event_driven/exact_simulator.h core/fixed_step/"},
    {"core/simulation/", "MODEL"},
    {"core/piecewise/", "MODEL"},
    {"core/event_driven/exact_simulator.cpp",
     "MODEL core/event_driven/ core/piecewise/piecewise_simulator.h"},
    {"core/event_driven/search/",
     "MODEL core/event_driven/world.h core/event_driven/contact.h core/event_driven/large_vector.h hwy/"},
    {"core/event_driven/", "MODEL"},
    {"core/fixed_step/", "MODEL"},
    {"core/timeline/", "MODEL core/piecewise/net_forces.h"},
    {"core/authoring/", "MODEL"},
    {"core/recording/read/", "MODEL core/recording/ core/io/"},
    {"core/recording/audit/", "MODEL core/recording/ core/analysis/audit.h Eigen/"},
    {"core/recording/", "MODEL"},
    {"core/analysis/", "MODEL core/fixed_step/ core/authoring/ core/recording/"},
    {"core/experiment/numerics.cpp", "boost/math/ unsupported/Eigen/"},
    {"core/experiment/", "MODEL core/authoring/random.h core/piecewise/net_forces.h core/io/file_error.h "
                         "core/io/text/ muParser.h"},
    {"core/io/text/", "core/base/ core/platform/ core/scene/ core/io/file_ core/io/utf8_path.h QtCore "
                      "nlohmann/ fast_float/ muParser.h"},
    {"core/io/", "MODEL core/fixed_step/ core/authoring/ core/recording/ QtCore nlohmann/"},
    {"ui/document/", "CORE QtCore QUndo ui/platform/host.h"},
    {"ui/playback/", "CORE core/timeline/ ui/document/ QtCore"},
    {"ui/text/", "CORE core/timeline/ Qt"},
    {"ui/theme/", "CORE Qt"},
    {"ui/workspace/", "CORE core/timeline/ ui/document/ ui/playback/ ui/text/ QtCore QClipboard QGui"},
    {"ui/widgets/", "CORE core/timeline/ ui/text/ ui/theme/ Qt qcustomplot.h"},
    {"ui/platform/web/", "CORE Qt ui/platform/ ui/widgets/dialogs.h ui/export/movie_writers.h"},
    {"ui/platform/", "Qt ui/widgets/dialogs.h"},
    {"ui/solution/", "VIEW"},
    {"ui/forms/", "VIEW ui/widgets/"},
    {"ui/canvas/", "VIEW core/piecewise/forces.h ui/objects/object_editor.h"},
    {"ui/tools/", "VIEW ui/canvas/ ui/objects/object_editor.h"},
    {"ui/objects/", "VIEW ui/canvas/ ui/tools/ ui/forms/ ui/widgets/"},
    {"ui/export/", "VIEW ui/canvas/ ui/solution/ gif_lib.h libimagequant.h"},
    {"ui/panels/", "VIEW ui/forms/ ui/objects/object_editor.h ui/solution/ ui/widgets/"},
    {"ui/dialogs/", "VIEW ui/widgets/ ui/forms/ ui/canvas/ ui/export/"},
    {"ui/window/", "VIEW ui/"},
};

bool isStandard(const QString& include) {
    return include.contains(QRegularExpression("^[a-z_]+$"));
}

bool isAllowed(const QString& file, const QString& include) {
    const auto layer =
        std::ranges::find_if(layers, [&](const auto& row) { return file.startsWith(row.first); });
    if (layer == layers.end() || include.contains("..")) {
        return false;
    }
    const QString list =
        QString(layer->second)
            .replace("VIEW",
                     "CORE core/timeline/ ui/document/ ui/playback/ ui/workspace/ ui/text/ ui/theme/ Qt")
            .replace("CORE", "MODEL core/authoring/ core/recording/ core/analysis/ core/experiment/ core/io/")
            .replace("MODEL", "core/base/ core/platform/ core/scene/ core/physics/ core/simulation/");
    const auto admits = [&](const QString& entry) {
        if (entry == "QtCore") {
            return QFile::exists(QLibraryInfo::path(QLibraryInfo::HeadersPath) + "/QtCore/" + include);
        }
        return include.startsWith(entry == "Qt" ? "Q" : entry);
    };
    const QString folder = layer->first.left(layer->first.lastIndexOf('/') + 1);
    return isStandard(include) || include.startsWith(folder) ||
           std::ranges::any_of(list.split(' ', Qt::SkipEmptyParts), admits);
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
                    if (!isAllowed(name, match.captured(1))) {
                        faults << QString("%1 may not include %2").arg(name, match.captured(1));
                    }
                }
            }
            QVERIFY(includes > 100);
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    /// A browser cannot run an event loop within another.
    void noDialogOrMenuBlocks() {
        const QRegularExpression blocking("\\bexec[(]|processEvents|Dialog::get|QMessageBox::[a-z]|showMenu");
        QVERIFY(QString("menu.exec(place)").contains(blocking));
        int read = 0;
        for (QDirIterator files(CAROM_SOURCE_DIR "/ui", QDir::Files, QDirIterator::Subdirectories);
             files.hasNext(); ++read) {
            QFile file(files.next());
            QVERIFY(file.open(QIODevice::ReadOnly));
            QVERIFY2(!QString::fromUtf8(file.readAll()).contains(blocking), qPrintable(file.fileName()));
        }
        QVERIFY(read > 100);
    }

    void theRulesCatchACrossing() {
        QVERIFY(!isAllowed("core/scene/scene.h", "core/physics/frame.h"));
        QVERIFY(!isAllowed("core/timeline/timeline.cpp", "core/event_driven/world.h"));
        QVERIFY(!isAllowed("core/physics/flight.h", "QString"));
        QVERIFY(!isAllowed("core/unlisted/file.h", "vector"));
        QVERIFY(!isAllowed("ui/document/document.h", "QWidget"));
        QVERIFY(isAllowed("ui/document/document.h", "QString"));
        QVERIFY(!isAllowed("ui/panels/graph/graph_panel.cpp", "ui/canvas/picture.h"));
    }
};

QTEST_APPLESS_MAIN(LayersTest)
#include "layers_test.moc"
