#pragma once

#include "ui/panels/panel.h"
#include "ui/playback/gas_probe.h"

class QComboBox;
class QLabel;

namespace carom {

class Chart;
class FigureTable;

/// The gas gauges, over a window of time that ends at the playhead.
class GasPanel : public Panel {
    Q_OBJECT

public:
    /// Tables and plots take their sizes from the font that they are made with.
    explicit GasPanel(Workspace& workspace, const QFont& font = {});

    const GasProbe& probe() const { return probe_; }

protected:
    void refresh() override;
    void setInSight(bool inSight) override;

private:
    void showSpan();
    void showTable(const GasReading& reading);
    void showLaw(const GasReading& reading);
    void showSpeeds(const GasReading& reading);

    GasProbe probe_;
    QComboBox* window_;
    QLabel* span_;
    QLabel* law_;
    QLabel* terms_;
    FigureTable* table_ = nullptr;
    Chart* chart_ = nullptr;
};

} // namespace carom
