#include "ui/workspace/clipboard.h"

#include "core/io/ball_table.h"
#include "core/io/scene_file.h"
#include "ui/text/number_format.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace carom {
namespace {

const char* const ownFormat = "application/x-carom-scene";

/// Writes the scene file only once it is asked for.
class CopiedScene : public QMimeData {
public:
    explicit CopiedScene(Scene scene) : scene_(std::move(scene)) { setData(ownFormat, {}); }

protected:
    QVariant retrieveData(const QString& format, QMetaType type) const override {
        return format == ownFormat ? QByteArray::fromStdString(sceneText(scene_))
                                   : QMimeData::retrieveData(format, type);
    }

private:
    Scene scene_;
};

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

void copyObjects(const Workspace& workspace, SceneObjects objects) {
    Scene copies{{.box = workspace.scene().box, .massLaw = workspace.scene().massLaw}, std::move(objects)};
    const std::string table = countOf(copies) == 0 || !copies.balls.empty()
                                  ? ballTableText(copies, indexRange(0, copies.balls.size()), '\t')
                                  : std::string();
    auto* data = new CopiedScene(std::move(copies));
    if (!table.empty()) {
        data->setText(QString::fromStdString(decimalMark() == ',' ? withDecimalCommas(table) : table));
    }
    QGuiApplication::clipboard()->setMimeData(data);
}

void pasteObjects(Workspace& workspace) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const std::string source = Workspace::tr("Clipboard").toStdString();
    const bool isOwn = data != nullptr && data->hasFormat(ownFormat);
    Scene pasted;
    if (isOwn) {
        pasted = parseScene(data->data(ownFormat).toStdString(), source).scene;
    } else if (const QString text = data != nullptr ? data->text() : QString(); !text.trimmed().isEmpty()) {
        pasted.balls = parsePastedBalls(text.toStdString(), guessColumns(text), source);
    }
    if (countOf(pasted) == 0) {
        emit workspace.refused(Workspace::tr("The clipboard holds no balls or barriers."));
        return;
    }
    if (isOwn) {
        for (Ball& ball : pasted.balls) {
            ball.mass =
                pasted.massLaw == workspace.scene().massLaw ? ball.mass : massOf(ball, pasted.massLaw);
        }
        moveClearOf(pasted, workspace.sceneOnScreen());
    }
    workspace.add(Workspace::tr("Paste"), std::move(pasted.objects()));
}

void duplicateSelection(Workspace& workspace) {
    SceneObjects copies = workspace.selectionOnScreen();
    if (countOf(copies) > 0) {
        moveClearOf(copies, workspace.sceneOnScreen());
        workspace.add(Workspace::tr("Duplicate"), std::move(copies));
    }
}

} // namespace carom
