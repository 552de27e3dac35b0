#pragma once

#include "ui/canvas/picture.h"

class QPainter;

namespace carom {

/// The faults that the recording shows in this frame: the balls as they were at the turn, their velocities
/// before and after, and the fault's name.
void drawFindings(QPainter& painter, const Picture& picture);

} // namespace carom
