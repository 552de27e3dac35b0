#include "ui/workspace/clipboard.h"

#include "core/io/ball_table.h"
#include "core/io/scene_file.h"
#include "ui/text/number_format.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace carom {
namespace {

const char* const ownFormat = "application/x-carom-balls";
const char* const barrierFormat = "application/x-carom-barriers"; ///< A scene file with no balls.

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

void copyThings(const Workspace& workspace, Things things) {
    Scene copies;
    copies.box = workspace.scene().box;
    copies.massLaw = workspace.scene().massLaw;
    copies.barriers = std::move(things.barriers);
    auto* data = new QMimeData;
    if (!copies.barriers.empty()) {
        data->setData(barrierFormat, QByteArray::fromStdString(sceneText(copies)));
    }
    copies.balls = std::move(things.balls);
    if (!copies.balls.empty() || copies.barriers.empty()) {
        const std::string table = ballTableText(copies, indexRange(0, copies.balls.size()), '\t');
        data->setText(QString::fromStdString(decimalMark() == ',' ? withDecimalCommas(table) : table));
    }
    data->setData(ownFormat, "1");
    QGuiApplication::clipboard()->setMimeData(data);
}

void pasteThings(Workspace& workspace) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const std::string source = Workspace::tr("Clipboard").toStdString();
    Things things;
    if (const QString text = data != nullptr ? data->text() : QString(); !text.trimmed().isEmpty()) {
        things.balls = parsePastedBalls(text.toStdString(), guessColumns(text), source);
    }
    if (data != nullptr && data->hasFormat(barrierFormat)) {
        things.barriers = parseScene(data->data(barrierFormat).toStdString(), source).scene.barriers;
    }
    if (data == nullptr || things.empty()) {
        emit workspace.refused(Workspace::tr("The clipboard holds no balls or barriers."));
        return;
    }
    if (data->hasFormat(ownFormat)) {
        moveClearOf(things, workspace.sceneOnScreen());
    }
    workspace.add(Workspace::tr("Paste"), std::move(things));
}

void duplicateSelection(Workspace& workspace) {
    Things copies = workspace.selectionOnScreen();
    if (!copies.empty()) {
        moveClearOf(copies, workspace.sceneOnScreen());
        workspace.add(Workspace::tr("Duplicate"), std::move(copies));
    }
}

} // namespace carom
