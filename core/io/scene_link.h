#pragma once

#include "core/authoring/examples.h"
#include "core/io/scene_file.h"

// A link is any address with a fragment such as "#present&example=NAME" or "#scene=DATA". DATA is a scene
// file, compressed by zlib, in base64url. A browser keeps the fragment from the server.
namespace carom {

namespace limits {
inline constexpr std::size_t maxLinkLetters = 64'000; ///< Of the fragment. Every browser takes as many.
inline constexpr std::size_t maxLinkedSceneBytes = std::size_t{4} << 20;
} // namespace limits

struct SceneLink {
    const Example* example = nullptr; ///< If null, `loaded` has the scene.
    LoadedScene loaded;
    bool presents = false;
};

/// Whether it is meant as one, whole or not.
bool isSceneLink(std::string_view text);

/// Takes a link as mail and chat leave it: broken into lines, in brackets, or escaped. Throws FileError.
SceneLink readSceneLink(std::string_view text);

/// The fragment, from its "#". Throws FileError if the scene is too large for a link.
std::string linkFragment(const Scene& scene, bool presents);
std::string linkFragment(const Example& example, bool presents);

} // namespace carom
