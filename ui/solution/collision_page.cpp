#include "ui/solution/collision_page.h"

#include "ui/theme/shapes.h"

#include <QImage>

#include <numeric>

namespace carom {
namespace {

class PagePainter {
public:
    PagePainter(QPainter& painter, const CollisionSummary& summary, double width, const Theme& theme)
        : painter_(painter), summary_(summary), theme_(theme), width_(width), plain_(painter.font()) {
        plain_.setPixelSize(QFontInfo(plain_).pixelSize()); // The same on a screen and on paper.
        bold_ = plain_;
        bold_.setBold(true);
        line_ = QFontMetricsF(plain_).height();
    }

    double drawAll() {
        drawTitle();
        drawTable();
        if (!summary_.momentumHeading.isEmpty()) {
            drawHeading(summary_.momentumHeading);
            summary_.isOnLine ? drawMomentaOnLine() : drawMomentaInPlane();
        }
        drawHeading(summary_.formulaHeading);
        for (const Formula& formula : summary_.formulas) {
            painter_.setPen(theme_.ink);
            painter_.setFont(plain_);
            top_ += drawFormula(painter_, formula, {line_, top_}, width_ - line_);
        }
        for (const QString& remark : summary_.remarks) {
            top_ += write({0, top_, width_, 0}, remark, plain_, theme_.ink);
        }
        return top_;
    }

private:
    using Arrow = CollisionSummary::Arrow;

    static double widthOf(const QString& text, const QFont& font) {
        return QFontMetricsF(font).size(0, text).width();
    }
    QColor inkOf(const QColor& color) const {
        return color.isValid() ? theme_.inkFrom(color) : theme_.faintInk;
    }

    /// Wraps within the place's width, and returns the height that it took.
    double write(const QRectF& place, const QString& text, const QFont& font, const QColor& color,
                 int flags = Qt::AlignLeft | Qt::TextWordWrap) {
        QRectF taken;
        painter_.setFont(font);
        painter_.setPen(color);
        painter_.drawText(place, flags | Qt::TextDontClip, text, &taken);
        return taken.height();
    }

    void drawTitle() {
        QFont large = bold_;
        large.setPixelSize(qRound(bold_.pixelSize() * 1.15));
        const double room = width_ - widthOf(summary_.kind, plain_) - line_ / 2;
        write({0, 0.12 * line_, width_, 0}, summary_.kind, plain_, theme_.faintInk, Qt::AlignRight);
        top_ = write({0, 0, room, 0}, summary_.title, large, theme_.ink) + 0.35 * line_;
    }

    void drawHeading(const QString& text) {
        if (!text.isEmpty()) {
            top_ += 0.6 * line_;
            top_ += write({0, top_, width_, 0}, text, bold_, theme_.ink) + 0.2 * line_;
        }
    }

    static QString textOf(const CollisionSummary::Change& cell, bool isStacked) {
        return cell.before.isEmpty() ? cell.after : cell.before + (isStacked ? "\n→ " : " → ") + cell.after;
    }

    /// Of the labels, and then of each column.
    std::vector<double> columnWidths(bool isStacked) const {
        std::vector<double> widths(1 + summary_.columns.size());
        for (const CollisionSummary::Row& row : summary_.rows) {
            widths[0] = std::max(widths[0], widthOf(row.label, plain_));
            for (std::size_t k = 0; k < row.cells.size(); ++k) {
                widths[k + 1] =
                    std::max(widths[k + 1], widthOf(textOf(row.cells[k], isStacked), plain_) + line_);
            }
        }
        for (std::size_t k = 0; k < summary_.bodies.size(); ++k) {
            widths[k + 1] = std::max(widths[k + 1], widthOf(summary_.bodies[k].mass, plain_) + line_);
        }
        return widths;
    }

    /// A table that is too wide is set a little smaller, and past that with "after" under "before".
    void drawTable() {
        const auto sumOf = [](const std::vector<double>& widths) {
            return std::reduce(widths.begin(), widths.end());
        };
        const bool isStacked = 0.82 * sumOf(columnWidths(false)) > width_;
        std::vector<double> widths = columnWidths(isStacked);
        const double scale = std::min(1.0, width_ / sumOf(widths));
        const double spare = (width_ / scale - sumOf(widths)) / static_cast<double>(widths.size() - 1);
        std::for_each(widths.begin() + 1, widths.end(), [spare](double& width) { width += spare; });
        const auto cellAt = [&](std::size_t column, double y, double height) {
            const double left =
                std::reduce(widths.begin(), widths.begin() + static_cast<std::ptrdiff_t>(column) + 1);
            return QRectF(left, y, widths[column + 1], height);
        };
        painter_.save();
        painter_.translate(0, top_);
        painter_.scale(scale, scale);
        for (std::size_t k = 0; k + 1 < widths.size(); ++k) {
            const bool isBody = k < summary_.bodies.size();
            const QColor ink = isBody ? inkOf(summary_.bodies[k].color) : theme_.ink;
            const QString name = QFontMetricsF(bold_).elidedText(summary_.columns[static_cast<qsizetype>(k)],
                                                                 Qt::ElideRight, widths[k + 1]);
            write(cellAt(k, 0, line_), name, bold_, ink, Qt::AlignCenter);
            write(cellAt(k, line_, line_), isBody ? summary_.bodies[k].mass : QString(), plain_, ink,
                  Qt::AlignCenter);
        }
        double y = 2.15 * line_;
        const double height = line_ * (isStacked ? 2.4 : 1.4);
        for (const CollisionSummary::Row& row : summary_.rows) {
            painter_.fillRect(QRectF(0, std::round(y), width_ / scale, 1), theme_.grid);
            write({0, y, widths[0], height}, row.label, plain_, theme_.faintInk, Qt::AlignVCenter);
            for (std::size_t k = 0; k < row.cells.size(); ++k) {
                write(cellAt(k, y, height), textOf(row.cells[k], isStacked), plain_, theme_.ink,
                      Qt::AlignCenter);
            }
            y += height;
        }
        painter_.restore();
        top_ += y * scale;
    }

    /// Of both chains of arrows, with y downwards.
    QRectF extentOfMomenta() const {
        QPolygonF tips{QPointF()};
        for (const std::vector<Arrow>* chain : {&summary_.before, &summary_.after}) {
            QPointF tip;
            for (const Arrow& arrow : *chain) {
                tips << (tip += QPointF(arrow.momentum.x, -arrow.momentum.y));
            }
        }
        return tips.boundingRect();
    }

    void drawMomentum(const Arrow& arrow, QPointF from, QPointF to, bool isBefore) {
        drawArrow(painter_, from, to, withAlpha(inkOf(arrow.color), isBefore ? 150 : 255), line_ / 6);
    }

    /// Each arrow has a line of its own, and both sums end at one mark if momentum is kept.
    void drawMomentaOnLine() {
        const QRectF extent = extentOfMomenta();
        double labels = 0;
        for (const std::vector<Arrow>* chain : {&summary_.before, &summary_.after}) {
            for (const Arrow& arrow : *chain) {
                labels = std::max(labels, widthOf(arrow.label, plain_));
            }
        }
        const double room = std::min(width_ - labels - 3 * line_, 20 * line_);
        const auto xOf = [&](double momentum) {
            return line_ + room * (momentum - extent.left()) / extent.width();
        };
        const double first = top_;
        double sum = 0;
        for (const std::vector<Arrow>* chain : {&summary_.before, &summary_.after}) {
            sum = 0;
            for (const Arrow& arrow : *chain) {
                const QPointF from(xOf(sum), top_ + line_ / 2);
                drawMomentum(arrow, from, {xOf(sum += arrow.momentum.x), from.y()},
                             chain == &summary_.before);
                write({room + 2 * line_, top_, labels, line_}, arrow.label, plain_, inkOf(arrow.color),
                      Qt::AlignVCenter);
                top_ += line_;
            }
        }
        painter_.setPen(QPen(theme_.faintInk, 1, Qt::DotLine));
        for (const double mark : {0.0, sum}) {
            if (top_ > first) {
                painter_.drawLine(QPointF(xOf(mark), first), QPointF(xOf(mark), top_));
            }
        }
    }

    /// The triangle, with each label on its outer side.
    void drawMomentaInPlane() {
        const QRectF extent = extentOfMomenta();
        const double share = 0.64 * width_;
        const double scale =
            std::min(std::min(share - 6 * line_, 12 * line_) / extent.width(), 4.6 * line_ / extent.height());
        if (!std::isfinite(scale)) {
            return;
        }
        const QRectF area(0, top_, share, std::max(scale * extent.height() + 2.1 * line_, 3.5 * line_));
        std::vector<std::pair<const Arrow*, QLineF>> sides;
        QPointF middle;
        for (const std::vector<Arrow>* chain : {&summary_.before, &summary_.after}) {
            QPointF tail = area.center() - scale * extent.center();
            for (const Arrow& arrow : *chain) {
                const QLineF side(tail, tail + scale * QPointF(arrow.momentum.x, -arrow.momentum.y));
                drawMomentum(arrow, side.p1(), tail = side.p2(), chain == &summary_.before);
                sides.emplace_back(&arrow, side);
                middle += side.center();
            }
        }
        middle /= static_cast<double>(sides.size());
        std::vector<QRectF> taken;
        for (const auto& [arrow, side] : sides) {
            QPointF away = QPointF(side.dy(), -side.dx()) / std::max(side.length(), 1e-9);
            away *= QPointF::dotProduct(away, side.center() - middle) < -0.5 ? -1 : 1;
            QRectF place(0, 0, widthOf(arrow->label, plain_) + line_ / 2, 1.1 * line_);
            place.moveCenter(
                side.center() +
                away * (std::abs(away.x()) * place.width() + std::abs(away.y()) * place.height()) / 2);
            place.moveLeft(std::max(0.0, place.left()));
            while (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(place); })) {
                place.translate(0, line_ / 4);
            }
            write(taken.emplace_back(place), arrow->label, plain_, inkOf(arrow->color), Qt::AlignCenter);
            top_ = std::max(top_, place.bottom());
        }
        write({share + line_ / 2, area.top(), width_ - share - line_ / 2, area.height()},
              summary_.momentumCaption, plain_, theme_.faintInk, Qt::AlignVCenter | Qt::TextWordWrap);
        top_ = std::max(top_, area.bottom() - line_ / 2);
    }

    QPainter& painter_;
    const CollisionSummary& summary_;
    const Theme& theme_;
    double width_;
    QFont plain_;
    QFont bold_;
    double line_ = 0; ///< The height of a line of type, which all lengths go by.
    double top_ = 0;
};

} // namespace

double drawCollisionPage(QPainter& painter, const CollisionSummary& summary, double width,
                         const Theme& theme) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const double height = PagePainter(painter, summary, width, theme).drawAll();
    painter.restore();
    return height;
}

double heightOfCollisionPage(const CollisionSummary& summary, double width, const QFont& font) {
    QImage nothing(1, 1, QImage::Format_RGB32);
    QPainter painter(&nothing);
    painter.setFont(font);
    return drawCollisionPage(painter, summary, width, Theme::light());
}

} // namespace carom
