#pragma once

#include "ui/panels/panel.h"

class QLabel;
class QScrollArea;

namespace carom {

class FigureTable;
class ShareBar;

/// Momentum and energy in large type, whether they are as at the start, and the ledger that says why not.
class TotalsPanel : public Panel {
    Q_OBJECT

public:
    /// The ledger takes its sizes from the font that it is made with.
    explicit TotalsPanel(Workspace& workspace, const QFont& font = {});

protected:
    void refresh() override;

private:
    void showMomentum();
    void showEnergy();
    void showShares();
    void showLedger();

    QLabel* momentum_;
    QLabel* momentumChange_;
    QLabel* energy_;
    QLabel* energyChange_;
    ShareBar* shares_;
    FigureTable* ledger_ = nullptr;
    QScrollArea* ledgerArea_ = nullptr;
};

} // namespace carom
