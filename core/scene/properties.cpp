#include "core/scene/properties.h"

#include "core/base/translatable.h"
#include "core/scene/kinds.h"

#include <algorithm>
#include <array>
#include <numbers>
#include <utility>

namespace carom {
namespace {

/// The member that a path such as `&Ball::position, &Vec2::x` leads to.
template <auto... Path, typename Owner>
PropertySlot at(Owner& owner) {
    return &(owner.*....*Path);
}

static_assert(PropertyRange{}.words == translatable("Core", "finite"));
constexpr PropertyRange fractions{0, 1, translatable("Core", "from 0 to 1")};
constexpr PropertyRange frictions{0, 10, translatable("Core", "from 0 to 10")};
constexpr PropertyRange positives{std::numeric_limits<double>::denorm_min(), PropertyRange{}.most,
                                  translatable("Core", "above 0 and finite")};
constexpr PropertyRange boxSides{limits::minBoxSide, limits::maxBoxSide,
                                 translatable("Core", "from 1e-9 to 1e9 m")};
constexpr PropertyRange withinBillion{-1e9, 1e9, translatable("Core", "from -1e9 to 1e9")};
constexpr PropertyRange upToBillion{0, 1e9, translatable("Core", "from 0 to 1e9")};
constexpr PropertyRange impulseRange{-1e39, 1e39, translatable("Core", "from -1e39 to 1e39")};
constexpr double mostBend = 2 * std::numbers::pi - 1e-6;

using Settings = SceneSettings;

bool isAnchored(const Link& link) {
    return link.other == 0;
}

bool isElastic(const Link& link) {
    return link.isElastic();
}

// clang-format off
constexpr auto ballRows = std::to_array<BallProperty>({
    {.key = "id", .slot = at<&Ball::id>, .saved = Saved::Always,
     .role = Role::Basic, .label = translatable("Catalog", "Id"),
     .aliases = " ballid "},
    {.key = "name", .slot = at<&Ball::name>,
     .role = Role::Cosmetic, .label = translatable("Catalog", "Name"),
     .action = translatable("Catalog", "Rename"), .aliases = " label ballname "},
    {.key = "x", .slot = at<&Ball::position, &Vec2::x>, .saved = Saved::Required,
     .role = Role::Basic, .quantity = Quantity::Length,
     .noun = translatable("Core", "position's x"),
     .label = translatable("Catalog", "x"),
     .action = translatable("Catalog", "Set Position"), .aliases = " x0 posx xpos positionx xposition "},
    {.key = "y", .slot = at<&Ball::position, &Vec2::y>, .saved = Saved::Required,
     .role = Role::Basic, .quantity = Quantity::Length,
     .noun = translatable("Core", "position's y"),
     .label = translatable("Catalog", "y"),
     .action = translatable("Catalog", "Set Position"), .aliases = " y0 posy ypos positiony yposition "},
    {.key = "vx", .slot = at<&Ball::velocity, &Vec2::x>, .saved = Saved::Always,
     .role = Role::Basic, .quantity = Quantity::Speed,
     .range = withinBillion, .noun = translatable("Core", "velocity's x"),
     .label = translatable("Catalog", "vx"),
     .action = translatable("Catalog", "Set Velocity"),
     .aliases = " vx0 velx xvel velocityx xvelocity speedx xspeed "},
    {.key = "vy", .slot = at<&Ball::velocity, &Vec2::y>, .saved = Saved::Always,
     .role = Role::Basic, .quantity = Quantity::Speed,
     .range = withinBillion, .noun = translatable("Core", "velocity's y"),
     .label = translatable("Catalog", "vy"),
     .action = translatable("Catalog", "Set Velocity"),
     .aliases = " vy0 vely yvel velocityy yvelocity speedy yspeed "},
    {.key = "radius", .slot = at<&Ball::radius>, .saved = Saved::Required,
     .role = Role::Basic, .quantity = Quantity::Length,
     .range = positives, .noun = translatable("Core", "radius"), .label = translatable("Catalog", "Radius"), .aliases = " r "},
    {.key = "mass", .slot = at<&Ball::mass>,
     .role = Role::Basic, .quantity = Quantity::Mass,
     .range = {limits::minMass, limits::maxMass, translatable("Core", "from 1e-30 to 1e30 kg")},
     .noun = translatable("Core", "mass"), .label = translatable("Catalog", "Mass"), .aliases = " m "},
    {.key = "color", .slot = at<&Ball::color>, .saved = Saved::Always,
     .role = Role::Cosmetic, .label = translatable("Catalog", "Colour"),
     .aliases = " colour "},
    {.key = "spin", .slot = at<&Ball::spin>, .quantity = Quantity::Spin,
     .noun = translatable("Core", "spin"),
     .label = translatable("Catalog", "Spin"), .hint = translatable("Catalog", "Spin, anticlockwise"),
     .aliases = " omega angularvelocity angularspeed "},
    {.key = "angle", .slot = at<&Ball::angle>, .quantity = Quantity::Rotation,
     .noun = translatable("Core", "angle"), .label = translatable("Catalog", "Turn"),
     .hint = translatable("Catalog", "How far it has turned, anticlockwise")},
    {.key = "inertia", .slot = at<&Ball::inertia>, .role = Role::Latent,
     .range = {1e-6, blockInertia, translatable("Core", "from 1e-6 to 1e15")},
     .noun = translatable("Core", "inertia"), .label = translatable("Catalog", "Inertia"),
     .hint = translatable("Catalog", "Moment of inertia over m r² (0.4 sphere, 0.5 disk, 1 ring)")},
    {.key = "restitution", .slot = at<&Ball::restitution>, .range = fractions,
     .noun = translatable("Core", "restitution"), .label = translatable("Catalog", "Restitution"),
     .hint = translatable("Catalog", "Its own restitution, 0 to 1; empty for the scene's")},
    {.key = "stored_energy", .slot = at<&Ball::storedEnergy>, .quantity = Quantity::Energy,
     .range = {0, PropertyRange{}.most, translatable("Core", "0 or more, and finite")}, .noun = translatable("Core", "stored energy"),
     .label = translatable("Catalog", "Stored"),
     .hint = translatable("Catalog", "Energy that it releases into its first contact with a ball"),
     .action = translatable("Catalog", "Set Stored Energy"), .aliases = " storedenergy "},
    {.key = "pinned", .slot = at<&Ball::pinned>, .label = translatable("Catalog", "Pinned"),
     .hint = translatable("Catalog", "It never moves or turns")},
    {.key = "stuck", .slot = at<&Ball::stuck>, .role = Role::Latent},
    {.key = "roll_x", .slot = at<&Ball::roll, &Vec2::x>, .quantity = Quantity::Spin,
     .label = translatable("Catalog", "Roll x"),
     .hint = translatable("Catalog", "Spin about the x axis. Rolling along y at v is -v / r"), .aliases = " rollx "},
    {.key = "roll_y", .slot = at<&Ball::roll, &Vec2::y>, .quantity = Quantity::Spin,
     .label = translatable("Catalog", "Roll y"),
     .hint = translatable("Catalog", "Spin about the y axis. Rolling along x at v is v / r"), .aliases = " rolly "},
});

constexpr auto barrierRows = std::to_array<Property<Barrier>>({
    {.key = "id", .slot = at<&Barrier::id>, .saved = Saved::Always, .role = Role::Basic},
    {.key = "name", .slot = at<&Barrier::name>, .role = Role::Cosmetic},
    {.key = "x1", .slot = at<&Barrier::from, &Vec2::x>, .saved = Saved::Required,
     .role = Role::Basic, .quantity = Quantity::Length,
     .range = withinBillion, .label = translatable("Catalog", "x1")},
    {.key = "y1", .slot = at<&Barrier::from, &Vec2::y>, .saved = Saved::Required,
     .role = Role::Basic, .quantity = Quantity::Length,
     .range = withinBillion, .label = translatable("Catalog", "y1")},
    {.key = "x2", .slot = at<&Barrier::to, &Vec2::x>, .saved = Saved::Required,
     .role = Role::Basic, .quantity = Quantity::Length,
     .range = withinBillion, .label = translatable("Catalog", "x2")},
    {.key = "y2", .slot = at<&Barrier::to, &Vec2::y>, .saved = Saved::Required,
     .role = Role::Basic, .quantity = Quantity::Length,
     .range = withinBillion, .label = translatable("Catalog", "y2")},
    {.key = "bend", .slot = at<&Barrier::bend>, .role = Role::Basic, .quantity = Quantity::Rotation,
     .range = {-mostBend, mostBend, translatable("Core", "less than a full turn either way")},
     .noun = translatable("Core", "bend"), .label = translatable("Catalog", "Bend"),
     .hint = translatable("Catalog", "How far it turns from its first end to its second, anticlockwise")},
});

constexpr auto linkRows = std::to_array<Property<Link>>({
    {.key = "id", .slot = at<&Link::id>, .saved = Saved::Always, .role = Role::Basic},
    {.key = "name", .slot = at<&Link::name>, .role = Role::Cosmetic},
    {.key = "kind", .slot = at<&Link::kind>, .saved = Saved::Required, .role = Role::Basic},
    {.key = "ball", .slot = at<&Link::ball>, .saved = Saved::Required, .role = Role::Basic},
    {.key = "other", .slot = at<&Link::other>, .role = Role::Basic},
    {.key = "x", .slot = at<&Link::anchor, &Vec2::x>, .role = Role::Basic, .quantity = Quantity::Length,
     .range = withinBillion, .label = translatable("Catalog", "x"),
     .action = translatable("Catalog", "Set Position"), .isNeededBy = isAnchored},
    {.key = "y", .slot = at<&Link::anchor, &Vec2::y>, .role = Role::Basic, .quantity = Quantity::Length,
     .range = withinBillion, .label = translatable("Catalog", "y"),
     .action = translatable("Catalog", "Set Position"), .isNeededBy = isAnchored},
    {.key = "length", .slot = at<&Link::length>, .saved = Saved::Required,
     .role = Role::Basic, .quantity = Quantity::Length, .range = upToBillion,
     .noun = translatable("Core", "length"), .label = translatable("Catalog", "Length"),
     .hint = translatable("Catalog", "Length to the ball's centre; of a spring, when it is relaxed")},
    {.key = "stiffness", .slot = at<&Link::stiffness>, .role = Role::Basic, .quantity = Quantity::Stiffness,
     .range = {0, 1e30, translatable("Core", "from 0 to 1e30")},
     .noun = translatable("Core", "stiffness"), .label = translatable("Catalog", "Stiffness"),
     .hint = translatable("Catalog", "The spring constant k"), .isNeededBy = isElastic},
    {.key = "restitution", .slot = at<&Link::restitution>, .role = Role::Basic, .range = fractions,
     .noun = translatable("Core", "restitution"), .label = translatable("Catalog", "Restitution"),
     .hint = translatable("Catalog", "Restitution of the jerk when the string comes taut, 0 to 1")},
});

constexpr auto pushRows = std::to_array<Property<Push>>({
    {.key = "id", .slot = at<&Push::id>, .saved = Saved::Always, .role = Role::Basic},
    {.key = "name", .slot = at<&Push::name>, .role = Role::Cosmetic},
    {.key = "ball", .slot = at<&Push::ball>, .saved = Saved::Required, .role = Role::Basic},
    {.key = "against", .slot = at<&Push::against>, .role = Role::Basic},
    {.key = "time", .slot = at<&Push::time>, .saved = Saved::Always, .role = Role::Basic,
     .quantity = Quantity::Time, .range = upToBillion, .noun = translatable("Core", "time"),
     .label = translatable("Catalog", "Time"), .hint = translatable("Catalog", "When it starts")},
    {.key = "duration", .slot = at<&Push::duration>, .role = Role::Basic,
     .quantity = Quantity::Time, .range = upToBillion, .noun = translatable("Core", "duration"),
     .label = translatable("Catalog", "Duration"),
     .hint = translatable("Catalog", "0 for a blow; else the impulse is spread over this time, as a steady force")},
    {.key = "impulse_x", .slot = at<&Push::impulse, &Vec2::x>, .saved = Saved::Always, .role = Role::Basic,
     .quantity = Quantity::Impulse, .range = impulseRange, .label = translatable("Catalog", "Impulse x")},
    {.key = "impulse_y", .slot = at<&Push::impulse, &Vec2::y>, .saved = Saved::Always, .role = Role::Basic,
     .quantity = Quantity::Impulse, .range = impulseRange, .label = translatable("Catalog", "Impulse y")},
});

constexpr auto sceneRows = std::to_array<SceneProperty>({
    {.key = "title", .slot = at<&Settings::title>, .role = Role::Cosmetic},
    {.key = "notes", .slot = at<&Settings::notes>, .role = Role::Cosmetic},
    {.key = "answer", .slot = at<&Settings::answer>, .role = Role::Cosmetic},
    {.key = "box.width", .slot = at<&Settings::box, &Box::width>, .saved = Saved::Required,
     .role = Role::Basic, .quantity = Quantity::Length, .range = boxSides, .noun = translatable("Core", "box width"),
     .label = translatable("Catalog", "Width"), .hint = translatable("Catalog", "Box width"),
     .action = translatable("Catalog", "Resize Box")},
    {.key = "box.height", .slot = at<&Settings::box, &Box::height>, .saved = Saved::Required,
     .role = Role::Basic, .quantity = Quantity::Length, .range = boxSides, .noun = translatable("Core", "box height"),
     .label = translatable("Catalog", "Height"), .hint = translatable("Catalog", "Box height"),
     .action = translatable("Catalog", "Resize Box")},
    {.key = "box.walls", .slot = at<&Settings::box, &Box::walls>, .saved = Saved::Always,
     .role = Role::Basic, .label = translatable("Catalog", "Walls"),
     .hint = translatable("Catalog", "Without walls, balls leave the box")},
    {.key = "restitution.balls", .slot = at<&Settings::restitution, &Restitution::balls>, .saved = Saved::Always,
     .role = Role::Basic, .range = fractions, .noun = translatable("Core", "restitution between balls"),
     .label = translatable("Catalog", "Restitution"),
     .hint = translatable("Catalog", "Restitution between balls, 0 to 1")},
    {.key = "restitution.walls", .slot = at<&Settings::restitution, &Restitution::walls>, .saved = Saved::Always,
     .role = Role::Basic, .range = fractions, .noun = translatable("Core", "restitution at the walls"),
     .label = translatable("Catalog", "Wall restitution"),
     .hint = translatable("Catalog", "Restitution at walls and barriers, 0 to 1"),
     .action = translatable("Catalog", "Set Restitution")},
    {.key = "gravity.x", .slot = at<&Settings::gravity, &Vec2::x>, .saved = Saved::IfGroupIsSet,
     .quantity = Quantity::Acceleration, .range = withinBillion, .noun = translatable("Core", "gravity along x"),
     .label = translatable("Catalog", "gx"), .hint = translatable("Catalog", "Gravity along x"),
     .action = translatable("Catalog", "Set Gravity")},
    {.key = "gravity.y", .slot = at<&Settings::gravity, &Vec2::y>, .saved = Saved::IfGroupIsSet,
     .quantity = Quantity::Acceleration, .range = withinBillion, .noun = translatable("Core", "gravity along y"),
     .label = translatable("Catalog", "gy"), .hint = translatable("Catalog", "Gravity along y; -9.81 on Earth"),
     .action = translatable("Catalog", "Set Gravity")},
    {.key = "friction.balls", .slot = at<&Settings::friction, &Friction::balls>, .saved = Saved::IfGroupIsSet,
     .range = frictions, .noun = translatable("Core", "friction between balls"),
     .label = translatable("Catalog", "Ball friction"),
     .hint = translatable("Catalog", "Coefficient of friction between balls, 0 to 10"),
     .action = translatable("Catalog", "Set Friction")},
    {.key = "friction.walls", .slot = at<&Settings::friction, &Friction::walls>, .saved = Saved::IfGroupIsSet,
     .range = frictions, .noun = translatable("Core", "friction at the walls"),
     .label = translatable("Catalog", "Wall friction"),
     .hint = translatable("Catalog", "Coefficient of friction at walls and barriers, 0 to 10"),
     .action = translatable("Catalog", "Set Friction")},
    {.key = "sticking", .slot = at<&Settings::sticking>,
     .label = translatable("Catalog", "Sticking"),
     .hint = translatable("Catalog", "Balls that meet move on as one")},
    {.key = "tumbling", .slot = at<&Settings::tumbling>,
     .label = translatable("Catalog", "Tumbling"),
     .hint = translatable("Catalog", "Stuck balls turn as one rigid body, and keep their angular momentum")},
    {.key = "table.friction", .slot = at<&Settings::table, &Table::friction>, .saved = Saved::IfGroupIsSet,
     .range = frictions, .noun = translatable("Core", "table's friction"),
     .label = translatable("Catalog", "Friction"),
     .hint = translatable("Catalog", "Coefficient of sliding friction on the table, 0 to 10")},
    {.key = "table.gravity", .slot = at<&Settings::table, &Table::gravity>, .role = Role::Latent,
     .quantity = Quantity::Acceleration, .range = upToBillion, .noun = translatable("Core", "table's gravity"),
     .label = translatable("Catalog", "Gravity on the table"),
     .hint = translatable("Catalog", "The gravity that presses the balls on the table"),
     .action = translatable("Catalog", "Set Gravity")},
    {.key = "table.rolling", .slot = at<&Settings::table, &Table::rolling>},
    {.key = "table.rolling_resistance", .slot = at<&Settings::table, &Table::rollingResistance>,
     .range = frictions, .noun = translatable("Core", "rolling resistance"),
     .label = translatable("Catalog", "Resistance"),
     .hint = translatable("Catalog", "Rolling resistance: a rolling ball slows at this times g"),
     .action = translatable("Catalog", "Set Friction")},
    {.key = "contact.time", .slot = at<&Settings::contact, &ContactSize::time>,
     .role = Role::Cosmetic, .quantity = Quantity::Time, .range = positives,
     .noun = translatable("Core", "contact time")},
    {.key = "contact.crush", .slot = at<&Settings::contact, &ContactSize::crush>,
     .role = Role::Cosmetic, .quantity = Quantity::Length, .range = positives,
     .noun = translatable("Core", "crush")},
    {.key = "rule", .slot = at<&Settings::rule>, .saved = Saved::Always, .role = Role::Basic},
    {.key = "frame_step", .slot = at<&Settings::frameStep>, .saved = Saved::Always,
     .role = Role::Basic, .quantity = Quantity::Time,
     .range = positives, .noun = translatable("Core", "frame step"),
     .label = translatable("Catalog", "Frame step"),
     .hint = translatable("Catalog", "Time from one frame to the next"),
     .action = translatable("Catalog", "Set Frame Step")},
    {.key = "mass_law.power", .slot = at<&Settings::massLaw, &MassLaw::power>, .saved = Saved::Always,
     .role = Role::Basic, .noun = translatable("Core", "mass law's power"),
     .label = translatable("Catalog", "Mass law: power p"),
     .hint = translatable("Catalog", "p in mass = k × radius^p (0 equal, 1 ring, 2 disk, 3 sphere)"),
     .action = translatable("Catalog", "Set Mass Law")},
    {.key = "mass_law.coefficient", .slot = at<&Settings::massLaw, &MassLaw::coefficient>, .saved = Saved::Always,
     .role = Role::Basic, .range = positives, .noun = translatable("Core", "mass law's coefficient"),
     .label = translatable("Catalog", "Mass law: factor k"),
     .hint = translatable("Catalog", "k in mass = k × radius^p"),
     .action = translatable("Catalog", "Set Mass Law")},
});
// clang-format on

template <std::size_t... Switch>
std::vector<SceneProperty> withViewRows(std::index_sequence<Switch...> /*switches*/) {
    static const std::array keys{"view." + std::string(viewSwitches[Switch].key)...};
    std::vector<SceneProperty> rows(sceneRows.begin(), sceneRows.end());
    (rows.push_back({keys[Switch], at<&Settings::view, viewSwitches[Switch].member>}), ...);
    rows.push_back({"view.random_start", at<&Settings::view, &ViewSettings::randomStart>});
    rows.push_back({.key = "view.arrow_seconds",
                    .slot = at<&Settings::view, &ViewSettings::arrowSeconds>,
                    .quantity = Quantity::Time,
                    .range = {1e-30, 1e30, translatable("Core", "from 1e-30 to 1e30 s")},
                    .noun = translatable("Core", "arrows' scale")});
    for (SceneProperty& row : std::span(rows).subspan(sceneRows.size())) {
        row.role = Role::Cosmetic;
    }
    return rows;
}

const Ball defaultBall;

template <std::size_t Row, Role Last>
bool setsBallRow(const Ball& ball) {
    if constexpr (ballRows[Row].role <= Last) {
        constexpr auto slot = ballRows[Row].slot;
        const PropertySlot usual = slot(const_cast<Ball&>(defaultBall));
        return std::visit([&]<typename Value>(Value* value) { return *value != *std::get<Value*>(usual); },
                          slot(const_cast<Ball&>(ball)));
    }
    return false;
}

/// Whether a property with a role up to `Last` is set. Unrolled, so that a million balls cost a few
/// comparisons each.
template <Role Last>
[[gnu::flatten]] bool setsAny(const Ball& ball) {
    return [&]<std::size_t... Row>(std::index_sequence<Row...>) {
        return (setsBallRow<Row, Last>(ball) || ...);
    }(std::make_index_sequence<ballRows.size()>());
}

template <Role Last>
bool setsAny(const SceneSettings& settings) {
    return std::ranges::any_of(
        sceneRows, [&](const SceneProperty& row) { return row.role <= Last && row.isSet(settings); });
}

template <Role Last>
bool setsAny(const Scene& scene) {
    return setsAny<Last>(scene.settings()) || countOf(scene) > scene.balls.size() ||
           std::ranges::any_of(scene.balls, [](const Ball& ball) { return setsAny<Last>(ball); });
}

} // namespace

std::string_view unitSymbol(Quantity quantity) {
    constexpr auto symbols =
        std::to_array<std::string_view>({"m", "m/s", "kg", "s", "°", "rad", "rad/s", "m/s²", "", "", "J",
                                         "kg m/s", "kg m/s", "N s", "N", "N/m"});
    return symbols.at(static_cast<std::size_t>(quantity));
}

std::span<const BallProperty> ballProperties() {
    return ballRows;
}

std::span<const Property<Barrier>> KindTable<Barrier>::properties() {
    return barrierRows;
}

std::span<const Property<Link>> KindTable<Link>::properties() {
    return linkRows;
}

std::span<const Property<Push>> KindTable<Push>::properties() {
    return pushRows;
}

std::span<const SceneProperty> sceneProperties() {
    static const auto rows = withViewRows(std::make_index_sequence<viewSwitches.size()>());
    return rows;
}

bool isPlain(const Scene& scene) {
    return !setsAny<Role::Extra>(scene);
}

bool usesVersion3Physics(const Scene& scene) {
    return !scene.links.empty() || !scene.pushes.empty() || scene.table != Table() || scene.tumbling;
}

bool usesExtras(const Ball& ball) {
    return setsAny<Role::Latent>(ball);
}

bool usesExtras(const SceneSettings& settings) {
    return setsAny<Role::Latent>(settings);
}

bool usesExtras(const Scene& scene) {
    return setsAny<Role::Latent>(scene);
}

} // namespace carom
