#pragma once

#include "core/scene/color.h"
#include "core/scene/vec2.h"
#include "core/scene/view_settings.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace carom {

/// Positive, unique in its scene, and kept through edits, runs and saves.
using BallId = std::uint64_t;

/// A ball's place in `Scene::balls`. Lasts until a ball is added or removed.
using BallIndex = std::uint32_t;

/// SI units throughout; text is UTF-8.
struct Ball {
    BallId id = 0;
    std::string name;
    Vec2 position;
    Vec2 velocity;
    double radius = 0.5;
    std::optional<double> mass; ///< Empty: the ball follows the scene's mass law.
    Color color;

    friend bool operator==(const Ball&, const Ball&) = default;
};

/// Spans (0, 0) to (width, height).
struct Box {
    double width = 10;
    double height = 10;
    bool walls = true;

    friend bool operator==(const Box&, const Box&) = default;
};

enum class Wall : std::uint8_t { None, Left, Right, Bottom, Top };

inline constexpr std::array<Wall, 4> allWalls{Wall::Left, Wall::Right, Wall::Bottom, Wall::Top};

struct Restitution {
    double balls = 1;
    double walls = 1;

    friend bool operator==(const Restitution&, const Restitution&) = default;
};

/// mass = coefficient * radius^power
struct MassLaw {
    double power = 2;
    double coefficient = 4;

    friend bool operator==(const MassLaw&, const MassLaw&) = default;
};

inline constexpr std::string_view exactRuleName = "exact";

/// All of a scene but its balls: cheap to copy.
struct SceneSettings {
    std::string title;
    std::string notes;
    Box box;
    Restitution restitution;
    std::string rule{exactRuleName};
    double frameStep = 0.02;
    MassLaw massLaw;
    ViewSettings view;

    friend bool operator==(const SceneSettings&, const SceneSettings&) = default;
};

/// The state at time 0.
struct Scene : SceneSettings {
    std::vector<Ball> balls;

    SceneSettings& settings() { return *this; }
    const SceneSettings& settings() const { return *this; }

    friend bool operator==(const Scene&, const Scene&) = default;
};

/// An unnamed ball in its palette colour that follows the mass law.
Ball makeBall(BallId id, Vec2 position, double radius, Vec2 velocity = {});

double massOf(const Ball& ball, const MassLaw& law);

/// The ball's name, or its id when it has none.
std::string labelOf(const Ball& ball);

/// One more than the highest id in use.
BallId nextBallId(const Scene& scene);

/// "left", "right", "bottom" or "top"; empty for Wall::None.
std::string_view wallName(Wall wall);

/// The unit vector from inside the box towards the wall.
Vec2 wallNormal(Wall wall);

/// The distance from a disk's rim to the wall; negative where it crosses.
double wallGap(Vec2 centre, double radius, const Box& box, Wall wall);

} // namespace carom
