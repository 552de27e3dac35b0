#pragma once

#include "ui/canvas/picture.h"
#include "ui/export/drawing.h"

namespace carom {

enum class Background : std::uint8_t { Light, Dark, White, Clear, ClearWithLightInk };

/// For the command line and the settings, in the order of `Background`.
inline const QStringList backgroundNames{"light", "dark", "white", "clear", "clear-dark"};

inline constexpr int leastExportSide = 100;  ///< px
inline constexpr int mostPictureSide = 8000; ///< px

Theme themeFor(Background background);

/// How much larger than on screen the type and the strokes are in an image of this size. They are their
/// usual size in one of `usual` or less.
double zoomFor(QSize pixels, QSize usual = {900, 600});

/// How an export looks at the scene.
struct Shot {
    QSize pixels;
    double zoom = 1;
    ViewMapping view; ///< In the painter's units, which are `zoom` pixels.
    Theme theme;
    Scales scales;
    QFont font;

    /// Shows the whole of what the workspace has on screen, with the program's font.
    static Shot fitting(const Workspace& workspace, QSize pixels, double zoom, Background background);

    /// Shows all that `other` does instead.
    void cover(const ViewMapping& other);

    Drawing drawing(std::function<void(QPainter&, const Progress&)> paint) const {
        return {pixels, zoom, font, std::move(paint)};
    }
};

/// Every ball in view as a shape, so that an SVG is true vector. Throws Cancelled.
void drawAllBalls(QPainter& painter, const Picture& picture, const Progress& progress);

/// The same, with all that lies below and above the balls.
void drawPicture(QPainter& painter, const Picture& picture, const Progress& progress = {});

/// The moment on screen, without the selection. It points into the workspace, so another thread may draw it
/// only while that is left alone.
Drawing stillOf(const Workspace& workspace, const Shot& shot);

} // namespace carom
