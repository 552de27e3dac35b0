#include "ui/tools/tool.h"

#include "ui/tools/canvas_gestures.h"

namespace carom {

Tool::Hover Tool::hover(const Pointer& /*pointer*/, const Hit& hit) const {
    return {hit.cursor, hit.hint};
}

std::unique_ptr<Gesture> Tool::press(const Pointer& pointer, const Hit& hit) {
    return (hit ? hit.grab : grabbing<BandGesture>())(workspace_, canvas_, pointer);
}

Tool::Caption SelectTool::caption() const {
    return {"selectTool", Tool::tr("&Select"), Qt::Key_V, "select",
            Tool::tr("Click or drag around things to select them")};
}

QString SelectTool::hint() const {
    return doubleClicked_ != nullptr ? Tool::tr("Click a ball or drag around several to select. Double-click "
                                                "places a ball. Space plays.")
                                     : Tool::tr("Click a ball to select it. Space plays.");
}

std::unique_ptr<Gesture> SelectTool::doubleClick(const Pointer& pointer, const Hit& hit) {
    return doubleClicked_ != nullptr ? doubleClicked_->press(pointer, hit) : press(pointer, hit);
}

Tool::Caption PanTool::caption() const {
    return {"panTool", Tool::tr("Pa&n"), Qt::Key_H, "pan",
            Tool::tr("Drag the view; the middle button does so with any tool")};
}

QString PanTool::hint() const {
    return Tool::tr("Drag to pan. The wheel zooms.");
}

std::unique_ptr<Gesture> PanTool::press(const Pointer& pointer, const Hit& /*hit*/) {
    return std::make_unique<PanGesture>(workspace_, canvas_, pointer);
}

} // namespace carom
