#pragma once

#include "ui/document/document.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

#include <future>

namespace carom {

/// One window's copy of its unsaved work. The lock says that the owner is alive, so any number of windows
/// and processes can share the folder.
class RecoverySlot {
public:
    /// An empty slot under a new name.
    static std::unique_ptr<RecoverySlot> create();

    /// The slots whose owners have died, newest first, now locked by the caller.
    static std::vector<std::unique_ptr<RecoverySlot>> abandoned();

    explicit RecoverySlot(const QString& stem);

    QString scenePath() const { return stem_ + ".carom"; }
    QDateTime savedAt() const;

    /// The file that the work belongs to; empty for an untitled scene.
    QString origin() const;

    /// Whether the work starts at another moment than that file.
    bool hasUnsavedStart() const;

    /// Throws FileError. May run on another thread.
    void write(const Scene& scene, const QString& origin, bool unsavedStart) const;
    void clear() const;

private:
    QString originPath() const { return stem_ + ".origin"; }
    QString startMarkPath() const { return stem_ + ".new-start"; }

    QString stem_;
    QLockFile lock_;
};

/// Writes a modified document to its recovery slot a moment after each change, off the GUI thread.
class Autosave : public QObject {
    Q_OBJECT

public:
    explicit Autosave(Document& document);
    ~Autosave() override { finishWriting(); }

    void setOrigin(const QString& path) { origin_ = path; }

    /// Takes over the slot that the document was recovered from, so that the work is never without a copy.
    void adopt(std::unique_ptr<RecoverySlot> slot);

    /// The user has saved the work or chosen to drop it.
    void discard();

signals:
    void saved();
    void failed(const QString& message);

private:
    void schedule();
    void write();
    void finishWriting();

    Document& document_;
    QString origin_;
    QTimer timer_;
    std::unique_ptr<RecoverySlot> slot_;
    std::future<void> writing_;
};

} // namespace carom
