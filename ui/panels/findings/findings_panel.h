#pragma once

#include "ui/panels/panel.h"

class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace carom {

class MeasurementsView;

/// Lists the faults of the log on screen, or the collisions of measured tracks. Choosing one goes to its
/// frame.
class FindingsPanel : public Panel {
    Q_OBJECT

public:
    explicit FindingsPanel(Workspace& workspace);

signals:
    /// A ball that the canvas should have in sight.
    void ballWanted(carom::Vec2 place, double radius);

protected:
    void refresh() override;

private:
    void choose(const QTreeWidgetItem* item);

    std::weak_ptr<const Audit> listed_;
    QTreeWidget* list_;
    QLabel* detail_;
    QWidget* detailArea_;
    MeasurementsView* measurements_;
    QWidget* measurementsArea_;
};

} // namespace carom
