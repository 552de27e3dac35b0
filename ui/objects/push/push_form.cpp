#include "ui/objects/push/push_form.h"

#include "ui/widgets/choice_box.h"

#include <QAbstractItemView>

namespace carom {

PushForm::PushForm(Workspace& workspace) : ObjectForm(workspace, false) {
    addHeading("pushName");
    // Adding zero turns -0 into 0.
    const auto resize = [](Push& push, double size) {
        push.impulse = direction(push.impulse) * size + Vec2{};
    };
    addNumber({.key = "pushImpulse",
               .label = tr("Impulse"),
               .hint = tr("All the momentum that it gives"),
               .quantity = Quantity::Impulse,
               .undoName = tr("Set Impulse"),
               .read = [](const Push& push) { return length(push.impulse); },
               .write = resize,
               .slider = [](double size) { return SliderScale::upTo(size > 0 ? 2.5 * size : 10); }});
    addNumber({.key = "pushDirection",
               .label = tr("Direction"),
               .hint = tr("Direction, anticlockwise from the x axis"),
               .quantity = Quantity::Angle,
               .undoName = tr("Set Direction"),
               .read = [](const Push& push) { return degreesOf(push.impulse); },
               .write =
                   [](Push& push, double degrees) {
                       push.impulse = unitAtDegrees(degrees) * length(push.impulse) + Vec2{};
                   },
               .slider =
                   [](double) {
                       return SliderScale{-180, 180, 1, 15};
                   }});
    showOnlyIf([this] { return !workspace_.scene().view.oneDimensional; });
    for (const auto& [key, name] : {std::pair("time", "pushTime"), {"duration", "pushDuration"}}) {
        Number number = numberOf(propertyOf(key));
        number.key = name;
        number.slider = [this](double value) {
            return SliderScale::upTo(std::max(1.5 * value, workspace_.readings().horizon() / 2));
        };
        markAsShown(key);
        addNumber(number);
    }
    addNumber(
        {.key = "pushForce",
         .label = tr("Force"),
         .hint = tr("The impulse over the duration"),
         .quantity = Quantity::Force,
         .undoName = tr("Set Impulse"),
         .read =
             [](const Push& push) { return push.duration > 0 ? length(push.impulse) / push.duration : 0; },
         .write = [resize](Push& push, double force) { resize(push, force * push.duration); }});
    showOnlyIf(
        [this] { return std::ranges::all_of(owners_, [](const Push* push) { return push->duration > 0; }); });
    addAgainst();
    beginFold("impulseFold", tr("Components"));
    addRemaining(Table::properties());
}

void PushForm::addAgainst() {
    auto* box = new ChoiceBox(tr("Against"));
    box->setObjectName("pushAgainst");
    box->setToolTip(tr("The ball that gets the opposite impulse, as when two skaters push apart"));
    box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    addRow(tr("Against"), {box});
    connect(box, &QComboBox::activated, this, [=, this] {
        edit(tr("Set What a Push Is Against"),
             [id = box->currentData().toULongLong()](Push& push) { push.against = id; });
    });
    onRefresh([=, this] {
        if (box->view()->isVisible()) {
            return;
        }
        const Scene& scene = workspace_.scene();
        box->clear();
        box->addItem(tr("nothing: it comes from outside"), 0ULL);
        for (BallIndex i = 0; i < scene.balls.size(); ++i) {
            if (std::ranges::find(owners_, scene.balls[i].id, &Push::ball) == owners_.end()) {
                box->addItem(Wording::subject(scene, i), qulonglong{scene.balls[i].id});
            }
        }
        const auto against = shared([](const Push& push) { return push.against; });
        box->setCurrentIndex(against ? box->findData(qulonglong{*against}) : -1);
    });
}

} // namespace carom
