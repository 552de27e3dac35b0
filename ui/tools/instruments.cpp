#include "ui/tools/instruments.h"

#include "core/physics/boundaries.h"
#include "ui/text/number_format.h"
#include "ui/theme/shapes.h"

namespace carom {
namespace {

constexpr double rulerWidth = 16; ///< px
constexpr double dialRadius = 64; ///< px

QPointF inPixels(Vec2 way) {
    return {way.x, -way.y};
}

/// Anticlockwise from `a` to `b`, -180 to 180.
double degreesBetween(Vec2 a, Vec2 b) {
    return degreesOf({dot(a, b), cross(a, b)});
}

/// To a ball's centre or a point of contact; for an arm about a `vertex`, also to the way that a ball goes;
/// else as a barrier's end would.
Snapped snapMeasuringPoint(const Picture& picture, Vec2 wanted, std::optional<Vec2> other, bool isArm) {
    const SnapContext context = snapContextOf(picture, {});
    std::vector<Vec2> marks;
    for (const BallIndex ball : picture.detailed()) {
        const BallState& state = picture.frame.balls[ball];
        marks.push_back(state.position);
        if (isArm && state.velocity != Vec2{}) {
            marks.push_back(*other + direction(state.velocity) * length(wanted - *other));
        }
    }
    for (const Collision& collision : picture.event) {
        marks.push_back(collision.point);
    }
    const auto nearest =
        std::ranges::min_element(marks, {}, [wanted](Vec2 mark) { return length(mark - wanted); });
    if (nearest != marks.end() && length(*nearest - wanted) <= 1.5 * context.tolerance) {
        return {*nearest, {{Guide::Kind::Contact, *nearest, {}}}};
    }
    return snapEnd(context, wanted, picture.scene.view.oneDimensional ? std::nullopt : other);
}

/// Drags one point, or with `movesAll`, the instrument by that point.
class MeasureGesture : public Gesture {
public:
    MeasureGesture(Workspace& workspace, CanvasView& canvas, const Pointer& press,
                   Instruments::Points* points, std::size_t held, bool movesAll)
        : Gesture(workspace, canvas, press), points_(*points), before_(*points), held_(held),
          movesAll_(movesAll) {}

    Feedback drag(const Pointer& pointer) override {
        if (points_.empty()) {
            return {}; // Another scene has been opened.
        }
        Snapped place{before_[held_] + worldAt(pointer) - worldAt(press_), {}};
        if (pointer.snaps) {
            const auto other = movesAll_ ? std::nullopt : std::optional(before_[held_ == 0 ? 1 : 0]);
            place =
                snapMeasuringPoint(canvas_.picture(), place.value, other, !movesAll_ && before_.size() == 3);
        }
        for (std::size_t k = 0; movesAll_ && k < points_.size(); ++k) {
            points_[k] = before_[k] + (place.value - before_[held_]);
        }
        points_[held_] = place.value;
        canvas_.redraw();
        return {std::move(place.guides)};
    }

    void cancel() override {
        points_ = before_;
        canvas_.redraw();
    }

private:
    Instruments::Points& points_;
    Instruments::Points before_;
    std::size_t held_;
    bool movesAll_;
};

} // namespace

void Instruments::setShown(Which which, bool shown) {
    isShown_[which] = shown;
    points_[which].clear();
    canvas_.redraw();
}

Instruments::Points& Instruments::pointsOf(Which which) {
    Points& points = points_[which];
    if (points.empty()) {
        const ViewMapping& view = canvas_.mapping();
        const double step = view.gridStep();
        const QPointF share = which == Ruler ? QPointF(0.25, 0.2) : QPointF(0.62, 0.32);
        const Vec2 near = view.toWorld({share.x() * view.size.width(), share.y() * view.size.height()});
        const Vec2 first{nearestMultiple(near.x, step), nearestMultiple(near.y, step)};
        const double arm = 120 / view.scale;
        points = which == Ruler ? Points{first, first + Vec2{3 * step, 0}}
                                : Points{first, first + Vec2{arm, 0}, first + unitAtDegrees(45) * arm};
    }
    return points;
}

QString Instruments::readingOf(Which which) {
    const Points& points = pointsOf(which);
    if (which == Ruler) {
        return tr("%1 m").arg(shownNumber(length(points[1] - points[0]), 4));
    }
    const double degrees = std::abs(degreesBetween(points[1] - points[0], points[2] - points[0]));
    return shownNumber(nearestMultiple(degrees, 0.1)) + QStringLiteral("°");
}

Hit Instruments::hitTest(const Picture& picture, QPointF pointer) {
    Hit hit;
    const Vec2 at = picture.view.toWorld(pointer);
    for (const Which which : {Ruler, Protractor}) {
        if (!isShown(which)) {
            continue;
        }
        Points& points = pointsOf(which);
        for (std::size_t k = 0; k < points.size(); ++k) {
            const bool isVertex = which == Protractor && k == 0;
            const double reach = which == Ruler ? rulerWidth : hitTolerance;
            if (pixelsBetween(picture.view.toView(points[k]), pointer) <= hitTolerance + 2) {
                return {Hit::Rank::Handle,
                        Hit::Part::Body,
                        {},
                        Qt::PointingHandCursor,
                        tr("Drag to measure. It snaps to centres, contacts and the grid."),
                        grabbing<MeasureGesture>(&points, k, isVertex)};
            }
            if (k > 0 &&
                length(nearestPointOn({.from = points[0], .to = points[k]}, at) - at) * picture.view.scale <=
                    reach) {
                hit = {Hit::Rank::Line,
                       Hit::Part::Body,
                       {},
                       Qt::SizeAllCursor,
                       tr("Drag to move it."),
                       grabbing<MeasureGesture>(&points, std::size_t{0}, true)};
            }
        }
    }
    return hit;
}

void Instruments::draw(QPainter& painter, const Picture& picture) {
    for (const Which which : {Ruler, Protractor}) {
        if (isShown(which)) {
            which == Ruler ? drawRuler(painter, picture) : drawProtractor(painter, picture);
            for (const Vec2 point : pointsOf(which)) {
                drawCircle(painter, picture.view.toView(point), 4.5, QPen(picture.theme.guide, 2),
                           picture.theme.floor);
            }
        }
    }
}

void Instruments::drawRuler(QPainter& painter, const Picture& picture) {
    const Points& ends = pointsOf(Ruler);
    const Theme& theme = picture.theme;
    const QPointF from = picture.view.toView(ends[0]);
    const QPointF to = picture.view.toView(ends[1]);
    const QPointF along = inPixels(direction(ends[1] - ends[0]));
    const QPointF down = QPointF(-along.y(), along.x()) * (along.x() < 0 ? -1 : 1);
    const double span = pixelsBetween(from, to);
    constexpr double longestWithTicks = 1e4; // px
    if (span <= longestWithTicks) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(theme.guide, 40));
        painter.drawPolygon(QPolygonF{from, to, to + down * rulerWidth, from + down * rulerWidth});
        painter.setPen(QPen(theme.guide, 1));
        const double gap = picture.view.gridStep() * picture.view.scale / 10;
        for (int tick = 0; tick * gap <= span + 0.01; ++tick) {
            const QPointF foot = from + along * (tick * gap);
            drawClippedLine(painter, foot, foot + down * (tick % 10 == 0 ? 13 : (tick % 5 == 0 ? 9 : 5)));
        }
    }
    painter.setPen(QPen(theme.guide, 1.5));
    drawClippedLine(painter, from, to);
    const QString reading = readingOf(Ruler);
    const QSizeF tag = tagSize(painter, reading);
    const double clear = rulerWidth + 3 + (tag.width() * std::abs(down.x()) + tag.height() * down.y()) / 2;
    drawTag(painter, (from + to) / 2 + down * clear, reading, theme.floor, theme.guide);
}

void Instruments::drawProtractor(QPainter& painter, const Picture& picture) {
    const Points& points = pointsOf(Protractor);
    const Theme& theme = picture.theme;
    const QPointF vertex = picture.view.toView(points[0]);
    painter.setPen(QPen(theme.guide, 1.5));
    drawClippedLine(painter, vertex, picture.view.toView(points[1]));
    drawClippedLine(painter, vertex, picture.view.toView(points[2]));
    const QRectF dial(vertex - QPointF(dialRadius, dialRadius), QSizeF(2 * dialRadius, 2 * dialRadius));
    if (!dial.intersects(picture.view.rect())) {
        return;
    }
    const double first = degreesOf(points[1] - points[0]);
    const double sweep = degreesBetween(points[1] - points[0], points[2] - points[0]);
    painter.setPen(QPen(theme.guide, 1));
    painter.setBrush(withAlpha(theme.guide, 40));
    painter.drawPie(dial, qRound(16 * first), qRound(16 * sweep));
    for (int degrees = 5; degrees < std::abs(sweep); degrees += 5) {
        const QPointF out = inPixels(unitAtDegrees(first + std::copysign(degrees, sweep)));
        painter.drawLine(vertex + out * dialRadius,
                         vertex + out * (dialRadius - (degrees % 10 == 0 ? 9 : 5)));
    }
    drawTag(painter, vertex + inPixels(unitAtDegrees(first + sweep / 2)) * (dialRadius + 26),
            readingOf(Protractor), theme.floor, theme.guide);
}

} // namespace carom
