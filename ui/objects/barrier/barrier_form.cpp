#include "ui/objects/barrier/barrier_form.h"

namespace carom {

BarrierForm::BarrierForm(Workspace& workspace) : ObjectForm(workspace, false) {
    addHeading("barrierName");
    addNumber({.key = "barrierLength",
               .label = tr("Length"),
               .hint = tr("Length; the first end stays"),
               .quantity = Quantity::Length,
               .undoName = tr("Set Length"),
               .read = [](const Barrier& barrier) { return length(barrier.to - barrier.from); },
               .write =
                   [](Barrier& barrier, double size) {
                       barrier.to = barrier.from + direction(barrier.to - barrier.from) * size;
                   },
               .slider =
                   [](double size) {
                       SliderScale scale = SliderScale::upTo(1.5 * size);
                       scale.least = scale.step;
                       return scale;
                   }});
    addNumber({.key = "barrierAngle",
               .label = tr("Angle"),
               .hint = tr("Angle about the first end, anticlockwise from x"),
               .quantity = Quantity::Angle,
               .undoName = tr("Set Angle"),
               .read = [](const Barrier& barrier) { return degreesOf(barrier.to - barrier.from); },
               .write =
                   [](Barrier& barrier, double degrees) {
                       barrier.to = barrier.from + unitAtDegrees(degrees) * length(barrier.to - barrier.from);
                   },
               .slider = [](double degrees) { // A ramp that falls or rises to the right gets the finer scale.
                   return std::abs(degrees) < 90 ? SliderScale{-90, 90, 1, 5} : SliderScale{-180, 180, 1, 15};
               }});
    beginFold("endsFold", tr("Ends"));
    addRemaining(Table::properties());
}

} // namespace carom
