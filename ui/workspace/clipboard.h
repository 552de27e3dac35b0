#pragma once

#include "ui/workspace/workspace.h"

namespace carom {

/// Puts the balls on the clipboard as a tab-separated ball table, with the locale's decimal mark. Barriers go
/// beside it, for Carom alone.
void copyThings(const Workspace& workspace, Things things);

/// Adds the clipboard's rows as balls, and its barriers. Copies from a Carom window step aside from what is
/// there; rows from a spreadsheet go exactly where they say. Throws FileError.
void pasteThings(Workspace& workspace);

void duplicateSelection(Workspace& workspace);

} // namespace carom
