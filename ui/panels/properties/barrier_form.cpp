#include "ui/panels/properties/barrier_form.h"

#include "ui/text/number_format.h"

namespace carom {

BarrierForm::BarrierForm(Workspace& workspace) : Form(workspace) {
    name_ = addText("barrierName", tr("Name"), tr("Rename"), &Barrier::name, true);
    addProperties(KindTable<Barrier>::properties());
    length_ = addNumber("barrierLength", tr("Length (m)"), tr("Length; the first end stays"),
                        Quantity::Length, tr("Set Length"), [](Barrier& barrier, double size) {
                            barrier.to = barrier.from + direction(barrier.to - barrier.from) * size;
                        });
    slope_ = addNumber("barrierAngle", tr("Angle (°)"), tr("Angle about the first end, anticlockwise from x"),
                       Quantity::Angle, tr("Set Angle"), [](Barrier& barrier, double degrees) {
                           barrier.to =
                               barrier.from + unitAtDegrees(degrees) * length(barrier.to - barrier.from);
                       });
}

void BarrierForm::edit(const QString& undoName, const std::function<void(Barrier&)>& change) {
    workspace_.editSelection(
        undoName, [&change](SceneObjects& objects) { std::ranges::for_each(objects.barriers, change); });
}

void BarrierForm::refresh() {
    const std::vector<ObjectIndex>& selection = workspace_.selectedObjects().of(kindOf<Barrier>);
    setVisible(!selection.empty());
    if (selection.empty()) {
        return;
    }
    const std::vector<Barrier>& all = workspace_.scene().barriers;
    const auto shared = [&](auto read) {
        return sharedBy(selection, [&](ObjectIndex i) { return read(all[i]); });
    };
    setHeading(selection.size() == 1 ? tr("Barrier %1").arg(all[selection.front()].id)
                                     : tr("%L1 barriers").arg(selection.size()));
    name_->showText(shared([](const Barrier& barrier) { return qt(barrier.name); }));
    for (const auto& [property, field] : numbers_) {
        field->setValue(
            shared([row = property](const Barrier& barrier) { return row->number(barrier).value_or(0); }));
    }
    length_->setValue(shared([](const Barrier& barrier) { return length(barrier.to - barrier.from); }));
    slope_->setValue(shared([](const Barrier& barrier) { return degreesOf(barrier.to - barrier.from); }), 1);
}

} // namespace carom
