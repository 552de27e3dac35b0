#pragma once

#include "core/io/scene_file.h"
#include "ui/document/autosave.h"
#include "ui/document/file_stamp.h"
#include "ui/widgets/dialogs.h"
#include "ui/workspace/workspace.h"

#include <QWidget>

namespace carom {

/// Ties a window's scene to its file, and asks before anything could be lost. A command may return while
/// its dialog is still open; `then` follows only once it is done.
class FileController : public QObject {
    Q_OBJECT

public:
    FileController(Workspace& workspace, QWidget& window);

    /// Empty until the scene has been saved, also when it was imported.
    const QString& path() const { return path_; }

    /// The file that the scene came from, of whatever kind.
    const QString& source() const { return source_; }

    /// A path beside the scene's, with this ending.
    QString suggestedPath(const QString& ending) const;

    void startFrom(
        Scene scene, const Then& then = [] {});
    void open();
    void openPath(
        const QString& path, const QString& encoding = {}, const Then& then = [] {});
    void save(const Then& then = [] {});
    void saveAs(const Then& then = [] {});

    /// `finally` follows whether or not the work could be read.
    void recover(std::unique_ptr<RecoverySlot> slot, const Then& finally);

    /// Opens work that was kept elsewhere, with no question. `path` is the file that it belongs to.
    void restore(Scene scene, const QString& path, bool isModified);

    /// Asks about unsaved work, before the window closes.
    void release(const Then& then);

    /// The file's name, or the scene's title.
    QString displayName() const;
    void showTitle();

    void showWarnings(const std::vector<std::string>& warnings);

    static QStringList recentFiles();
    static void clearRecentFiles();

signals:
    void fileChanged();

    /// About a file that opened all the same.
    void warned(const QString& text);

private:
    void askToDropWork(const Then& then);
    void saveKeepingStart(const Then& then);
    void saveUnder(const QString& suggestion, const Then& then);
    void load(const QString& path, const QString& encoding,
              const std::function<void(std::optional<FileKind>)>& then);
    void loadRecording(const QString& path, const QString& encoding, const Then& then);
    void askDownloadName(const Then& then);
    void saveTo(const QString& path, const Then& then);
    void setFile(const QString& path, const QString& source);

    Workspace& workspace_;
    QWidget& window_;
    Autosave autosave_;
    QString path_;
    QString source_;
    FileStamp stamp_;
};

} // namespace carom
