#include "ui/objects/barrier/barrier_tool.h"

#include "ui/objects/barrier/barrier_gestures.h"
#include "ui/objects/barrier/bending.h"

namespace carom {
namespace {

bool isOnBarrier(const Hit& hit) {
    return hit.object && hit.object->kind == kindOf<Barrier>;
}

} // namespace

Tool::Caption BarrierTool::caption() const {
    return {"barrierTool", tr("Barr&ier"), Qt::Key_W, "barrier",
            tr("Draw ramps, walls and curves that balls bounce off")};
}

QString BarrierTool::hint() const {
    return chainEnd_ ? tr("Click to draw on from the last point, or drag for a separate barrier. Esc ends "
                          "the chain.")
                     : tr("Drag to draw a barrier, or click from point to point.");
}

Tool::Hover BarrierTool::hover(const Pointer& pointer, const Hit& hit) const {
    return drawsOver(hit, pointer)
               ? Hover{Qt::CrossCursor, {}, barrierAt(canvas_.picture(), pointer, chainEnd_)}
               : Tool::hover(pointer, hit);
}

std::unique_ptr<Gesture> BarrierTool::press(const Pointer& pointer, const Hit& hit) {
    const auto draw = [this, pointer](std::optional<ObjectIndex> under = {}) {
        return std::make_unique<DrawBarrierGesture>(workspace_, canvas_, pointer, chainEnd_, under);
    };
    if (drawsOver(hit, pointer)) {
        return isOnBarrier(hit) && hit.part == Hit::Part::Body ? draw(hit.object->index) : draw();
    }
    std::unique_ptr<Gesture> gesture = Tool::press(pointer, hit);
    const bool isOnHandle = (isOnBarrier(hit) && hit.part == Hit::Part::Edge) ||
                            dynamic_cast<BendGesture*>(gesture.get()) != nullptr;
    if (isOnHandle && !pointer.addsToSelection()) {
        gesture->ifOnlyClicked = draw;
    }
    return gesture;
}

void BarrierTool::released(const Gesture& gesture) {
    const auto* drawn = dynamic_cast<const DrawBarrierGesture*>(&gesture);
    chainEnd_ = drawn != nullptr ? drawn->chainEnd() : std::nullopt;
}

bool BarrierTool::drawsOver(const Hit& hit, const Pointer& pointer) const {
    if (workspace_.isRecording() || pointer.modifiers.testFlag(Qt::ShiftModifier)) {
        return false;
    }
    return isOnBarrier(hit) ? !workspace_.selectedObjects().contains(*hit.object)
                            : hit.part != Hit::Part::Body && hit.part != Hit::Part::Handle;
}

} // namespace carom
