#include "ui/theme/shapes.h"

#include <algorithm>

namespace carom {
namespace {

/// In the painter's own units: an image gives its size in device pixels, a widget in logical ones.
QRectF deviceRect(const QPainter& painter) {
    if (painter.viewTransformEnabled()) {
        return painter.window(); // A part of a page.
    }
    const QPaintDevice& device = *painter.device();
    const qreal ratio = device.devType() == QInternal::Image ? device.devicePixelRatioF() : 1;
    const QRectF rect(0, 0, device.width() / ratio, device.height() / ratio);
    // The canvas magnifies for presenting.
    return device.devType() == QInternal::Widget ? painter.worldTransform().inverted().mapRect(rect) : rect;
}

} // namespace

void drawClippedLine(QPainter& painter, QPointF from, QPointF to) {
    const QRectF area = deviceRect(painter).adjusted(-8, -8, 8, 8);
    const QPointF way = to - from;
    double first = 0;
    double last = 1;
    const auto cut = [&](double start, double step, double low, double high) {
        if (step == 0) {
            last = start < low || start > high ? -1 : last;
            return;
        }
        first = std::max(first, std::min((low - start) / step, (high - start) / step));
        last = std::min(last, std::max((low - start) / step, (high - start) / step));
    };
    cut(from.x(), way.x(), area.left(), area.right());
    cut(from.y(), way.y(), area.top(), area.bottom());
    if (first < last && std::isfinite(way.x() + way.y())) {
        painter.drawLine(from + way * first, from + way * last);
    }
}

void drawClippedPolyline(QPainter& painter, const QPolygonF& points) {
    const QRectF around = points.boundingRect().adjusted(-1, -1, 1, 1);
    if (points.size() > 2 && deviceRect(painter).adjusted(-500, -500, 500, 500).contains(around)) {
        painter.drawPolyline(points);
        return;
    }
    for (qsizetype k = 1; k < points.size(); ++k) {
        drawClippedLine(painter, points[k - 1], points[k]);
    }
}

double pixelsFrom(const QPolygonF& points, QPointF point) {
    double least = std::numeric_limits<double>::infinity();
    for (qsizetype k = 1; k < points.size(); ++k) {
        const QPointF piece = points[k] - points[k - 1];
        const double squared = QPointF::dotProduct(piece, piece);
        const double share = squared > 0 ? QPointF::dotProduct(point - points[k - 1], piece) / squared : 0;
        least = std::min(least, pixelsBetween(point, points[k - 1] + piece * std::clamp(share, 0.0, 1.0)));
    }
    return least;
}

void drawArrow(QPainter& painter, QPointF from, QPointF to, const QColor& color, double width) {
    drawEdgedArrow(painter, from, to, color, Qt::transparent, width);
}

void drawEdgedArrow(QPainter& painter, QPointF from, QPointF to, const QColor& color, const QColor& edge,
                    double width) {
    const double length = pixelsBetween(from, to);
    if (!(length >= 2)) {
        return;
    }
    const QPointF along = (to - from) / length;
    const QPointF across(-along.y(), along.x());
    const double head = std::min(length * 0.6, 5 + 3 * width);
    const QPointF neck = to - along * head;
    const QPolygonF point{to, neck + across * head * 0.42, neck - across * head * 0.42};
    const auto draw = [&](const QColor& paint, double extra) {
        painter.setPen(QPen(paint, width + extra, Qt::SolidLine, Qt::FlatCap));
        drawClippedLine(painter, from, neck);
        if (deviceRect(painter).adjusted(-head, -head, head, head).contains(to)) {
            painter.setPen(extra > 0 ? QPen(paint, extra) : QPen(Qt::NoPen));
            painter.setBrush(paint);
            painter.drawPolygon(point);
        }
    };
    if (edge.alpha() > 0) {
        draw(edge, 2.4);
    }
    draw(color, 0);
}

void drawCircle(QPainter& painter, QPointF centre, double radius, const QPen& pen, const QBrush& brush) {
    if (deviceRect(painter).adjusted(-radius - 4, -radius - 4, radius + 4, radius + 4).contains(centre)) {
        QPen plain = pen;
        if (radius > 4000 && pen.style() != Qt::NoPen) {
            plain.setStyle(Qt::SolidLine);
        }
        painter.setPen(plain);
        painter.setBrush(brush);
        painter.drawEllipse(centre, radius, radius);
    }
}

void drawDiamond(QPainter& painter, QPointF centre, const QPen& pen, const QBrush& brush) {
    if (deviceRect(painter).contains(centre)) {
        painter.setPen(pen);
        painter.setBrush(brush);
        painter.drawPolygon(
            QPolygonF{QPointF(-7, 0), QPointF(0, -7), QPointF(7, 0), QPointF(0, 7)}.translated(centre));
    }
}

QString printable(QString text) {
    std::ranges::replace_if(
        text,
        [](QChar letter) { return letter.category() == QChar::Other_Control || letter.isNonCharacter(); },
        QChar(' '));
    return text;
}

QSizeF tagSize(const QPainter& painter, const QString& text) {
    return QFontMetricsF(painter.font()).size(0, text) + QSizeF(10, 3);
}

void drawTag(QPainter& painter, QPointF centre, const QString& text, const QColor& ink, const QColor& plate) {
    const QRectF area = deviceRect(painter);
    if (text.isEmpty() || !area.adjusted(-60, -60, 60, 60).contains(centre)) {
        return;
    }
    QRectF box(QPointF(), tagSize(painter, text));
    box.moveCenter(centre);
    box.moveTo(std::max(2.0, std::min(box.left(), area.right() - box.width() - 2)),
               std::max(2.0, std::min(box.top(), area.bottom() - box.height() - 2)));
    painter.setPen(Qt::NoPen);
    painter.setBrush(plate);
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(ink);
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
}

void drawTagBeyond(QPainter& painter, const QLineF& arrow, const QString& text, const QColor& ink,
                   const QColor& plate, std::vector<QRectF>& taken) {
    QRectF box(QPointF(), tagSize(painter, text));
    const QPointF way = (arrow.p2() - arrow.p1()) / std::max(arrow.length(), 1e-9);
    const double clear = std::min(box.width() / std::abs(way.x()), box.height() / std::abs(way.y())) / 2;
    box.moveCenter(arrow.p2() + way * (7 + std::min(clear, box.width())));
    const auto isInTheWay = [&box](const QRectF& other) { return other.intersects(box); };
    for (std::size_t k = 0; k < taken.size() && std::ranges::any_of(taken, isInTheWay); ++k) {
        box.moveTop(std::ranges::find_if(taken, isInTheWay)->bottom() + 1);
    }
    drawTag(painter, taken.emplace_back(box).center(), text, ink, plate);
}

} // namespace carom
