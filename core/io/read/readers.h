#pragma once

#include "core/io/read/scene_draft.h"

namespace carom {

inline constexpr std::string_view sceneFormatName = "carom-scene";
inline constexpr int sceneFormatVersion = 3; ///< The newest.

// One reader for each kind of file. Each reads `input` to its end, and throws FileError or Cancelled.
void readSceneJson(TextInput& input, SceneDraft& draft);
void readBallTable(TextInput& input, SceneDraft& draft);
void readParticleFile(TextInput& input, SceneDraft& draft);

} // namespace carom
