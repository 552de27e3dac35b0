#pragma once

class QToolBar;

namespace carom {

struct Actions;

/// The tools and the view's buttons on the left; examples, exports and presenting on the right.
void fillToolBar(QToolBar& bar, const Actions& actions);

} // namespace carom
