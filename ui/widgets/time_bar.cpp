#include "ui/widgets/time_bar.h"

#include "ui/text/number_format.h"
#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace carom {
namespace {

constexpr double trackY = 11;
constexpr double markReach = 4; ///< px

} // namespace

TimeBar::TimeBar() {
    setAccessibleName(tr("Time bar"));
    setToolTip(tr("Drag to scrub. Click a mark to go to that collision."));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setMinimumWidth(120);
    setMouseTracking(true);
}

void TimeBar::setPlayhead(double time, double horizon) {
    if (horizon != horizon_ || std::lround(xOf(time)) != std::lround(xOf(time_))) {
        update();
    }
    time_ = time;
    horizon_ = horizon;
}

void TimeBar::setMarks(std::vector<CollisionMark> marks) {
    marks_ = std::move(marks);
    update();
}

void TimeBar::setMargins(int left, int right) {
    left_ = left;
    right_ = right;
    update();
}

double TimeBar::xOf(double time) const {
    return left_ + (width() - left_ - right_) * std::min(2.0, time / horizon_);
}

double TimeBar::timeAt(double x) const {
    return std::clamp((x - left_) / (width() - left_ - right_), 0.0, 1.0) * horizon_;
}

const CollisionMark* TimeBar::markNear(double x) const {
    const auto distance = [&](const CollisionMark& mark) {
        return std::abs(xOf(mark.time) - x) + (mark.isPair ? 0 : 1);
    };
    const auto nearest = std::ranges::min_element(marks_, {}, distance);
    return nearest != marks_.end() && distance(*nearest) <= markReach ? &*nearest : nullptr;
}

void TimeBar::drawTrack(QPainter& painter) const {
    const Theme theme = Theme::of(palette());
    const double step =
        roundUpNicely(horizon_ * 4.5 * fontMetrics().height() / std::max(70.0, width() - left_));
    painter.setPen(theme.faintInk);
    for (int k = 0; k * step <= horizon_ * (1 + 1e-9); ++k) {
        const QString label = tr("%1 s").arg(shownNumber(k * step));
        const double labelWidth = fontMetrics().horizontalAdvance(label);
        painter.drawText(
            QPointF(std::max(0.0, std::min(xOf(k * step) - labelWidth / 2, width() - labelWidth)),
                    height() - 3),
            label);
    }
    painter.fillRect(QRectF(left_, trackY - 2, width() - left_ - right_, 4), withAlpha(theme.faintInk, 80));
    painter.fillRect(QRectF(left_, trackY - 2, xOf(time_) - left_, 4), theme.accent);

    std::vector<std::array<bool, 2>> drawn(width());
    for (const CollisionMark& mark : marks_) {
        const auto column = static_cast<int>(xOf(mark.time));
        if (mark.time <= horizon_ && !std::exchange(drawn[column][mark.isPair ? 1 : 0], true)) {
            const int reach = mark.isPair ? 8 : 4;
            const int alpha = (mark.time <= time_ ? 255 : 130) / (marks_.size() > 300 ? 3 : 1);
            painter.fillRect(
                QRect(column, static_cast<int>(trackY) - reach, marks_.size() > 300 ? 1 : 2, 2 * reach),
                withAlpha(mark.isPair ? theme.fault : theme.faintInk, alpha));
        }
    }
}

void TimeBar::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    drawTrack(painter);
    const Theme theme = Theme::of(palette());
    painter.setRenderHint(QPainter::Antialiasing);
    drawCircle(painter, {xOf(time_), trackY}, 6.5, QPen(theme.accent, 2), theme.floor);
}

void TimeBar::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    const double x = event->position().x();
    pressedMarkAt_.reset();
    if (const CollisionMark* mark = markNear(x)) {
        pressedMarkAt_ = x;
        emit collisionChosen(mark->index);
    } else {
        emit timeChosen(timeAt(x));
    }
}

void TimeBar::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    if (!event->buttons().testFlag(Qt::LeftButton)) {
        setCursor(markNear(x) != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
    } else if (!pressedMarkAt_ || std::abs(x - *pressedMarkAt_) > markReach) {
        pressedMarkAt_.reset();
        emit timeChosen(timeAt(x));
    }
}

} // namespace carom
