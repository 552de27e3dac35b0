#include "ui/panels/momentum/momentum_panel.h"

#include "core/physics/totals.h"
#include "ui/text/number_format.h"
#include "ui/text/wording.h"
#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"
#include "ui/workspace/arrange.h"

namespace carom {

MomentumPanel::MomentumPanel(Workspace& workspace) : Panel(workspace) {
    setAccessibleName(tr("Momentum, tip to tail"));
    setMinimumSize(160, 120);
}

void MomentumPanel::refresh() {
    constexpr std::size_t mostLinks = 20;
    const Scene& scene = workspace_.scene();
    std::vector<BallIndex> balls =
        scene.balls.size() <= mostLinks ? indexRange(0, scene.balls.size()) : workspace_.selection();
    balls.resize(std::min(balls.size(), mostLinks));
    const std::vector<Collision> event = workspace_.playback().run().eventAtPlayhead();
    const Totals totals = workspace_.readings().totals();
    total_ = totals.momentum;
    scale_ = momentumScale(totals);
    chain_.clear();
    before_.clear();
    Vec2 rest = total_;
    for (const BallIndex i : balls) {
        const double mass = massOf(scene.balls[i], scene.massLaw);
        chain_.push_back({Wording::ball(scene, i).left(16), mass * workspace_.frame().balls[i].velocity,
                          withAlpha(toQColor(scene.balls[i].color), 255)});
        rest -= chain_.back().momentum;
        if (!event.empty()) {
            before_.push_back(chain_.back());
            const auto hit = std::ranges::find_if(
                event, [i](const Collision& collision) { return collision.involves(i); });
            if (hit != event.end()) {
                before_.back().momentum = mass * (hit->a.ball == i ? hit->a : hit->b).before;
            }
        }
    }
    if (balls.size() < scene.balls.size()) {
        chain_.push_back(
            {balls.empty() ? tr("all balls") : tr("the rest"), rest, Theme::of(palette()).faintInk});
    }
    update();
}

void MomentumPanel::paintEvent(QPaintEvent*) {
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), theme.floor);
    painter.setPen(theme.ink);
    if (workspace_.playback().run().lacksBallsAt(workspace_.frame().time)) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("A ball is missing from this frame."));
        return;
    }
    painter.drawText(rect().adjusted(8, 4, -8, -4), Qt::AlignBottom | Qt::TextWordWrap,
                     tr("Sum: %1 kg·m/s")
                             .arg(workspace_.scene().view.oneDimensional
                                      ? signedFigure(total_.x, scale_)
                                      : vectorText(total_, shownDigits(), scale_)) +
                         (before_.empty() ? QString() : tr("    Faint: just before")));

    Bounds bounds;
    for (const std::vector<Link>* chain : {&chain_, &before_}) {
        Vec2 tip;
        for (const Link& link : *chain) {
            bounds.include(tip += link.momentum, 0);
        }
    }
    const Vec2 extent = bounds.high - bounds.low;
    if (!(length(extent) > 1e-9 * scale_)) {
        return;
    }
    const double pixels = std::min((width() - 70) / extent.x, (height() - 80) / extent.y);
    const auto at = [&](Vec2 momentum) {
        const Vec2 offset = (momentum - bounds.centre()) * pixels;
        return QPointF(width() / 2.0 + offset.x, height() / 2.0 - 8 - offset.y);
    };
    drawArrow(painter, at({}), at(total_), withAlpha(theme.guide, 90), 7);
    const auto drawChain = [&](const std::vector<Link>& chain, int alpha) {
        Vec2 tail;
        for (const Link& link : chain) {
            const QPointF from = at(tail);
            const QPointF to = at(tail += link.momentum);
            const QColor color = theme.isLostOnFloor(link.color) ? theme.ink : link.color;
            drawArrow(painter, from, to, withAlpha(color, alpha), 2.5);
            if (alpha == 255 && pixelsBetween(from, to) > 20) {
                const QPointF side =
                    QPointF(to.y() - from.y(), from.x() - to.x()) * 14 / pixelsBetween(from, to);
                drawTag(painter, (from + to) / 2 + side, link.label, theme.ink, withAlpha(theme.floor, 200));
            }
        }
    };
    drawChain(before_, 80);
    drawChain(chain_, 255);
    drawCircle(painter, at({}), 3, Qt::NoPen, theme.ink);
}

} // namespace carom
