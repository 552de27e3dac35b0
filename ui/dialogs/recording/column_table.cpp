#include "ui/dialogs/recording/column_table.h"

#include "ui/text/wording.h"

#include <QComboBox>
#include <QCryptographicHash>
#include <QHeaderView>
#include <QScrollBar>
#include <QSettings>

namespace carom {

ColumnTable::ColumnTable() {
    setObjectName("columns");
    setAccessibleName(tr("The first rows of the file"));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->hide();
    horizontalHeader()->hide();
}

QComboBox* ColumnTable::makeList(const ColumnUse& column) {
    auto* list = new QComboBox;
    list->setObjectName(QString("role%1").arg(lists_.size() + 1));
    list->setAccessibleName(tr("What column %1 is").arg(lists_.size() + 1));
    list->setToolTip(
        tr("Each position is another cart or ball, and a y goes with the position before it. Reverse "
           "one if two sensors face each other."));
    list->setFocusPolicy(Qt::StrongFocus);
    list->addItem(tr("Left out"), LeftOut);
    list->addItem(tr("Time"), Time);
    list->addItem(tr("Position"), X);
    list->addItem(tr("Position, reversed"), Reversed);
    list->addItem(tr("Position y"), Y);
    const QMap<std::string_view, Role> roles{
        {"", LeftOut}, {"time", Time}, {"x", X}, {"y", Y}, {"frame", Frame}};
    const Role role = roles.value(column.role, Other);
    if (role >= Frame) {
        list->addItem(qt(std::string(column.role)), role);
    }
    list->setCurrentIndex(list->findData(role));
    return list;
}

void ColumnTable::showColumns(const ColumnPreview& preview) {
    constexpr std::size_t mostColumns = 200;
    constexpr int shownRows = 4;
    const std::size_t count = std::min(preview.columns.size(), mostColumns);
    clear();
    lists_.clear();
    setColumnCount(static_cast<int>(count));
    setRowCount(2 + shownRows);
    QCryptographicHash headings(QCryptographicHash::Sha1);
    QFont bold = font();
    bold.setBold(true);
    for (std::size_t k = 0; k < count; ++k) {
        const auto column = static_cast<int>(k);
        const QString heading = qt(preview.columns[k].heading).simplified().left(60);
        headings.addData(heading.toUtf8() + '\n');
        lists_.push_back(makeList(preview.columns[k]));
        setCellWidget(0, column, lists_.back());
        setItem(1, column, new QTableWidgetItem(heading.isEmpty() ? tr("Column %1").arg(k + 1) : heading));
        item(1, column)->setFont(bold);
        for (std::size_t row = 0; row < std::min<std::size_t>(preview.rows.size(), shownRows); ++row) {
            const QString text = k < preview.rows[row].size() ? qt(preview.rows[row][k]).left(24) : QString();
            setItem(2 + static_cast<int>(row), column, new QTableWidgetItem(text));
        }
    }
    settingsKey_ = "recording/" + headings.result().toHex().left(16);
    const QVariantList saved = QSettings().value(settingsKey_ + "/roles").toList();
    isChosen_ = !preview.isDocumented || !saved.isEmpty();
    for (std::size_t k = 0; k < count; ++k) {
        if (const int index = lists_[k]->findData(saved.value(static_cast<qsizetype>(k), -1).toInt());
            index >= 0) {
            lists_[k]->setCurrentIndex(index);
        }
        connect(lists_[k], &QComboBox::currentIndexChanged, this, [this] {
            isChosen_ = true;
            emit choiceChanged();
        });
    }
    resizeColumnsToContents();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    setRowHeight(0, lists_.empty() ? 1 : lists_.front()->sizeHint().height());
    setFixedHeight(verticalHeader()->length() + horizontalScrollBar()->sizeHint().height() +
                   2 * frameWidth());
}

ColumnTable::Role ColumnTable::roleOf(std::size_t column) const {
    return static_cast<Role>(lists_[column]->currentData().toInt());
}

bool ColumnTable::hasClock() const {
    return std::ranges::any_of(lists_, [](const QComboBox* list) {
        return list->currentData().toInt() == Time || list->currentData().toInt() == Frame;
    });
}

void ColumnTable::addChoiceTo(RecordingOptions& options) const {
    if (!isChosen_) {
        return;
    }
    std::vector<std::string> clocks; // Of each track: the last one before it.
    std::string clock;
    bool isTimed = false;
    bool awaitsY = false;
    for (std::size_t k = 0; k < lists_.size(); ++k) {
        const Role role = roleOf(k);
        const std::string number = std::to_string(k + 1);
        if (role == Time || (role == Frame && !isTimed)) {
            clock = number;
            isTimed = role == Time;
            std::ranges::replace(clocks, std::string(), clock);
        } else if (role == Y && std::exchange(awaitsY, false)) {
            options.tracks.back() += ',' + number;
        } else if (role == X || role == Reversed || role == Y) {
            options.tracks.push_back(number);
            clocks.push_back(clock);
            awaitsY = role != Y;
        }
        if (role == Reversed) {
            options.reversed.push_back(options.tracks.size());
        }
    }
    if (options.tracks.empty()) {
        throw std::invalid_argument(
            tr("Choose Position over the column of each cart or ball.").toStdString());
    }
    if (clock.empty() && !options.frameStep) {
        throw std::invalid_argument(
            tr("Choose Time over a column, or type the seconds per frame.").toStdString());
    }
    options.times = clock.empty() ? std::vector<std::string>() : clocks;
}

void ColumnTable::remember() const {
    QVariantList roles;
    for (std::size_t k = 0; k < lists_.size(); ++k) {
        roles << int{roleOf(k)};
    }
    if (isChosen_) {
        QSettings().setValue(settingsKey_ + "/roles", roles);
    }
}

} // namespace carom
