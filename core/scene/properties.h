#pragma once

#include "core/scene/quantity.h"
#include "core/scene/scene.h"

#include <limits>
#include <span>
#include <variant>

// The tables that scene files, ball tables, the limits and the editor's forms follow.

namespace carom {

/// Where a property's value is kept. The whole number is an id.
using PropertySlot =
    std::variant<double*, std::optional<double>*, bool*, std::string*, Color*, std::uint64_t*, LinkKind*>;

/// As files spell them, in the order of LinkKind.
inline constexpr std::array<std::string_view, 4> linkKindNames{"string", "rod", "spring", "bumper"};

/// When a scene file holds a key. Its group is the object that it stands in, such as "gravity".
enum class Saved : std::uint8_t { IfSet, IfGroupIsSet, Always, Required };

/// What a property means to a run.
enum class Role : std::uint8_t {
    Extra,    ///< A scene that sets it is not plain. The default, so that no engine ignores a new property.
    Latent,   ///< It acts only together with an extra one, as the inertia does with friction.
    Basic,    ///< The simplest scene has it too.
    Cosmetic, ///< No run reads it.
};

struct PropertyRange {
    double least = std::numeric_limits<double>::lowest();
    double most = std::numeric_limits<double>::max();
    std::string_view words = "finite"; ///< Ends "it must be".

    /// False for NaN.
    bool contains(double value) const { return value >= least && value <= most; }
};

/// "The radius is -1 m; it must be above 0 and finite."
std::string outOfRange(std::string_view noun, double value, Quantity quantity, const PropertyRange& range);

/// A property of an object or of the SceneSettings. Its default is the value in `Owner{}`.
template <typename Owner>
struct Property {
    std::string_view key; ///< In files. A dot nests it, as in "box.width".
    PropertySlot (*slot)(Owner&) = nullptr;
    Saved saved = Saved::IfSet;
    Role role = Role::Extra;
    Quantity quantity = Quantity::Plain;
    PropertyRange range;
    std::string_view noun;    ///< For messages, where the key will not do.
    std::string_view label;   ///< With no unit. A row with none gets no field of its own in a form.
    std::string_view hint;    ///< Its tooltip, where the label is not enough.
    std::string_view action;  ///< Names its undo step, where "Set" and the label will not do.
    std::string_view aliases; ///< Other headings in a ball table: letters and digits, each between spaces.

    /// For a key that a file must hold only for some objects.
    bool (*isNeededBy)(const Owner&) = nullptr;

    /// Tables have a column for such a property only if it is set.
    constexpr bool isExtra() const { return role <= Role::Latent; }

    std::string_view name() const { return key.substr(key.find('.') + 1); }
    std::string_view group() const { return key.substr(0, key == name() ? 0 : key.find('.')); }

    /// Null if the property has another type.
    template <typename Value>
    Value* in(Owner& owner) const {
        const PropertySlot place = slot(owner);
        return std::holds_alternative<Value*>(place) ? std::get<Value*>(place) : nullptr;
    }

    /// Calls `visitor(value)`.
    template <typename Visitor>
    auto visit(const Owner& owner, Visitor visitor) const {
        return std::visit([&](const auto* value) { return visitor(*value); },
                          slot(const_cast<Owner&>(owner)));
    }

    template <typename Value>
    bool holds() const {
        return in<Value>(defaults()) != nullptr;
    }
    bool isNumber() const { return holds<double>() || holds<std::optional<double>>(); }

    /// Empty if it is not set, or no number.
    std::optional<double> number(const Owner& owner) const {
        return visit(owner, []<typename Value>(const Value& value) -> std::optional<double> {
            if constexpr (std::is_same_v<Value, double> || std::is_same_v<Value, std::optional<double>>) {
                return value;
            }
            return std::nullopt;
        });
    }

    /// Only for a switch.
    bool flag(const Owner& owner) const { return *in<bool>(const_cast<Owner&>(owner)); }

    /// Only for a number. Nothing stands for the default.
    void setNumber(Owner& owner, std::optional<double> value) const {
        if (auto* plain = in<double>(owner)) {
            *plain = value ? *value : *in<double>(defaults());
        } else {
            *in<std::optional<double>>(owner) = value;
        }
    }

    bool differs(const Owner& a, const Owner& b) const {
        return visit(a, [&]<typename Value>(const Value& value) {
            return value != *in<Value>(const_cast<Owner&>(b));
        });
    }
    bool isSet(const Owner& owner) const { return differs(owner, defaults()); }

    void copy(const Owner& from, Owner& to) const {
        visit(from, [&]<typename Value>(const Value& value) { *in<Value>(to) = value; });
    }

private:
    static Owner& defaults() {
        static Owner untouched;
        return untouched;
    }
};

using BallProperty = Property<Ball>;
using SceneProperty = Property<SceneSettings>;

/// Each in the order of the scene file. The lists of objects are no rows of the scene's table.
std::span<const BallProperty> ballProperties();
std::span<const SceneProperty> sceneProperties();

/// Whether any extra or latent property is set, or a scene has any object but balls.
bool usesExtras(const Ball& ball);
bool usesExtras(const SceneSettings& settings);
bool usesExtras(const Scene& scene);

/// Links, pushes, the table or tumbling.
bool usesVersion3Physics(const Scene& scene);

} // namespace carom
