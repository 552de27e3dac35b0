#include "ui/objects/barrier/bending.h"

#include "core/physics/arc.h"
#include "core/physics/boundaries.h"
#include "ui/text/number_format.h"
#include "ui/tools/hit_test.h"

#include <numbers>

namespace carom {
namespace {

constexpr double radiansPerDegree = std::numbers::pi / 180;

/// The side to which a positive bend takes the middle.
Vec2 rightOf(const Barrier& barrier) {
    return -perpendicular(direction(barrier.to - barrier.from));
}

/// How far this bend takes it.
double sagittaOf(const Barrier& barrier, double bend) {
    return length(barrier.to - barrier.from) * std::tan(bend / 4) / 2;
}

} // namespace

Vec2 middleOf(const Barrier& barrier) {
    return (barrier.from + barrier.to) / 2 + rightOf(barrier) * sagittaOf(barrier, barrier.bend);
}

QPolygonF outlineOf(const Barrier& barrier, const ViewMapping& view) {
    QPolygonF points{view.toView(barrier.from)};
    if (const std::optional<Arc> arc = arcOf(barrier)) {
        // A piece that turns by 1 / sqrt(r), with r in pixels, strays from the circle by an eighth of a
        // pixel.
        const int pieces = static_cast<int>(
            std::clamp(std::abs(barrier.bend) * std::sqrt(arc->radius * view.scale), 4.0, 2000.0));
        const Vec2 spoke = barrier.from - arc->centre;
        for (int k = 1; k < pieces; ++k) {
            const double angle = barrier.bend * k / pieces;
            points << view.toView(arc->centre + spoke * std::cos(angle) +
                                  perpendicular(spoke) * std::sin(angle));
        }
    }
    return points << view.toView(barrier.to);
}

QPointF bendHandleOf(const Barrier& barrier, const ViewMapping& view) {
    const Vec2 right = rightOf(barrier);
    const bool isRight = barrier.bend != 0 ? barrier.bend > 0 : right.y <= 0; // Balls roll on top.
    return view.toView(middleOf(barrier) + right * ((isRight ? 20 : -20) / view.scale));
}

void BendGesture::begin() {
    workspace_.beginDrag(Gesture::tr("Bend Barrier"), EditOf::Start);
    const Scene& scene = workspace_.scene();
    held_ = scene.barriers[index_];
    const double slack = 1e-9 * std::max(scene.box.width, scene.box.height);
    for (const Vec2 end : {held_.from, held_.to}) {
        for (const Barrier& other : scene.barriers) {
            if (other.id != held_.id && length(nearestPointOn(other, end) - end) <= slack) {
                const std::optional<Arc> arc = arcOf(other);
                addTangents(end, direction(arc ? perpendicular(end - arc->centre) : other.to - other.from));
            }
        }
        for (const Wall wall : allWalls) {
            if (scene.box.walls && std::abs(wallGap(end, 0, scene.box, wall)) <= slack) {
                addTangents(end, perpendicular(wallNormal(wall)));
            }
        }
    }
}

/// An arc leaves its chord by half of its bend, at either end.
void BendGesture::addTangents(Vec2 end, Vec2 along) {
    const Vec2 chord = held_.to - held_.from;
    for (const Vec2 way : {along, -along}) {
        const double bend = 2 * std::atan2(cross(way, chord), dot(way, chord)) * (end == held_.from ? 1 : -1);
        tangents_.push_back({std::abs(bend) < leastBend ? 0 : bend, end, along});
    }
}

Feedback BendGesture::drag(const Pointer& pointer) {
    constexpr double mostDegrees = 350;
    const double perPixel = 1 / canvas_.mapping().scale;
    const double sagitta =
        sagittaOf(held_, held_.bend) + dot(worldAt(pointer) - worldAt(press_), rightOf(held_));
    const auto missOf = [&](double bend) { return std::abs(sagittaOf(held_, bend) - sagitta) / perPixel; };
    double degrees = std::clamp(4 * std::atan(2 * sagitta / length(held_.to - held_.from)) / radiansPerDegree,
                                -mostDegrees, mostDegrees);
    if (const double stepped = nearestMultiple(degrees, 15); pointer.snaps) {
        degrees = missOf(stepped * radiansPerDegree) < hitTolerance / 2 ? stepped : std::round(degrees);
    }
    Barrier barrier = held_;
    barrier.bend = missOf(0) < hitTolerance ? 0 : degrees * radiansPerDegree;
    Feedback feedback;
    const auto nearest =
        std::ranges::min_element(tangents_, {}, [&](const Tangent& each) { return missOf(each.bend); });
    if (pointer.snaps && nearest != tangents_.end() &&
        missOf(nearest->bend) < std::min(2 * hitTolerance, missOf(0))) {
        barrier.bend = nearest->bend;
        const Vec2 reach = nearest->along * (60 * perPixel);
        feedback.guides = {{Guide::Kind::Line, nearest->end - reach, nearest->end + reach},
                           {Guide::Kind::Contact, nearest->end, {}}};
    }
    workspace_.previewDrag({replacing(index_, barrier)});
    const std::optional<Arc> arc = arcOf(barrier);
    feedback.readout =
        !arc ? Gesture::tr("straight")
             : (feedback.guides.empty() ? Gesture::tr("%1°, radius %2 m")
                                        : Gesture::tr("tangent: %1°, radius %2 m"))
                   .arg(shownNumber(barrier.bend / radiansPerDegree, 4), shownNumber(arc->radius, 4));
    return feedback;
}

} // namespace carom
