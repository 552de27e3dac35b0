#pragma once

#include <QDateTime>
#include <QFileInfo>

namespace carom {

/// Enough of a file's state to notice that another program has written to it.
struct FileStamp {
    qint64 size = -1; ///< -1 when there is no file.
    QDateTime modified;

    static FileStamp of(const QString& path) {
        const QFileInfo info(path);
        return info.exists() ? FileStamp{info.size(), info.lastModified()} : FileStamp{};
    }

    bool exists() const { return size >= 0; }

    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

} // namespace carom
