#pragma once

#include "ui/workspace/workspace.h"

namespace carom {

/// How a scene is seen.
enum class WorldKind : std::uint8_t { Space, FromTheSide, OnTable };

WorldKind worldOf(const SceneSettings& scene);

/// Gives the scene that world's usual gravity or table.
void chooseWorld(Workspace& workspace, WorldKind world);

/// On a table, makes the balls spheres that roll, or pucks. Their inertia follows, if it was the usual one.
void chooseRolling(Workspace& workspace, bool rolling);

/// That of a new ball.
double usualInertia(const Table& table);

} // namespace carom
