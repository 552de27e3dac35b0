#pragma once

#include "ui/workspace/workspace.h"

#include <QAbstractTableModel>

namespace carom {

/// A window of rows onto the collisions seen so far. Those after the playhead are grey. A view pays for every
/// row that its model claims, so this one never claims more than `windowRows`.
class CollisionModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr std::uint64_t windowRows = 20'000;
    enum Column : std::uint8_t { Number, Time, BallA, BallB, Impulse, EnergyLost, ColumnCount };

    explicit CollisionModel(Workspace& workspace);

    /// Catches up with the playhead, with the window around row `focus` of all.
    void update(std::uint64_t focus);

    std::uint64_t firstRow() const { return first_; }

    /// Null while it is being fetched.
    const Collision* collisionAt(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : rows_; }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : ColumnCount;
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QVariant valueOf(const Collision& collision, int column) const;
    QString numberText(double value, const Collision& collision, int column) const;
    QVariant inkOfName(const Collision& collision, int column) const;

    Workspace& workspace_;
    std::uint64_t first_ = 0;
    int rows_ = 0;
    std::uint64_t reached_ = 0;
    std::uint64_t inspected_ = 0;
};

} // namespace carom
