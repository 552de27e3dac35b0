#pragma once

#include "ui/panels/panel.h"

class QLabel;

namespace carom {

class CollisionView;
class MassSliders;

/// What a class reads beside the canvas: the current collision, or else the given values.
class BoardPanel : public Panel {
    Q_OBJECT

public:
    explicit BoardPanel(Workspace& workspace);

protected:
    void refresh() override;

private:
    void showGivens();

    QLabel* heading_;
    QLabel* lines_;
    CollisionView* page_;
    MassSliders* masses_;
};

} // namespace carom
