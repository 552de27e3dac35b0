#include "ui/panels/collisions/collision_model.h"

#include "ui/text/number_format.h"
#include "ui/text/wording.h"
#include "ui/theme/theme.h"
#include "ui/widgets/table_view.h"

#include <QGuiApplication>

namespace carom {

CollisionModel::CollisionModel(Workspace& workspace) : workspace_(workspace) {}

void CollisionModel::update(std::uint64_t focus) {
    const std::uint64_t total = workspace_.playback().listedCount();
    const auto rows = static_cast<int>(std::min(total, windowRows));
    if (focus < first_ + windowRows / 8 || focus > first_ + windowRows * 7 / 8) {
        first_ = focus - std::min(focus, windowRows / 2);
    }
    first_ = std::min(first_, total - rows);
    reached_ = workspace_.readings().reachedCount();
    inspected_ = workspace_.readings().inspectedIndex();
    if (rows > rows_) {
        beginInsertRows({}, rows_, rows - 1);
        rows_ = rows;
        endInsertRows();
    } else if (rows < rows_) {
        beginRemoveRows({}, rows, rows_ - 1);
        rows_ = rows;
        endRemoveRows();
    }
}

const Collision* CollisionModel::collisionAt(int row) const {
    return workspace_.playback().listedCollision(first_ + row);
}

QVariant CollisionModel::valueOf(const Collision& collision, int column) const {
    switch (column) {
    case Number:
        return static_cast<double>(collision.index);
    case Time:
        return collision.time;
    case BallA:
        return Wording::ball(workspace_.scene(), collision.a.ball);
    case BallB:
        return Wording::partner(workspace_.scene(), collision);
    case Impulse:
        return collision.has(Note::Jerk) ? -collision.impulse : collision.impulse; // A string pulls.
    default:
        return collision.energyLost + 0.0;
    }
}

QVariant CollisionModel::data(const QModelIndex& index, int role) const {
    const bool isName = index.column() == BallA || index.column() == BallB;
    if (role == Qt::TextAlignmentRole) {
        return static_cast<int>((isName ? Qt::AlignHCenter : Qt::AlignRight) | Qt::AlignVCenter);
    }
    if (role == Qt::ForegroundRole && first_ + index.row() >= reached_) {
        return QBrush(withAlpha(Theme::of(QGuiApplication::palette()).faintInk, 190));
    }
    if (role != Qt::DisplayRole && role != numberRole && (role != Qt::ForegroundRole || !isName) &&
        role != Qt::ToolTipRole && role != Qt::BackgroundRole) {
        return {};
    }
    const Collision* held = collisionAt(index.row());
    if (held == nullptr) {
        return role == Qt::DisplayRole ? QStringLiteral("…") : QVariant();
    }
    if (role == Qt::BackgroundRole) {
        return held->index == inspected_ ? QBrush(withAlpha(Theme::light().accent, 36)) : QVariant();
    }
    const Collision collision = inIdOrder(*held, workspace_.scene());
    if (role == Qt::ForegroundRole) {
        return inkOfName(collision, index.column());
    }
    const QVariant value = valueOf(collision, index.column());
    if (role == numberRole) {
        return isName ? QVariant() : value;
    }
    if (role == Qt::ToolTipRole) {
        return plainToolTip((isName ? value.toString() : fullNumberText(value.toDouble())) +
                            (held->notes != 0 ? "\n" + qt(noteWords(*held)) : QString()));
    }
    return isName ? value : numberText(value.toDouble(), collision, index.column());
}

QString CollisionModel::numberText(double value, const Collision& collision, int column) const {
    if (column == Number) {
        return QString::number(collision.index);
    }
    if (column == Time) { // Late in a run, with the digits that tell one frame from the next.
        const double frames = value / workspace_.readings().timeScale().frameStep;
        return figureText(value, 0,
                          std::max(shownDigits(), static_cast<int>(std::log10(1 + 2 * frames)) + 1));
    }
    return figureText(value,
                      column == EnergyLost ? std::abs(collision.impulse) * length(collision.a.before) : 0);
}

QVariant CollisionModel::inkOfName(const Collision& collision, int column) const {
    if (column == BallB && !collision.isPair()) {
        return {};
    }
    const Ball& ball = workspace_.scene().balls[(column == BallA ? collision.a : collision.b).ball];
    return QBrush(Theme::of(QGuiApplication::palette()).inkFrom(toQColor(ball.color)));
}

QVariant CollisionModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::TextAlignmentRole) {
        return static_cast<int>((section == BallA || section == BallB ? Qt::AlignHCenter : Qt::AlignRight) |
                                Qt::AlignVCenter);
    }
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{tr("No."), tr("Time (s)"), tr("Ball"), tr("With"), tr("Impulse (N·s)"), tr("Lost (J)")}
        .value(section);
}

} // namespace carom
