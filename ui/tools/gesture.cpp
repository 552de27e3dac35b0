#include "ui/tools/gesture.h"

#include "core/scene/limits.h"
#include "ui/style/number_format.h"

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

SnapContext snapContextOf(const Picture& picture, std::span<const BallIndex> ignored) {
    constexpr double snapPixels = 7;
    constexpr std::size_t mostToAlignWith = 60; // Among more, every place is in line with some ball.
    const bool aligns = picture.few && picture.few->size() <= mostToAlignWith;
    return {picture.scene,
            picture.frame,
            ignored,
            snapPixels / picture.view.scale,
            picture.scene.view.grid ? picture.view.gridStep() : 0,
            aligns ? *picture.few : std::span<const BallIndex>()};
}

double clampRadius(double radius, const Box& box) {
    const double least = 2 * limits::minRadiusPerSide * std::max(box.width, box.height);
    return std::min(std::max(radius, least), std::min(box.width, box.height) / 2);
}

} // namespace carom
