#include "ui/panels/inspector/force_view.h"

#include "core/experiment/contact_force.h"
#include "ui/forms/question_fields.h"
#include "ui/text/number_format.h"
#include "ui/text/question_wording.h"
#include "ui/text/wording.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/dialogs.h"

#include <QVBoxLayout>

namespace carom {

ForceView::ForceView(Workspace& workspace)
    : workspace_(workspace), way_(new ChoiceBox(tr("What is known of the contact"))),
      size_(new QuantityField(
          "contactSize", tr("How long it lasts or how far it crushes, such as 5 ms or 20 cm"), workspace)),
      force_(wrappingLabel("meanForce")), details_(wrappingLabel("forceDetails")),
      chart_(new Chart({}, tr("Force (N)"))) {
    way_->setObjectName("contactWay");
    way_->addItems({tr("If it lasts"), tr("If it crushes")});
    size_->setMayBeEmpty(QStringLiteral("?"));
    chart_->setObjectName("contactChart");
    chart_->setFixedHeight(9 * fontMetrics().height());
    chart_->hide();
    force_->setMinimumWidth(60);
    auto* row = new QHBoxLayout;
    row->addWidget(way_);
    row->addWidget(size_);
    row->addWidget(force_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(row);
    layout->addWidget(details_);
    layout->addWidget(chart_);

    connect(size_, &QuantityField::edited, this, &ForceView::enter);
    connect(way_, &QComboBox::activated, this, [this] {
        const ContactSize& contact = workspace_.scene().contact;
        if (asksForCrush() ? !contact.crush : !contact.time) {
            size_->setValue(std::nullopt);
            enter();
        }
        size_->setFocus();
    });
}

bool ForceView::asksForCrush() const {
    return way_->currentIndex() == 1;
}

void ForceView::enter() {
    ContactSize contact;
    (asksForCrush() ? contact.crush : contact.time) = size_->value();
    workspace_.editSettings(tr("Set the Contact"),
                            [&](SceneSettings& settings) { settings.contact = contact; });
    if (collision_) {
        showCollision(*collision_);
    }
}

void ForceView::showCollision(const Collision& collision) {
    constexpr double standardGravity = 9.81;
    collision_ = collision;
    const Scene& scene = workspace_.scene();
    if (scene.contact != ContactSize{}) {
        way_->setCurrentIndex(scene.contact.crush ? 1 : 0);
    }
    const Quantity quantity = asksForCrush() ? Quantity::Length : Quantity::Time;
    size_->setQuantity(quantity);
    size_->setValue(asksForCrush() ? scene.contact.crush : scene.contact.time);
    if (auto* field = qobject_cast<QLineEdit*>(size_->focusProxy());
        field->contextMenuPolicy() != Qt::CustomContextMenu) {
        offerExperiments(field, workspace_,
                         [this] { return asksForCrush() ? "contact.crush" : "contact.time"; });
    }

    const std::optional<SteadyForce> force = contactForceOf(collision, scene.contact);
    force_->setForegroundRole(force ? QPalette::WindowText : QPalette::PlaceholderText);
    force_->setText(
        force ? tr("the mean force is %1.").arg(QuestionWording::result(force->meanForce, Quantity::Force))
              : tr("what is the force?"));
    details_->setVisible(force.has_value());
    chart_->setVisible(force.has_value());
    if (!force) {
        return;
    }
    QStringList lines;
    if (scene.contact.crush) {
        lines
            << tr("At a steady force it lasts %1.").arg(QuestionWording::result(force->time, Quantity::Time));
    }
    for (const CollisionSide* side : {&collision.a, &collision.b}) {
        if (const double change = length(side->after - side->before); change > 0) {
            const bool slows = dot(side->after - side->before, side->before) < 0;
            lines << (slows ? tr("%1 decelerates at %2 g.") : tr("%1 accelerates at %2 g."))
                         .arg(Wording::subject(scene, side->ball),
                              figureText(change / force->time / standardGravity));
        }
    }
    details_->setText(lines.join(' '));

    const bool isBrief = force->time < 1;
    const double end = force->time * (isBrief ? 1000 : 1);
    const double edge = 1e-6 * end;
    chart_->plot({{.name = tr("area = impulse = %1")
                               .arg(QuestionWording::result(wholeImpulse(collision), Quantity::Impulse)),
                   .points = {{-end, 0},
                              {-edge, 0},
                              {0, force->meanForce},
                              {end, force->meanForce},
                              {end + edge, 0},
                              {2 * end, 0}},
                   .color = Theme::of(palette()).accent,
                   .shape = Curve::Shape::Area}},
                 PlotFrame{{isBrief ? tr("Time (ms)") : tr("Time (s)"), -0.3 * end, 1.3 * end}});
}

} // namespace carom
