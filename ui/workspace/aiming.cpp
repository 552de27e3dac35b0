#include "ui/workspace/aiming.h"

#include "core/experiment/aim.h"
#include "core/simulation/rules.h"
#include "ui/text/number_format.h"
#include "ui/text/wording.h"

namespace carom {
namespace {

bool allowsAiming(const Scene& scene) {
    return scene.rule == exactRuleName && !scene.view.oneDimensional &&
           scene.balls.size() <= Readings::mostBallsAhead;
}

Forecast forecastFromStart(const Workspace& workspace) try {
    const Scene& scene = workspace.scene();
    return workspace.playback().isAtStart() ? workspace.readings().forecast()
                                            : forecast(*makeSimulator(scene), workspace.readings().horizon(),
                                                       3'000 + 2 * scene.balls.size());
} catch (const CannotStart&) {
    return {};
}

} // namespace

std::optional<Strike> Strike::on(const PathAhead& path, BallIndex cue, const Scene& scene) {
    if (!allowsAiming(scene) || path.contacts.empty() || !path.contacts.front().isPair()) {
        return std::nullopt;
    }
    const Collision& blow = path.contacts.front();
    if (blow.has(Note::Jerk) || blow.has(Note::Push)) {
        return std::nullopt;
    }
    const CollisionSide& own = blow.a.ball == cue ? blow.a : blow.b;
    const CollisionSide& other = blow.a.ball == cue ? blow.b : blow.a;
    return own.before == Vec2{} || other.after == Vec2{} ? std::nullopt
                                                         : std::optional(Strike{cue, other, own.after});
}

std::optional<Aiming> Aiming::ofSelection(const Workspace& workspace) {
    const Scene& scene = workspace.scene();
    if (workspace.selection().size() != 1 || workspace.isRecording() || !allowsAiming(scene) ||
        scene.balls[workspace.selection().front()].pinned) {
        return std::nullopt;
    }
    const BallIndex cue = workspace.selection().front();
    const Frame frame = startFrame(scene);
    if (const auto strike = Strike::on(pathAhead(forecastFromStart(workspace), frame, cue, 1), cue, scene)) {
        return Aiming{cue, strike->struck.ball, strike->struck.after, strike->cueAfter};
    }
    std::optional<Aiming> best;
    double straightest = -never;
    for (BallIndex i = 0; i < scene.balls.size(); ++i) {
        const double ahead =
            dot(direction(frame.balls[i].position - frame.balls[cue].position), frame.balls[cue].velocity);
        if (i != cue && ahead > straightest && !detailOf(scene, frame, i).pinned) {
            straightest = ahead;
            best = Aiming{cue, i};
        }
    }
    return best;
}

Aiming::Answer Aiming::solve(const Workspace& workspace, BallIndex watched, double degrees) const {
    const Scene& scene = workspace.scene();
    const Aim aim = aimFor(scene, cue, target, watched, unitAtDegrees(degrees));
    const QString cueName = Wording::subject(scene, cue);
    QString reason;
    switch (aim.result) {
    case Aim::Result::Found:
        return {.position = aim.position};
    case Aim::Result::CueAtRest:
        reason = tr("%1 is at rest. Give it a speed first.").arg(cueName);
        break;
    case Aim::Result::CannotStart:
        reason = tr("Mend the overlaps first.");
        break;
    case Aim::Result::NeverMeets:
        reason = tr("No parallel line leads %1 to it.").arg(cueName);
        break;
    case Aim::Result::NoRoom:
        reason = tr("There is no room for %1 to start on that line.").arg(cueName);
        break;
    case Aim::Result::OutOfRange:
        reason = tr("The nearest that it can go is about %1°.")
                     .arg(shownNumber(nearestMultiple(degreesOf(aim.nearest), 0.1)));
        break;
    case Aim::Result::Obstructed:
        reason = aim.obstacle
                     ? tr("Another collision would come first: %1 with %2.")
                           .arg(Wording::subject(scene, aim.obstacle->a.ball),
                                aim.obstacle->isPair() ? Wording::subject(scene, aim.obstacle->b.ball)
                                                       : Wording::partner(scene, *aim.obstacle))
                     : tr("The two do not fly freely up to the blow.");
        break;
    }
    return {
        .refusal =
            tr("No aim sends %1 off at %2°.").arg(Wording::subject(scene, watched), shownNumber(degrees)) +
            ' ' + reason};
}

} // namespace carom
