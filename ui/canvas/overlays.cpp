#include "ui/canvas/overlays.h"

#include "core/physics/totals.h"
#include "ui/canvas/arrow_key.h"
#include "ui/canvas/ball_labels.h"
#include "ui/canvas/ball_painter.h"
#include "ui/canvas/collision_overlay.h"
#include "ui/canvas/finding_overlay.h"
#include "ui/canvas/fixture_painter.h"
#include "ui/canvas/force_overlay.h"
#include "ui/canvas/material_marks.h"
#include "ui/objects/object_editor.h"
#include "ui/text/number_format.h"
#include "ui/theme/shapes.h"

#include <functional>

namespace carom {
namespace {

class Overlays {
    Q_DECLARE_TR_FUNCTIONS(Overlays)

public:
    Overlays(QPainter& painter, const Picture& picture)
        : painter_(painter), picture_(picture), theme_(picture.theme) {}

    void draw() {
        // From the bottom up. A layer with no switch is always drawn, and asks the picture what to show.
        constexpr auto layers = std::to_array<std::pair<bool ViewSettings::*, void (Overlays::*)()>>({
            {nullptr, &Overlays::drawFixtures},
            {nullptr, &Overlays::drawMaterials},
            {&ViewSettings::trails, &Overlays::drawTrails},
            {&ViewSettings::lookAhead, &Overlays::drawPathsAhead},
            {&ViewSettings::momentumArrows, &Overlays::drawMomentumArrows},
            {nullptr, &Overlays::drawVelocityArrows},
            {&ViewSettings::forces, &Overlays::drawFreeBodies},
            {nullptr, &Overlays::drawContacts},
            {nullptr, &Overlays::drawKey},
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
        forEachEditor([this](const ObjectEditor& editor) { editor.paint(painter_, picture_); });
        taken_.push_back(drawGravity(painter_, picture_));
    }
    void drawMaterials() { drawMaterialMarks(painter_, picture_); }
    void drawContacts() { std::ranges::copy(drawEvent(painter_, picture_), std::back_inserter(taken_)); }
    void drawFreeBodies() { std::ranges::copy(drawForces(painter_, picture_), std::back_inserter(taken_)); }
    void drawKey() { taken_.push_back(drawArrowKey(painter_, picture_)); }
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
    void drawLabels() { drawBallLabels(painter_, picture_, taken_); }

    void drawCaption() {
        if (!picture_.caption.isEmpty()) {
            const double y = picture_.coveredTop + 2 + tagSize(painter_, picture_.caption).height() / 2;
            drawTag(painter_, {picture_.view.size.width() / 2, y}, picture_.caption, theme_.ink,
                    theme_.plate());
        }
    }

    QColor pathColor(BallIndex ball) const {
        const QColor own = withAlpha(toQColor(picture_.scene.balls[ball].color), 255);
        return !picture_.few || theme_.isLostOnFloor(own) ? theme_.ink : own;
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
        const bool many = picture_.detailed().size() > 30;
        for (const BallIndex ball : picture_.arrowed()) {
            if (std::ranges::none_of(picture_.event,
                                     [ball](const Collision& c) { return c.involves(ball); })) {
                const QPointF centre = picture_.centreOf(ball);
                // Among many, only where it is needed: an edge doubles the cost.
                const bool edged =
                    !many || std::abs(qGray(fillOf(picture_, ball).rgb()) - qGray(theme_.ink.rgb())) < 90;
                drawEdgedArrow(painter_, centre,
                               centre + picture_.arrowOf(picture_.frame.balls[ball].velocity), theme_.ink,
                               edged ? theme_.floor : Qt::transparent, many ? 1.2 : 2);
            }
        }
    }

    void drawMomentumArrows() {
        for (const BallIndex ball : picture_.detailed()) {
            const double weight =
                massOf(picture_.scene.balls[ball], picture_.scene.massLaw) / picture_.scales.typicalMass;
            const QPointF centre = picture_.centreOf(ball);
            drawEdgedArrow(painter_, centre,
                           centre + picture_.arrowOf(picture_.frame.balls[ball].velocity * weight),
                           withAlpha(theme_.guide, 200), theme_.floor, 7);
        }
    }

    void drawCentreOfMass() {
        const Totals totals = totalsOf(picture_.scene, picture_.frame);
        const QPointF centre = picture_.view.toView(totals.centreOfMass);
        if (totals.mass == 0 ||
            (picture_.audit != nullptr && !picture_.audit->replay->recording.hasAllAt(picture_.frame.time))) {
            return;
        }
        drawEdgedArrow(painter_, centre, centre + picture_.arrowOf(totals.momentum / totals.mass),
                       theme_.faintInk, theme_.floor, 1.5);
        if (picture_.view.rect().contains(centre)) {
            drawCircle(painter_, centre, 7, QPen(theme_.ink, 1.2), theme_.floor);
            painter_.setBrush(theme_.ink);
            for (const int degrees : {0, 180}) {
                painter_.drawPie(QRectF(centre - QPointF(7, 7), QSizeF(14, 14)), degrees * 16, 90 * 16);
            }
        }
    }

    void drawHandles() {
        forEachEditor([this](const ObjectEditor& editor) { editor.paintHandles(painter_, picture_); });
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
        painter_.drawText(line, Qt::AlignLeft, shownNumber(0));
        painter_.drawText(line, Qt::AlignRight,
                          tr("%1 m/s or more").arg(shownNumber(picture_.scales.topSpeed)));
    }

    QPainter& painter_;
    const Picture& picture_;
    const Theme& theme_;
    std::vector<QRectF> taken_; ///< Where labels must not go.
};

} // namespace

void drawOverlays(QPainter& painter, const Picture& picture) {
    Overlays(painter, picture).draw();
}

} // namespace carom
