#pragma once

#include "core/analysis/missed_contacts.h"
#include "ui/canvas/view_mapping.h"
#include "ui/theme/theme.h"
#include "ui/workspace/aiming.h"

namespace carom {

/// Among more, objects other than balls are hairlines with no names, and the canvas keeps them as an image.
inline constexpr std::size_t fewObjects = 400;

/// Which run a canvas shows while two rules are compared.
enum class CanvasRole : std::uint8_t {
    WithOutlines, ///< The scene's rule, with the second as outlines.
    First,
    Second,
};

/// How long velocities and momenta are drawn, and which speed gets the last colour.
struct Scales {
    double arrowSeconds = 1; ///< An arrow reaches where its ball would be this much later.
    double topSpeed = 1;
    double typicalMass = 1; ///< A ball of this mass has equal velocity and momentum arrows.

    double largestRadius = never; ///< No ball is larger.

    double fittingSeconds = 1; ///< What `arrowSeconds` would be, unrounded, with the whole scene in view.

    static Scales of(const Scene& scene);
};

/// The last step of a run that is not exact.
struct TickReport {
    const Frame* frame = nullptr;
    bool testsSquares = false;
    std::vector<Collision> handled;
    std::vector<MissedContact> missed;
};

struct BallPath {
    BallIndex ball = 0;
    PathAhead path;
};

/// All that one drawing of the canvas shows. It points into the workspace, so draw it at once.
struct Picture {
    const Scene& scene;
    const Frame& frame;
    ViewMapping view;
    Theme theme;
    Scales scales;

    /// The balls in view, if they are few enough for shapes, labels and arrows.
    std::optional<std::vector<BallIndex>> few;
    const Selection* selection = nullptr; ///< Null draws none.
    Selection atFault;
    const Frame* outlines = nullptr;
    QString caption;
    double coveredTop = 0; ///< Pixels under a notice, which the caption and the legend keep clear of.
    std::vector<BallPath> trails;
    std::vector<BallPath> outlineTrails; ///< Under gravity, where they show the height that a rule loses.
    std::vector<BallPath> pathsAhead;
    std::vector<Collision> event; ///< An exact run's collisions at this very instant.
    ReferenceFrame eventFrame = ReferenceFrame::Box;
    std::vector<TickReport> ticks;

    bool isRecorded = false;       ///< Nothing can be grabbed, and a box with no walls means nothing.
    bool hasForces = false;        ///< The run is an exact one, and could start.
    const Audit* audit = nullptr;  ///< Whose findings to draw.
    std::vector<BallIndex> absent; ///< Sorted, as is the next.
    std::vector<BallIndex> absentOutlines;

    bool isAbsent(BallIndex ball) const { return std::ranges::binary_search(absent, ball); }

    /// `ballsInView`, less the absent ones.
    std::optional<std::vector<BallIndex>> inView(std::size_t most) const;

    QPointF centreOf(BallIndex ball) const { return view.toView(frame.balls[ball].position); }
    double radiusOf(BallIndex ball) const { return scene.balls[ball].radius * view.scale; }
    QPointF arrowOf(Vec2 velocity) const { return view.toViewVector(velocity * scales.arrowSeconds); }

    bool isPinned(BallIndex ball) const { return detailOf(scene, frame, ball).pinned; }

    std::span<const ObjectIndex> selected(Kind kind = kindOf<Ball>) const {
        return selection != nullptr ? std::span(selection->of(kind)) : std::span<const ObjectIndex>();
    }

    /// The colour of a fault or of the selection, or else `usual`.
    QColor inkOf(ObjectRef object, const QColor& usual) const {
        if (atFault.contains(object)) {
            return theme.fault;
        }
        return selection != nullptr && selection->contains(object) ? theme.accent : usual;
    }

    /// The selected ones, if they are few enough for handles. A pinned ball has none.
    std::span<const ObjectIndex> handled(Kind kind = kindOf<Ball>) const {
        return selected(kind).size() <= 30 && !isRecorded ? selected(kind) : std::span<const ObjectIndex>();
    }

    /// The balls that can have labels.
    std::span<const BallIndex> detailed() const { return few ? *few : handled(); }

    /// The balls with a velocity arrow.
    std::vector<BallIndex> arrowed() const;

    /// At the arrow's tip, or beside the rim of a ball that is nearly at rest.
    QPointF velocityHandleOf(BallIndex ball) const;

    /// The blow that the one selected ball is about to give. Its handle lies the way that the struck ball
    /// goes.
    std::optional<Strike> strike() const;
    QPointF aimHandleOf(const Strike& blow) const;
};

/// What a view that fits shows. Of a recording, that is all of its tracks.
Bounds extentOf(const Workspace& workspace);

/// Adds what is drawn of a run also while it plays. `outlined` is a second one, or null.
void showRuns(Picture& picture, const Run& run, const Run* outlined, double trailSeconds);

Picture pictureOf(const Workspace& workspace, const ViewMapping& view, const Theme& theme,
                  const Scales& scales, CanvasRole role);

/// The balls of `frame` that reach into the view, or nothing when there are more than `most`.
std::optional<std::vector<BallIndex>> ballsInView(const Scene& scene, const Frame& frame,
                                                  const ViewMapping& view, const Scales& scales,
                                                  std::size_t most);

/// From dark blue at 0 to yellow at 1.
QRgb speedColor(double share);

} // namespace carom
