#pragma once

#include "core/scene/properties.h"
#include "ui/workspace/workspace.h"

#include <QAbstractTableModel>

namespace carom {

/// Every ball as an editable row, with the values that are on screen.
class BallModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// Each column is a row of ballProperties().
    enum Column : std::uint8_t { Id, Name };

    explicit BallModel(Workspace& workspace);

    /// Takes in balls that have come or gone. Until then the model is empty.
    void catchUp();

    /// Later properties stay out of sight until a ball uses them.
    std::vector<bool> columnsInUse() const;

    BallIndex ballAt(int row) const { return order_[row]; }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(order_.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(ballProperties().size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    /// By the values of this moment; rows keep their places as the balls move on.
    void sort(int column, Qt::SortOrder order) override;

private:
    double numberOf(BallIndex ball, int column) const;
    QString textOf(BallIndex ball, int column, bool full, bool atStart = false) const;

    Workspace& workspace_;
    std::vector<BallIndex> order_;
    double fastest_ = 0; ///< What rounding errors in velocities are judged against.
    int sortColumn_ = -1;
    Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
};

} // namespace carom
