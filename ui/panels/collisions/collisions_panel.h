#pragma once

#include "ui/panels/collisions/collision_table.h"
#include "ui/panels/panel.h"

class QCheckBox;
class QLabel;
class QLineEdit;

namespace carom {

class Fold;

/// The table of collisions with its filters.
class CollisionsPanel : public Panel {
    Q_OBJECT

public:
    explicit CollisionsPanel(Workspace& workspace);

protected:
    void refresh() override;

private:
    void followWorld();
    void applyFilter();

    QCheckBox* pairs_;
    QCheckBox* walls_;
    QCheckBox* stops_;
    QLineEdit* balls_;
    QLabel* count_;
    CollisionTable* table_;
    Fold* fold_ = nullptr;
    bool wallsMatter_ = false;
    bool namesNoBall_ = false;
};

} // namespace carom
