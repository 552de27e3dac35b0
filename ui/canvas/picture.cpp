#include "ui/canvas/picture.h"

#include "core/physics/link_problems.h"
#include "core/scene/time_scale.h"
#include "ui/text/number_format.h"
#include "ui/text/wording.h"
#include "ui/theme/shapes.h"

namespace carom {
namespace {

constexpr std::size_t mostShapes = 150;
constexpr std::size_t mostTrails = 30;
constexpr std::size_t mostLookingAhead = 12;
constexpr double leastArrowedRadius = 3; ///< px

std::vector<BallPath> trailsOf(const Run& run, const Picture& picture, double seconds) {
    const std::vector<Ball>& all = picture.scene.balls;
    std::vector<BallIndex> balls;
    if (all.size() <= mostTrails) {
        balls = indexRange(0, all.size());
    } else if (picture.selected().empty()) {
        const auto freeRadius = [](const Ball& ball) { return ball.pinned ? 0 : ball.radius; };
        balls = {static_cast<BallIndex>(std::ranges::max_element(all, {}, freeRadius) - all.begin())};
    } else {
        const auto first = picture.selected().first(std::min(mostTrails, picture.selected().size()));
        balls.assign(first.begin(), first.end());
    }
    std::erase_if(balls, [&picture](BallIndex ball) { return picture.isAbsent(ball); });
    std::vector<BallPath> trails;
    for (std::vector<Vec2>& corners : run.timeline->recent().trails(run.frame(), balls, seconds)) {
        trails.push_back({balls[trails.size()], {std::move(corners), {}}});
    }
    return trails;
}

void addTick(Picture& picture, const Run& run) {
    if (!run.abilities().exact && !run.audit && picture.few) {
        picture.ticks.push_back({&run.frame(), run.name == "box-reverse", run.eventAtPlayhead(),
                                 run.missedAtPlayhead(picture.scene)});
    }
}

void addEditingMarks(Picture& picture, const Workspace& workspace) {
    const Playback& playback = workspace.playback();
    if (playback.isAtStart() && !picture.isRecorded) {
        Selection::Indices balls;
        Selection::Indices barriers;
        for (const Problem& problem : workspace.document().problems()) {
            balls.push_back(problem.a);
            balls.push_back(problem.wall == Wall::None ? problem.b : problem.a);
            if (problem.wall == Wall::Barrier) {
                barriers.push_back(problem.barrier);
            }
        }
        picture.atFault.set(kindOf<Ball>, std::move(balls));
        picture.atFault.set(kindOf<Barrier>, std::move(barriers));
        for (const LinkProblem& problem : findLinkProblems(picture.scene)) {
            picture.atFault.setContains(problem.object, true);
        }
        picture.hasForces = picture.hasForces && picture.atFault.empty();
    }
    if (picture.scene.view.lookAhead && !playback.isPlaying() && !playback.isPredicting() &&
        picture.event.empty() && picture.selected().size() <= mostLookingAhead) {
        for (const BallIndex ball : picture.selected()) {
            if (!picture.isAbsent(ball)) {
                picture.pathsAhead.push_back(
                    {ball, pathAhead(workspace.readings().forecast(), picture.frame, ball, 3)});
            }
        }
    }
}

} // namespace

Scales Scales::of(const Scene& scene) {
    double fastest = 0;
    double squares = 0;
    double moving = 0;
    double largestMomentum = 0;
    double largestRadius = 0;
    const Vec2 lowest{scene.gravity.x > 0 ? scene.box.width : 0, scene.gravity.y > 0 ? scene.box.height : 0};
    const std::vector<double> boosts = squaredBoostsOf(scene);
    for (const Ball& ball : scene.balls) {
        const double mass = massOf(ball, scene.massLaw);
        // With the speed that it can gain by falling, exploding or being pushed.
        const double gain = std::max(0.0, dot(scene.gravity, lowest - ball.position)) +
                            ball.storedEnergy / mass +
                            (boosts.empty() ? 0 : boosts[&ball - scene.balls.data()] / 2);
        const double squared = ball.pinned ? 0 : squaredLength(ball.velocity) + 2 * gain;
        fastest = std::max(fastest, squared);
        largestMomentum = std::max(largestMomentum, mass * mass * squared);
        largestRadius = std::max(largestRadius, ball.radius);
        squares += squared;
        moving += squared > 0 ? 1 : 0;
    }
    if (moving == 0) {
        return {.arrowSeconds = scene.view.arrowSeconds.value_or(50 * scene.frameStep),
                .largestRadius = largestRadius,
                .fittingSeconds = 50 * scene.frameStep};
    }
    const double wanted =
        0.15 * std::sqrt(scene.box.width * scene.box.height) / std::max(1.0, std::sqrt(moving) / 3);
    const double fitting = 0.7 * wanted / std::sqrt(fastest);
    return {scene.view.arrowSeconds.value_or(roundUpNicely(fitting)),
            roundUpNicely(1.2 * std::sqrt(squares / moving)), std::sqrt(largestMomentum / fastest),
            largestRadius, fitting};
}

std::vector<BallIndex> Picture::arrowed() const {
    std::vector<BallIndex> balls(handled().begin(), handled().end());
    if (few && scene.view.velocityArrows) {
        std::ranges::copy_if(*few, std::back_inserter(balls), [this](BallIndex ball) {
            return (few->size() <= mostTrails || radiusOf(ball) >= leastArrowedRadius) &&
                   !std::ranges::binary_search(handled(), ball);
        });
    }
    return balls;
}

std::optional<std::vector<BallIndex>> Picture::inView(std::size_t most) const {
    auto balls = ballsInView(scene, frame, view, scales, most + absent.size());
    if (balls) {
        std::erase_if(*balls, [this](BallIndex ball) { return isAbsent(ball); });
    }
    return balls && balls->size() <= most ? balls : std::nullopt;
}

QPointF Picture::velocityHandleOf(BallIndex ball) const {
    const QPointF arrow = arrowOf(frame.balls[ball].velocity);
    return centreOf(ball) + (pixelsBetween(arrow, {}) >= 10 ? arrow : QPointF(radiusOf(ball) + 18, 0));
}

std::optional<Strike> Picture::strike() const {
    return pathsAhead.size() == 1 && handled().size() == 1
               ? Strike::on(pathsAhead.front().path, pathsAhead.front().ball, scene)
               : std::nullopt;
}

QPointF Picture::aimHandleOf(const Strike& blow) const {
    const Vec2 way = direction(blow.struck.after) * (radiusOf(blow.struck.ball) + 64);
    return view.toView(blow.struck.position) + QPointF(way.x, -way.y);
}

Bounds extentOf(const Workspace& workspace) {
    const Audit* audit = workspace.playback().run().audit.get();
    return audit != nullptr ? Bounds{audit->region.low, audit->region.high}
                            : extentOf(workspace.scene(), workspace.frame());
}

void showRuns(Picture& picture, const Run& run, const Run* outlined, double trailSeconds) {
    const Scene& scene = picture.scene;
    picture.isRecorded = run.audit != nullptr;
    picture.hasForces = run.abilities().exact && !picture.isRecorded;
    picture.audit = run.given ? run.audit.get() : nullptr;
    picture.absent = run.absentBalls();
    picture.few = picture.inView(mostShapes);
    addTick(picture, run);
    if (outlined != nullptr) {
        picture.outlines = &outlined->frame();
        picture.absentOutlines = outlined->absentBalls();
        picture.caption = QCoreApplication::translate("Picture", "Filled: %1     Outlines: %2")
                              .arg(Wording::ruleTitle(run.name), Wording::ruleTitle(outlined->name));
        addTick(picture, *outlined);
    } else if (!run.abilities().exact) {
        picture.caption = Wording::ruleTitle(run.name);
    }
    if (run.timeline && scene.view.trails && !scene.balls.empty()) {
        picture.trails = trailsOf(run, picture, trailSeconds);
        if (outlined != nullptr && outlined->timeline && scene.gravity != Vec2{}) {
            picture.outlineTrails = trailsOf(*outlined, picture, trailSeconds);
        }
    }
}

Picture pictureOf(const Workspace& workspace, const ViewMapping& view, const Theme& theme,
                  const Scales& scales, CanvasRole role) {
    const Playback& playback = workspace.playback();
    const Scene& scene = workspace.scene();
    const Run& compared = playback.compared();
    const bool second = role == CanvasRole::Second && playback.showsCompared();
    const Run& run = second ? compared : playback.run();

    Picture picture{scene, run.frame(), view, theme, scales};
    picture.selection = &workspace.selectedObjects();
    const bool outlined = playback.showsCompared() && role == CanvasRole::WithOutlines;
    showRuns(picture, run, outlined ? &compared : nullptr, workspace.readings().trailSeconds());
    if (playback.showsCompared() && !outlined) {
        picture.caption = Wording::ruleTitle(run.name);
    }
    if (run.timeline && !playback.isPlaying() &&
        (run.abilities().exact || (run.audit && run.timeline->chosenCollision() != 0))) {
        picture.event = run.timeline->eventAtPlayhead();
        picture.eventFrame = workspace.referenceFrame();
    }
    if (!second) {
        addEditingMarks(picture, workspace);
    }
    return picture;
}

std::optional<std::vector<BallIndex>> ballsInView(const Scene& scene, const Frame& frame,
                                                  const ViewMapping& view, const Scales& scales,
                                                  std::size_t most) {
    const Vec2 reach = Vec2{view.size.width(), view.size.height()} / (2 * view.scale);
    std::vector<BallIndex> balls;
    for (BallIndex i = 0; i < frame.balls.size(); ++i) {
        const Vec2 offset = frame.balls[i].position - view.centre;
        const double outside = std::max(std::abs(offset.x) - reach.x, std::abs(offset.y) - reach.y);
        // The first test spares reading the ball's record, which is most of the cost.
        if (outside <= scales.largestRadius && outside <= scene.balls[i].radius) {
            if (balls.size() == most) {
                return std::nullopt;
            }
            balls.push_back(i);
        }
    }
    return balls;
}

QRgb speedColor(double share) {
    static const auto ramp = [] {
        // Lightness rises all the way, so the order survives colour blindness and grey printing.
        constexpr std::array<QRgb, 5> stops{0x46409a, 0x2f7cb0, 0x22ab8e, 0x8fce4a, 0xfbd424};
        std::array<QRgb, 256> colors{};
        for (int k = 0; k < 256; ++k) {
            const auto mix = [&](int (*channel)(QRgb)) {
                return (channel(stops[k / 64]) * (64 - k % 64) + channel(stops[k / 64 + 1]) * (k % 64)) / 64;
            };
            colors[k] = qRgb(mix(qRed), mix(qGreen), mix(qBlue));
        }
        return colors;
    }();
    return ramp[static_cast<std::size_t>(255 * std::min(1.0, share))];
}

} // namespace carom
