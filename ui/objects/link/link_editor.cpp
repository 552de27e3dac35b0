#include "ui/objects/link/link_form.h"
#include "ui/objects/link/link_shape.h"
#include "ui/objects/link/link_tool.h"
#include "ui/objects/object_editor.h"
#include "ui/theme/shapes.h"

namespace carom {
namespace {

void drawLink(QPainter& painter, const Picture& picture, const Link& link, const LinkShape& shape,
              const QColor& color) {
    painter.setPen(QPen(withAlpha(color, 110), 1, Qt::DotLine));
    drawClippedPolyline(painter, shape.gap);
    painter.setPen(
        QPen(color, link.kind == LinkKind::Rod ? 5 : 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    drawClippedPolyline(painter, shape.line);
    if (link.kind == LinkKind::Rod) { // Hollow, unlike a barrier.
        painter.setPen(QPen(picture.theme.floor, 2, Qt::SolidLine, Qt::RoundCap));
        drawClippedPolyline(painter, shape.line);
    }
    if (link.other == 0) {
        drawCircle(painter, picture.view.toView(link.anchor), 4, QPen(picture.theme.floor, 1), color);
    }
}

class LinkEditor : public ObjectEditor {
public:
    void paint(QPainter& painter, const Picture& picture) const override {
        const std::vector<Link>& links = picture.scene.links;
        if (links.empty()) {
            return;
        }
        const BallsById balls(picture.scene);
        for (ObjectIndex i = 0; i < links.size(); ++i) {
            const LinkShape shape = shapeOf(links[i], picture, balls);
            drawLink(painter, picture, links[i], shape, picture.inkOf({kindOf<Link>, i}, picture.theme.wall));
            if (picture.scene.view.labels && !shape.line.isEmpty()) {
                const QString name =
                    painter.fontMetrics().elidedText(printable(qt(links[i].name)), Qt::ElideRight, 160);
                const QSizeF size = tagSize(painter, name);
                const QRectF around = shape.line.boundingRect();
                drawTag(painter,
                        shape.middle + (around.width() > around.height() ? QPointF(0, -14 - size.height() / 2)
                                                                         : QPointF(14 + size.width() / 2, 0)),
                        name, picture.theme.faintInk, picture.theme.plate());
            }
        }
    }

    void paintHandles(QPainter& painter, const Picture& picture) const override {
        for (const ObjectIndex index : picture.handled(kindOf<Link>)) {
            KindTable<Link>::forEachPoint(picture.scene.links[index], [&](Vec2 anchor) {
                drawCircle(painter, picture.view.toView(anchor), 5, QPen(picture.theme.accent, 2),
                           picture.theme.floor);
            });
        }
    }

    Hit hitTest(const Picture& picture, QPointF pointer) const override {
        const std::vector<Link>& links = picture.scene.links;
        Hit best;
        if (links.empty()) {
            return best;
        }
        const BallsById balls(picture.scene);
        double bestMiss = hitTolerance;
        for (ObjectIndex i = 0; i < links.size(); ++i) {
            const ObjectRef link{kindOf<Link>, i};
            if (links[i].other == 0 &&
                pixelsBetween(picture.view.toView(links[i].anchor), pointer) <= hitTolerance + 2) {
                return {Hit::Rank::Mark,
                        Hit::Part::Edge,
                        link,
                        Qt::PointingHandCursor,
                        Gesture::tr("Drag to move the fixed end."),
                        grabbing<AnchorGesture>(i)};
            }
            const LinkShape shape = shapeOf(links[i], picture, balls);
            if (const double miss = std::min(pixelsFrom(shape.line, pointer), pixelsFrom(shape.gap, pointer));
                miss <= bestMiss) {
                bestMiss = miss;
                best = {Hit::Rank::Line,   Hit::Part::Body,     link,
                        Qt::SizeAllCursor, PickGesture::hint(), grabbing<MoveLinkGesture>(i)};
            }
        }
        return best;
    }

    std::unique_ptr<Tool> makeTool(Workspace& workspace, CanvasView& canvas) const override {
        return std::make_unique<LinkTool>(workspace, canvas);
    }

    std::unique_ptr<Form> makeForm(Workspace& workspace) const override {
        return std::make_unique<LinkForm>(workspace);
    }
};

} // namespace

const ObjectEditor& editorFor(KindTable<Link> /*table*/) {
    static const LinkEditor editor;
    return editor;
}

} // namespace carom
