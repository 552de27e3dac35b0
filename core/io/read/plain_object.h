#pragma once

#include "core/io/scene_keys.h"

namespace carom {

struct PlainObject {
    std::size_t start = 0; ///< Where its opening brace is.
    std::size_t end = 0;   ///< Just past its closing one.
    bool hasColor = false;
};

/// A short cut past the JSON parser, for the items of a long list. Reads a comma and a faultless object from
/// the start of `text` into the targets of `keys`. It judges nothing: on a fault, an escape, nesting or an
/// unknown key it gives up, perhaps with some targets written, and leaves the object to the parser.
std::optional<PlainObject> readPlainObject(std::string_view text, std::span<const SceneKey> keys);

} // namespace carom
