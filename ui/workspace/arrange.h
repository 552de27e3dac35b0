#pragma once

#include "core/base/bounds.h"
#include "core/scene/scene.h"

#include <span>

namespace carom {

void shift(SceneObjects& objects, Vec2 by);

/// Around the whole disks. Needs at least one ball.
Bounds boundsOf(std::span<const Ball> balls);

/// What walls hold back: the disks, and as much of the other objects as is inside.
Bounds boundsIn(const Box& box, const SceneObjects& objects);

/// The nearest place at which a disk is between the walls.
Vec2 withinWalls(Vec2 centre, double radius, const Box& box);

/// As much of `shift` as keeps `bounds` between the walls.
Vec2 shiftWithinWalls(Vec2 shift, const Bounds& bounds, const Box& box);

enum class Edge : std::int8_t { Low = -1, Centre = 0, High = 1 };

void align(std::span<Ball> balls, Axis axis, Edge edge);

/// Makes the gaps between neighbours equal; the outermost two stay.
void distribute(std::span<Ball> balls, Axis axis);

/// Reflects places and motions about the middle of the objects.
void mirror(SceneObjects& objects, Axis axis);

/// Spins too, so that the balls retrace their way.
void reverseVelocities(std::span<Ball> balls);

void stopIfPinned(Ball& ball);

/// Moves copies as a whole to the nearest free place beside where they are, if there is one.
void moveClearOf(SceneObjects& copies, Scene scene);

} // namespace carom
