#include "ui/tools/gesture.h"

#include "core/scene/limits.h"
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

PickGesture::PickGesture(Workspace& workspace, CanvasView& canvas, const Pointer& press, Of kind,
                         std::uint32_t index)
    : Gesture(workspace, canvas, press), index_(index), kind_(kind), wasSelected_(isSelected()) {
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
    const std::size_t balls = workspace_.selection().size();
    const std::size_t barriers = workspace_.selectedBarriers().size();
    if (balls == 0) {
        workspace_.beginDrag(barriers == 1 ? Gesture::tr("Move Barrier") : Gesture::tr("Move Barriers"),
                             EditOf::Nature);
    } else {
        const QString name = balls == 1 ? Gesture::tr("Move Ball") : Gesture::tr("Move Balls");
        workspace_.beginDrag(barriers == 0 ? name : Gesture::tr("Move"), EditOf::Motion);
    }
    original_ = workspace_.selectionOnScreen();
    bounds_ = boundsIn(workspace_.scene().box, original_);
}

bool PickGesture::isSelected() const {
    return std::ranges::binary_search(
        kind_ == Of::Ball ? workspace_.selection() : workspace_.selectedBarriers(), index_);
}

void PickGesture::select(bool keepsOthers, bool withThis) {
    std::vector<BallIndex> balls;
    std::vector<BarrierIndex> barriers;
    if (keepsOthers) {
        balls = workspace_.selection();
        barriers = workspace_.selectedBarriers();
    }
    std::vector<std::uint32_t>& own = kind_ == Of::Ball ? balls : barriers;
    std::erase(own, index_);
    if (withThis) {
        own.push_back(index_);
    }
    workspace_.document().select(std::move(balls), std::move(barriers));
}

SnapContext snapContextOf(const Picture& picture, std::span<const BallIndex> ignored,
                          std::span<const BarrierIndex> ignoredBarriers) {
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

double clampRadius(double radius, const Box& box) {
    const double least = 2 * limits::minRadiusPerSide * std::max(box.width, box.height);
    return std::min(std::max(radius, least), std::min(box.width, box.height) / 2);
}

} // namespace carom
