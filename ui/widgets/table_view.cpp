#include "ui/widgets/table_view.h"

#include "core/io/text/csv_text.h"
#include "ui/text/number_format.h"
#include "ui/text/wording.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

namespace carom {

namespace {

/// Faint words over a line.
class PlainHeader : public QHeaderView {
public:
    explicit PlainHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) {
        setSectionsClickable(true);
    }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override {
        const Theme theme = Theme::of(palette());
        const QVariant alignment = model()->headerData(section, Qt::Horizontal, Qt::TextAlignmentRole);
        painter->fillRect(rect, palette().base());
        painter->fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), theme.grid);
        painter->setPen(theme.faintInk);
        painter->drawText(rect.adjusted(3, 0, -3, 0),
                          alignment.isValid() ? alignment.toInt() : defaultAlignment().toInt(),
                          model()->headerData(section, Qt::Horizontal).toString());
    }
};

} // namespace

void TableView::usePlainLook() {
    setHorizontalHeader(new PlainHeader(this));
    setFrameShape(NoFrame);
    setAlternatingRowColors(false);
}

TableView::TableView(const QString& name, QWidget* parent) : QTableView(parent) {
    setAccessibleName(name);
    setSelectionBehavior(SelectRows);
    setTabKeyNavigation(false);
    setWordWrap(false);
    setShowGrid(false);
    setAlternatingRowColors(true);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 3);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setHighlightSections(false);
}

void TableView::copy() {
    const QAbstractItemModel& source = *model();
    const bool some = selectionModel()->selectedRows().size() > 1;
    QString text;
    for (int row = -1; row < source.rowCount(); ++row) {
        if (row >= 0 && some && !selectionModel()->isRowSelected(row)) {
            continue;
        }
        for (int column = 0; column < source.columnCount(); ++column) {
            const QVariant number = source.index(row, column).data(numberRole);
            const QVariant words =
                row < 0 ? source.headerData(column, Qt::Horizontal) : source.index(row, column).data();
            text += number.isValid() ? fullNumberText(number.toDouble())
                                     : qt(csvText(words.toString().toStdString(), '\t'));
            text += column + 1 < source.columnCount() ? '\t' : '\n';
        }
    }
    QApplication::clipboard()->setText(text);
}

bool TableView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->matches(QKeySequence::Copy)) {
        event->accept();
        return true;
    }
    return QTableView::event(event);
}

void TableView::keyPressEvent(QKeyEvent* event) {
    event->matches(QKeySequence::Copy) ? copy() : QTableView::keyPressEvent(event);
}

void TableView::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Copy as Text"), this, &TableView::copy);
    menu->addActions(actions());
    menu->popup(event->globalPos());
}

Cell numberCell(double value, double scale) {
    return {shownNumber(value, shownDigits(), scale), value};
}

FigureTable::FigureTable(const QString& name, const QStringList& header, QWidget* parent)
    : TableView(name, parent) {
    usePlainLook();
    model_.setHorizontalHeaderLabels(header);
    model_.horizontalHeaderItem(0)->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    setAlternatingRowColors(true);
    setModel(&model_);
    setEditTriggers(NoEditTriggers);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Fixed);
    horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
}

void FigureTable::setRows(const std::vector<std::vector<Cell>>& rows) {
    if (model_.rowCount() != static_cast<int>(rows.size())) {
        clearSpans();
        model_.setRowCount(0);
        model_.setRowCount(static_cast<int>(rows.size()));
        const int header = horizontalHeader()->isHidden() ? 0 : horizontalHeader()->sizeHint().height();
        setFixedHeight(header + verticalHeader()->length() + 2 * frameWidth());
    }
    QFont bold = font();
    bold.setBold(true);
    int labelWidth = fontMetrics().horizontalAdvance(model_.headerData(0, Qt::Horizontal).toString());
    for (int row = 0; row < model_.rowCount(); ++row) {
        const bool heading = rows[row].size() == 1;
        if (heading && columnSpan(row, 0) == 1) {
            setSpan(row, 0, 1, model_.columnCount());
            model_.setData(model_.index(row, 0), bold, Qt::FontRole);
        }
        labelWidth =
            std::max(labelWidth, heading ? 0 : fontMetrics().horizontalAdvance(rows[row].front().text));
        for (int column = 0; column < static_cast<int>(rows[row].size()); ++column) {
            const Cell& cell = rows[row][column];
            const QModelIndex index = model_.index(row, column);
            model_.setData(index, cell.text);
            model_.setData(index, cell.number ? QVariant(*cell.number) : QVariant(), numberRole);
            model_.setData(index, cell.number ? fullNumberText(*cell.number) : QString(), Qt::ToolTipRole);
            model_.setData(index,
                           static_cast<int>((column > 0 ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter),
                           Qt::TextAlignmentRole);
        }
    }
    setColumnWidth(0, labelWidth + 10);
}

} // namespace carom
