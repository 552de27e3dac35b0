#include "ui/panels/collisions/collision_table.h"

#include <QApplication>
#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace carom {

CollisionTable::CollisionTable(Workspace& workspace)
    : TableView(tr("Collisions")), workspace_(workspace), model_(workspace),
      scrollBar_(new QScrollBar(Qt::Vertical, this)) {
    setObjectName("collisionTable");
    usePlainLook();
    setModel(&model_);
    setMinimumHeight(horizontalHeader()->sizeHint().height() + 6 * verticalHeader()->defaultSectionSize());
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerItem);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scrollBar_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    scrollBar_->setObjectName("collisionScrollBar");
    scrollBar_->setAccessibleName(tr("Scroll through the collisions"));
    const auto userScrolled = [this](std::uint64_t top) {
        if (!scrolling_) {
            followsPlayhead_ = top + rowsPerNotch_ > topAtPlayhead(top) && top <= topAtPlayhead(top);
            scrollToRow(top);
        }
    };
    connect(scrollBar_, &QScrollBar::valueChanged, this,
            [this, userScrolled](int value) { userScrolled(value * rowsPerNotch_); });
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this,
            [this, userScrolled](int value) { userScrolled(model_.firstRow() + value); });
    connect(this, &QTableView::clicked, this, &CollisionTable::goTo);
    connect(this, &QTableView::activated, this, &CollisionTable::goTo);
    connect(&workspace.playback(), &Playback::collisionReached, this, [this] { followsPlayhead_ = true; });
}

void CollisionTable::refresh() {
    followsPlayhead_ = followsPlayhead_ || top_ == topAtPlayhead(top_) || top_ > lastTop();
    scrollToRow(followsPlayhead_ ? topAtPlayhead(top_) : top_);
    fitColumns();
}

void CollisionTable::copy() {
    // Rows that are not held have to be replayed first.
    for (int row = 0; row < model_.rowCount(); ++row) {
        if (model_.collisionAt(row) == nullptr) {
            workspace_.playback().finishWork();
        }
    }
    TableView::copy();
    if (workspace_.playback().listedCount() > CollisionModel::windowRows) {
        emit workspace_.message(
            tr("A copy holds at most %L1 rows. File > Export > Collisions writes them all.")
                .arg(CollisionModel::windowRows));
    }
}

void CollisionTable::resizeEvent(QResizeEvent* event) {
    const QScopedValueRollback guard(scrolling_, true);
    TableView::resizeEvent(event);
    refresh();
}

void CollisionTable::paintEvent(QPaintEvent* event) {
    TableView::paintEvent(event);
    if (model_.rowCount() == 0) {
        const CollisionFilter& filter = workspace_.playback().listed();
        const bool hidesPairs = !filter.pairs || !filter.balls.empty();
        QPainter painter(viewport());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         hidesPairs ? tr("None so far passes the filter.")
                                    : tr("None so far. Space plays; ] goes to the next one."));
    }
}

std::uint64_t CollisionTable::rowsInView() const {
    return std::max(1, viewport()->height() / verticalHeader()->defaultSectionSize());
}

std::uint64_t CollisionTable::lastTop() const {
    const std::uint64_t total = workspace_.playback().listedCount();
    return total - std::min(total, rowsInView());
}

std::uint64_t CollisionTable::topAtPlayhead(std::uint64_t top) const {
    const std::uint64_t reached = std::max<std::uint64_t>(1, workspace_.readings().reachedCount());
    return std::clamp(top, reached - std::min(reached, rowsInView()), reached - 1);
}

void CollisionTable::scrollToRow(std::uint64_t top) {
    const QScopedValueRollback guard(scrolling_, true);
    top_ = std::min(top, lastTop());
    const std::uint64_t firstBefore = model_.firstRow();
    model_.update(top_);
    if (model_.firstRow() != firstBefore) {
        selectionModel()->clear();
    }
    updateGeometries();
    verticalScrollBar()->setValue(static_cast<int>(top_ - model_.firstRow()));
    rowsPerNotch_ = 1 + lastTop() / 1'000'000'000;
    scrollBar_->setRange(0, static_cast<int>(lastTop() / rowsPerNotch_));
    scrollBar_->setVisible(lastTop() > 0);
    scrollBar_->setPageStep(verticalScrollBar()->pageStep());
    scrollBar_->setValue(static_cast<int>(top_ / rowsPerNotch_));
    viewport()->update();
}

void CollisionTable::goTo(const QModelIndex& index) {
    const Collision* held = model_.collisionAt(index.row());
    if (held == nullptr ||
        QApplication::keyboardModifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)) {
        return;
    }
    const Collision collision = *held;
    clearSelection();
    workspace_.playback().seekCollision(collision.index);
    workspace_.document().select(
        {collision.a.ball, collision.isPair() ? collision.b.ball : collision.a.ball});
}

/// Numbers get all the room that they need, and names the rest.
void CollisionTable::fitColumns() {
    const auto widthOf = [this](int column) {
        int width = horizontalHeader()->sectionSizeHint(column);
        const int top = std::max(0, rowAt(0));
        for (int row = top; row < model_.rowCount() && rowViewportPosition(row) < viewport()->height();
             ++row) {
            width = std::max(
                width, fontMetrics().horizontalAdvance(model_.index(row, column).data().toString()) + 12);
        }
        return width;
    };
    int left = viewport()->width();
    for (const int column : {CollisionModel::Number, CollisionModel::Time, CollisionModel::Impulse,
                             CollisionModel::EnergyLost}) {
        const int width = widthOf(column);
        // Shrinking only by a good step keeps the columns still while rows stream past.
        setColumnWidth(column, width > columnWidth(column) || width < columnWidth(column) - 20
                                   ? width
                                   : columnWidth(column));
        left -= columnWidth(column);
    }
    // A wall's name is longer than most balls', and gets the room that they do not need.
    const int first =
        std::min(left / 2, std::max(widthOf(CollisionModel::BallA), left - widthOf(CollisionModel::BallB)));
    setColumnWidth(CollisionModel::BallA, std::max(40, first));
    setColumnWidth(CollisionModel::BallB, std::max(44, left - columnWidth(CollisionModel::BallA)));
}

} // namespace carom
