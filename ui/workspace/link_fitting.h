#pragma once

#include "ui/document/scene_edit.h"

// What keeps an edit from leaving a rod or a string that does not fit.

namespace carom {

/// Where `steps` move the ends of a rod or a taut string, its length follows. That of a slack string does
/// once it would be too short. `before` is what the steps are stated against.
void keepLinksFitting(SceneEdit& steps, const Scene& before);

/// The end of a link that gives way, and the point about which it swings.
struct LooseEnd {
    BallIndex ball = 0;
    Vec2 pivot;
};

/// The free ball with fewer links. Nothing if neither end can move.
std::optional<LooseEnd> looseEndOf(const Link& link, const Scene& scene);

/// Puts `links` at `places`. A new length of a rod or a taut string takes its loose end along.
Replace replacingLinks(const Selection::Indices& places, std::vector<Link> links, const Scene& scene);

/// A rod or a string that holds a ball to something which stays.
struct Tether {
    Vec2 pivot;
    double length = 0;
    bool isTaut = false;
};

/// Of a ball that moves with the rest of `moving`. A fixed point comes before another ball.
std::optional<Tether> tetherOf(BallIndex ball, const Selection& moving, const Scene& scene);

} // namespace carom
