#include "ui/export/movie_writers.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QFile>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace carom {
namespace {

QString ffmpegPath() {
    return QStandardPaths::findExecutable(QStringLiteral("ffmpeg"));
}

/// Pipes the frames to ffmpeg. That has to seek in what it writes, so it gets a scratch file.
class Mp4Writer final : public MovieWriter {
    Q_DECLARE_TR_FUNCTIONS(Mp4Writer)

public:
    Mp4Writer(OutputFile& file, QSize size, int framesPerSecond) : file_(file) {
        if (!canWriteMp4()) {
            fail(tr("an MP4 needs the program ffmpeg, which is not installed; a GIF does not"));
        }
        if (!hasH264()) {
            fail(tr(
                "this ffmpeg lacks the encoder libx264, without which browsers do not play an MP4; install "
                "another build of it, or export a GIF"));
        }
        if (!scratch_.isValid()) {
            fail(tr("there is no folder for temporary files: %1").arg(scratch_.errorString()));
        }
        // Left to choose, an ffmpeg without H.264 takes a codec that browsers do not play.
        // The colours are those that players expect.
        const QString options =
            QStringLiteral(
                "-v error -f rawvideo -pix_fmt rgb32 -s %1x%2 -r %3 -i - "
                "-vf scale=out_color_matrix=bt709 -pix_fmt yuv420p -colorspace bt709 "
                "-color_primaries bt709 -color_trc iec61966-2-1 -c:v libx264 -crf 18 -movflags +faststart")
                .arg(size.width())
                .arg(size.height())
                .arg(framesPerSecond);
        ffmpeg_.setWorkingDirectory(scratch_.path());
        ffmpeg_.setProcessChannelMode(QProcess::MergedChannels);
        ffmpeg_.start(ffmpegPath(), options.split(' ') << scratchName);
        if (!ffmpeg_.waitForStarted()) {
            fail(tr("ffmpeg did not start: %1").arg(ffmpeg_.errorString()));
        }
    }

    ~Mp4Writer() override {
        ffmpeg_.kill();
        ffmpeg_.waitForFinished();
    }

    void add(const QImage& frame, const std::function<bool()>& keepGoing) override {
        ffmpeg_.write(reinterpret_cast<const char*>(frame.constBits()), frame.sizeInBytes());
        while (ffmpeg_.bytesToWrite() > 0 && isRunning(keepGoing)) {
            ffmpeg_.waitForBytesWritten(patienceMs);
        }
        if (!isRunning(keepGoing)) {
            failAsFfmpegSays();
        }
    }

    void finish(const std::function<bool()>& keepGoing) override {
        ffmpeg_.closeWriteChannel();
        while (isRunning(keepGoing)) {
            ffmpeg_.waitForFinished(patienceMs);
        }
        QFile movie(scratch_.filePath(scratchName));
        if (ffmpeg_.exitStatus() != QProcess::NormalExit || ffmpeg_.exitCode() != 0 ||
            ffmpeg_.bytesAvailable() > 0 || !movie.open(QIODevice::ReadOnly)) {
            failAsFfmpegSays(); // Some versions report a full disk, and still exit with 0.
        }
        while (!movie.atEnd()) {
            const QByteArray bytes = movie.read(1 << 16);
            if (bytes.isEmpty()) {
                fail(movie.errorString());
            }
            file_.write(bytes.toStdString());
        }
    }

private:
    static constexpr int patienceMs = 50;
    static constexpr const char* scratchName = "movie.mp4";

    static bool hasH264() {
        QProcess listing;
        listing.start(ffmpegPath(), {"-v", "error", "-encoders"});
        return listing.waitForFinished() && listing.readAllStandardOutput().contains(" libx264 ");
    }

    bool isRunning(const std::function<bool()>& keepGoing) const {
        if (!keepGoing()) {
            throw Cancelled();
        }
        return ffmpeg_.state() != QProcess::NotRunning;
    }

    [[noreturn]] void fail(const QString& cause) const { throw FileError(file_.name(), cause.toStdString()); }

    [[noreturn]] void failAsFfmpegSays() {
        const QString said = QString::fromLocal8Bit(ffmpeg_.readAll()).simplified().left(300);
        fail(said.isEmpty() ? tr("ffmpeg stopped early") : tr("ffmpeg failed: %1").arg(said));
    }

    OutputFile& file_;
    QTemporaryDir scratch_;
    QEventLoop loop_; ///< Never run. It gives a bare thread the dispatcher that a QProcess needs.
    QProcess ffmpeg_;
};

} // namespace

bool canWriteMp4() {
    return !ffmpegPath().isEmpty();
}

std::unique_ptr<MovieWriter> mp4Writer(OutputFile& file, QSize size, int framesPerSecond) {
    return std::make_unique<Mp4Writer>(file, size, framesPerSecond);
}

} // namespace carom
