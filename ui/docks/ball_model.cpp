#include "ui/docks/ball_model.h"

#include "core/physics/totals.h"
#include "ui/docks/ball_quantities.h"
#include "ui/style/number_format.h"
#include "ui/style/theme.h"
#include "ui/style/wording.h"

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

double BallModel::numberOf(BallIndex ball, int column) const {
    const Scene& scene = workspace_.scene();
    if (column == Id) {
        return static_cast<double>(scene.balls[ball].id);
    }
    return column == Colour
               ? toQColor(scene.balls[ball].color).rgba()
               : ballQuantities()[column - FirstNumber].read(workspace_.ballOnScreen(ball), scene.massLaw);
}

QString BallModel::textOf(BallIndex ball, int column, bool full) const {
    const Ball& record = workspace_.scene().balls[ball];
    switch (column) {
    case Id:
        return QString::number(record.id);
    case Name:
        return qt(record.name);
    case Colour:
        return qt(colorText(record.color));
    default:
        return full ? fullNumberText(numberOf(ball, column))
                    : numberText(numberOf(ball, column), 5,
                                 ballQuantities()[column - FirstNumber].isSpeed() ? fastest_ : 0);
    }
}

QVariant BallModel::data(const QModelIndex& index, int role) const {
    const BallIndex ball = ballAt(index.row());
    const int column = index.column();
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return textOf(ball, column, role == Qt::EditRole);
    case Qt::ToolTipRole:
        return plainToolTip(textOf(ball, column, true));
    case Qt::DecorationRole:
        return column == Colour ? toQColor(workspace_.scene().balls[ball].color) : QVariant();
    case Qt::TextAlignmentRole:
        return static_cast<int>((column == Name || column == Colour ? Qt::AlignLeft : Qt::AlignRight) |
                                Qt::AlignVCenter);
    default:
        return {};
    }
}

QVariant BallModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    if (section >= FirstNumber && section < Colour) {
        return ballQuantities()[section - FirstNumber].label;
    }
    return section == Id ? tr("Id") : (section == Name ? tr("Name") : tr("Colour"));
}

Qt::ItemFlags BallModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() != Id);
}

bool BallModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const QString text = value.toString();
    const std::vector<BallIndex> ball{ballAt(index.row())};
    if (role != Qt::EditRole || text == textOf(ball.front(), index.column(), true)) {
        return false;
    }
    if (index.column() == Name) {
        return workspace_.editBalls(tr("Rename"), ball,
                                    [&text](Ball& edited) { edited.name = text.toStdString(); });
    }
    if (index.column() == Colour) {
        if (const std::optional<Color> color = parseColor(text.trimmed().toStdString())) {
            return workspace_.editBalls(tr("Set Colour"), ball,
                                        [&color](Ball& edited) { edited.color = *color; });
        }
        emit workspace_.refused(tr("“%1” is not a colour such as #d1495b.").arg(text));
        return false;
    }
    const BallQuantity& quantity = ballQuantities()[index.column() - FirstNumber];
    const TypedNumber number = readTyped(text, quantity.measure);
    if (number.value) {
        return workspace_.editBalls(quantity.undoName, ball,
                                    [&](Ball& edited) { quantity.write(edited, *number.value); });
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
