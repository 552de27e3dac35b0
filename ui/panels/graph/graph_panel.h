#pragma once

#include "ui/panels/graph/graph_curves.h"
#include "ui/panels/panel.h"

class QComboBox;
class QLabel;

namespace carom {

/// A quantity of a few balls, or a total, against time. A click seeks.
class GraphPanel : public Panel {
    Q_OBJECT

public:
    explicit GraphPanel(Workspace& workspace);

    /// The list of quantities, for the owner to lay out.
    QComboBox* chooser() const { return chooser_; }

    /// As if from that list. `key` is a GraphQuantity's.
    void choose(const QString& key);

    /// Empty while the quantity fits the scene by itself.
    QString chosen() const { return isChosen_ ? quantity().key : QString(); }

    /// In pixels: the legend, then the room before time 0 and after the horizon.
    void setMargins(int legend, int left, int right);

protected:
    void refresh() override;
    void setInSight(bool inSight) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    const GraphQuantity& quantity() const;
    QString fittingKey() const;
    std::vector<BallIndex> plottedBalls() const;
    bool showsAhead() const;
    std::vector<Curve> curvesOfBalls();
    double leastSpan(const std::vector<Curve>& curves) const;
    void showLegend(const std::vector<Curve>& curves);
    void showFallDrift();

    QComboBox* chooser_;
    QLabel* legend_;
    QLabel* drift_;
    Chart* chart_;
    std::unique_ptr<BallSeries> series_;
    bool isChosen_ = false;     ///< Else the quantity fits the scene.
    bool hasBeenTried_ = false; ///< The scene has been edited, or paused after a collision.
};

} // namespace carom
