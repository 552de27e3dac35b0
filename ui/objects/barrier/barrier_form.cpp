#include "ui/objects/barrier/barrier_form.h"

#include "core/physics/arc.h"

#include <numbers>

namespace carom {

BarrierForm::BarrierForm(Workspace& workspace) : ObjectForm(workspace, false) {
    addHeading("barrierName");
    addNumber({.key = "barrierLength",
               .label = tr("Length"),
               .hint = tr("From end to end; the first end stays"),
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
    Number bend = numberOf(propertyOf("bend"));
    bend.quantity = Quantity::Angle;
    bend.read = [](const Barrier& barrier) { return barrier.bend / std::numbers::pi * 180; };
    bend.write = [](Barrier& barrier, double degrees) { barrier.bend = degrees / 180 * std::numbers::pi; };
    bend.slider = [](double) { return SliderScale{-345, 345, 5, 45}; };
    addNumber(bend);
    addNumber({.key = "barrierRadius",
               .label = tr("Radius"),
               .hint = tr("Radius of the arc; the first end and the bend stay"),
               .quantity = Quantity::Length,
               .undoName = tr("Set Radius"),
               .read = [](const Barrier& barrier) { return arcOf(barrier).value_or(Arc()).radius; },
               .write =
                   [](Barrier& barrier, double radius) {
                       if (const std::optional<Arc> arc = arcOf(barrier)) {
                           barrier.to = barrier.from +
                                        (barrier.to - barrier.from) * (std::max(0.0, radius) / arc->radius);
                       }
                   }});
    showOnlyIf(
        [this] { return shared([](const Barrier& barrier) { return arcOf(barrier).has_value(); }) == true; });
    beginFold("endsFold", tr("Ends"));
    addRemaining(Table::properties());
}

} // namespace carom
