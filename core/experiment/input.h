#pragma once

#include "core/experiment/names.h"

namespace carom {

/// A number of the scene that a question can set: any row of a property table, or a ball's speed, direction
/// or offset. It serves every scene with the same objects.
struct Input {
    /// In the order in which they are applied.
    enum class Form : std::uint8_t { Property, Speed, Direction, Offset };

    std::string name;                ///< As typed.
    std::optional<ObjectRef> object; ///< None for a setting of the scene.
    std::string_view key;
    std::string noun; ///< In the reader's language.
    Quantity quantity = Quantity::Plain;
    PropertyRange range;
    Form form = Form::Property;
    std::size_t row = 0; ///< Of a property, in its table.

    bool isSameAs(const Input& other) const { return object == other.object && key == other.key; }

    /// `noValue` where the scene has none. An offset is from the scene's own place, so it is 0.
    double valueIn(const Scene& scene) const;

    /// Reads a value as typed, with any unit. Throws BadQuestion, also past the input's limits.
    double read(std::string_view text, const Scene& scene) const;

    /// Throws BadQuestion with the limit that the value is past.
    void check(double value) const;
};

struct Assignment {
    Input input;
    double value = 0;
};

/// Those of one object, or with none those of the scene. `objectName` starts their names.
std::vector<Input> inputsOf(std::optional<ObjectRef> object, std::string_view objectName = {});

/// Throws BadQuestion only for a name that fits several objects.
std::optional<Input> findInput(const Scene& scene, std::string_view name);

/// Throws BadQuestion with the nearest right names.
Input inputNamed(const Scene& scene, std::string_view name);

/// Sets them as one, so that their order matters only where an input comes twice: the later holds.
void assign(Scene& scene, std::span<const Assignment> assignments);

} // namespace carom
