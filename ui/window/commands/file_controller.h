#pragma once

#include "core/io/scene_file.h"
#include "ui/document/autosave.h"
#include "ui/document/file_stamp.h"
#include "ui/workspace/workspace.h"

#include <QWidget>

namespace carom {

/// Ties a window's scene to its file, and asks before anything could be lost. What returns a bool says
/// whether it was done.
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

    bool startFrom(Scene scene);
    bool open();
    bool openPath(const QString& path, const QString& encoding = {});
    bool save();
    bool saveAs();
    bool recover(std::unique_ptr<RecoverySlot> slot);

    /// Asks about unsaved work, before the window closes.
    bool release();

    void showTitle();

    static QStringList recentFiles();
    static void clearRecentFiles();

signals:
    /// About a file that opened all the same.
    void warned(const QString& text);

private:
    bool mayDropWork();
    bool saveUnder(const QString& suggestion);
    std::optional<FileKind> load(const QString& path, const QString& encoding = {});
    bool loadRecording(const QString& path, const QString& encoding);
    void showWarnings(const std::vector<std::string>& warnings);
    bool saveTo(const QString& path);
    void setFile(const QString& path, const QString& source);
    QString displayName() const;

    Workspace& workspace_;
    QWidget& window_;
    Autosave autosave_;
    QString path_;
    QString source_;
    FileStamp stamp_;
};

} // namespace carom
