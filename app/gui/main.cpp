#include "core/authoring/examples.h"
#include "core/io/ball_table.h"
#include "core/io/scene_file.h"
#include "ui/canvas/picture_export.h"
#include "ui/style/typed_number.h"
#include "ui/style/wording.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

#include <csignal>
#include <iostream>

using namespace carom;

namespace {

enum ExitStatus : std::uint8_t { Done = 0, BadInput = 1, WrongUsage = 2 };

constexpr const char* usage = R"(Carom: exact collisions of balls in a box.

Usage: carom [SCENE] [--at T] [--export FILE] [--size WxH] [--encoding NAME]

  SCENE          a .carom scene, a ball table (.csv, .tsv) or a particle file (.txt)
  --at T         go to T seconds
  --export FILE  write the picture as .png or .svg and exit; needs no display
  --size WxH     the picture's size, 900x600 unless given; a PNG has twice the pixels
  --encoding NAME
                 the file's encoding, such as GBK, if it is not Unicode
  --version      print the version
  -h, --help     print this

Qt's own options, such as -platform and -style, work too.

Examples:
  carom break.carom
  carom break.carom --at 1.5 --export break.svg
)";

struct Arguments {
    QString scene;
    QString encoding;
    double time = 0;
    QString picture;
    QSize size{900, 600};
};

int stop(ExitStatus status, const QString& message) {
    std::cerr << "carom: " << message.toStdString() << (status == WrongUsage ? " Try carom --help.\n" : "\n");
    return status;
}

void declareOptions(QCommandLineParser& parser) {
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    parser.addOptions({{{"h", "help"}, ""},
                       {"version", ""},
                       {"at", "", "T"},
                       {"export", "", "FILE"},
                       {"size", "", "WxH"},
                       {"encoding", "", "NAME"}});
}

/// Sets Qt up to start without a display, unless a window is wanted and there is a display for it. Tells
/// which.
bool choosePlatform(const QStringList& words) {
    QCommandLineParser parser;
    declareOptions(parser);
    parser.parse(words); // Qt's own options are still among the words, so errors count only later.
    const QStringList others = parser.unknownOptionNames();
    const bool hasDisplay =
        others.contains("platform") || others.contains("display") ||
        !(qgetenv("DISPLAY") + qgetenv("WAYLAND_DISPLAY") + qgetenv("QT_QPA_PLATFORM")).isEmpty();
    if (hasDisplay && !parser.isSet("export") && !parser.isSet("help") && !parser.isSet("version")) {
        return true;
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // GTK's theme and style open a display of their own.
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qunsetenv("QT_STYLE_OVERRIDE");
    return false;
}

/// Gives an exit status when there is nothing more to do.
std::optional<int> parse(const QStringList& words, Arguments& arguments) {
    QCommandLineParser parser;
    declareOptions(parser);
    if (!parser.parse(words)) {
        return stop(WrongUsage, parser.errorText());
    }
    if (parser.isSet("help") || parser.isSet("version")) {
        std::cout << (parser.isSet("help") ? usage : "carom " CAROM_VERSION "\n") << std::flush;
        return std::cout ? Done : stop(BadInput, "Cannot write to standard output.");
    }
    arguments.scene = parser.positionalArguments().value(0);
    arguments.encoding = parser.value("encoding");
    arguments.picture = parser.value("export");
    const TypedNumber time = readTyped(parser.isSet("at") ? parser.value("at") : "0", Measure::Time, '.');
    arguments.time = time.value.value_or(-1);
    if (parser.isSet("size")) {
        const QString size = parser.value("size");
        arguments.size = {size.section('x', 0, 0).toInt(), size.section('x', 1).toInt()};
    }
    if (parser.positionalArguments().size() > 1) {
        return stop(WrongUsage, "Give one scene.");
    }
    if (arguments.time < 0) {
        return stop(WrongUsage, ("--at takes a time of 0 or more, in seconds. " + time.problem).trimmed());
    }
    if (arguments.size != arguments.size.expandedTo({100, 100}).boundedTo({8000, 8000})) {
        return stop(WrongUsage, "--size takes a width and a height from 100 to 8000, such as 900x600.");
    }
    if (parser.isSet("export") && (arguments.scene.isEmpty() || !pictureFormatOf(arguments.picture))) {
        return stop(WrongUsage, "--export needs a scene, and a file name that ends in .png or .svg.");
    }
    return std::nullopt;
}

int exportPicture(const Arguments& arguments) {
    try {
        if (isSameFile(arguments.scene.toStdString(), arguments.picture.toStdString())) {
            return stop(BadInput,
                        arguments.picture + ": this is the scene itself, which the picture would destroy.");
        }
        LoadedScene loaded =
            loadScene(arguments.scene.toStdString(), {.encoding = arguments.encoding.toStdString()});
        if (loaded.kind == FileKind::BallTable) {
            loaded.warnings.push_back(inventedBoxNote(arguments.scene.toStdString(), loaded.scene.box) +
                                      " in carom-cli convert");
        }
        for (const std::string& warning : loaded.warnings) {
            std::cerr << "carom: warning: " << warning << '\n';
        }
        Workspace workspace;
        workspace.open(std::move(loaded.scene));
        workspace.playback().seek(arguments.time);
        workspace.playback().finishWork();
        if (const Timeline* timeline = workspace.playback().timeline();
            timeline != nullptr && timeline->arrival() == Arrival::Failed) {
            return stop(BadInput, arguments.scene + ": " + QString::fromStdString(timeline->failure()));
        }
        const ViewMapping view =
            ViewMapping::fitting(extentOf(workspace.scene(), workspace.frame()), arguments.size);
        savePicture(
            pictureOf(workspace, view, Theme::light(), Scales::of(workspace.scene()), CanvasRole::First),
            QApplication::font(), arguments.picture, *pictureFormatOf(arguments.picture));
        return Done;
    } catch (const FileError& error) {
        return stop(BadInput, QString::fromUtf8(error.what()));
    } catch (const std::bad_alloc&) {
        return stop(BadInput, arguments.scene + ": there is not enough memory for this scene");
    }
}

} // namespace

int main(int argc, char** argv) {
    const bool canShowWindow = choosePlatform(QStringList(argv, argv + argc));
    const QApplication application(argc, argv); // Takes its own options out of the arguments.
    Arguments arguments;
    if (const std::optional<int> status = parse(QApplication::arguments(), arguments)) {
        return *status;
    }
    QApplication::setOrganizationName("carom");
    QApplication::setApplicationName("carom");
    QApplication::setApplicationDisplayName("Carom");
    QApplication::setApplicationVersion(CAROM_VERSION);
    QApplication::setDesktopFileName("carom");
    if (!arguments.picture.isEmpty()) {
        std::signal(SIGXFSZ, SIG_IGN); // A limit on file size then makes the write fail, which is reported.
        return exportPicture(arguments);
    }
    if (!canShowWindow) {
        return stop(BadInput, "There is no display. carom-cli and carom --export work without one.");
    }

    MainWindow* window = MainWindow::openNew();
    window->workspace().open(Wording::example(allExamples().front()));
    QTimer::singleShot(0, window, [window, arguments] {
        if (arguments.scene.isEmpty() || window->files().openPath(arguments.scene, arguments.encoding)) {
            window->workspace().playback().seek(arguments.time);
        }
        window->offerRecovery(arguments.scene.isEmpty());
    });
    return QApplication::exec();
}
