#pragma once

#include "ui/workspace/workspace.h"

namespace carom {

/// For Carom they go on the clipboard as a scene file. For other programs the balls go as a tab-separated
/// ball table, with the locale's decimal mark.
void copyObjects(const Workspace& workspace, SceneObjects objects);

/// Copies from a Carom window step aside from what is there; rows from a spreadsheet become balls exactly
/// where they say. Throws FileError.
void pasteObjects(Workspace& workspace);

void duplicateSelection(Workspace& workspace);

} // namespace carom
