#include "ui/window/commands/file_controller.h"

#include "ui/dialogs/import_dialog.h"
#include "ui/dialogs/recording_dialog.h"
#include "ui/text/wording.h"
#include "ui/widgets/dialogs.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>

namespace carom {
namespace {

const char* const recentKey = "files/recent";

void noteRecent(const QString& path) {
    QStringList paths = FileController::recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(recentKey, paths.mid(0, 10));
}

} // namespace

FileController::FileController(Workspace& workspace, QWidget& window)
    : QObject(&window), workspace_(workspace), window_(window), autosave_(workspace.document()) {
    connect(&workspace.document().undoStack(), &QUndoStack::cleanChanged, this, &FileController::showTitle);
    connect(&workspace.document(), &Document::changed, this, &FileController::showTitle);
    connect(&autosave_, &Autosave::failed, this,
            [this](const QString& cause) { emit workspace_.message(tr("Autosave failed. %1").arg(cause)); });
    showTitle();
}

QString FileController::suggestedPath(const QString& ending) const {
    if (!source_.isEmpty()) {
        const QFileInfo file(source_);
        return file.dir().filePath(file.completeBaseName() + ending);
    }
    const QDir folder = recentFiles().isEmpty() ? QDir::current() : QFileInfo(recentFiles().front()).dir();
    return folder.filePath(
        displayName()
            .toLower()
            .replace(QRegularExpression("\\W+", QRegularExpression::UseUnicodePropertiesOption), "-")
            .left(80) +
        ending);
}

bool FileController::startFrom(Scene scene) {
    if (!mayDropWork()) {
        return false;
    }
    workspace_.open(std::move(scene));
    setFile({}, {});
    return true;
}

bool FileController::open() {
    const QString path = QFileDialog::getOpenFileName(
        &window_, tr("Open"), QFileInfo(suggestedPath({})).path(),
        tr("Scenes, tables and recordings (*.carom *.csv *.tsv *.txt *.log *.dat);;All files (*)"));
    return !path.isEmpty() && openPath(path);
}

bool FileController::openPath(const QString& path, const QString& encoding) {
    // The question comes first: its answer may save to the very file that is to be opened.
    if (!mayDropWork()) {
        return false;
    }
    const QString absolute = QFileInfo(path).absoluteFilePath();
    if (QFileInfo(absolute).isFile() && kindByExtension(absolute.toStdString()) != FileKind::Scene &&
        isRecording(absolute.toStdString(), encoding.toStdString())) {
        return loadRecording(absolute, encoding);
    }
    const FileStamp stamp = FileStamp::of(absolute);
    const std::optional<FileKind> kind = load(absolute, encoding);
    if (kind) {
        setFile(kind == FileKind::Scene ? absolute : QString(), absolute);
        stamp_ = stamp;
        noteRecent(absolute);
    }
    return kind.has_value();
}

std::optional<FileKind> FileController::load(const QString& path, const QString& encoding) {
    workspace_.playback().pause();
    std::optional<ImportDialog::Result> result = ImportDialog::load(window_, path, encoding);
    if (!result) {
        return std::nullopt;
    }
    auto& [loaded, problems] = *result;
    workspace_.open(std::move(loaded.scene), std::move(problems));
    showWarnings(loaded.warnings);
    return loaded.kind;
}

bool FileController::loadRecording(const QString& path, const QString& encoding) {
    workspace_.playback().pause();
    std::optional<RecordingDialog::Result> result = RecordingDialog::load(window_, path, encoding);
    if (result) {
        workspace_.openRecording(std::move(result->audit), QFileInfo(path).fileName().toStdString());
        showWarnings(result->warnings);
        setFile({}, path);
        noteRecent(path);
    }
    return result.has_value();
}

void FileController::showWarnings(const std::vector<std::string>& warnings) {
    QStringList lines;
    for (const std::string& warning : warnings) {
        lines << qt(warning);
    }
    if (!lines.isEmpty()) {
        emit warned(lines.mid(0, 20).join('\n'));
    }
}

bool FileController::save() {
    if (path_.isEmpty() || workspace_.isRecording()) {
        return saveAs();
    }
    const FileStamp now = FileStamp::of(path_);
    if (now.exists() && now != stamp_) {
        const auto answer = ask(&window_, tr("%1 has been changed by another program.").arg(displayName()),
                                tr("Saving here would overwrite those changes."),
                                QMessageBox::Save | QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Save,
                                {{QMessageBox::Save, tr("Save &As…")}, {QMessageBox::Yes, tr("&Overwrite")}});
        if (answer != QMessageBox::Yes) {
            return answer == QMessageBox::Save && saveAs();
        }
    }
    if (now.exists() && workspace_.document().hasUnsavedStart()) {
        const auto answer =
            ask(&window_, tr("The scene now starts at another moment than %1 does.").arg(displayName()),
                tr("Replace the start in that file, or keep it and save under a new name?"),
                QMessageBox::Save | QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Save,
                {{QMessageBox::Save, tr("Save Under a &New Name…")}, {QMessageBox::Yes, tr("&Replace")}});
        if (answer != QMessageBox::Yes) {
            return answer == QMessageBox::Save && saveUnder(suggestedPath("-new-start.carom"));
        }
    }
    return saveTo(path_);
}

bool FileController::saveAs() {
    return !workspace_.refusesToEditRecording() && saveUnder(suggestedPath(".carom"));
}

bool FileController::saveUnder(const QString& suggestion) {
    // A table's suffix is let through to be refused: whoever types it does not want a scene.
    const QString path = askSavePath(&window_, tr("Save As"), suggestion, tr("Carom scenes (*.carom)"),
                                     {"carom", "json", "csv", "tsv"});
    if (kindByExtension(path.toStdString()) == FileKind::BallTable) {
        showProblem(&window_, tr("A scene cannot be saved as %1.").arg(QFileInfo(path).fileName()),
                    tr("Give it a name that ends in .carom, or use File > Export > Ball Table."));
        return false;
    }
    return !path.isEmpty() && saveTo(path);
}

bool FileController::saveTo(const QString& path) {
    const QString name = QFileInfo(path).fileName();
    const auto write = [scene = workspace_.document().snapshot(), &path](const Progress& progress) {
        saveScene(*scene, path.toStdString(), progress);
    };
    if (!runTask(&window_, tr("Saving %1").arg(name),
                 tr("%1 could not be saved. The file on disk is unchanged.").arg(name), write)) {
        return false;
    }
    workspace_.document().markSaved();
    setFile(path, path);
    noteRecent(path);
    emit workspace_.message(tr("Saved %1").arg(path));
    return true;
}

bool FileController::recover(std::unique_ptr<RecoverySlot> slot) {
    if (!load(slot->scenePath())) {
        return false;
    }
    setFile(slot->origin(), slot->origin());
    if (stamp_.modified > slot->savedAt()) {
        stamp_ = {}; // Someone has written to the file since the crash, so saving must ask.
    }
    workspace_.document().markRecovered(slot->hasUnsavedStart());
    autosave_.adopt(std::move(slot));
    return true;
}

bool FileController::release() {
    if (!mayDropWork()) {
        return false;
    }
    autosave_.discard();
    return true;
}

QStringList FileController::recentFiles() {
    return QSettings().value(recentKey).toStringList();
}

void FileController::clearRecentFiles() {
    QSettings().remove(recentKey);
}

bool FileController::mayDropWork() {
    workspace_.commitDrag();
    if (!workspace_.document().isModified() || workspace_.isRecording()) {
        return true;
    }
    workspace_.playback().pause();
    const auto answer =
        ask(&window_, tr("Save the changes to %1?").arg(displayName()), tr("They will be lost otherwise."),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save,
            {{QMessageBox::Discard, tr("&Don't Save")}});
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileController::setFile(const QString& path, const QString& source) {
    path_ = path;
    source_ = source;
    stamp_ = FileStamp::of(path);
    autosave_.setOrigin(path);
    showTitle();
}

QString FileController::displayName() const {
    if (!source_.isEmpty()) {
        return QFileInfo(source_).fileName();
    }
    return workspace_.scene().title.empty() ? tr("Untitled") : qt(workspace_.scene().title);
}

void FileController::showTitle() {
    window_.setWindowTitle(displayName().replace("[*]", "[*][*]") + "[*]");
    window_.setWindowModified(workspace_.document().isModified());
}

} // namespace carom
