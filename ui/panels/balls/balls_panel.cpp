#include "ui/panels/balls/balls_panel.h"

#include "ui/widgets/number_field.h"
#include "ui/workspace/clipboard.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace carom {
namespace {

/// Qt's selection is a list of ranges that it searches for every cell, so it gets only this many. The
/// delegate paints from the document's selection, which is whole.
constexpr int mostRanges = 200;

class BallDelegate : public QStyledItemDelegate {
public:
    BallDelegate(const Document& document, const BallModel& model, QObject* parent)
        : QStyledItemDelegate(parent), document_(document), model_(model) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& /*index*/) const override {
        auto* editor = new TypingLine(parent);
        editor->setFrame(false);
        return editor;
    }

    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override {
        // The ball may have moved on since the editor opened; only typing is an edit.
        if (static_cast<QLineEdit*>(editor)->isModified()) {
            QStyledItemDelegate::setModelData(editor, model, index);
        }
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->state.setFlag(QStyle::State_Selected, document_.isSelected(model_.ballAt(index.row())));
    }

private:
    const Document& document_;
    const BallModel& model_;
};

class BallTable : public TableView {
public:
    BallTable(Workspace& workspace, BallModel& model)
        : TableView(BallsPanel::tr("Balls")), workspace_(workspace), model_(model) {}

    void copy() override {
        std::vector<BallIndex> balls;
        for (int row = 0; row < model_.rowCount(); ++row) {
            if (workspace_.selection().empty() || workspace_.document().isSelected(model_.ballAt(row))) {
                balls.push_back(model_.ballAt(row));
            }
        }
        copyObjects(workspace_, {workspace_.ballsOnScreen(balls)});
    }

protected:
    bool event(QEvent* event) override {
        // Typing starts an edit, as in a spreadsheet, though these keys are shortcuts elsewhere.
        if (event->type() == QEvent::ShortcutOverride) {
            const auto* key = static_cast<QKeyEvent*>(event);
            if (!key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) &&
                key->text().size() == 1 &&
                (key->text().front().isLetterOrNumber() || QStringLiteral(".,-+=").contains(key->text()))) {
                event->accept();
                return true;
            }
        }
        return TableView::event(event);
    }

private:
    Workspace& workspace_;
    BallModel& model_;
};

} // namespace

BallsPanel::BallsPanel(Workspace& workspace)
    : Panel(workspace), model_(new BallModel(workspace)), table_(new BallTable(workspace, *model_)) {
    model_->setParent(table_);
    table_->setObjectName("ballTable");
    table_->setModel(model_);
    table_->setItemDelegate(new BallDelegate(workspace.document(), *model_, table_));
    table_->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    table_->horizontalHeader()->setMinimumSectionSize(16);
    table_->setSortingEnabled(true);
    table_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(table_);

    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &BallsPanel::takeSelection);
    connect(&workspace.document(), &Document::selectionChanged, this,
            [this] { selectionIsStale_ = !syncing_; });
    connect(&workspace.document(), &Document::changed, this, [this] { columnsAreStale_ = true; });
    connect(table_->verticalScrollBar(), &QScrollBar::valueChanged, this, &BallsPanel::refreshSoon);
    connect(model_, &QAbstractItemModel::modelReset, this, [this] {
        selectionIsStale_ = true;
        refreshSoon();
    });
}

void BallsPanel::refresh() {
    model_->catchUp();
    if (std::exchange(columnsAreStale_, false)) {
        const std::vector<bool> inUse = model_->columnsInUse();
        for (int column = 0; column < model_->columnCount(); ++column) {
            table_->setColumnHidden(column, !inUse[column]);
        }
    }
    const int needed = fitColumns(!workspace_.playback().isPlaying());
    const int shown = model_->columnCount() - table_->horizontalHeader()->hiddenSectionCount();
    if (std::exchange(shownColumns_, shown) < shown && needed > table_->viewport()->width()) {
        emit widthWanted(width() + needed - table_->viewport()->width());
    }
    if (std::exchange(selectionIsStale_, false)) {
        showSelection();
    }
    table_->viewport()->update();
}

void BallsPanel::resizeEvent(QResizeEvent* /*event*/) {
    refreshSoon();
}

/// Each gets what its heading and the rows in view need. Names give way, and spare room is shared.
int BallsPanel::fitColumns(bool mayShrink) {
    const QFontMetrics metrics = table_->fontMetrics();
    const int top = std::max(0, table_->rowAt(0));
    const int end = std::min(model_->rowCount(), top + 1 + table_->height() / metrics.height());
    std::vector<std::pair<int, int>> widths;
    int needed = 0;
    for (int column = 0; column < model_->columnCount(); ++column) {
        if (table_->isColumnHidden(column)) {
            continue;
        }
        int width =
            metrics.size(0, model_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()).width();
        for (int row = top; row < end; ++row) {
            width = std::max(width, metrics.horizontalAdvance(model_->index(row, column).data().toString()));
        }
        width = 8 + (column == BallModel::Name ? std::min(width, 12 * metrics.averageCharWidth()) : width);
        widths.emplace_back(column, width);
        needed += width;
    }
    // While numbers stream past, the columns stay still for as long as they hold them.
    if (mayShrink ||
        std::ranges::any_of(widths, [this](auto w) { return w.second > table_->columnWidth(w.first); })) {
        const int spare = std::max(0, table_->viewport()->width() - needed) / static_cast<int>(widths.size());
        for (const auto& [column, width] : widths) {
            table_->setColumnWidth(column, width + spare);
        }
    }
    return needed;
}

void BallsPanel::takeSelection() {
    if (syncing_) {
        return;
    }
    const QScopedValueRollback guard(syncing_, true);
    std::vector<BallIndex> balls;
    for (const QItemSelectionRange& range : table_->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            balls.push_back(model_->ballAt(row));
        }
    }
    workspace_.document().select(std::move(balls));
}

void BallsPanel::showSelection() {
    const QScopedValueRollback guard(syncing_, true);
    std::vector<bool> selected(model_->rowCount());
    for (const BallIndex ball : workspace_.selection()) {
        selected[ball] = true;
    }
    QItemSelection ranges;
    for (int row = 0; row < model_->rowCount() && ranges.size() < mostRanges; ++row) {
        const int first = row;
        while (row < model_->rowCount() && selected[model_->ballAt(row)]) {
            ++row;
        }
        if (row > first) {
            ranges.select(model_->index(first, 0), model_->index(row - 1, model_->columnCount() - 1));
        }
    }
    table_->selectionModel()->select(ranges, QItemSelectionModel::ClearAndSelect);
    if (!ranges.isEmpty()) {
        const QModelIndex first = model_->index(ranges.front().top(), std::max(0, table_->columnAt(0)));
        table_->selectionModel()->setCurrentIndex(first, QItemSelectionModel::NoUpdate);
    }
}

} // namespace carom
