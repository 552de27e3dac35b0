#pragma once

#include "ui/workspace/workspace.h"

namespace carom {

/// Puts the balls, as they are on screen, on the clipboard as a tab-separated ball table, with the locale's
/// decimal mark.
void copyBalls(const Workspace& workspace, const std::vector<BallIndex>& balls);

/// Adds the clipboard's rows as balls. Copies from a Carom window step aside from the balls that are there;
/// rows from a spreadsheet go exactly where they say. Throws FileError.
void pasteBalls(Workspace& workspace);

void duplicateSelection(Workspace& workspace);

} // namespace carom
