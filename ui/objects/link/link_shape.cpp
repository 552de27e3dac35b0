#include "ui/objects/link/link_shape.h"

#include <numbers>

namespace carom {
namespace {

/// A parabola of about the string's length. It hangs with gravity, or else to one side.
std::vector<Vec2> sagOf(const Link& link, const LinkEnds& ends, Vec2 gravity) {
    constexpr int pieces = 64;
    const double slack = link.length - ends.distance();
    const double depth = std::sqrt(slack * (3 * ends.distance() + 2 * slack) / 8);
    const Vec2 chord = ends.other - ends.ball;
    Vec2 side = perpendicular(direction(chord));
    side = dot(side, gravity != Vec2{} ? gravity : Vec2{0, -1}) < 0 ? -side : side;
    // Straight down alone, a string that hangs upright would hide its own slack.
    const Vec2 way = gravity != Vec2{} ? direction(side + direction(gravity)) : side;
    std::vector<Vec2> points;
    for (int k = 0; k <= pieces; ++k) {
        const double share = static_cast<double>(k) / pieces;
        points.push_back(ends.ball + chord * share + way * (4 * depth * share * (1 - share)));
    }
    return points;
}

/// A helix seen nearly from the side, with a straight lead at each end.
std::vector<Vec2> coilOf(Vec2 from, Vec2 to, double relaxed, double radius) {
    constexpr int pointsPerTurn = 16;
    const int turns = static_cast<int>(std::clamp(relaxed / (1.3 * radius), 4.0, 16.0));
    const Vec2 along = direction(to - from);
    const double lead = std::min(radius, length(to - from) / 6);
    const Vec2 body = to - from - along * (2 * lead);
    std::vector<Vec2> points{from};
    for (int k = 0; k <= turns * pointsPerTurn; ++k) {
        const double angle = 2 * std::numbers::pi * k / pointsPerTurn;
        points.push_back(from + along * (lead + 0.3 * length(body) / turns * (1 - std::cos(angle))) +
                         body * (static_cast<double>(k) / (turns * pointsPerTurn)) +
                         perpendicular(along) * (radius * std::sin(angle)));
    }
    points.push_back(to);
    return points;
}

} // namespace

LinkShape shapeOf(const Link& link, const Picture& picture, const BallsById& balls) {
    const auto ends = endsOf(link, picture.frame, balls);
    if (!ends) {
        return {};
    }
    const ViewMapping& view = picture.view;
    const auto radiusOf = [&](BallId id) {
        return id != 0 ? picture.scene.balls[*balls.find(id)].radius : 0;
    };
    const double nearRadius = radiusOf(link.ball);
    const double farRadius = radiusOf(link.other);
    const Vec2 along = direction(ends->other - ends->ball);
    const Vec2 farEnd = ends->other - along * farRadius;
    const double room = std::max(0.0, ends->distance() - nearRadius - farRadius);
    std::vector<Vec2> points{farEnd - along * room, farEnd};
    LinkShape shape;
    if (link.isElastic()) {
        const double relaxed = std::max(0.0, link.length - nearRadius - farRadius);
        const double radius = std::clamp(0.45 * nearRadius * view.scale, 4.0, 11.0) / view.scale;
        const Vec2 nearEnd =
            farEnd - along * (link.kind == LinkKind::Bumper ? std::min(room, relaxed) : room);
        shape.gap = {view.toView(points.front()), view.toView(nearEnd)};
        points = coilOf(nearEnd, farEnd, relaxed, radius);
        if (link.kind == LinkKind::Bumper) { // Its plate.
            const Vec2 half = perpendicular(along) * (1.4 * radius);
            points.insert(points.begin(), {nearEnd + half, nearEnd - half});
        }
    } else if (link.kind == LinkKind::String && (link.length - ends->distance()) * view.scale > 0.01) {
        points = sagOf(link, *ends, picture.scene.gravity);
        const auto isOutside = [](Vec2 centre, double radius) {
            return [=](Vec2 point) { return length(point - centre) >= 0.9 * radius; };
        };
        points.erase(points.begin(), std::ranges::find_if(points, isOutside(ends->ball, nearRadius)));
        points.erase(std::find_if(points.rbegin(), points.rend(), isOutside(ends->other, farRadius)).base(),
                     points.end());
    }
    for (const Vec2 point : points) {
        shape.line << view.toView(point);
    }
    shape.middle = shape.line.boundingRect().center();
    return shape;
}

} // namespace carom
