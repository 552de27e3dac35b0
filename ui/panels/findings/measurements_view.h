#pragma once

#include "core/analysis/audit.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace carom {

class Chart;

/// The collisions of measured tracks: each one's restitution, and the chosen one's figures and force.
class MeasurementsView : public QWidget {
    Q_OBJECT

public:
    MeasurementsView();

    /// It starts with the most violent collision chosen.
    void showAudit(const std::shared_ptr<const Audit>& audit, const Scene& scene);

signals:
    /// By its index from 1.
    void collisionChosen(std::uint64_t index);

private:
    void showCollision(std::size_t place);
    void plotForce(const MeasuredCollision& hit);

    std::weak_ptr<const Audit> audit_;
    std::vector<QColor> colors_; ///< By ball.
    QLabel* headline_;
    QTreeWidget* list_;
    QLabel* figures_;
    Chart* force_;
    QLabel* summary_;
};

} // namespace carom
