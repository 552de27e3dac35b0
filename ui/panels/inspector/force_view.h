#pragma once

#include "ui/workspace/workspace.h"

#include <QWidget>

class QLabel;

namespace carom {

class Chart;
class ChoiceBox;
class QuantityField;

/// The force inside a collision, from how long it lasts or how far it crushes.
class ForceView : public QWidget {
    Q_OBJECT

public:
    explicit ForceView(Workspace& workspace);

    void showCollision(const Collision& collision);

private:
    bool asksForCrush() const;
    void enter();

    Workspace& workspace_;
    ChoiceBox* way_;
    QuantityField* size_;
    QLabel* force_;
    QLabel* details_;
    Chart* chart_;
    std::optional<Collision> collision_;
};

} // namespace carom
