#include "core/scene/properties.h"

#include "core/base/translatable.h"
#include "core/scene/kinds.h"

#include <algorithm>
#include <array>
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

using Settings = SceneSettings;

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
     .range = {1e-6, 1e6, translatable("Core", "from 1e-6 to 1e6")},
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
    constexpr auto symbols = std::to_array<std::string_view>(
        {"m", "m/s", "kg", "s", "°", "rad", "rad/s", "m/s²", "", "", "J", "kg m/s", "kg m/s", "N s", "N"});
    return symbols.at(static_cast<std::size_t>(quantity));
}

std::span<const BallProperty> ballProperties() {
    return ballRows;
}

std::span<const Property<Barrier>> KindTable<Barrier>::properties() {
    return barrierRows;
}

std::span<const SceneProperty> sceneProperties() {
    static const auto rows = withViewRows(std::make_index_sequence<viewSwitches.size()>());
    return rows;
}

bool isPlain(const Scene& scene) {
    return !setsAny<Role::Extra>(scene);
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
