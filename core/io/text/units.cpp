#include "core/io/text/units.h"

#include "core/base/translatable.h"
#include "core/io/text/plain_text.h"

#include <algorithm>
#include <array>
#include <numbers>
#include <span>

namespace carom {
namespace {

struct NamedUnit {
    std::string_view names; ///< Each between spaces.
    Unit unit;
};

constexpr std::array<NamedUnit, 12> lengths{{
    {" m metre metres meter meters ", {0}},
    {" km kilometre kilometres kilometer kilometers ", {3}},
    {" dm ", {-1}},
    {" cm centimetre centimetres centimeter centimeters ", {-2}},
    {" mm millimetre millimetres millimeter millimeters ", {-3}},
    {" um µm μm micron microns ", {-6}},
    {" nm ", {-9}},
    {" Å å Å angstrom angstroms ", {-10}},
    {" pm ", {-12}},
    {" fm ", {-15}},
    {" in inch inches ", {0, 0.0254}},
    {" ft foot feet ", {0, 0.3048}},
}};

constexpr std::array<NamedUnit, 8> masses{{
    {" kg kilogram kilograms ", {0}},
    {" g gram grams ", {-3}},
    {" mg milligram milligrams ", {-6}},
    {" ug µg μg ", {-9}},
    {" u amu da ", {-27, 1.66053906892}}, // CODATA 2022
    {" t tonne tonnes ", {3}},
    {" lb lbs pound pounds ", {0, 0.45359237}},
    {" oz ounce ounces ", {0, 0.028349523125}},
}};

constexpr std::array<NamedUnit, 8> times{{
    {" s sec second seconds ", {0}},
    {" ms ", {-3}},
    {" us µs μs ", {-6}},
    {" ns ", {-9}},
    {" ps ", {-12}},
    {" fs ", {-15}},
    {" min minute minutes ", {0, 60}},
    {" h hr hour hours ", {0, 3600}},
}};

constexpr std::array<NamedUnit, 3> speeds{{
    {" mps ", {0}},
    {" kph kmh ", {0, 1 / 3.6}},
    {" mph ", {0, 0.44704}},
}};

constexpr std::array<NamedUnit, 2> angles{{
    {" ° deg degree degrees ", {0}},
    {" rad radian radians ", {0, 180 / std::numbers::pi}},
}};

constexpr std::array<NamedUnit, 3> rotations{{
    {" rad radian radians ", {0}},
    {" ° deg degree degrees ", {0, std::numbers::pi / 180}},
    {" rev turn turns ", {0, 2 * std::numbers::pi}},
}};

constexpr std::array<NamedUnit, 2> spins{{
    {" rpm ", {0, std::numbers::pi / 30}},
    {" rps ", {0, 2 * std::numbers::pi}},
}};

constexpr std::array<NamedUnit, 2> accelerations{{
    {" m/s² m/s^2 m/s2 m/s/s n/kg ", {0}},
    {" ft/s² ft/s^2 ft/s2 ", {0, 0.3048}},
}};

constexpr double electronvolt = 1.602176634; ///< In 1e-19 J.

constexpr std::array<NamedUnit, 5> energies{{
    {" j joule joules ", {0}},
    {" kj kilojoule kilojoules ", {3}},
    {" ev ", {-19, electronvolt}},
    {" kev ", {-16, electronvolt}},
    {" gev ", {-10, electronvolt}},
}};

constexpr std::array<NamedUnit, 3> forces{{
    {" n newton newtons ", {0}},
    {" kn kilonewton kilonewtons ", {3}},
    {" lbf ", {0, 4.4482216152605}},
}};

constexpr std::array<NamedUnit, 2> impulses{{
    {" ns kgm/s ", {0}},
    {" kns ", {3}},
}};

constexpr std::array<NamedUnit, 3> stiffnesses{{
    {" n/m ", {0}},
    {" n/cm ", {2}},
    {" kn/m n/mm ", {3}},
}};

std::optional<Unit> find(std::span<const NamedUnit> units, std::string_view name) {
    for (const NamedUnit& named : units) {
        if (isListed(trimmed(name), named.names)) {
            return named.unit;
        }
    }
    return std::nullopt;
}

/// `name` is in lower case. Only `typed` tells mega from milli.
std::optional<Unit> findEnergy(std::string_view name, std::string_view typed) {
    for (const auto& [symbol, unit] : {std::pair("MeV", Unit{-13, electronvolt}),
                                       {"meV", {-22, electronvolt}},
                                       {"MJ", {6}},
                                       {"mJ", {-3}}}) {
        if (name == lowerCase(symbol) && typed.find(symbol) != std::string_view::npos) {
            return unit;
        }
    }
    return find(energies, name);
}

/// The product may be written with a space, a dot or nothing.
std::optional<Unit> findImpulse(std::string text) {
    for (const std::string_view product : {"·", "⋅", "*", ".", " "}) {
        replaceAll(text, product, "");
    }
    return find(impulses, text);
}

/// One of `own`, or one of `amounts` per unit of time.
std::optional<Unit> findRate(std::span<const NamedUnit> own, std::span<const NamedUnit> amounts,
                             std::string text) {
    if (const auto named = find(own, text)) {
        return named;
    }
    replaceAll(text, " per ", "/");
    replaceAll(text, "⁻¹", "-1");
    replaceAll(text, "^-1", "-1");
    for (const std::string_view product : {"·", "⋅", "*", "."}) {
        replaceAll(text, product, " ");
    }
    if (text.ends_with("-1") && text.find('/') == std::string::npos) {
        text.resize(text.size() - 2);
        if (text.ends_with('s') && text.find(' ') == std::string::npos) {
            text.insert(text.size() - 1, " "); // "ms-1" is metres per second.
        }
    }
    const std::size_t split = text.find(text.find('/') == std::string::npos ? ' ' : '/');
    if (split == std::string::npos) {
        return std::nullopt;
    }
    const auto amount = find(amounts, text.substr(0, split));
    const auto time = find(times, text.substr(split + 1));
    if (!amount || !time) {
        return std::nullopt;
    }
    return Unit{amount->exponent - time->exponent, amount->factor / time->factor};
}

} // namespace

std::optional<Unit> parseUnit(std::string_view text, Quantity quantity) {
    // Letter case is otherwise ignored, but these could be mega as well as milli.
    if (text.find("Mm") != std::string_view::npos || text.find("Mg") != std::string_view::npos) {
        return std::nullopt;
    }
    std::string spaced = lowerCase(text);
    for (const std::string_view mark : {"(", ")", "[", "]", "{", "}", "_", "\u00a0", "\n", "\r"}) {
        replaceAll(spaced, mark, " ");
    }
    std::string_view name = trimmed(spaced);
    for (const std::string_view lead : {"/", ",", ":", "-", ".", "in "}) {
        name = trimmed(name.substr(name.starts_with(lead) ? lead.size() : 0));
    }
    if (name.empty()) {
        return Unit{};
    }
    switch (quantity) {
    case Quantity::Length:
        return find(lengths, name);
    case Quantity::Speed:
        return findRate(speeds, lengths, std::string(name));
    case Quantity::Mass:
        return find(masses, name);
    case Quantity::Time:
        return find(times, name);
    case Quantity::Angle:
        return find(angles, name);
    case Quantity::Rotation:
        return find(rotations, name);
    case Quantity::Spin:
        return findRate(spins, rotations, std::string(name));
    case Quantity::Acceleration:
        return find(accelerations, name);
    case Quantity::Energy:
        return findEnergy(name, text);
    case Quantity::MomentumX:
    case Quantity::MomentumY:
    case Quantity::Impulse:
        return findImpulse(std::string(name));
    case Quantity::Force:
        return find(forces, name);
    case Quantity::Stiffness:
        return find(stiffnesses, name);
    default:
        return std::nullopt;
    }
}

std::string_view unitExamples(Quantity quantity) {
    constexpr auto examples = std::to_array<std::string_view>(
        {translatable("Core", "m, cm, mm, km, in or ft"), translatable("Core", "m/s, cm/s, km/h or mph"),
         translatable("Core", "kg, g, mg, t, lb, oz or u"), translatable("Core", "s, ms, min or h"),
         translatable("Core", "deg or rad"), translatable("Core", "rad, deg or rev"),
         translatable("Core", "rad/s, deg/s or rpm"), translatable("Core", "m/s^2 or ft/s^2"), "", "",
         translatable("Core", "J, kJ, eV or MeV"), "kg m/s", "kg m/s", "N s",
         translatable("Core", "N, kN or lbf"), translatable("Core", "N/m, N/cm or kN/m")});
    const auto index = static_cast<std::size_t>(quantity);
    return index < examples.size() ? examples[index] : "";
}

} // namespace carom
