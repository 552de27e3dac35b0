#include "ui/export/shot.h"

#include "ui/canvas/backdrop.h"
#include "ui/canvas/ball_painter.h"
#include "ui/canvas/overlays.h"

#include <QGuiApplication>

namespace carom {

Theme themeFor(Background background) {
    const bool dark = background == Background::Dark || background == Background::ClearWithLightInk;
    Theme theme = dark ? Theme::dark() : Theme::light();
    if (background == Background::White) {
        theme.outside = theme.floor = Qt::white;
    } else if (background >= Background::Clear) {
        theme.outside = Qt::transparent;
        theme.grid = withAlpha(theme.faintInk, 50);
    }
    return theme;
}

double zoomFor(QSize pixels, QSize usual) {
    return std::max(1.0,
                    std::min(1.0 * pixels.width() / usual.width(), 1.0 * pixels.height() / usual.height()));
}

Shot Shot::fitting(const Workspace& workspace, QSize pixels, double zoom, Background background) {
    return {pixels,
            zoom,
            ViewMapping::fitting(extentOf(workspace), QSizeF(pixels) / zoom),
            themeFor(background),
            Scales::of(workspace.scene()),
            QGuiApplication::font()};
}

void Shot::cover(const ViewMapping& other) {
    view.centre = other.centre;
    view.scale = other.scale *
                 std::min(view.size.width() / other.size.width(), view.size.height() / other.size.height());
}

void drawAllBalls(QPainter& painter, const Picture& picture, const Progress& progress) {
    constexpr std::size_t batch = 2000;
    const std::vector<BallIndex> balls = *picture.inView(picture.scene.balls.size());
    for (std::size_t first = 0; first < balls.size(); first += batch) {
        report(progress, static_cast<double>(first) / static_cast<double>(balls.size()));
        drawBallShapes(painter, picture,
                       std::span(balls).subspan(first, std::min(batch, balls.size() - first)));
    }
    drawOutlines(painter, picture);
}

void drawPicture(QPainter& painter, const Picture& picture, const Progress& progress) {
    drawBackdrop(painter, picture);
    drawAllBalls(painter, picture, progress);
    drawOverlays(painter, picture);
}

Drawing stillOf(const Workspace& workspace, const Shot& shot) {
    Picture picture = pictureOf(workspace, shot.view, shot.theme, shot.scales, CanvasRole::WithOutlines);
    picture.selection = nullptr;
    return shot.drawing(
        [picture](QPainter& painter, const Progress& progress) { drawPicture(painter, picture, progress); });
}

} // namespace carom
