#include "ui/workspace/clipboard.h"

#include "core/io/ball_table.h"
#include "ui/workspace/arrange.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace carom {
namespace {

const char* const ownFormat = "application/x-carom-balls";

/// What rows without a header are taken for, by how many cells they have.
std::vector<std::string> guessColumns(const QString& text) {
    const QString row = text.left(4096).section('\n', 0, 0);
    const qsizetype cells = 1 + row.count(row.contains('\t') ? '\t' : (row.contains(';') ? ';' : ','));
    if (cells <= 4) {
        return {"x", "y", "radius", "mass"};
    }
    if (cells <= 7) {
        return {"x", "y", "vx", "vy", "radius", "mass", "color"};
    }
    return {"id", "name", "x", "y", "vx", "vy", "radius", "mass", "color"};
}

} // namespace

void copyBalls(const Workspace& workspace, const std::vector<BallIndex>& balls) {
    Scene copies;
    copies.settings() = workspace.scene().settings();
    copies.balls = workspace.ballsOnScreen(balls);
    auto* data = new QMimeData;
    data->setText(QString::fromStdString(ballTableText(copies, indexRange(0, balls.size()), '\t')));
    data->setData(ownFormat, "1");
    QGuiApplication::clipboard()->setMimeData(data);
}

void pasteBalls(Workspace& workspace) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const QString text = data != nullptr ? data->text() : QString();
    if (text.trimmed().isEmpty()) {
        emit workspace.refused(Workspace::tr("The clipboard holds no balls."));
        return;
    }
    std::vector<Ball> balls =
        parsePastedBalls(text.toStdString(), guessColumns(text), Workspace::tr("Clipboard").toStdString());
    if (data->hasFormat(ownFormat) && !balls.empty()) {
        moveClearOf(balls, workspace.sceneOnScreen());
    }
    workspace.addBalls(Workspace::tr("Paste"), std::move(balls));
}

void duplicateSelection(Workspace& workspace) {
    std::vector<Ball> copies = workspace.ballsOnScreen(workspace.selection());
    if (!copies.empty()) {
        moveClearOf(copies, workspace.sceneOnScreen());
        workspace.addBalls(Workspace::tr("Duplicate"), std::move(copies));
    }
}

} // namespace carom
