#pragma once

#include "core/scene/kinds.h"

#include <stdexcept>

// How a question names a scene's objects: by name, or by kind and id, as in "ball2".

namespace carom {

/// A question that cannot be asked of this scene. The text says why, and what would do.
class BadQuestion : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

inline constexpr double noValue = std::numeric_limits<double>::quiet_NaN();

/// Throws BadQuestion if several objects have this name.
std::optional<ObjectRef> findObject(const Scene& scene, std::string_view name);

/// Its kind and id, which finds it whatever the names are.
std::string idNameOf(const Scene& scene, ObjectRef object);

/// Its own name where that finds it, else its kind and id.
std::string questionNameOf(const Scene& scene, ObjectRef object);

/// The first few of each kind, and those with the names closest to `name`.
std::vector<ObjectRef> objectsToSuggest(const Scene& scene, std::string_view name);

/// The length of the longest object's name that `text` starts with, if a dot and a key follow; else 0.
std::size_t leadingObjectName(const Scene& scene, std::string_view text);

/// Up to three of `names`, the closest to `name` first, with commas between.
std::string nearestNames(std::string_view name, std::vector<std::string> names);

} // namespace carom
