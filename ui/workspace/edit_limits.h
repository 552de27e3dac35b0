#pragma once

#include "ui/document/scene_edit.h"

#include <QString>

namespace carom {

/// In 1D mode, puts the balls that the steps bring in on the line, and leaves them no way to get off it.
void keepOnLine(SceneEdit& steps, const Scene& scene);

/// Why the scene cannot take these steps, or nothing. `replaced` is an applied edit that they take the place
/// of.
std::optional<QString> refusalOf(const SceneEdit& steps, const Scene& scene, const SceneEdit& replaced = {});

} // namespace carom
