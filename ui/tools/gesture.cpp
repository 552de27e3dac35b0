#include "ui/tools/gesture.h"

#include "ui/text/number_format.h"

namespace carom {

double Gesture::rounded(double value, double perPixel, const Pointer& pointer) {
    if (!pointer.snaps) {
        return value;
    }
    const double coarse = nearestMultiple(value, roundUpNicely(20 * perPixel));
    return coarse != 0 && std::abs(coarse - value) <= 3 * perPixel
               ? coarse
               : nearestMultiple(value, roundUpNicely(perPixel / 2));
}

PickGesture::PickGesture(Workspace& workspace, CanvasView& canvas, const Pointer& press, ObjectRef object)
    : Gesture(workspace, canvas, press), index_(object.index), kind_(object.kind),
      wasSelected_(isSelected()) {
    if (!wasSelected_) {
        select(press.addsToSelection(), true);
    }
}

void PickGesture::click() {
    select(press_.addsToSelection(), !press_.addsToSelection() || !wasSelected_);
}

void PickGesture::beginMoving() {
    if (!isSelected()) {
        select(false, true);
    }
    workspace_.beginDrag(workspace_.nameForSelection(Gesture::tr("Move %1"), Gesture::tr("Move")),
                         workspace_.selection().empty() ? EditOf::Start : EditOf::Screen);
    original_ = workspace_.selectionOnScreen();
    bounds_ = boundsIn(workspace_.scene().box, original_);
}

void PickGesture::previewMoved(SceneObjects moved) {
    workspace_.previewDrag(editOf(Replace{workspace_.selectedObjects(), std::move(moved)}));
}

bool PickGesture::isSelected() const {
    return workspace_.selectedObjects().contains({kind_, index_});
}

void PickGesture::select(bool keepsOthers, bool withThis) {
    Selection selection = keepsOthers ? workspace_.selectedObjects() : Selection();
    selection.setContains({kind_, index_}, withThis);
    workspace_.document().selectObjects(std::move(selection));
}

SnapContext snapContextOf(const Picture& picture, std::span<const BallIndex> ignored,
                          std::span<const ObjectIndex> ignoredBarriers) {
    constexpr double snapPixels = 7;
    constexpr std::size_t mostToAlignWith = 60; // Among more, every place is in line with some ball.
    const bool aligns = picture.few && picture.few->size() <= mostToAlignWith;
    return {picture.scene,
            picture.frame,
            ignored,
            snapPixels / picture.view.scale,
            picture.scene.view.grid ? picture.view.gridStep() : 0,
            aligns ? *picture.few : std::span<const BallIndex>(),
            ignoredBarriers};
}

} // namespace carom
