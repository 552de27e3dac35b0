#include "ui/dialogs/export_dialog.h"
#include "ui/export/movie.h"
#include "ui/export/movie_writers.h"
#include "ui/export/strobe.h"
#include "ui/export/worksheet.h"
#include "ui/platform/host.h"
#include "ui/text/number_format.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/dialogs.h"
#include "ui/window/commands/export_steps.h"
#include "ui/window/commands/exports.h"
#include "ui/window/main_window.h"
#include "ui/window/panel_set.h"
#include "ui/window/stage.h"

#include <QClipboard>
#include <QGuiApplication>

namespace carom {
namespace {

/// Of the box, or of the canvas if the user has chosen what it shows.
QSize shapeOnScreen(MainWindow& window) {
    const CanvasView& canvas = window.stage().canvas();
    QSizeF shape = canvas.mapping().size;
    if (canvas.isFitting()) {
        const Bounds bounds = extentOf(window.workspace());
        const Vec2 extent = bounds.high - bounds.low;
        shape = QSizeF(extent.x, extent.y).scaled(800, 530, Qt::KeepAspectRatio) + QSizeF(100, 70);
    }
    return (shape.scaled(900, 600, Qt::KeepAspectRatio).expandedTo({400, 200}) / 10).toSize() * 10;
}

ExportLook pictureLook(MainWindow& window) {
    return ExportLook::recalled("picture", 2 * shapeOnScreen(window), window);
}

Shot shotOfCanvas(MainWindow& window, const ExportLook& look) {
    const CanvasView& canvas = window.stage().canvas();
    Shot shot = Shot::fitting(window.workspace(), look.pixels, zoomFor(look.pixels, shapeOnScreen(window)),
                              look.background);
    shot.scales = canvas.scales();
    if (!canvas.isFitting()) {
        shot.cover(canvas.mapping());
    }
    return shot;
}

/// Up to the playhead, past it at a collision, or from the start over the whole time bar.
void addSpan(ExportDialog& dialog, const Workspace& workspace, TimeSpan& span) {
    const double now = workspace.frame().time;
    span = {0, now > 0 ? now : workspace.readings().horizon()};
    // A span that ended at the collision on screen would not show how it comes out.
    if (const Run& run = workspace.playback().run(); now > 0 && !run.eventAtPlayhead().empty()) {
        span.until = std::min(roundUpNicely(2 * now), run.abilities().endTime);
    }
    dialog.addNumber("from", Exports::tr("&From (s):"), span.from, Quantity::Time);
    dialog.addNumber("until", Exports::tr("&Up to (s):"), span.until, Quantity::Time);
}

void copyDrawing(MainWindow& window, const Drawing& drawing) {
    const auto image = std::make_shared<QImage>();
    runTask(
        &window, Exports::tr("Drawing the picture"), Exports::tr("The picture could not be copied."),
        [=](const Progress& progress) { *image = imageOf(drawing, progress); },
        [image, &window] {
            QGuiApplication::clipboard()->setImage(*image);
            emit window.workspace().message(
                Exports::tr("Copied a picture of %1 × %2 pixels").arg(image->width()).arg(image->height()));
        });
}

/// Completes the dialog, and saves or copies what `draw` makes of its settings.
void exportImage(MainWindow& window, ExportDialog& dialog, const QString& kind, const ExportLook& preset,
                 const std::function<Drawing(const ExportLook&)>& draw,
                 const std::function<ExportDialog::Verdict()>& judge = {}) {
    const auto look = std::make_shared<ExportLook>(preset);
    const auto format = std::make_shared<int>();
    dialog.addLook(kind == "plot" ? kind : "picture", *look, mostPictureSide, true);
    dialog.addChoice("format", Exports::tr("F&ormat:"), {"PNG", "SVG"}, *format);
    dialog.offerCopy();
    dialog.ask(judge, [=, &window](ExportDialog::Answer answer) {
        Drawing drawing = draw(*look);
        // The drawing may point to what `draw` holds.
        drawing.paint = [draw, paint = drawing.paint](QPainter& painter, const Progress& progress) {
            paint(painter, progress);
        };
        if (answer == ExportDialog::Answer::Copy) {
            copyDrawing(window, drawing);
            return;
        }
        // A name that ends in the other suffix gets that format.
        exportFile(window, kind == "picture" ? QString() : '-' + kind,
                   *format == 0 ? QStringList{"png", "svg"} : QStringList{"svg", "png"},
                   std::bind_front(saveDrawing, drawing));
    });
}

} // namespace

void exportPicture(MainWindow& window) {
    holdStill(window);
    exportImage(window, *new ExportDialog(Exports::tr("Export a Picture"), &window), "picture",
                pictureLook(window), [&window](const ExportLook& look) {
                    return stillOf(window.workspace(), shotOfCanvas(window, look));
                });
}

void copyPicture(MainWindow& window) {
    holdStill(window);
    copyDrawing(window, stillOf(window.workspace(), shotOfCanvas(window, pictureLook(window))));
}

void exportStrobe(MainWindow& window) {
    holdStill(window);
    auto* dialog = new ExportDialog(Exports::tr("Export a Strobe Picture"), &window);
    const auto strobe = std::make_shared<Strobe>();
    const auto rerun = std::make_shared<Rerun>(window.workspace());
    addSpan(*dialog, window.workspace(), strobe->span);
    strobe->interval = roundUpNicely(strobe->span.until / 20);
    dialog->addNumber("interval", Exports::tr("A flash &every (s):"), strobe->interval, Quantity::Time);
    exportImage(
        window, *dialog, "strobe", pictureLook(window),
        [=, &window](const ExportLook& look) { return strobe->drawing(*rerun, shotOfCanvas(window, look)); },
        [=] {
            return ExportDialog::Verdict{strobe->problem(*rerun),
                                         Exports::tr("%1 flashes on one picture.").arg(strobe->flashes())};
        });
}

void exportMovie(MainWindow& window) {
    struct Choices {
        Movie movie;
        double framesPerSecond = movie.framesPerSecond;
        int format = 0;
        ExportLook look;
    };
    holdStill(window);
    auto* dialog = new ExportDialog(Exports::tr("Export a Movie"), &window);
    const auto choices = std::make_shared<Choices>();
    const auto rerun = std::make_shared<Rerun>(window.workspace());
    choices->movie.speed = window.workspace().playback().clock().speed();
    choices->look = ExportLook::recalled("movie", shapeOnScreen(window), window);
    addSpan(*dialog, window.workspace(), choices->movie.span);
    dialog->addNumber("speed", Exports::tr("S&peed (1 is real time):"), choices->movie.speed,
                      Quantity::Plain);
    dialog->addNumber("fps", Exports::tr("Frames a seco&nd:"), choices->framesPerSecond, Quantity::Count);
    dialog->addLook("movie", choices->look, Movie::mostSide, false);
    QStringList formats{Exports::tr("GIF, which loops"), "MP4"};
    formats.resize(host::isBrowser() ? 1 : 2);
    dialog->addChoice("format", Exports::tr("F&ormat:"), formats, choices->format);
    const auto judge = [=]() -> ExportDialog::Verdict {
        Movie& movie = choices->movie;
        movie.format = choices->format == 0 ? ExportFormat::Gif : ExportFormat::Mp4;
        movie.framesPerSecond = static_cast<int>(std::min(choices->framesPerSecond, 1e6));
        if (movie.format == ExportFormat::Mp4 && !canWriteMp4()) {
            return {Exports::tr("An MP4 needs the program ffmpeg, which is not installed.")};
        }
        return {movie.problem(*rerun), Exports::tr("It lasts %1 s. Frames: %2.")
                                           .arg(shownNumber(movie.frames() / choices->framesPerSecond, 4),
                                                shownNumber(movie.frames()))};
    };
    dialog->ask(judge, [=, &window](ExportDialog::Answer) {
        exportFile(
            window, {}, {choices->format == 0 ? "gif" : "mp4"},
            [=, shot = shotOfCanvas(window, choices->look)](const QString& path, const Progress& progress) {
                choices->movie.save(*rerun, shot, path, progress);
            });
    });
}

void exportPlot(MainWindow& window) {
    holdStill(window);
    QList<Chart*> charts;
    QStringList titles;
    int chosen = -1;
    for (const PanelSet::Entry& entry : window.panels().all()) {
        Panel* panel = entry.panel;
        for (Chart* chart : panel->findChildren<Chart*>()) {
            panel->refreshNow(); // One that is out of sight is out of date.
            if (chart->isVisibleTo(panel)) {
                chosen = panel->isInSight() ? static_cast<int>(charts.size()) : chosen;
                charts << chart;
                titles << entry.title + ": " + chart->title();
            }
        }
    }
    const auto place = std::make_shared<int>(std::max(chosen, 0));
    auto* dialog = new ExportDialog(Exports::tr("Export a Plot"), &window);
    dialog->addChoice("plot", Exports::tr("&Plot:"), titles, *place);
    const auto draw = [=, font = window.font()](const ExportLook& look) {
        Drawing drawing{look.pixels, zoomFor(look.pixels, {600, 400}), font};
        drawing.paint = [paint = charts[*place]->painting(drawing.size(), themeFor(look.background))](
                            QPainter& painter, const Progress&) { paint(painter); };
        return drawing;
    };
    exportImage(window, *dialog, "plot", ExportLook::recalled("plot", {1200, 800}, window), draw, [=] {
        const bool isEmpty = !charts[*place]->hasColorMap() &&
                             std::ranges::all_of(charts[*place]->curves(),
                                                 [](const Curve& curve) { return curve.points.size() < 2; });
        return ExportDialog::Verdict{isEmpty ? Exports::tr("This plot is empty: play the scene first.")
                                             : QString()};
    });
}

void exportWorksheet(MainWindow& window) {
    holdStill(window);
    exportFile(window, "-worksheet", {"pdf"},
               std::bind_front(&Worksheet::save, std::make_shared<Worksheet>(window.workspace())));
}

} // namespace carom
