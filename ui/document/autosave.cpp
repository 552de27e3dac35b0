#include "ui/document/autosave.h"

#include "core/base/background.h"
#include "core/io/file_error.h"
#include "core/io/output_file.h"
#include "core/io/scene_file.h"
#include "ui/platform/host.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace carom {
namespace {

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

} // namespace

RecoverySlot::RecoverySlot(const QString& stem) : stem_(stem), lock_(stem + ".lock") {
    lock_.setStaleLockTime(0); // Only a dead owner makes a lock stale, never its age.
    // A power cut can leave the lock empty, and the host's name can change, so the text may prove nothing.
    // A living owner also holds the system's lock on the file, and then it cannot be removed.
    if (!lock_.tryLock(0) && lock_.removeStaleLockFile()) {
        lock_.tryLock(0);
    }
}

std::unique_ptr<RecoverySlot> RecoverySlot::create() {
    const QDir folder = recoveryFolder();
    folder.mkpath(".");
    return std::make_unique<RecoverySlot>(
        folder.filePath(QUuid::createUuid().toString(QUuid::WithoutBraces)));
}

std::vector<std::unique_ptr<RecoverySlot>> RecoverySlot::abandoned() {
    std::vector<std::unique_ptr<RecoverySlot>> found;
    for (const QFileInfo& file : recoveryFolder().entryInfoList({"*.carom"}, QDir::Files, QDir::Time)) {
        auto slot = std::make_unique<RecoverySlot>(file.dir().filePath(file.completeBaseName()));
        if (slot->lock_.isLocked()) {
            found.push_back(std::move(slot));
        }
    }
    return found;
}

QDateTime RecoverySlot::savedAt() const {
    return QFileInfo(scenePath()).lastModified();
}

QString RecoverySlot::origin() const {
    QFile file(originPath());
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

bool RecoverySlot::hasUnsavedStart() const {
    return QFile::exists(startMarkPath());
}

void RecoverySlot::write(const Scene& scene, const QString& origin, bool unsavedStart) const {
    // The mark comes before the scene and goes after it, so that a crash between them errs towards asking.
    if (unsavedStart) {
        OutputFile(startMarkPath().toStdString()).commit();
    }
    OutputFile note(originPath().toStdString());
    note.write(origin.toStdString());
    note.commit();
    saveScene(scene, scenePath().toStdString());
    if (!unsavedStart) {
        QFile::remove(startMarkPath());
    }
}

void RecoverySlot::clear() const {
    QFile::remove(scenePath());
    QFile::remove(originPath());
    QFile::remove(startMarkPath());
}

Autosave::Autosave(Document& document) : document_(document) {
    if (host::isBrowser()) {
        return; // A page's files go with it. `KeptWork` uses the browser's storage.
    }
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Autosave::write);
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, &Autosave::schedule);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, &Autosave::schedule);
}

void Autosave::finishWriting() {
    if (writing_.valid()) {
        writing_.wait();
    }
}

void Autosave::adopt(std::unique_ptr<RecoverySlot> slot) {
    discard();
    slot_ = std::move(slot);
}

void Autosave::discard() {
    timer_.stop();
    finishWriting();
    if (slot_) {
        slot_->clear();
    }
}

void Autosave::schedule() {
    if (!document_.isModified()) {
        discard();
    } else if (!timer_.isActive()) {
        // Longer for large scenes, where an edit during the write has to copy the scene.
        timer_.start(1000 + static_cast<int>(document_.scene().balls.size() / 20));
    }
}

void Autosave::write() {
    if (isAtWork(writing_)) {
        schedule();
        return;
    }
    if (!slot_) {
        slot_ = RecoverySlot::create();
    }
    writing_ = inBackground([this, scene = document_.snapshot(), origin = origin_,
                             unsavedStart = document_.hasUnsavedStart()]() mutable {
        try {
            slot_->write(*std::exchange(scene, nullptr), origin, unsavedStart);
            emit saved();
        } catch (const FileError& error) {
            emit failed(QString::fromUtf8(error.what()));
        }
    });
}

} // namespace carom
