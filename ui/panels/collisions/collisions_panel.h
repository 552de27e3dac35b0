#pragma once

#include "ui/panels/collisions/collision_table.h"
#include "ui/panels/panel.h"

class QBoxLayout;
class QCheckBox;
class QLabel;
class QLineEdit;

namespace carom {

/// The table of collisions with its filters, and the totals.
class CollisionsPanel : public Panel {
    Q_OBJECT

public:
    explicit CollisionsPanel(Workspace& workspace);

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void followWorld();
    void applyFilter();
    void showTotals();

    QCheckBox* pairs_;
    QCheckBox* walls_;
    QLineEdit* balls_;
    QLabel* count_;
    CollisionTable* table_;
    FigureTable* totals_;
    QBoxLayout* halves_;
    bool wallsMatter_ = false;
    bool namesNoBall_ = false;
};

} // namespace carom
