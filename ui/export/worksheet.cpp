#include "ui/export/worksheet.h"

#include "ui/export/sheet_painter.h"
#include "ui/export/worksheet_text.h"
#include "ui/text/number_format.h"
#include "ui/text/wording.h"

namespace carom {
namespace {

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
    Collision collision = withMoverFirst(
        event[static_cast<std::size_t>(timeline.chosenCollision() - event.front().index)], scene);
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

    const auto paint = [&](SheetPainter& sheet) {
        const auto closeUp = [&](const Frame& frame, QSizeF size) {
            Picture picture{scene, frame, {.size = size}, shot_.theme, shot_.scales};
            closeUpOn(picture, collision);
            picture.absent = run.absentBalls();
            picture.isRecorded = run.audit != nullptr;
            picture.few = picture.inView(1000);
            return picture;
        };

        sheet.addText(text.questionHeading());
        const Picture question = closeUp(before, {1.0 * sheet.width(), 320});
        sheet.addPicture(question, [&](QPainter& painter) { drawNormal(painter, question, collision); });
        sheet.addText(text.questions());

        sheet.newPage();
        sheet.addText(text.answerHeading());
        Picture answer = closeUp(after, {270, 270});
        answer.event = inexact ? std::vector{collision} : event;
        sheet.addCollisionPage(summarise(collision, scene, inexact ? Provenance::Inexact : Provenance::Exact),
                               answer);
        sheet.addText(text.steps());
    };
    saveEncoded(path, [&] { return sheetsAsPdf(qt(scene.title), shot_.font, paint); });
}

} // namespace carom
