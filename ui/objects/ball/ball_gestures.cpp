#include "ui/objects/ball/ball_gestures.h"

#include "ui/text/number_format.h"
#include "ui/tools/hit_test.h"
#include "ui/workspace/worlds.h"

namespace carom {
namespace {

/// To those that the limits allow in this box.
double clampRadius(double radius, const Box& box) {
    const double least = 2 * limits::minRadiusPerSide * std::max(box.width, box.height);
    return std::min(std::max(radius, least), std::min(box.width, box.height) / 2);
}

QString sizeReadout(const Ball& ball, const Scene& scene) {
    return Gesture::tr("radius %1 m, %2 kg")
        .arg(shownNumber(ball.radius, 4), shownNumber(massOf(ball, scene.massLaw), 4));
}

} // namespace

Placement placementAt(const Picture& picture, const Pointer& pointer) {
    const Scene& scene = picture.scene;
    const double usual = roundUpNicely(std::min(scene.box.width, scene.box.height) / 25);
    const double radius = clampRadius(scene.balls.empty() ? usual : scene.balls.back().radius, scene.box);
    Ball ball = makeBall(scene.balls.empty() ? 1 : scene.balls.back().id + 1,
                         picture.view.toWorld(pointer.pixel), radius);
    ball.inertia = usualInertia(scene.table);
    ball.position = withinWalls(ball.position, radius, scene.box);
    Snapped place = pointer.snaps ? snapPosition(snapContextOf(picture, {}), ball.position, radius)
                                  : Snapped{ball.position, {}};
    ball.position = {place.value.x, scene.view.oneDimensional ? scene.box.height / 2 : place.value.y};
    ball.position = withinWalls(ball.position, radius, scene.box);
    return {ball, std::move(place.guides)};
}

PlaceGesture::PlaceGesture(Workspace& workspace, CanvasView& canvas, const Pointer& press)
    : Gesture(workspace, canvas, press), ball_(placementAt(canvas.picture(), press).ball),
      index_(static_cast<BallIndex>(workspace.scene().balls.size())) {
    ball_.id = nextBallId(workspace.scene());
    workspace.beginDrag(Gesture::tr("Add Ball"), EditOf::Screen);
    workspace.previewDrag({inserting(index_, ball_)});
}

Feedback PlaceGesture::drag(const Pointer& pointer) {
    const double perPixel = 1 / canvas_.mapping().scale;
    Ball ball = ball_;
    ball.radius = clampRadius(
        rounded(std::max(3 * perPixel, length(worldAt(pointer) - ball.position)), perPixel, pointer),
        workspace_.scene().box);
    ball.position = withinWalls(ball.position, ball.radius, workspace_.scene().box);
    if (pointer.snaps) {
        ball.position = clearOfBarriers(snapContextOf(canvas_.picture(), {}), ball.position, ball.radius);
    }
    workspace_.previewDrag({inserting(index_, ball)});
    return {.readout = sizeReadout(ball, workspace_.scene())};
}

void BallGesture::beginEditing(const QString& name, EditOf kind) {
    workspace_.beginDrag(name, kind);
    ball_ = workspace_.ballOnScreen(index_);
}

void MoveGesture::begin() {
    beginMoving();
    ball_ = workspace_.ballOnScreen(index_);
    if (!workspace_.scene().view.oneDimensional && !ball_.pinned) {
        tether_ = tetherOf(index_, workspace_.selectedObjects(), workspace_.scene());
    }
}

Feedback MoveGesture::drag(const Pointer& pointer) {
    Snapped place{ball_.position + allowedShift(worldAt(pointer) - worldAt(press_)), {}};
    const double perPixel = 1 / canvas_.mapping().scale;
    const bool swings =
        tether_ && !pointer.modifiers.testAnyFlags(Qt::ControlModifier | Qt::AltModifier) &&
        (tether_->isTaut || length(place.value - tether_->pivot) > tether_->length - hitTolerance * perPixel);
    if (swings) {
        const double degrees = degreesOf(place.value - tether_->pivot);
        const double stepped = nearestMultiple(degrees, 15);
        const bool isNear = tether_->length * length(unitAtDegrees(stepped) - unitAtDegrees(degrees)) <
                            hitTolerance * perPixel;
        place.value = tether_->pivot +
                      unitAtDegrees(!pointer.snaps ? degrees : (isNear ? stepped : std::round(degrees))) *
                          tether_->length;
        if (const Vec2 by = place.value - ball_.position;
            length(allowedShift(by) - by) > 1e-9 * ball_.radius) {
            return {.readout = Gesture::tr("a wall is in the way")};
        }
    } else if (pointer.snaps) {
        place = snapPosition(snapContextOf(canvas_.picture(), workspace_.selection(),
                                           workspace_.selectedObjects().of(kindOf<Barrier>)),
                             place.value, ball_.radius);
    }
    SceneObjects moved = original_;
    shift(moved, allowedShift(place.value - ball_.position));
    for (Ball& ball : moved.balls) {
        // The held ball lands on the snapped place itself, which a sum would miss by a rounding.
        if (ball.id == ball_.id && length(ball.position - place.value) < 1e-9 * ball.radius) {
            ball.position = place.value;
        }
    }
    previewMoved(std::move(moved));
    if (swings) {
        return {.readout =
                    Gesture::tr("%1° from the vertical; Ctrl changes the length")
                        .arg(shownNumber(degreesOf(perpendicular(place.value - tether_->pivot)), 4, 1))};
    }
    return {std::move(place.guides),
            Gesture::tr("%1 m").arg(vectorText(workspace_.scene().balls[index_].position, 4))};
}

void VelocityGesture::begin() {
    beginEditing(Gesture::tr("Set Velocity"), EditOf::Screen);
}

Feedback VelocityGesture::drag(const Pointer& pointer) {
    const double perPixel = 1 / canvas_.mapping().scale;
    const double seconds = canvas_.scales().arrowSeconds;
    Snapped arrow{worldAt(pointer) - ball_.position, {}};
    if (workspace_.scene().view.oneDimensional) {
        arrow.value.y = 0;
    } else if (pointer.snaps) {
        arrow = snapArrow(snapContextOf(canvas_.picture(), {}), ball_.position, arrow.value);
    }
    Ball ball = ball_;
    const bool stops = length(arrow.value) < hitTolerance * perPixel;
    ball.velocity =
        stops ? Vec2{}
              : direction(arrow.value) * rounded(length(arrow.value) / seconds, perPixel / seconds, pointer);
    workspace_.previewDrag({replacing(index_, ball)});
    if (stops) {
        return {.readout = Gesture::tr("at rest")};
    }
    return {std::move(arrow.guides),
            Gesture::tr("%1 m/s at %2°")
                .arg(shownNumber(length(ball.velocity), 4), shownNumber(degreesOf(ball.velocity), 4, 1))};
}

void AimGesture::begin() {
    beginEditing(Gesture::tr("Aim"), EditOf::Screen);
}

Feedback AimGesture::drag(const Pointer& pointer) {
    Snapped way{worldAt(pointer) - struck_.position, {}};
    if (pointer.snaps) {
        way = snapArrow(snapContextOf(canvas_.picture(), {}), struck_.position, way.value);
    }
    const double degrees = pointer.snaps && way.guides.empty() ? nearestMultiple(degreesOf(way.value), 0.5)
                                                               : degreesOf(way.value);
    const Aiming::Answer answer = Aiming{index_, struck_.ball}.solve(workspace_, struck_.ball, degrees);
    if (!answer.position) {
        emit workspace_.message(answer.refusal);
        return {.readout = Gesture::tr("no aim gives %1°").arg(shownNumber(degrees, 4, 1))};
    }
    emit workspace_.message({});
    Ball ball = ball_;
    ball.position = *answer.position;
    workspace_.previewDrag({replacing(index_, ball)});
    return {std::move(way.guides),
            Gesture::tr("leaves at %1°, shifted by %2 m")
                .arg(shownNumber(degrees, 4, 1),
                     shownNumber(length(ball.position - ball_.position), 3, ball.radius))};
}

void ResizeGesture::begin() {
    beginEditing(Gesture::tr("Resize Ball"), EditOf::Start);
}

Feedback ResizeGesture::drag(const Pointer& pointer) {
    const Box box = workspace_.scene().box;
    const double perPixel = 1 / canvas_.mapping().scale;
    double radius =
        rounded(std::max(3 * perPixel, length(worldAt(pointer) - ball_.position)), perPixel, pointer);
    Ball ball = workspace_.scene().balls[index_]; // It has to fit where it starts.
    for (const Wall wall : allWalls) {
        radius = box.walls ? std::min(radius, wallGap(ball.position, 0, box, wall)) : radius;
    }
    ball.radius = clampRadius(radius, box);
    workspace_.previewDrag({replacing(index_, ball)});
    return {.readout = sizeReadout(ball, workspace_.scene())};
}

} // namespace carom
