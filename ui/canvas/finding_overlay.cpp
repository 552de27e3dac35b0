#include "ui/canvas/finding_overlay.h"

#include "ui/text/wording.h"
#include "ui/theme/shapes.h"

#include <map>

namespace carom {
namespace {

/// Returns the place for its tag.
QPointF drawIncident(QPainter& painter, const Picture& picture, const Incident& incident) {
    const Theme& theme = picture.theme;
    QPointF top(0, never);
    for (const CollisionSide& side : incident.balls) {
        const QPointF centre = picture.view.toView(side.position);
        drawCircle(painter, centre, std::max(3.0, picture.radiusOf(side.ball)), QPen(theme.fault, 2.5));
        drawArrow(painter, centre - picture.arrowOf(side.before), centre, withAlpha(theme.fault, 110), 2.5);
        drawArrow(painter, centre, centre + picture.arrowOf(side.after), theme.fault, 2.5);
        top = {top.x() + centre.x() / static_cast<double>(incident.balls.size()),
               std::min(top.y(), centre.y() - picture.radiusOf(side.ball) - 8)};
    }
    if (incident.balls.size() == 2) {
        const Vec2 a = incident.balls.front().position;
        const Vec2 b = incident.balls.back().position;
        painter.setPen(QPen(theme.fault, 1, Qt::DashLine));
        drawClippedLine(painter, picture.view.toView(a - (b - a)), picture.view.toView(b + (b - a)));
    }
    return top;
}

} // namespace

void drawFindings(QPainter& painter, const Picture& picture) {
    if (picture.audit == nullptr) {
        return;
    }
    const std::size_t frame = picture.audit->replay->recording.frameAt(picture.frame.time);
    std::map<std::pair<BallIndex, BallIndex>, std::pair<QPointF, QStringList>> tags;
    for (const Finding& finding : picture.audit->findings) {
        for (const Incident& incident :
             std::ranges::equal_range(finding.incidents, frame, {}, &Incident::frame)) {
            auto& [place, titles] = tags[{incident.balls.front().ball, incident.balls.back().ball}];
            place = titles.isEmpty() ? drawIncident(painter, picture, incident) : place;
            titles << Wording::catalog(textOf(finding.fault).title);
        }
    }
    for (const auto& [balls, tag] : tags) {
        const QString text = tag.second.join('\n');
        drawTag(painter, tag.first - QPointF(0, tagSize(painter, text).height() / 2), text,
                picture.theme.floor, picture.theme.fault);
    }
}

} // namespace carom
