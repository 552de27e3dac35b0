#include "ui/canvas/backdrop.h"

#include "ui/objects/object_editor.h"
#include "ui/text/number_format.h"
#include "ui/theme/shapes.h"

#include <QCoreApplication>

namespace carom {
namespace {

/// `area` is the part of the view that has a grid.
void drawGrid(QPainter& painter, const Picture& picture, const QRectF& area) {
    const ViewMapping& view = picture.view;
    const double step = view.gridStep();
    const Vec2 low = view.toWorld(area.bottomLeft());
    const Vec2 high = view.toWorld(area.topRight());
    const QFontMetricsF metrics(painter.font());
    const auto forEachLine = [step](double from, double to, const auto& draw) {
        const double first = std::ceil(from / step - 1e-6);
        for (int k = 0; k < 1000 && first + k <= to / step + 1e-6; ++k) {
            draw((first + k) * step);
        }
    };
    const auto line = [&](QPointF from, QPointF to) {
        painter.setPen(QPen(picture.theme.grid, 1));
        painter.drawLine(from, to);
        painter.setPen(picture.theme.faintInk);
    };
    const auto label = [step](double value) {
        return value == 0 ? QStringLiteral("0") : shownNumber(value, std::abs(value) < 1e4 * step ? 5 : 10);
    };

    const double baseline = std::min(area.bottom() + 5 + metrics.ascent(), view.size.height() - 5);
    double freeFrom = 0;
    forEachLine(low.x, high.x, [&](double x) {
        const double column = std::floor(view.toView(Vec2{x, 0}).x()) + 0.5;
        line({column, area.top()}, {column, area.bottom()});
        const double width = metrics.horizontalAdvance(label(x));
        if (column - width / 2 >= freeFrom) {
            painter.drawText(QPointF(column - width / 2, baseline), label(x));
            freeFrom = column + width / 2 + 8;
        }
    });
    painter.drawText(QPointF(std::min(std::max(freeFrom, area.right() + 10), view.size.width() - 16),
                             baseline - (freeFrom > view.size.width() - 16 ? metrics.height() : 0)),
                     QCoreApplication::translate("Backdrop", "m"));
    forEachLine(low.y, high.y, [&](double y) {
        const double row = std::floor(view.toView(Vec2{0, y}).y()) + 0.5;
        line({area.left(), row}, {area.right(), row});
        if (row < baseline - metrics.ascent()) {
            painter.drawText(QPointF(std::max(4.0, area.left() - 8 - metrics.horizontalAdvance(label(y))),
                                     row + metrics.capHeight() / 2),
                             label(y));
        }
    });
}

} // namespace

void drawBackdrop(QPainter& painter, const Picture& picture) {
    const Box& box = picture.scene.box;
    const Theme& theme = picture.theme;
    const QRectF all = picture.view.rect();
    const QRectF inside = picture.view.rectOf(box);
    const QRectF area = box.walls ? inside & all : all;
    if (!theme.isClear()) {
        painter.fillRect(all, theme.outside);
        painter.fillRect(area, theme.floor);
    }
    if (picture.scene.table != Table()) {
        painter.fillRect(area, QColor(0, 158, 115, 22)); // Cloth.
    }
    if (picture.scene.view.grid && !area.isEmpty()) {
        drawGrid(painter, picture, area);
    }
    if (picture.scene.view.oneDimensional) {
        painter.setPen(QPen(theme.faintInk, 1));
        drawClippedLine(painter, {area.left(), inside.center().y()}, {area.right(), inside.center().y()});
    }

    // The border lies outside the box, so that a ball is seen to touch it.
    const double width = box.walls ? 3 : 1;
    const bool dashed = !box.walls || picture.scene.view.dashedBox;
    painter.setPen(
        QPen(box.walls ? theme.wall : theme.faintInk, width, dashed ? Qt::DashLine : Qt::SolidLine));
    const QPolygonF corners(inside.adjusted(-width / 2, -width / 2, width / 2, width / 2));
    for (int side = 0; side < 4 && (box.walls || !picture.isRecorded); ++side) {
        drawClippedLine(painter, corners[side], corners[side + 1]);
    }
    forEachEditor([&](const ObjectEditor& editor) { editor.paintFixed(painter, picture); });
}

} // namespace carom
