#pragma once

#include "ui/solution/collision_summary.h"
#include "ui/theme/theme.h"

namespace carom {

/// Lays a summary out from (0, 0) down, in the painter's font: the title, the table, the momenta and the
/// formula. The window, the board and the worksheet all show this page. Returns its height.
double drawCollisionPage(QPainter& painter, const CollisionSummary& summary, double width,
                         const Theme& theme);

double heightOfCollisionPage(const CollisionSummary& summary, double width, const QFont& font);

} // namespace carom
