#include "ui/workspace/clipboard.h"

#include "core/io/ball_table.h"
#include "ui/style/number_format.h"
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

/// Changes the numbers of a tab-separated ball table, and leaves its names alone.
std::string withDecimalCommas(std::string_view table) {
    constexpr int nameColumn = 1;
    std::string text;
    int column = 0;
    bool isQuoted = false;
    for (const char letter : table) {
        isQuoted = isQuoted != (letter == '"');
        if (!isQuoted && (letter == '\t' || letter == '\n')) {
            if (column > nameColumn && text.find_last_not_of("0123456789") == text.size() - 4 &&
                text[text.size() - 4] == ',') {
                text += '0'; // "1,234" could be taken for thousands.
            }
            column = letter == '\t' ? column + 1 : 0;
        }
        text += letter == '.' && column > nameColumn ? ',' : letter;
    }
    return text;
}

} // namespace

void copyBalls(const Workspace& workspace, const std::vector<BallIndex>& balls) {
    Scene copies;
    copies.settings() = workspace.scene().settings();
    copies.balls = workspace.ballsOnScreen(balls);
    auto* data = new QMimeData;
    const std::string table = ballTableText(copies, indexRange(0, balls.size()), '\t');
    data->setText(QString::fromStdString(decimalMark() == ',' ? withDecimalCommas(table) : table));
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
