#include "ui/forms/mass_sliders.h"

#include "ui/text/wording.h"
#include "ui/theme/theme.h"
#include "ui/widgets/dialogs.h"

#include <QHBoxLayout>

namespace carom {

MassSliders::MassSliders(Workspace& workspace) : workspace_(workspace) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 2, 12, 4);
    QLabel* lead = plainLabel(tr("Try other masses"));
    lead->setForegroundRole(QPalette::PlaceholderText);
    row->addWidget(lead);
    for (Part& part : parts_) {
        const bool isFirst = &part == &parts_.front();
        part.name = plainLabel(isFirst ? QStringLiteral("m₁") : QStringLiteral("m₂"));
        part.slider = new ValueSlider(part.name->text(), SliderScale::around);
        part.slider->setObjectName(isFirst ? "firstMassSlider" : "secondMassSlider");
        row->addSpacing(4);
        row->addWidget(part.name);
        row->addWidget(part.slider, 1);
        connect(part.slider, &QSlider::sliderPressed, this,
                [this] { workspace_.beginDrag(tr("Set Mass"), EditOf::Start); });
        connect(part.slider, &ValueSlider::slid, this, [this, &part](double mass) { slide(part, mass); });
        connect(part.slider, &QSlider::sliderReleased, &workspace, &Workspace::commitDrag);
    }
    hide();
}

void MassSliders::offerFor(const std::optional<Collision>& collision) {
    if (parts_[0].slider->isSliderDown() || parts_[1].slider->isSliderDown()) {
        return;
    }
    const Scene& scene = workspace_.scene();
    const bool isOffered = collision && collision->isPair() && !scene.balls[collision->b.ball].pinned &&
                           !workspace_.isRecording();
    setVisible(isOffered);
    for (std::size_t k = 0; isOffered && k < parts_.size(); ++k) {
        Part& part = parts_[k];
        const BallIndex index = (k == 0 ? collision->a : collision->b).ball;
        if (std::exchange(part.ball, index) != index) {
            part.slider->forgetScale();
        }
        QPalette colored;
        colored.setColor(QPalette::WindowText,
                         Theme::of(palette()).inkFrom(toQColor(scene.balls[index].color)));
        colored.setColor(QPalette::Highlight, toQColor(scene.balls[index].color).rgb());
        part.name->setPalette(colored);
        part.slider->setPalette(colored);
        part.slider->setToolTip(plainToolTip(tr("The mass of %1").arg(Wording::subject(scene, index))));
        part.slider->showValue(massOf(scene.balls[index], scene.massLaw));
    }
}

void MassSliders::slide(const Part& part, double mass) {
    // Another scene may have been opened by a key in mid-drag, which ends it.
    if (workspace_.isDragging()) {
        Ball ball = workspace_.scene().balls[part.ball];
        ball.mass = mass;
        workspace_.previewDrag(editOf(replacing(part.ball, std::move(ball))));
    }
}

} // namespace carom
