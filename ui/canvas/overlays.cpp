#include "ui/canvas/overlays.h"

#include "core/physics/totals.h"
#include "ui/canvas/ball_painter.h"
#include "ui/canvas/collision_overlay.h"
#include "ui/canvas/finding_overlay.h"
#include "ui/canvas/fixture_painter.h"
#include "ui/canvas/material_marks.h"
#include "ui/style/number_format.h"
#include "ui/style/shapes.h"
#include "ui/style/wording.h"

#include <functional>

namespace carom {
namespace {

class Overlays {
    Q_DECLARE_TR_FUNCTIONS(Overlays)

public:
    Overlays(QPainter& painter, const Picture& picture)
        : painter_(painter), picture_(picture), theme_(picture.theme), plate_(withAlpha(theme_.floor, 215)) {}

    void draw() {
        // From the bottom up. A layer with no switch is always drawn, and asks the picture what to show.
        constexpr auto layers = std::to_array<std::pair<bool ViewSettings::*, void (Overlays::*)()>>({
            {nullptr, &Overlays::drawFixtures},
            {nullptr, &Overlays::drawMaterials},
            {&ViewSettings::trails, &Overlays::drawTrails},
            {&ViewSettings::lookAhead, &Overlays::drawPathsAhead},
            {&ViewSettings::momentumArrows, &Overlays::drawMomentumArrows},
            {nullptr, &Overlays::drawVelocityArrows},
            {nullptr, &Overlays::drawContacts},
            {nullptr, &Overlays::drawLabels},
            {&ViewSettings::centreOfMass, &Overlays::drawCentreOfMass},
            {nullptr, &Overlays::drawFaults},
            {nullptr, &Overlays::drawHandles},
            {&ViewSettings::colorBySpeed, &Overlays::drawSpeedLegend},
            {nullptr, &Overlays::drawCaption},
        });
        for (const auto& [isOn, paint] : layers) {
            if (isOn == nullptr || picture_.scene.view.*isOn) {
                (this->*paint)();
            }
        }
    }

private:
    void drawFixtures() {
        drawBarrierMarks(painter_, picture_);
        drawGravity(painter_, picture_);
    }
    void drawMaterials() { drawMaterialMarks(painter_, picture_); }
    void drawContacts() { drawEvent(painter_, picture_); }
    void drawFaults() {
        drawTicks(painter_, picture_);
        drawFindings(painter_, picture_);
    }
    void drawTrails() {
        for (const BallPath& path : picture_.outlineTrails) {
            drawPath(path, Qt::DotLine);
        }
        std::ranges::for_each(picture_.trails,
                              [this](const BallPath& path) { drawPath(path, Qt::SolidLine); });
    }
    void drawPathsAhead() {
        std::ranges::for_each(picture_.pathsAhead, std::bind_front(&Overlays::drawPathAhead, this));
    }
    void drawLabels() { std::ranges::for_each(detailed(), std::bind_front(&Overlays::drawLabelsOf, this)); }

    void drawCaption() {
        if (!picture_.caption.isEmpty()) {
            const double y = picture_.coveredTop + 2 + tagSize(painter_, picture_.caption).height() / 2;
            drawTag(painter_, {picture_.view.size.width() / 2, y}, picture_.caption, theme_.ink, plate_);
        }
    }

    std::span<const BallIndex> detailed() const { return picture_.few ? *picture_.few : picture_.handled(); }

    QColor pathColor(BallIndex ball) const {
        const QColor own = withAlpha(toQColor(picture_.scene.balls[ball].color), 255);
        return !picture_.few || std::abs(own.lightness() - theme_.floor.lightness()) < 40 ? theme_.ink : own;
    }

    void drawPath(const BallPath& ballPath, Qt::PenStyle style) {
        const std::vector<Vec2>& corners = ballPath.path.corners;
        painter_.setPen(QPen(pathColor(ballPath.ball), 1.5, style, Qt::RoundCap));
        QPointF from = picture_.view.toView(corners.front());
        for (const Vec2& corner : corners) {
            const QPointF to = picture_.view.toView(corner);
            // Each piece starts the pattern again, so short ones would run together into a solid line.
            if (pixelsBetween(from, to) >= (style == Qt::SolidLine || &corner == &corners.back() ? 0.5 : 4)) {
                drawClippedLine(painter_, std::exchange(from, to), to);
            }
        }
    }

    void drawPathAhead(const BallPath& ahead) {
        drawPath(ahead, Qt::DotLine);
        QColor color = pathColor(ahead.ball);
        for (const Collision& contact : ahead.path.contacts) {
            drawCircle(painter_,
                       picture_.view.toView((contact.a.ball == ahead.ball ? contact.a : contact.b).position),
                       picture_.radiusOf(ahead.ball), QPen(color, 1.5, Qt::DashLine));
            drawCircle(painter_, picture_.view.toView(contact.point), 3.5, QPen(theme_.floor, 1), theme_.ink);
            color.setAlpha(color.alpha() * 2 / 3);
        }
    }

    void drawVelocityArrows() {
        const double width = detailed().size() > 30 ? 1.2 : 2;
        for (const BallIndex ball : picture_.arrowed()) {
            if (std::ranges::none_of(picture_.event,
                                     [ball](const Collision& c) { return c.involves(ball); })) {
                const QPointF centre = picture_.centreOf(ball);
                drawArrow(painter_, centre, centre + picture_.arrowOf(picture_.frame.balls[ball].velocity),
                          theme_.ink, width);
            }
        }
    }

    void drawMomentumArrows() {
        for (const BallIndex ball : detailed()) {
            const double weight =
                massOf(picture_.scene.balls[ball], picture_.scene.massLaw) / picture_.scales.typicalMass;
            const QPointF centre = picture_.centreOf(ball);
            drawArrow(painter_, centre,
                      centre + picture_.arrowOf(picture_.frame.balls[ball].velocity * weight),
                      withAlpha(theme_.guide, 170), 5);
        }
    }

    void drawLabelsOf(BallIndex ball) {
        const Scene& scene = picture_.scene;
        const QPointF centre = picture_.centreOf(ball);
        const double radius = picture_.radiusOf(ball);
        const QFontMetricsF metrics(painter_.font());
        const bool atFault = std::ranges::binary_search(picture_.atFault, ball);
        const bool roomy = detailed().size() <= 12;
        const Vec2 velocity = picture_.frame.balls[ball].velocity;
        if (atFault || (scene.view.labels && (roomy || radius >= 8))) {
            const QString label =
                metrics.elidedText(printable(Wording::ball(scene, ball)), Qt::ElideRight, 160);
            const double width = metrics.horizontalAdvance(label);
            if (width + 4 < 1.7 * radius && radius >= (picture_.isPinned(ball) ? 20 : 8)) {
                // The arrow or the pin is at the centre, so a large ball's label steps aside from it.
                const bool taken =
                    pixelsBetween(picture_.arrowOf(velocity), {}) >= 2 || picture_.isPinned(ball);
                const double aside =
                    radius >= 20 && taken ? (velocity.y > 0 ? 0.42 : -0.42) * std::min(radius, 30.0) : 0;
                const QColor fill = fillOf(picture_, ball);
                const QColor ink =
                    fill.alpha() < 150 ? theme_.ink : (qGray(fill.rgb()) > 135 ? Qt::black : Qt::white);
                painter_.setPen(ink);
                painter_.drawText(centre + QPointF(-width / 2, metrics.capHeight() / 2 + aside), label);
            } else if (roomy || atFault) {
                drawTag(painter_, centre - QPointF(0, radius + metrics.height() * 0.8), label,
                        atFault ? theme_.fault : theme_.ink, plate_);
            }
        }
        if (scene.view.values && (roomy || radius >= 20)) {
            const double mass = massOf(scene.balls[ball], scene.massLaw);
            drawValues(centre, radius,
                       tr("%1 kg, %2 m/s\n%3 kg·m/s")
                           .arg(numberText(mass, 4),
                                numberText(length(velocity), 4, picture_.scales.topSpeed),
                                numberText(length(mass * velocity), 4, mass * picture_.scales.topSpeed)));
        }
    }

    /// Below the ball, and lower still if a neighbour's values are there.
    void drawValues(QPointF centre, double radius, const QString& text) {
        QRectF place(QPointF(), tagSize(painter_, text) + QSizeF(0, 1));
        place.moveCenter(centre + QPointF(0, radius + 4 + place.height() / 2));
        const auto covers = [&place](const QRectF& other) { return other.intersects(place); };
        for (int tries = 0; tries < 2; ++tries) {
            if (const auto other = std::ranges::find_if(valuePlaces_, covers); other != valuePlaces_.end()) {
                place.moveTop(other->bottom() + 1);
            }
        }
        valuePlaces_.push_back(place);
        drawTag(painter_, place.center(), text, theme_.ink, plate_);
    }

    void drawCentreOfMass() {
        const Totals totals = totalsOf(picture_.scene, picture_.frame);
        const QPointF centre = picture_.view.toView(totals.centreOfMass);
        if (totals.mass == 0) {
            return;
        }
        drawArrow(painter_, centre, centre + picture_.arrowOf(totals.momentum / totals.mass), theme_.faintInk,
                  1.5);
        if (picture_.view.rect().contains(centre)) {
            drawCircle(painter_, centre, 7, QPen(theme_.ink, 1.2), theme_.floor);
            painter_.setBrush(theme_.ink);
            for (const int degrees : {0, 180}) {
                painter_.drawPie(QRectF(centre - QPointF(7, 7), QSizeF(14, 14)), degrees * 16, 90 * 16);
            }
        }
    }

    void drawHandles() {
        for (const BallIndex ball : picture_.handled()) {
            if (picture_.isPinned(ball)) {
                continue;
            }
            const QPointF handle = picture_.velocityHandleOf(ball);
            if (handle != picture_.centreOf(ball) + picture_.arrowOf(picture_.frame.balls[ball].velocity)) {
                painter_.setPen(QPen(theme_.accent, 1.5, Qt::DotLine));
                drawClippedLine(painter_, handle - QPointF(14, 0), handle);
            }
            drawCircle(painter_, handle, 5.5, QPen(theme_.accent, 2), withAlpha(theme_.floor, 150));
        }
    }

    void drawSpeedLegend() {
        const QFontMetricsF metrics(painter_.font());
        const QRectF bar(picture_.view.size.width() - 166, picture_.coveredTop + 14, 150, 10);
        painter_.setPen(QPen(theme_.grid, 1));
        painter_.setBrush(withAlpha(theme_.floor, 235));
        painter_.drawRoundedRect(bar.adjusted(-8, -8, 8, metrics.height() + 6), 4, 4);
        QLinearGradient ramp(bar.topLeft(), bar.topRight());
        for (int stop = 0; stop <= 4; ++stop) {
            ramp.setColorAt(stop / 4.0, speedColor(stop / 4.0));
        }
        painter_.fillRect(bar, ramp);
        painter_.setPen(theme_.ink);
        const QRectF line(bar.bottomLeft() + QPointF(0, 2), QSizeF(bar.width(), metrics.height()));
        painter_.drawText(line, Qt::AlignLeft, numberText(0));
        painter_.drawText(line, Qt::AlignRight,
                          tr("%1 m/s or more").arg(numberText(picture_.scales.topSpeed)));
    }

    QPainter& painter_;
    const Picture& picture_;
    const Theme& theme_;
    QColor plate_;
    std::vector<QRectF> valuePlaces_;
};

} // namespace

void drawOverlays(QPainter& painter, const Picture& picture) {
    Overlays(painter, picture).draw();
}

} // namespace carom
