#include "ui/export/worksheet.h"

#include "ui/export/worksheet_text.h"
#include "ui/solution/collision_page.h"
#include "ui/text/number_format.h"
#include "ui/text/wording.h"
#include "ui/theme/shapes.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPdfWriter>
#include <QTextDocument>

namespace carom {
namespace {

/// Close enough to see the contact, with arrows that fit.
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

/// The instant of contact, with none of what comes of it.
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

/// Makes a measured collision one that the formula can be asked about: the rims touch, and the restitution is
/// the one that was measured.
void idealise(Collision& collision, Scene& scene) {
    collision.a.position = collision.point - collision.normal * scene.balls[collision.a.ball].radius;
    if (collision.isPair()) {
        collision.b.position = collision.point + collision.normal * scene.balls[collision.b.ball].radius;
    }
    const double restitution = std::isnan(collision.restitution)
                                   ? 1
                                   : nearestMultiple(std::clamp(collision.restitution, 0.0, 1.0), 0.01);
    scene.restitution = {restitution, restitution};
}

/// The balls that take no part become grey, with no arrows.
void fadeBystanders(Scene& scene, std::initializer_list<Frame*> frames, std::span<const Collision> event) {
    std::vector<bool> takesPart(scene.balls.size());
    for (const Collision& collision : event) {
        takesPart[collision.a.ball] = true;
        takesPart[collision.isPair() ? collision.b.ball : collision.a.ball] = true;
    }
    for (std::size_t i = 0; i < scene.balls.size(); ++i) {
        if (!takesPart[i]) {
            scene.balls[i].color = {0xe0, 0xe2, 0xe6};
            std::ranges::for_each(frames, [i](Frame* frame) { frame->balls[i].velocity = {}; });
        }
    }
}

/// Letter where Unicode's locale data (CLDR) gives it, and A4 elsewhere.
QPageSize paperOf(const QLocale& locale) {
    const QString territory = QLocale::territoryToCode(locale.territory());
    const bool usesLetter =
        QStringLiteral("BZ CA CL CO CR GT MX NI PA PH PR SV US VE").split(' ').contains(territory);
    return {usesLetter ? QPageSize::Letter : QPageSize::A4};
}

/// Lays pages out from the top down.
class SheetPainter {
public:
    SheetPainter(QPdfWriter& pdf, QFont font) : pdf_(pdf), painter_(&pdf) {
        font.setPixelSize(14);
        painter_.setFont(font);
        painter_.setRenderHint(QPainter::Antialiasing);
    }

    void newPage() {
        pdf_.newPage();
        top_ = 0;
    }

    /// In smaller type if it would not fit the page.
    void addText(const QString& html) {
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

    /// `annotate` draws on top of it, in the same coordinates.
    void addPicture(const Picture& picture, const std::function<void(QPainter&)>& annotate = {}) {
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

    /// With the picture of its outcome beside it.
    void addCollisionPage(const CollisionSummary& summary, const Picture& picture) {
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

    bool end() { return painter_.end(); }

private:
    static constexpr int gap = 12;

    QPdfWriter& pdf_;
    QPainter painter_;
    int top_ = 0;
};

void drawNormal(QPainter& painter, const Picture& picture, const Collision& collision) {
    const QPointF point = picture.view.toView(collision.point);
    const QPointF reach = QPointF(collision.normal.x, -collision.normal.y) * 0.4 * picture.view.size.height();
    painter.setPen(QPen(picture.theme.ink, 1, Qt::DashLine));
    painter.drawLine(point - reach, point + reach);
    drawArrow(painter, point + 0.9 * reach, point + reach, picture.theme.ink, 1);
    drawTag(painter, point + 1.12 * reach, QStringLiteral("n"), picture.theme.ink, picture.theme.floor);
}

} // namespace

Worksheet::Worksheet(const Workspace& workspace)
    : rerun_(workspace), index_(workspace.readings().inspectedIndex()), playhead_(workspace.frame().time),
      shot_(Shot::fitting(workspace, {900, 600}, 1, Background::White)) {
    rerun_.dropSecondRun();
}

bool Worksheet::reachCollision(const Progress& progress) {
    const Rerun::KeepGoing keepGoing = reporting(progress, 0);
    if (index_ != 0) {
        rerun_.seekCollision(index_, keepGoing);
        return true;
    }
    rerun_.seek(playhead_, keepGoing);
    return rerun_.seekNext({}, keepGoing) || rerun_.seekNext({.walls = true}, keepGoing);
}

void Worksheet::save(const QString& path, const Progress& progress) {
    const Run& run = rerun_.run();
    const Timeline& timeline = *run.timeline;
    const std::vector<Collision> event = reachCollision(progress)
                                             ? timeline.recent().eventOf(timeline.chosenCollision())
                                             : std::vector<Collision>();
    if (event.empty()) {
        throw FileError(path.toStdString(),
                        tr("a worksheet is about a collision, and none is to come").toStdString());
    }
    Scene scene = rerun_.scene();
    scene.view = {}; // Values or trails would give the answers away.
    Collision collision = withMoverFirst(event[timeline.chosenCollision() - event.front().index], scene);
    if (run.audit && (run.audit->isMeasured || !collision.isPair())) {
        idealise(collision, scene);
    }
    const bool inexact = !run.abilities().exact;
    const WorksheetText text(collision, scene, inexact,
                             inexact && !run.audit ? Wording::faults(collision, scene) : QStringList());
    Frame before = frameBefore(timeline.frame(), event);
    Frame after = inexact ? before : timeline.frame();
    if (inexact) {
        const CollisionAnalysis::Exact exact = analyse(collision, scene).exact;
        after.balls[collision.a.ball].velocity = exact.afterA;
        if (collision.isPair()) {
            after.balls[collision.b.ball].velocity = exact.afterB;
        }
    }

    fadeBystanders(scene, {&before, &after}, inexact ? std::vector{collision} : event);

    saveEncoded(path, [&] {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        QPdfWriter pdf(&buffer);
        pdf.setCreator(QStringLiteral("Carom"));
        pdf.setTitle(QString::fromStdString(scene.title));
        pdf.setResolution(96);
        pdf.setPageSize(paperOf(QLocale()));
        pdf.setPageMargins({18, 15, 18, 15}, QPageLayout::Millimeter);
        const auto closeUp = [&](const Frame& frame, QSizeF size) {
            Picture picture{scene, frame, {.size = size}, shot_.theme, shot_.scales};
            closeUpOn(picture, collision);
            picture.absent = run.absentBalls();
            picture.isRecorded = run.audit != nullptr;
            picture.few = picture.inView(1000);
            return picture;
        };

        SheetPainter sheet(pdf, shot_.font);
        sheet.addText(text.questionHeading());
        const Picture question = closeUp(before, {1.0 * pdf.width(), 320});
        sheet.addPicture(question, [&](QPainter& painter) { drawNormal(painter, question, collision); });
        sheet.addText(text.questions());

        sheet.newPage();
        sheet.addText(text.answerHeading());
        Picture answer = closeUp(after, {270, 270});
        answer.event = inexact ? std::vector{collision} : event;
        sheet.addCollisionPage(summarise(collision, scene, inexact ? Provenance::Inexact : Provenance::Exact),
                               answer);
        sheet.addText(text.steps());
        if (!sheet.end()) {
            throw std::bad_alloc();
        }
        return buffer.data();
    });
}

} // namespace carom
