#include "ui/panels/board/board_panel.h"

#include "ui/forms/mass_sliders.h"
#include "ui/solution/collision_view.h"
#include "ui/text/wording.h"
#include "ui/widgets/dialogs.h"

#include <QVBoxLayout>

namespace carom {

BoardPanel::BoardPanel(Workspace& workspace)
    : Panel(workspace), heading_(wrappingLabel("boardHeading")), lines_(wrappingLabel("boardLines")),
      page_(new CollisionView(workspace)), masses_(new MassSliders(workspace)) {
    page_->setObjectName("boardPage");
    QFont bold;
    bold.setBold(true);
    heading_->setFont(bold);
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(12, 4, 12, 0);
    for (QWidget* part : std::initializer_list<QWidget*>{heading_, lines_, page_}) {
        part->setMinimumWidth(100);
        column->addWidget(part);
    }
    column->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scrolling(content), 1);
    layout->addWidget(masses_);
}

void BoardPanel::refresh() {
    const std::optional<Collision> collision = page_->refresh();
    const bool hasCollision = collision.has_value();
    masses_->offerFor(collision);
    heading_->setVisible(!hasCollision);
    lines_->setVisible(!hasCollision);
    if (!hasCollision) {
        showGivens();
    }
}

void BoardPanel::showGivens() {
    constexpr std::size_t mostBalls = 6;
    const Scene& scene = workspace_.scene();
    heading_->setText(workspace_.playback().isPredicting() ? tr("What will happen?")
                                                           : tr("No collision yet"));
    QStringList lines;
    for (BallIndex i = 0; i < scene.balls.size() && scene.balls.size() <= mostBalls; ++i) {
        const Ball ball = workspace_.ballOnScreen(i);
        const QString name = Wording::subject(scene, i);
        const QString mass = shownNumber(massOf(ball, scene.massLaw), 4);
        if (ball.pinned) {
            lines << tr("%1: pinned").arg(name);
        } else if (ball.velocity == Vec2{}) {
            lines << tr("%1: %2 kg, at rest").arg(name, mass);
        } else {
            lines << (scene.view.oneDimensional
                          ? tr("%1: %2 kg at %3 m/s").arg(name, mass, signedFigure(ball.velocity.x))
                          : tr("%1: %2 kg at %3 m/s, %4")
                                .arg(name, mass, figureText(length(ball.velocity)),
                                     directionText(ball.velocity)));
        }
    }
    lines << (scene.sticking ? tr("Balls that meet stick together.")
                             : tr("Restitution: %1").arg(shownNumber(scene.restitution.balls, 4)))
          << QString() << tr("Space plays, and ] goes to the next collision.");
    lines_->setText(lines.join('\n'));
}

} // namespace carom
