#include "ui/panels/balls/ball_model.h"

#include "ui/text/number_format.h"
#include "ui/text/property_text.h"
#include "ui/text/typed_number.h"
#include "ui/theme/theme.h"

namespace carom {

BallModel::BallModel(Workspace& workspace) : workspace_(workspace) {
    connect(&workspace.document(), &Document::changed, this, [this](const SceneChange& change) {
        if (change.ballCount && !order_.empty()) {
            beginResetModel();
            order_.clear();
            endResetModel();
        }
    });
}

void BallModel::catchUp() {
    fastest_ = workspace_.readings().totals().fastestSpeed;
    if (order_.size() != workspace_.scene().balls.size()) {
        sort(sortColumn_, sortOrder_);
    }
}

std::vector<bool> BallModel::columnsInUse() const {
    const std::span<const BallProperty> properties = ballProperties();
    std::vector<bool> inUse;
    for (const BallProperty& property : properties) {
        inUse.push_back(!property.isExtra() ||
                        (property.key == "spin" && workspace_.scene().friction != Friction{}));
    }
    for (const Ball& ball : workspace_.scene().balls) {
        if (usesExtras(ball)) {
            for (std::size_t column = 0; column < inUse.size(); ++column) {
                inUse[column] = inUse[column] || properties[column].isSet(ball);
            }
        }
    }
    for (std::size_t column = 0; column < inUse.size(); ++column) {
        inUse[column] = inUse[column] && !properties[column].label.empty();
    }
    return inUse;
}

double BallModel::numberOf(BallIndex index, int column) const {
    const BallProperty& property = ballProperties()[column];
    Ball ball = workspace_.ballOnScreen(index);
    if (const bool* flag = property.in<bool>(ball)) {
        return *flag ? 1 : 0;
    }
    if (const Color* color = property.in<Color>(ball)) {
        return toQColor(*color).rgba();
    }
    return column == Id ? static_cast<double>(ball.id)
                        : shownNumber(property, ball, workspace_.scene().massLaw).value_or(-never);
}

QString BallModel::textOf(BallIndex index, int column, bool full, bool atStart) const {
    const BallProperty& property = ballProperties()[column];
    Ball ball = atStart ? workspace_.scene().balls[index] : workspace_.ballOnScreen(index);
    if (const std::optional<double> number = shownNumber(property, ball, workspace_.scene().massLaw)) {
        return full ? fullNumberText(*number)
                    : shownNumber(*number, 4, property.quantity == Quantity::Speed ? fastest_ : 0);
    }
    if (const Color* color = property.in<Color>(ball)) {
        return qt(colorText(*color));
    }
    const std::string* text = property.in<std::string>(ball);
    return column == Id ? QString::number(ball.id) : (text != nullptr ? qt(*text) : QString());
}

QVariant BallModel::data(const QModelIndex& index, int role) const {
    const BallIndex ball = ballAt(index.row());
    const int column = index.column();
    const BallProperty& property = ballProperties()[column];
    switch (role) {
    case Qt::DisplayRole:
        return property.holds<Color>() ? QString() : textOf(ball, column, false); // The swatch says it.
    case Qt::EditRole:
        return textOf(ball, column, true, true); // Typing edits the start.
    case Qt::ToolTipRole:
        return plainToolTip(textOf(ball, column, true));
    case Qt::DecorationRole:
        return property.holds<Color>() ? QColor::fromRgba(static_cast<QRgb>(numberOf(ball, column)))
                                       : QVariant();
    case Qt::CheckStateRole:
        return property.holds<bool>() ? QVariant(numberOf(ball, column) != 0 ? Qt::Checked : Qt::Unchecked)
                                      : QVariant();
    case Qt::TextAlignmentRole:
        return static_cast<int>((column == Id || property.isNumber() ? Qt::AlignRight : Qt::AlignLeft) |
                                Qt::AlignVCenter);
    default:
        return {};
    }
}

QVariant BallModel::headerData(int section, Qt::Orientation orientation, int role) const {
    // The unit goes on a line of its own, which lets all columns fit the page.
    return orientation == Qt::Horizontal && role == Qt::DisplayRole
               ? labelWithUnit(ballProperties()[section]).replace(" (", "\n(")
               : QVariant();
}

Qt::ItemFlags BallModel::flags(const QModelIndex& index) const {
    const bool isSwitch = index.isValid() && ballProperties()[index.column()].holds<bool>();
    return QAbstractTableModel::flags(index).setFlag(isSwitch ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable,
                                                     index.column() != Id);
}

bool BallModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const BallProperty& property = ballProperties()[index.column()];
    const auto set = [&]<typename Value>(const Value& entered) {
        const bool done = workspace_.editBalls(undoNameOf(property), {ballAt(index.row())},
                                               [&](Ball& ball) { *property.in<Value>(ball) = entered; });
        if (done && property.isNumber() && !workspace_.playback().isAtStart()) {
            emit workspace_.message(
                tr("That is its value at the start. The table shows the moment on screen."));
        }
        return done;
    };
    const QString text = value.toString();
    if (role == Qt::CheckStateRole) {
        return set(value.toInt() == Qt::Checked);
    }
    if (role != Qt::EditRole || text == textOf(ballAt(index.row()), index.column(), true, true)) {
        return false;
    }
    if (property.holds<std::string>()) {
        return set(text.toStdString());
    }
    if (property.holds<Color>()) {
        if (const std::optional<Color> color = parseColor(text.trimmed().toStdString())) {
            return set(*color);
        }
        emit workspace_.refused(tr("“%1” is not a colour such as #d1495b.").arg(text));
        return false;
    }
    const TypedNumber number = readTyped(text, property.quantity);
    if (property.holds<std::optional<double>>() && (number.value || text.trimmed().isEmpty())) {
        return set(number.value);
    }
    if (number.value) {
        return set(*number.value);
    }
    emit workspace_.refused(number.problem);
    return false;
}

void BallModel::sort(int column, Qt::SortOrder order) {
    sortColumn_ = column;
    sortOrder_ = order;
    beginResetModel();
    const std::vector<Ball>& balls = workspace_.scene().balls;
    order_ = indexRange(0, balls.size());
    if (column == Name) {
        std::ranges::stable_sort(order_, [&balls](BallIndex a, BallIndex b) {
            return qstricmp(balls[a].name.c_str(), balls[b].name.c_str()) < 0;
        });
    } else if (column >= 0) {
        std::vector<std::pair<double, BallIndex>> keys;
        keys.reserve(balls.size());
        for (const BallIndex ball : order_) {
            keys.emplace_back(numberOf(ball, column), ball);
        }
        std::ranges::sort(keys);
        std::ranges::transform(keys, order_.begin(), &std::pair<double, BallIndex>::second);
    }
    if (column >= 0 && order == Qt::DescendingOrder) {
        std::ranges::reverse(order_);
    }
    endResetModel();
}

} // namespace carom
