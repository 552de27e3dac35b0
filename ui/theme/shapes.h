#pragma once

#include <QPainter>

namespace carom {

// Small drawing routines in pixels. Lines are cut to the device first: a dashed line that runs millions of
// pixels off screen would take seconds.

void drawClippedLine(QPainter& painter, QPointF from, QPointF to);
void drawClippedPolyline(QPainter& painter, const QPolygonF& points);
void drawArrow(QPainter& painter, QPointF from, QPointF to, const QColor& color, double width = 2);
/// With an edge of another colour, so that it shows on whatever lies under it.
void drawEdgedArrow(QPainter& painter, QPointF from, QPointF to, const QColor& color, const QColor& edge,
                    double width);
void drawCircle(QPainter& painter, QPointF centre, double radius, const QPen& pen,
                const QBrush& brush = Qt::NoBrush);
void drawDiamond(QPainter& painter, QPointF centre, const QPen& pen, const QBrush& brush);

/// One line, without the characters that XML forbids.
QString printable(QString text);

/// Of the plate that `drawTag` puts under `text`.
QSizeF tagSize(const QPainter& painter, const QString& text);

/// Plain text on a rounded plate, centred on `centre` but kept on the device.
void drawTag(QPainter& painter, QPointF centre, const QString& text, const QColor& ink, const QColor& plate);

/// Past the head of an arrow, and below any of `taken` that is in the way. Its plate joins them.
void drawTagBeyond(QPainter& painter, const QLineF& arrow, const QString& text, const QColor& ink,
                   const QColor& plate, std::vector<QRectF>& taken);

/// From the nearest piece of the line through `points`.
double pixelsFrom(const QPolygonF& points, QPointF point);

inline double pixelsBetween(QPointF a, QPointF b) {
    return std::hypot(a.x() - b.x(), a.y() - b.y());
}

} // namespace carom
