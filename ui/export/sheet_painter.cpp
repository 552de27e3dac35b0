#include "ui/export/sheet_painter.h"

#include "core/physics/partner.h"
#include "ui/solution/collision_page.h"
#include "ui/theme/shapes.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QTextDocument>

namespace carom {
namespace {

/// Letter where Unicode's locale data (CLDR) gives it, and A4 elsewhere.
QPageSize paperOf(const QLocale& locale) {
    const QString territory = QLocale::territoryToCode(locale.territory());
    const bool usesLetter =
        QStringLiteral("BZ CA CL CO CR GT MX NI PA PH PR SV US VE").split(' ').contains(territory);
    return {usesLetter ? QPageSize::Letter : QPageSize::A4};
}

} // namespace

SheetPainter::SheetPainter(QPdfWriter& pdf, QFont font) : pdf_(pdf), painter_(&pdf) {
    font.setPixelSize(14);
    painter_.setFont(font);
    painter_.setRenderHint(QPainter::Antialiasing);
}

void SheetPainter::newPage() {
    pdf_.newPage();
    top_ = 0;
}

void SheetPainter::addText(const QString& html) {
    QTextDocument text;
    text.setDefaultFont(painter_.font());
    text.setDocumentMargin(0);
    text.setDefaultStyleSheet(QStringLiteral(
        "h1 { font-size: x-large } h2 { font-size: large; margin-top: 12px; margin-bottom: 4px } "
        "p { white-space: pre-wrap; margin-top: 6px; margin-bottom: 6px } "
        "table { border-collapse: collapse; border-style: solid; border-color: #888 }"));
    text.setHtml(html);
    double scale = 1;
    for (text.setTextWidth(pdf_.width());
         scale > 0.3 && scale * text.size().height() > pdf_.height() - top_;) {
        scale *= 0.96;
        text.setTextWidth(pdf_.width() / scale);
    }
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, Qt::black); // Also when the window is dark.
    painter_.save();
    painter_.translate(0, top_);
    painter_.scale(scale, scale);
    text.documentLayout()->draw(&painter_, context);
    painter_.restore();
    top_ += static_cast<int>(scale * text.size().height()) + gap;
}

void SheetPainter::addPicture(const Picture& picture, const std::function<void(QPainter&)>& annotate) {
    const QRect area(QPoint(), picture.view.size.toSize());
    painter_.save();
    painter_.setViewport(area.translated(0, top_));
    painter_.setWindow(area);
    painter_.setClipRect(area);
    drawPicture(painter_, picture);
    if (annotate) {
        annotate(painter_);
    }
    painter_.setPen(picture.theme.faintInk);
    painter_.setBrush(Qt::NoBrush);
    painter_.drawRect(area.adjusted(1, 1, -1, -1));
    painter_.restore();
    top_ += area.height() + gap;
}

void SheetPainter::addCollisionPage(const CollisionSummary& summary, const Picture& picture) {
    const int left = qRound(picture.view.size.width()) + 2 * gap;
    painter_.save();
    painter_.translate(left, top_);
    QFont font = painter_.font();
    font.setPixelSize(12);
    painter_.setFont(font);
    const int bottom =
        top_ + qCeil(drawCollisionPage(painter_, summary, pdf_.width() - left, picture.theme)) + gap;
    painter_.restore();
    addPicture(picture);
    top_ = std::max(top_, bottom);
}

QByteArray sheetsAsPdf(const QString& title, const QFont& font,
                       const std::function<void(SheetPainter&)>& paint) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setCreator(QStringLiteral("Carom"));
    pdf.setTitle(title);
    pdf.setResolution(96);
    pdf.setPageSize(paperOf(QLocale()));
    pdf.setPageMargins({18, 15, 18, 15}, QPageLayout::Millimeter);
    SheetPainter sheet(pdf, font);
    paint(sheet);
    if (!sheet.end()) {
        throw std::bad_alloc();
    }
    return buffer.data();
}

void closeUpOn(Picture& picture, const Collision& collision) {
    const double radius = picture.scene.balls[collision.a.ball].radius;
    const double otherRadius = partnerOf(collision, picture.scene).radius;
    // Of a far larger ball, the part near the contact is enough.
    const double smaller = otherRadius > 0 ? std::min(radius, otherRadius) : radius;
    const double reach = 2 * std::min(std::max(radius, otherRadius), 6 * smaller);
    const double height = picture.view.size.height();
    picture.view.centre = collision.point;
    picture.view.scale = 0.27 * height / reach;
    const double fastest = std::max({length(collision.a.before), length(collision.b.before),
                                     length(collision.a.after), length(collision.b.after)});
    if (fastest > 0) {
        picture.scales.arrowSeconds = 0.32 * height / (fastest * picture.view.scale);
    }
}

Frame frameBefore(Frame frame, std::span<const Collision> event) {
    for (std::size_t k = event.size(); k-- > 0;) { // Backwards, so that a ball's first contact counts.
        const Collision& collision = event[k];
        for (const CollisionSide* side : {&collision.a, collision.isPair() ? &collision.b : &collision.a}) {
            frame.balls[side->ball] = {side->position, side->before};
            if (!frame.details.empty()) {
                frame.details[side->ball].spin = side->spinBefore;
            }
        }
    }
    return frame;
}

void drawNormal(QPainter& painter, const Picture& picture, const Collision& collision) {
    const QPointF point = picture.view.toView(collision.point);
    const QPointF reach = QPointF(collision.normal.x, -collision.normal.y) * 0.4 * picture.view.size.height();
    painter.setPen(QPen(picture.theme.ink, 1, Qt::DashLine));
    painter.drawLine(point - reach, point + reach);
    drawArrow(painter, point + 0.9 * reach, point + reach, picture.theme.ink, 1);
    drawTag(painter, point + 1.12 * reach, QStringLiteral("n"), picture.theme.ink, picture.theme.floor);
}

} // namespace carom
