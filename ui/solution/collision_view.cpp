#include "ui/solution/collision_view.h"

#include "ui/solution/collision_page.h"
#include "ui/solution/worked_solution.h"

#include <QApplication>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QMenu>

namespace carom {

CollisionView::CollisionView(const Workspace& workspace) : workspace_(workspace) {
    setAccessibleName(tr("Collision"));
    setMinimumWidth(200);
    hide();
}

std::optional<Collision> CollisionView::inspected() const {
    const std::uint64_t index = workspace_.readings().inspectedIndex();
    const std::vector<Collision> event = workspace_.readings().inspectedEvent();
    return event.empty()
               ? std::nullopt
               : std::optional(withMoverFirst(event[static_cast<std::size_t>(index - event.front().index)],
                                              workspace_.scene()));
}

std::optional<Collision> CollisionView::refresh() {
    const std::optional<Collision> collision = inspected();
    summary_ = collision ? summarise(*collision, workspace_.scene(),
                                     provenanceOf(workspace_.playback().run(), *collision),
                                     workspace_.referenceFrame())
                         : CollisionSummary();
    setAccessibleDescription(summary_.plainText());
    setVisible(collision.has_value());
    fitHeight();
    update();
    return collision;
}

void CollisionView::copy() const {
    constexpr int digits = 10;
    if (const std::optional<Collision> collision = inspected()) {
        const Scene& scene = workspace_.scene();
        const Provenance provenance = provenanceOf(workspace_.playback().run(), *collision);
        QStringList lines{
            summarise(*collision, scene, provenance, workspace_.referenceFrame(), digits).plainText()};
        if (provenance != Provenance::Measured) {
            const CollisionAnalysis analysis = analyse(*collision, scene, workspace_.referenceFrame());
            const WorkedSolution solution(*collision, analysis, scene, provenance == Provenance::Inexact,
                                          digits);
            lines << QString() << solution.steps() << solution.balances();
        }
        QApplication::clipboard()->setText(lines.join('\n'));
    }
}

void CollisionView::paintEvent(QPaintEvent*) {
    if (!summary_.bodies.empty()) {
        QPainter painter(this);
        drawCollisionPage(painter, summary_, width(), Theme::of(palette()));
    }
}

void CollisionView::resizeEvent(QResizeEvent*) {
    fitHeight();
}

void CollisionView::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Copy as Text"), this, &CollisionView::copy);
    menu->addActions(actions());
    menu->popup(event->globalPos());
}

void CollisionView::fitHeight() {
    if (!summary_.bodies.empty()) {
        setFixedHeight(qCeil(heightOfCollisionPage(summary_, width(), font())) + 2);
    }
}

} // namespace carom
