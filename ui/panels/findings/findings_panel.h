#pragma once

#include "ui/panels/panel.h"

class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace carom {

/// Lists the faults of the recording on screen. Choosing one goes to its frame.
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
};

} // namespace carom
