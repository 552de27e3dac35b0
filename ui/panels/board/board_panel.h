#pragma once

#include "ui/panels/panel.h"

class QLabel;

namespace carom {

class FigureTable;

/// What a class reads beside the canvas: the totals, and the current collision or else the given values.
class BoardPanel : public Panel {
    Q_OBJECT

public:
    BoardPanel(Workspace& workspace, const QFont& font);

    void setShowsCollision(bool shown);

protected:
    void refresh() override;

private:
    void showTotals();
    void showCollision(const Collision& collision);
    void showGivens();

    FigureTable* totals_ = nullptr;
    QLabel* heading_;
    QLabel* lines_;
    QWidget* story_ = nullptr; ///< Holds the two labels.
};

} // namespace carom
