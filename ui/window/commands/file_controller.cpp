#include "ui/window/commands/file_controller.h"

#include "ui/dialogs/import_dialog.h"
#include "ui/dialogs/recording/recording_dialog.h"
#include "ui/platform/host.h"
#include "ui/text/wording.h"

#include <QDir>
#include <QInputDialog>
#include <QRegularExpression>
#include <QSettings>

namespace carom {
namespace {

const char* const recentKey = "files/recent";

void noteRecent(const QString& path) {
    if (host::isBrowser()) {
        return; // A page cannot open a file by itself.
    }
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

void FileController::startFrom(Scene scene, const Then& then) {
    askToDropWork([=, this, scene = std::move(scene)] {
        workspace_.open(scene);
        setFile({}, {});
        then();
    });
}

void FileController::open() {
    host::askOpenPath(
        &window_, tr("Open"), QFileInfo(suggestedPath({})).path(),
        tr("Scenes, tables and recordings (*.carom *.csv *.tsv *.txt *.log *.dat);;All files (*)"),
        [this](const QString& path) { openPath(path); });
}

void FileController::openPath(const QString& path, const QString& encoding, const Then& then) {
    // The question comes first: its answer may save to the very file that is to be opened.
    askToDropWork([=, this] {
        const QString absolute = host::isBrowser() ? path : QFileInfo(path).absoluteFilePath();
        if (QFileInfo(absolute).isFile() && kindByExtension(absolute.toStdString()) != FileKind::Scene &&
            isRecording(absolute.toStdString(), encoding.toStdString())) {
            loadRecording(absolute, encoding, then);
            return;
        }
        load(absolute, encoding, [=, this, stamp = FileStamp::of(absolute)](std::optional<FileKind> kind) {
            if (kind) {
                setFile(kind == FileKind::Scene ? absolute : QString(), absolute);
                stamp_ = stamp;
                noteRecent(absolute);
                then();
            }
        });
    });
}

void FileController::load(const QString& path, const QString& encoding,
                          const std::function<void(std::optional<FileKind>)>& then) {
    workspace_.playback().pause();
    ImportDialog::load(window_, path, encoding, [=, this](std::optional<ImportDialog::Result> result) {
        if (result) {
            workspace_.open(std::move(result->loaded.scene), std::move(result->problems));
            showWarnings(result->loaded.warnings);
        }
        then(result ? std::optional(result->loaded.kind) : std::nullopt);
    });
}

void FileController::loadRecording(const QString& path, const QString& encoding, const Then& then) {
    workspace_.playback().pause();
    RecordingDialog::load(window_, path, encoding, [=, this](RecordingDialog::Result result) {
        workspace_.openRecording(std::move(result.audit), QFileInfo(path).fileName().toStdString());
        showWarnings(result.warnings);
        setFile({}, path);
        noteRecent(path);
        then();
    });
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

void FileController::save(const Then& then) {
    if (host::isBrowser() && !workspace_.isRecording()) { // A download replaces no file.
        saveUnder(suggestedPath(".carom"), then);
        return;
    }
    if (path_.isEmpty() || workspace_.isRecording()) {
        saveAs(then);
        return;
    }
    if (const FileStamp now = FileStamp::of(path_); !now.exists() || now == stamp_) {
        saveKeepingStart(then);
        return;
    }
    ask(&window_,
        {tr("%1 has been changed by another program.").arg(displayName()),
         tr("Saving here would overwrite those changes."),
         QMessageBox::Save | QMessageBox::Yes | QMessageBox::Cancel,
         QMessageBox::Save,
         {{QMessageBox::Save, tr("Save &As…")}, {QMessageBox::Yes, tr("&Overwrite")}}},
        [=, this](QMessageBox::StandardButton answer) {
            if (answer == QMessageBox::Yes) {
                saveKeepingStart(then);
            } else if (answer == QMessageBox::Save) {
                saveAs(then);
            }
        });
}

void FileController::saveKeepingStart(const Then& then) {
    if (!FileStamp::of(path_).exists() || !workspace_.document().hasUnsavedStart()) {
        saveTo(path_, then);
        return;
    }
    ask(&window_,
        {tr("The scene now starts at another moment than %1 does.").arg(displayName()),
         tr("Replace the start in that file, or keep it and save under a new name?"),
         QMessageBox::Save | QMessageBox::Yes | QMessageBox::Cancel,
         QMessageBox::Save,
         {{QMessageBox::Save, tr("Save Under a &New Name…")}, {QMessageBox::Yes, tr("&Replace")}}},
        [=, this](QMessageBox::StandardButton answer) {
            if (answer == QMessageBox::Yes) {
                saveTo(path_, then);
            } else if (answer == QMessageBox::Save) {
                saveUnder(suggestedPath("-new-start.carom"), then);
            }
        });
}

void FileController::saveAs(const Then& then) {
    if (!workspace_.refusesToEditRecording()) {
        host::isBrowser() ? askDownloadName(then) : saveUnder(suggestedPath(".carom"), then);
    }
}

void FileController::askDownloadName(const Then& then) {
    auto* dialog = new QInputDialog(&window_);
    dialog->setWindowTitle(tr("Save As"));
    dialog->setLabelText(tr("File name:"));
    dialog->setTextValue(QFileInfo(suggestedPath({})).fileName());
    openModal(dialog, [=, this] {
        static const QRegularExpression folderOrSuffix(R"([/\\]|\.carom$)",
                                                       QRegularExpression::CaseInsensitiveOption);
        const QString name = dialog->textValue().trimmed().remove(folderOrSuffix);
        saveUnder(name.isEmpty() ? suggestedPath(".carom") : name + ".carom", then);
    });
}

void FileController::saveUnder(const QString& suggestion, const Then& then) {
    // A table's suffix is let through to be refused: whoever types it does not want a scene.
    host::askSavePath(
        &window_, tr("Save As"), suggestion, tr("Carom scenes (*.carom)"), {"carom", "json", "csv", "tsv"},
        [=, this](const QString& path) {
            if (kindByExtension(path.toStdString()) == FileKind::BallTable) {
                showProblem(&window_, tr("A scene cannot be saved as %1.").arg(QFileInfo(path).fileName()),
                            tr("Give it a name that ends in .carom, or use File > Export > Ball Table."));
            } else {
                saveTo(path, then);
            }
        });
}

void FileController::saveTo(const QString& path, const Then& then) {
    const QString name = QFileInfo(path).fileName();
    const auto write = [scene = workspace_.document().snapshot(), path](const Progress& progress) {
        saveScene(*scene, path.toStdString(), progress);
    };
    runTask(&window_, tr("Saving %1").arg(name),
            tr("%1 could not be saved. The file on disk is unchanged.").arg(name), write, [=, this] {
                workspace_.document().markSaved();
                setFile(path, path);
                noteRecent(path);
                host::deliver(path);
                emit workspace_.message(tr("Saved %1").arg(path));
                then();
            });
}

void FileController::recover(std::unique_ptr<RecoverySlot> slot, const Then& finally) {
    const auto held = std::make_shared<std::unique_ptr<RecoverySlot>>(std::move(slot));
    load((*held)->scenePath(), {}, [=, this](std::optional<FileKind> kind) {
        if (kind) {
            const RecoverySlot& found = **held;
            setFile(found.origin(), found.origin());
            if (stamp_.modified > found.savedAt()) {
                stamp_ = {}; // Someone has written to the file since the crash, so saving must ask.
            }
            workspace_.document().markRecovered(found.hasUnsavedStart());
            autosave_.adopt(std::move(*held));
        }
        finally();
    });
}

void FileController::restore(Scene scene, const QString& path, bool isModified) {
    workspace_.open(std::move(scene));
    setFile(path, path);
    if (isModified) {
        workspace_.document().markRecovered(false);
    }
}

void FileController::release(const Then& then) {
    askToDropWork([=, this] {
        autosave_.discard();
        then();
    });
}

QStringList FileController::recentFiles() {
    return QSettings().value(recentKey).toStringList();
}

void FileController::clearRecentFiles() {
    QSettings().remove(recentKey);
}

void FileController::askToDropWork(const Then& then) {
    workspace_.commitDrag();
    if (!workspace_.document().isModified() || workspace_.isRecording()) {
        then();
        return;
    }
    workspace_.playback().pause();
    ask(&window_,
        {tr("Save the changes to %1?").arg(displayName()),
         tr("They will be lost otherwise."),
         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel,
         QMessageBox::Save,
         {{QMessageBox::Discard, tr("&Don't Save")}}},
        [=, this](QMessageBox::StandardButton answer) {
            if (answer == QMessageBox::Discard) {
                then();
            } else if (answer == QMessageBox::Save) {
                save(then);
            }
        });
}

void FileController::setFile(const QString& path, const QString& source) {
    path_ = path;
    source_ = source;
    stamp_ = FileStamp::of(path);
    autosave_.setOrigin(path);
    showTitle();
    emit fileChanged();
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
