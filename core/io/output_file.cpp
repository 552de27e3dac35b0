#include "core/io/output_file.h"

#include "core/base/phrase.h"
#include "core/io/text/plain_text.h"
#include "core/io/utf8_path.h"
#include "core/platform/system.h"

#include <QFile>
#include <QSaveFile>
#include <QUuid>

namespace carom {
namespace {

namespace fs = std::filesystem;

bool isSameName(const std::string& first, const std::string& second) {
    return QString::fromStdString(first).compare(QString::fromStdString(second),
                                                 platform::namesIgnoreCase() ? Qt::CaseInsensitive
                                                                             : Qt::CaseSensitive) == 0;
}

bool isNullDevice(const std::string& path) {
    return isSameName(path, std::string(platform::nullDevice()));
}

/// Follows links to their end, which need not exist.
fs::path resolved(const std::string& path) {
    constexpr int mostLinks = 40;
    std::error_code ignored;
    fs::path target = fs::absolute(pathOf(path), ignored);
    for (int links = 0; links < mostLinks && fs::is_symlink(target, ignored); ++links) {
        target = target.parent_path() / fs::read_symlink(target, ignored);
    }
    const fs::path canonical = fs::weakly_canonical(target, ignored);
    return canonical.empty() ? target : canonical;
}

} // namespace

OutputFile::OutputFile(const std::string& path) : name_(path == "-" ? "standard output" : path) {
    constexpr auto mode = QIODevice::WriteOnly | QIODevice::Unbuffered;
    if (path == "-" || path == "/dev/stdout" || path == "/dev/stderr") {
        auto stream = std::make_unique<QFile>();
        if (!stream->open(fileno(path == "/dev/stderr" ? stderr : stdout), mode)) {
            fail(stream->errorString().toStdString());
        }
        file_ = std::move(stream);
        return;
    }

    if (isNullDevice(path)) {
        return;
    }

    std::error_code ignored;
    const fs::file_status status = fs::status(pathOf(path), ignored);
    // Renaming a new file onto a pipe or a device would destroy it.
    const bool isStream = fs::exists(status) && !fs::is_regular_file(status);
    const fs::path target = isStream ? fs::absolute(pathOf(path), ignored) : resolved(path);
    if (path.empty() || !isUtf8(utf8Of(target))) {
        fail(phrase("Core", "its name is empty or not valid UTF-8"));
    }
    if (fs::is_directory(status)) {
        fail(phrase("Core", "it is a folder"));
    }
    if (!fs::is_directory(target.parent_path(), ignored)) {
        fail(phrase("Core", "its folder does not exist"));
    }
    if (const int error = platform::writeAccessError(utf8Of(target)); error != 0) {
        fail(error == EACCES && fs::exists(status) ? phrase("Core", "it is not writable")
                                                   : systemCause(error));
    }
    if (isStream) {
        file_ = std::make_unique<QFile>(QString::fromStdString(utf8Of(target)));
    } else {
        // QSaveFile lengthens the name that it is given, so it gets a short one, which `commit` renames.
        target_ = utf8Of(target);
        file_ = std::make_unique<QSaveFile>(QString::fromStdString(utf8Of(target.parent_path())) +
                                            "/.carom-" + QUuid::createUuid().toString(QUuid::Id128));
    }
    if (!file_->open(mode)) {
        fail(file_->errorString().toStdString());
    }
    if (fs::is_regular_file(status)) {
        // Less the flags that say what the present user may do, which would go to the owner.
        file_->setPermissions(QFile::permissions(QString::fromStdString(target_)) &
                              ~(QFile::ReadUser | QFile::WriteUser | QFile::ExeUser));
    }
}

OutputFile::~OutputFile() = default;

void OutputFile::fail(const std::string& cause) const {
    throw FileError(name_, phrase("Core", "cannot write it: %1").with(cause));
}

void OutputFile::write(std::string_view bytes) {
    constexpr std::size_t bufferBytes = 1 << 16;
    size_ += bytes.size();
    if (bytes.size() >= bufferBytes) {
        flush();
        writeThrough(bytes);
        return;
    }
    buffer_ += bytes;
    if (buffer_.size() >= bufferBytes) {
        flush();
    }
}

void OutputFile::flush() {
    writeThrough(buffer_);
    buffer_.clear();
}

void OutputFile::writeThrough(std::string_view bytes) {
    // After a short write, the next one gives the cause.
    for (std::string_view rest = bytes; file_ && !rest.empty();) {
        const qint64 written = file_->write(rest.data(), static_cast<qint64>(rest.size()));
        if (written <= 0) {
            fail(file_->errorString().toStdString());
        }
        rest.remove_prefix(static_cast<std::size_t>(written));
    }
    // The disk works while more is made, and leaves less for `commit` to wait for, which reports any error.
    constexpr std::uint64_t bytesPerSync = 1 << 23;
    if (!target_.empty() && size_ - syncedSize_ >= bytesPerSync) {
        platform::startWriteBack(file_->handle(), syncedSize_);
        syncedSize_ = size_;
    }
}

void OutputFile::commit() {
    flush();
    auto* replacement = qobject_cast<QSaveFile*>(file_.get());
    if (replacement == nullptr) {
        return;
    }
    // QSaveFile syncs too, but ignores a failure, which is how a network disk reports that it is full.
    if (const int error = platform::syncError(replacement->handle()); error != 0) {
        fail(systemCause(error));
    }
    if (!replacement->commit()) {
        fail(replacement->errorString().toStdString());
    }
    std::error_code renaming;
    fs::rename(pathOf(replacement->fileName().toStdString()), pathOf(target_), renaming);
    if (renaming) {
        QFile::remove(replacement->fileName());
        fail(renaming.message());
    }
    if (const int error = platform::folderSyncError(utf8Of(pathOf(target_).parent_path())); error != 0) {
        fail(systemCause(error));
    }
}

bool isSameFile(const std::string& first, const std::string& second) {
    const auto firstIdentity = platform::fileIdentity(first);
    const auto secondIdentity = platform::fileIdentity(second);
    if (firstIdentity || secondIdentity) {
        return firstIdentity == secondIdentity;
    }
    return isSameName(utf8Of(resolved(first)), utf8Of(resolved(second)));
}

bool outputsClash(const std::string& first, const std::string& second) {
    return !isNullDevice(first) && !isNullDevice(second) && isSameFile(first, second);
}

} // namespace carom
