#include "core/base/number_text.h"
#include "core/base/phrase.h"
#include "core/io/ball_table.h"
#include "core/scene/limits.h"

#include <algorithm>

namespace carom {
namespace {

double roundedUp(double side) {
    double scale = 1;
    while (side * scale < 1 && scale < 1 / limits::minBoxSide) {
        scale *= 10;
    }
    const double steps = std::max(1.0, std::ceil(side * scale));
    // The product above is rounded, so its ceiling can be one off either way.
    if (steps > 1 && (steps - 1) / scale >= side) {
        return (steps - 1) / scale;
    }
    return (steps / scale >= side ? steps : steps + 1) / scale;
}

/// Along one axis, on which the box has this `side`.
double shiftAlong(double Vec2::*axis, std::vector<Ball>& balls, double& side, bool mayResize) {
    const auto centre = [axis](const Ball& ball) { return ball.position.*axis; };
    if (std::ranges::none_of(balls, [&](const Ball& ball) { return centre(ball) <= 0; })) {
        return 0;
    }
    double low = 0;
    double high = centre(balls.front());
    double largestRadius = 0;
    for (const Ball& ball : balls) {
        low = std::min(low, centre(ball) - ball.radius);
        high = std::max(high, centre(ball) + ball.radius);
        largestRadius = std::max(largestRadius, ball.radius);
    }
    if (mayResize) {
        side = roundedUp(high - low + 2 * largestRadius);
    }
    const bool fitsAboutOrigin = std::max(-low, high) < side / 2;
    const double shift = fitsAboutOrigin ? side / 2 : (side - low - high) / 2;
    const auto insideAfter = [&](double move) {
        return std::ranges::count_if(
            balls, [&](const Ball& ball) { return centre(ball) + move > 0 && centre(ball) + move < side; });
    };
    if (insideAfter(shift) <= insideAfter(0)) {
        return 0; // The table is in place, and only a stray ball is not.
    }
    for (Ball& ball : balls) {
        ball.position.*axis += shift;
    }
    return shift;
}

} // namespace

Box boxAround(const std::vector<Ball>& balls) {
    Vec2 corner;
    for (const Ball& ball : balls) {
        // A ball that touches the far wall may pass it by rounding.
        const double reach = ball.radius * (1 - limits::touching / 1000);
        corner.x = std::max({corner.x, ball.position.x + reach, 2 * ball.radius});
        corner.y = std::max({corner.y, ball.position.y + reach, 2 * ball.radius});
    }
    return corner.x > 0 && corner.y > 0 ? Box{roundedUp(corner.x), roundedUp(corner.y)} : Box{};
}

Vec2 shiftIntoBox(std::vector<Ball>& balls, Box& box, bool mayResize) {
    return {shiftAlong(&Vec2::x, balls, box.width, mayResize),
            shiftAlong(&Vec2::y, balls, box.height, mayResize)};
}

std::string inventedBoxNote(const std::string& name, const Box& box) {
    return placed(name, phrase("Core", "a ball table holds no box, so it gets one of %1 x %2 m that just "
                                       "holds the balls; --box WxH gives another")
                            .with(numberText(box.width), numberText(box.height)));
}

} // namespace carom
