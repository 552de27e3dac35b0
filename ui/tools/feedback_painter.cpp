#include "ui/tools/feedback_painter.h"

#include "ui/theme/shapes.h"

namespace carom {

void drawFeedback(QPainter& painter, const Picture& picture, const Feedback& feedback, QPointF pointer) {
    const Theme& theme = picture.theme;
    const ViewMapping& view = picture.view;
    if (feedback.ghost) {
        feedback.ghost(painter, picture);
    }
    for (const Guide& guide : feedback.guides) {
        if (guide.kind == Guide::Kind::Contact) {
            drawCircle(painter, view.toView(guide.from), 4.5, QPen(theme.floor, 1.5), theme.guide);
        } else {
            painter.setPen(QPen(theme.guide, 1, Qt::DashLine));
            drawClippedLine(painter, view.toView(guide.from), view.toView(guide.to));
        }
    }
    if (feedback.band) {
        painter.setPen(QPen(theme.accent, 1));
        painter.setBrush(withAlpha(theme.accent, 35));
        painter.drawRect(*feedback.band);
    }
    const QPointF inView(std::clamp(pointer.x(), 0.0, view.size.width()),
                         std::clamp(pointer.y(), 0.0, view.size.height()));
    drawTag(painter, inView + QPointF(30, -28), feedback.readout, theme.floor, withAlpha(theme.ink, 225));
}

} // namespace carom
