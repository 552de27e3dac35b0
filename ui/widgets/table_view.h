#pragma once

#include <QStandardItemModel>
#include <QTableView>

namespace carom {

/// A cell that holds a number gives it, in full, under this role.
inline constexpr int numberRole = Qt::UserRole;

/// A compact table that copies itself as tab-separated text.
class TableView : public QTableView {
    Q_OBJECT

public:
    explicit TableView(const QString& name, QWidget* parent = nullptr);

    /// The header and the selected rows; every row unless several are selected.
    virtual void copy();

protected:
    /// No frame, and a faint header that shows no order of sorting. Call it before `setModel`.
    void usePlainLook();

    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
};

struct Cell {
    QString text;
    std::optional<double> number;
};

Cell numberCell(double value, double scale = 0);

/// A small read-only table, as tall as its rows. A row with one cell is a heading.
class FigureTable : public TableView {
public:
    FigureTable(const QString& name, const QStringList& header, QWidget* parent = nullptr);

    void setRows(const std::vector<std::vector<Cell>>& rows);

private:
    QStandardItemModel model_;
};

} // namespace carom
