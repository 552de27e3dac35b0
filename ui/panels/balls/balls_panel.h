#pragma once

#include "ui/panels/balls/ball_model.h"
#include "ui/panels/panel.h"
#include "ui/widgets/table_view.h"

namespace carom {

/// The ball table. It shares the canvas's selection.
class BallsPanel : public Panel {
    Q_OBJECT

public:
    explicit BallsPanel(Workspace& workspace);

    /// Its actions go into its context menu.
    TableView& table() { return *table_; }

signals:
    /// Columns have come that do not fit.
    void widthWanted(int pixels);

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Gives the width that they need.
    int fitColumns(bool mayShrink);
    void takeSelection();
    void showSelection();

    BallModel* model_;
    TableView* table_;
    int shownColumns_ = 0;
    bool columnsAreStale_ = true;
    bool selectionIsStale_ = true;
    bool syncing_ = false;
};

} // namespace carom
