#include "ui/dialogs/recording/span_plot.h"

#include "core/recording/recording_player.h"
#include "ui/text/number_format.h"
#include "ui/text/wording.h"
#include "ui/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace carom {

SpanPlot::SpanPlot() {
    setObjectName("spanPlot");
    setAccessibleName(tr("The tracks against time"));
    setToolTip(tr("Drag across the part that you want, or drag either end of it"));
    setMouseTracking(true);
    setMinimumSize(240, 140);
}

void SpanPlot::showRecording(const Recording* recording) {
    constexpr std::size_t mostBalls = 4;
    constexpr std::size_t mostFrames = 1500;
    lines_.clear();
    update();
    if (recording == nullptr || recording->frames() < 2) {
        return;
    }
    const Scene scene = sceneOf(*recording);
    for (BallIndex ball = 0; ball < std::min(recording->balls.size(), mostBalls); ++ball) {
        const QString name = qt(labelOf(recording->balls[ball])).left(12);
        const QColor color = Theme::of(palette()).inkFrom(toQColor(scene.balls[ball].color));
        lines_.push_back({recording->isOnLine ? name : name + " x", color});
        if (!recording->isOnLine) {
            lines_.push_back({name + " y", color, Qt::DashLine});
        }
    }
    bounds_ = {{recording->startTime, never}, {recording->startTime + recording->times.back(), -never}};
    const auto add = [this](std::size_t line, Vec2 point) {
        lines_[line].points.push_back(point);
        bounds_.include(point, 0);
    };
    for (std::size_t frame = 0; frame < recording->frames(); frame += 1 + recording->frames() / mostFrames) {
        const double time = recording->startTime + recording->times[frame];
        for (RowIndex row = recording->frameStarts[frame]; row < recording->frameStarts[frame + 1]; ++row) {
            const std::size_t ball = recording->rowBalls[row];
            const Vec2 place = recording->positions[row];
            if (ball < mostBalls && recording->isOnLine) {
                add(ball, {time, place.x + place.y});
            } else if (ball < mostBalls) {
                add(2 * ball, {time, place.x});
                add(2 * ball + 1, {time, place.y});
            }
        }
    }
    bounds_.high.y += bounds_.high.y > bounds_.low.y ? 0 : 1;
}

void SpanPlot::setSpan(Span span) {
    span_ = span;
    update();
}

QRectF SpanPlot::area() const {
    const int line = fontMetrics().height();
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance("−0.0000") + 6, line + 8, -12, -line - 6);
}

double SpanPlot::pixelOf(double time) const {
    return area().left() +
           area().width() * std::clamp((time - bounds_.low.x) / (bounds_.high.x - bounds_.low.x), 0.0, 1.0);
}

double SpanPlot::timeAt(double pixel) const {
    const double duration = bounds_.high.x - bounds_.low.x;
    return nearestMultiple(bounds_.low.x + duration * (pixel - area().left()) / area().width(),
                           roundUpNicely(duration / 500));
}

void SpanPlot::paintEvent(QPaintEvent*) {
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), theme.floor);
    if (lines_.empty()) {
        return;
    }
    const QRectF plot = area();
    const int line = fontMetrics().height();
    double legend = plot.left();
    for (const Line& curve : lines_) {
        QPolygonF path;
        for (const Vec2 point : curve.points) {
            path << QPointF(pixelOf(point.x), plot.bottom() - plot.height() * (point.y - bounds_.low.y) /
                                                                  (bounds_.high.y - bounds_.low.y));
        }
        painter.setPen(QPen(curve.color, 1.5, curve.style));
        painter.drawPolyline(path);
        painter.drawLine(QLineF(legend, 2 + line / 2.0, legend + 14, 2 + line / 2.0));
        painter.drawText(QRectF(legend + 18, 2, width(), line), curve.name);
        legend += 30 + fontMetrics().horizontalAdvance(curve.name);
    }
    const double left = pixelOf(span_.from.value_or(-never));
    const double right = pixelOf(span_.to.value_or(never));
    painter.fillRect(QRectF(QPointF(plot.left(), plot.top() - 2), QPointF(left, plot.bottom() + 2)),
                     withAlpha(theme.outside, 200));
    painter.fillRect(QRectF(QPointF(right, plot.top() - 2), QPointF(plot.right(), plot.bottom() + 2)),
                     withAlpha(theme.outside, 200));
    painter.setPen(QPen(theme.accent, 1.5));
    painter.setBrush(theme.accent);
    for (const double end : {left, right}) {
        painter.drawLine(QLineF(end, plot.top(), end, plot.bottom()));
        painter.drawRoundedRect(QRectF(end - 3, plot.center().y() - 12, 6, 24), 3, 3);
    }
    painter.setPen(theme.faintInk);
    const QRectF below(plot.left(), plot.bottom() + 4, plot.width(), line);
    painter.drawText(below, Qt::AlignLeft, shownNumber(bounds_.low.x, 4));
    painter.drawText(below, Qt::AlignHCenter, tr("Time (s): drag to keep only a part"));
    painter.drawText(below, Qt::AlignRight, shownNumber(bounds_.high.x, 4));
    const QRectF beside(0, plot.top() - line / 2.0, plot.left() - 6, plot.height() + line / 2.0);
    const double height = bounds_.high.y - bounds_.low.y;
    const auto label = [height](double place) {
        return shownNumber(nearestMultiple(place, roundUpNicely(height / 200)), 4);
    };
    painter.drawText(beside, Qt::AlignRight | Qt::AlignTop, label(bounds_.high.y));
    painter.drawText(beside, Qt::AlignRight | Qt::AlignBottom, label(bounds_.low.y));
}

std::optional<double> SpanPlot::otherEndIfNear(double pixel) const {
    constexpr double reach = 9;
    const double from = span_.from.value_or(-never);
    const double to = span_.to.value_or(never);
    if (std::abs(pixel - pixelOf(from)) < reach) {
        return to;
    }
    return std::abs(pixel - pixelOf(to)) < reach ? std::optional(from) : std::nullopt;
}

void SpanPlot::mousePressEvent(QMouseEvent* event) {
    if (!lines_.empty()) {
        anchor_ = otherEndIfNear(event->position().x()).value_or(timeAt(event->position().x()));
    }
}

void SpanPlot::mouseMoveEvent(QMouseEvent* event) {
    const double pixel = event->position().x();
    if (lines_.empty() || !event->buttons().testFlag(Qt::LeftButton)) {
        setCursor(!lines_.empty() && otherEndIfNear(pixel) ? Qt::SizeHorCursor : Qt::ArrowCursor);
    } else if (std::abs(pixel - pixelOf(anchor_)) > 4) {
        const double from = std::min(anchor_, timeAt(pixel));
        const double to = std::max(anchor_, timeAt(pixel));
        setSpan({from > bounds_.low.x ? std::optional(from) : std::nullopt,
                 to < bounds_.high.x ? std::optional(to) : std::nullopt});
        emit spanDragged();
    }
}

} // namespace carom
