#pragma once

#include "core/scene/color.h"
#include "core/scene/unknown_keys.h"
#include "core/scene/vec2.h"
#include "core/scene/view_settings.h"

#include <cstdint>
#include <map>
#include <optional>
#include <span>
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
    bool pinned = false;
    bool stuck = false;   ///< With sticking on, stuck balls that touch and share a velocity are one body.
    double spin = 0;      ///< rad/s, anticlockwise.
    double angle = 0;     ///< rad
    double inertia = 0.5; ///< The moment of inertia over m r^2.
    std::optional<double> restitution; ///< Replaces the scene's in all its contacts.
    double storedEnergy = 0;           ///< Released into its first contact with a ball.
    Vec2 roll; ///< rad/s about x and y, on a table with rolling. Rolling along x at v has roll.y = v / r.
    UnknownKeys unknownKeys;

    friend bool operator==(const Ball&, const Ball&) = default;
};

/// The `inertia` of a ball that stands for a crate: so large that friction turns it only by rounding errors.
inline constexpr double blockInertia = 1e15;

/// Spans (0, 0) to (width, height).
struct Box {
    double width = 10;
    double height = 10;
    bool walls = true;

    friend bool operator==(const Box&, const Box&) = default;
};

/// The fixed things that a ball can get an impulse from. An anchor is a link's fixed end, and a push that is
/// against no ball comes from outside.
enum class Wall : std::uint8_t { None, Left, Right, Bottom, Top, Barrier, Anchor, Outside };

inline constexpr std::array<Wall, 4> allWalls{Wall::Left, Wall::Right, Wall::Bottom, Wall::Top};

struct Restitution {
    double balls = 1;
    double walls = 1;

    friend bool operator==(const Restitution&, const Restitution&) = default;
};

/// Coulomb's coefficients.
struct Friction {
    double balls = 0;
    double walls = 0;

    friend bool operator==(const Friction&, const Friction&) = default;
};

/// A fixed segment or arc with two sides and no thickness. It has the walls' restitution and friction.
struct Barrier {
    std::uint64_t id = 0; ///< Positive, and unique among the barriers.
    std::string name;
    Vec2 from;
    Vec2 to;
    double bend =
        0; ///< How far it turns on its way from `from` to `to`: rad, anticlockwise, under 2 pi in size.
    UnknownKeys unknownKeys;

    friend bool operator==(const Barrier&, const Barrier&) = default;
};

/// What a real collision takes, from which its force follows. At most one is set, and no run reads either.
struct ContactSize {
    std::optional<double> time;  ///< How long it lasts.
    std::optional<double> crush; ///< How far it compresses.

    friend bool operator==(const ContactSize&, const ContactSize&) = default;
};

/// A string only pulls, and a bumper is a spring that only pushes.
enum class LinkKind : std::uint8_t { String, Rod, Spring, Bumper };

/// Joins a ball's centre to another's, or to a fixed point. It has no mass, and collides with nothing.
struct Link {
    std::uint64_t id = 0; ///< Positive, and unique among the links.
    std::string name;
    LinkKind kind = LinkKind::String;
    BallId ball = 0;
    BallId other = 0; ///< 0 where it ends at `anchor`.
    Vec2 anchor;
    double length = 1;
    double stiffness = 0;   ///< N/m, of a spring or bumper.
    double restitution = 0; ///< Of a string's jerk.
    UnknownKeys unknownKeys;

    bool isElastic() const { return kind == LinkKind::Spring || kind == LinkKind::Bumper; }

    friend bool operator==(const Link&, const Link&) = default;
};

/// An impulse through a ball's centre, at once or spread evenly over a time.
struct Push {
    std::uint64_t id = 0; ///< Positive, and unique among the pushes.
    std::string name;
    BallId ball = 0;
    BallId against =
        0; ///< Gets the opposite impulse, and both stop being stuck. 0 where it comes from outside.
    Vec2 impulse;
    double time = 0;
    double duration = 0;
    UnknownKeys unknownKeys;

    friend bool operator==(const Push&, const Push&) = default;
};

/// What the balls lie on, when the scene is seen from above.
struct Table {
    double friction = 0;
    double gravity = 9.81; ///< Presses the balls on it.
    bool rolling = false;  ///< The balls are spheres, not pucks.
    double rollingResistance = 0;

    friend bool operator==(const Table&, const Table&) = default;
};

/// mass = coefficient * radius^power
struct MassLaw {
    double power = 2;
    double coefficient = 4;

    friend bool operator==(const MassLaw&, const MassLaw&) = default;
};

inline constexpr std::string_view exactRuleName = "exact";

/// All of a scene but its objects: cheap to copy.
struct SceneSettings {
    std::string title;
    std::string notes;  ///< Shown with the scene: its question.
    std::string answer; ///< Shown only on request.
    Box box;
    Restitution restitution;
    std::string rule{exactRuleName};
    double frameStep = 0.02;
    MassLaw massLaw;
    ViewSettings view;
    Vec2 gravity;
    Friction friction;
    bool sticking = false; ///< Free balls that meet move on as one.
    ContactSize contact;
    bool tumbling = false; ///< Stuck balls turn as one rigid body.
    Table table;
    /// By the group that they stand in, such as "box". The file's own are under "".
    std::map<std::string, UnknownKeys, std::less<>> unknownKeys;

    friend bool operator==(const SceneSettings&, const SceneSettings&) = default;
};

/// A list for each kind of object: all of a scene's, or some of them.
struct SceneObjects {
    std::vector<Ball> balls;
    std::vector<Barrier> barriers;
    std::vector<Link> links;
    std::vector<Push> pushes;

    friend bool operator==(const SceneObjects&, const SceneObjects&) = default;
};

/// The state at time 0.
struct Scene : SceneSettings, SceneObjects {
    SceneObjects& objects() { return *this; }
    const SceneObjects& objects() const { return *this; }
    SceneSettings& settings() { return *this; }
    const SceneSettings& settings() const { return *this; }

    friend bool operator==(const Scene&, const Scene&) = default;
};

/// An unnamed ball in its palette colour that follows the mass law.
Ball makeBall(BallId id, Vec2 position, double radius, Vec2 velocity = {});

double massOf(const Ball& ball, const MassLaw& law);

std::vector<double> radiiOf(std::span<const Ball> balls);

/// Whether it holds only smooth, free, weightless disks in an empty box. The tables of properties decide.
bool isPlain(const Scene& scene);

/// The ball's name, or its id when it has none.
std::string labelOf(const Ball& ball);

/// One more than the highest id in use.
BallId nextBallId(const Scene& scene);

/// "left", "right", "bottom", "top", "barrier", "anchor" or "outside"; empty for Wall::None.
std::string_view wallName(Wall wall);

/// The unit vector from inside the box towards one of its four walls.
Vec2 wallNormal(Wall wall);

/// The distance from a disk's rim to the wall; negative where it crosses.
double wallGap(Vec2 centre, double radius, const Box& box, Wall wall);

} // namespace carom
