#include "ui/canvas/force_overlay.h"

#include "core/piecewise/forces.h"
#include "ui/text/number_format.h"
#include "ui/theme/shapes.h"

namespace carom {
namespace {

constexpr std::size_t mostDiagrams = 4;

struct FreeBody {
    Q_DECLARE_TR_FUNCTIONS(FreeBody)
};

QString nameOf(ForceKind kind) {
    switch (kind) {
    case ForceKind::Weight:
        return FreeBody::tr("weight");
    case ForceKind::Normal:
        return FreeBody::tr("normal");
    case ForceKind::Friction:
    case ForceKind::Table:
        return FreeBody::tr("friction");
    case ForceKind::Tension:
        return FreeBody::tr("tension");
    case ForceKind::Spring:
        return FreeBody::tr("spring");
    case ForceKind::Push:
        return FreeBody::tr("push");
    }
    return {};
}

/// A force that stays the same through a run, so that the arrows are seen to grow and shrink against it.
double steadyForceOn(const Ball& ball, const Scene& scene) {
    const double mass = massOf(ball, scene.massLaw);
    double force = mass * std::max(length(scene.gravity), scene.table.friction * scene.table.gravity);
    for (const Link& link : scene.links) {
        if (force == 0 && (link.ball == ball.id || link.other == ball.id)) {
            force = link.stiffness * link.length / 4;
        }
    }
    return force;
}

} // namespace

std::vector<QRectF> drawForces(QPainter& painter, const Picture& picture) {
    constexpr double steadyPixels = 55;
    constexpr double mostPixels = 170;
    const Scene& scene = picture.scene;
    std::vector<BallIndex> balls(picture.handled().begin(), picture.handled().end());
    if (picture.selected().empty() && scene.balls.size() <= mostDiagrams) {
        balls = indexRange(0, scene.balls.size());
    }
    std::erase_if(balls, [&](BallIndex ball) { return !picture.hasForces || picture.isPinned(ball); });
    balls.resize(std::min(balls.size(), mostDiagrams));

    std::vector<std::pair<BallIndex, Force>> forces;
    double perPixel = 0; // N; the same for all, so that a pair of forces looks equal.
    for (const BallIndex ball : balls) {
        perPixel = std::max(perPixel, steadyForceOn(scene.balls[ball], scene) / steadyPixels);
        for (const Force& force : forcesOn(scene, picture.frame, ball)) {
            perPixel = std::max(perPixel, length(force.force) / mostPixels);
            forces.emplace_back(ball, force);
        }
    }
    std::vector<QRectF> labels;
    for (const auto& [ball, force] : forces) {
        const double size = length(force.force);
        if (size <= 1e-7 * perPixel) {
            continue;
        }
        // Friction is drawn where it acts. All else passes through the centre.
        const QPointF tail =
            force.kind == ForceKind::Friction ? picture.view.toView(force.point) : picture.centreOf(ball);
        const QLineF arrow(tail, tail + QPointF(force.force.x, -force.force.y) / perPixel);
        const QColor ink = force.isIndeterminate ? picture.theme.faintInk : picture.theme.force();
        drawEdgedArrow(painter, arrow.p1(), arrow.p2(), ink, picture.theme.floor, 3);
        QLineF clear = arrow;
        clear.setLength(std::max(arrow.length(), force.kind == ForceKind::Friction
                                                     ? 0
                                                     : std::min(picture.radiusOf(ball), mostPixels)));
        const QString text = force.isIndeterminate
                                 ? FreeBody::tr("%1: indeterminate").arg(nameOf(force.kind))
                                 : FreeBody::tr("%1 %2 N").arg(nameOf(force.kind), figureText(size));
        drawTagBeyond(painter, clear, text, ink, picture.theme.plate(), labels);
    }
    return labels;
}

} // namespace carom
