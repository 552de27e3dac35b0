#pragma once

#include "core/base/translatable.h"
#include "core/scene/limits.h"
#include "core/scene/properties.h"

#include <array>
#include <tuple>

// The kinds of object in a scene. Files, limits, edits, the clipboard and the selection are written once,
// against these tables.

namespace carom {

/// In English. The nouns are for the middle of a sentence, and the titles for its start and for menus.
struct KindNames {
    std::string_view key; ///< Of its list in a scene file.
    std::string_view noun;
    std::string_view nouns;
    std::string_view title;
    std::string_view titles;
};

/// What a table need not state.
template <typename Object>
struct KindDefaults {
    /// The members that hold the id of a ball, or 0. The object goes when that ball does, and a copy follows
    /// the ball's copy.
    static constexpr std::array<BallId Object::*, 0> ballIds{};

    /// Calls `visit(point)` for each point that places it. That gives shifting, mirroring, bounds and the
    /// rubber band.
    static void forEachPoint(auto& /*object*/, auto /*visit*/) {}

    /// How far it reaches around each point.
    static double radiusOf(const Object& /*object*/) { return 0; }

    /// Mirrors all but its points: vectors and senses of turning.
    static void mirror(Object& /*object*/, Axis /*axis*/) {}

    /// Whether it could turn a ball off the line of 1D mode.
    static bool isSlanted(const Object& /*object*/) { return false; }

    /// Limits that are more than the range of one property.
    static std::optional<std::string> brokenJointLimit(const Object& /*object*/,
                                                       const SceneSettings& /*scene*/) {
        return std::nullopt;
    }
};

/// Each kind has an `id`, a `name` and `unknownKeys`. Its table has `names`, the `limit` on their number, its
/// `list` and its `properties()`.
template <typename Object>
struct KindTable;

template <>
struct KindTable<Ball> : KindDefaults<Ball> {
    static constexpr KindNames names{"balls", translatable("Core", "ball"), translatable("Core", "balls"),
                                     translatable("Core", "Ball"), translatable("Core", "Balls")};
    static constexpr std::size_t limit = limits::maxBalls;
    static constexpr auto list = &SceneObjects::balls;
    static std::span<const BallProperty> properties() { return ballProperties(); }

    static void forEachPoint(auto& ball, auto visit) { visit(ball.position); }
    static double radiusOf(const Ball& ball) { return ball.radius; }
    static void mirror(Ball& ball, Axis axis) {
        ball.velocity.*axis = 0 - ball.velocity.*axis; // Not the unary minus, which gives -0.
        ball.spin = 0 - ball.spin;
        ball.angle = 0 - ball.angle;
        double& along = axis == &Vec2::x ? ball.roll.y : ball.roll.x;
        along = 0 - along;
    }
};

template <>
struct KindTable<Barrier> : KindDefaults<Barrier> {
    static constexpr KindNames names{"barriers", translatable("Core", "barrier"),
                                     translatable("Core", "barriers"), translatable("Core", "Barrier"),
                                     translatable("Core", "Barriers")};
    static constexpr std::size_t limit = limits::maxBarriers;
    static constexpr auto list = &SceneObjects::barriers;
    static std::span<const Property<Barrier>> properties();

    static void forEachPoint(auto& barrier, auto visit) {
        visit(barrier.from);
        visit(barrier.to);
    }
    static void mirror(Barrier& barrier, Axis /*axis*/) { barrier.bend = 0 - barrier.bend; }
    static bool isSlanted(const Barrier& barrier) {
        return barrier.bend != 0 || (barrier.from.x != barrier.to.x && barrier.from.y != barrier.to.y);
    }
    static std::optional<std::string> brokenJointLimit(const Barrier& barrier, const SceneSettings& scene);
};

template <>
struct KindTable<Link> : KindDefaults<Link> {
    static constexpr KindNames names{"links", translatable("Core", "link"), translatable("Core", "links"),
                                     translatable("Core", "Link"), translatable("Core", "Links")};
    static constexpr std::size_t limit = limits::maxLinks;
    static constexpr auto list = &SceneObjects::links;
    static constexpr std::array ballIds{&Link::ball, &Link::other};
    static std::span<const Property<Link>> properties();

    static void forEachPoint(auto& link, auto visit) {
        if (link.other == 0) {
            visit(link.anchor);
        }
    }
    static std::optional<std::string> brokenJointLimit(const Link& link, const SceneSettings& scene);
};

template <>
struct KindTable<Push> : KindDefaults<Push> {
    static constexpr KindNames names{"pushes", translatable("Core", "push"), translatable("Core", "pushes"),
                                     translatable("Core", "Push"), translatable("Core", "Pushes")};
    static constexpr std::size_t limit = limits::maxPushes;
    static constexpr auto list = &SceneObjects::pushes;
    static constexpr std::array ballIds{&Push::ball, &Push::against};
    static std::span<const Property<Push>> properties();

    static void mirror(Push& push, Axis axis) { push.impulse.*axis = 0 - push.impulse.*axis; }
    static std::optional<std::string> brokenJointLimit(const Push& push, const SceneSettings& scene);
};

/// Registers the kinds.
using OneOfEachKind = std::tuple<Ball, Barrier, Link, Push>;

inline constexpr std::size_t kindCount = std::tuple_size_v<OneOfEachKind>;

/// A place in `OneOfEachKind`.
enum class Kind : std::uint8_t {};

/// Calls `visit(KindTable<Object>())` for each kind, balls first.
template <typename Visit>
constexpr void forEachKind(Visit visit) {
    [&]<std::size_t... Place>(std::index_sequence<Place...>) {
        (visit(KindTable<std::tuple_element_t<Place, OneOfEachKind>>()), ...);
    }(std::make_index_sequence<kindCount>());
}

template <typename Object>
inline constexpr Kind kindOf = []<typename... All>(std::tuple<All...>* /*kinds*/) {
    constexpr std::array matches{std::is_same_v<All, Object>...};
    return static_cast<Kind>(std::ranges::find(matches, true) - matches.begin());
}(static_cast<OneOfEachKind*>(nullptr));

/// Calls `visit(KindTable<Object>())` for this kind.
template <typename Visit>
void withKind(Kind kind, Visit visit) {
    forEachKind([&]<typename Object>(KindTable<Object> table) {
        if (kind == kindOf<Object>) {
            visit(table);
        }
    });
}

inline KindNames namesOf(Kind kind) {
    KindNames names;
    withKind(kind, [&](auto table) { names = table.names; });
    return names;
}

/// An object's place in its list. Lasts until one of its kind is added or removed.
using ObjectIndex = std::uint32_t;

struct ObjectRef {
    Kind kind{};
    ObjectIndex index = 0;

    friend bool operator==(ObjectRef, ObjectRef) = default;
};

inline std::size_t countOf(const SceneObjects& objects) {
    std::size_t count = 0;
    forEachKind([&](auto table) { count += (objects.*table.list).size(); });
    return count;
}

/// A sentence that names the first property outside its range, or nothing.
template <typename Owner>
std::optional<std::string> brokenRange(std::span<const Property<Owner>> properties, const Owner& owner) {
    for (const Property<Owner>& property : properties) {
        const std::optional<double> value = property.number(owner);
        if (value && !property.range.contains(*value)) {
            return outOfRange(property.noun.empty() ? property.key : property.noun, *value, property.quantity,
                              property.range);
        }
    }
    return std::nullopt;
}

/// For every kind but the ball, which has a quicker one.
template <typename Object>
std::optional<std::string> brokenLimit(const Object& object, const SceneSettings& scene) {
    const auto broken = KindTable<Object>::brokenJointLimit(object, scene);
    return broken ? broken : brokenRange(KindTable<Object>::properties(), object);
}

/// Says that there are more objects of this kind than its limit.
std::string tooManyOf(Kind kind);

/// "Ball Cue: the radius is ...", from a sentence of `brokenLimit`.
std::string saidOf(Kind kind, const std::string& label, std::string sentence);

/// Its name, or its id when it has none.
template <typename Object>
    requires requires { KindTable<Object>::list; }
std::string labelOf(const Object& object) {
    return object.name.empty() ? std::to_string(object.id) : object.name;
}

} // namespace carom
