#include "ui/export/movie.h"

#include "core/base/phrase.h"
#include "ui/canvas/ball_painter.h"
#include "ui/canvas/overlays.h"
#include "ui/export/movie_writers.h"

namespace carom {

double Movie::frames() const {
    return std::max(1.0, std::ceil((span.until - span.from) / speed * framesPerSecond - 1e-6));
}

QString Movie::problem(const Rerun& rerun) const {
    constexpr int mostFrames = 100'000;
    // Browsers slow a GIF down if its frames last less than 2/100 s.
    const int mostPerSecond = format == ExportFormat::Gif ? 50 : 120;
    if (QString fault = rerun.problemWith(span); !fault.isEmpty()) {
        return fault;
    }
    if (framesPerSecond < 1 || framesPerSecond > mostPerSecond) {
        return tr("This format takes from 1 to %1 frames a second.").arg(mostPerSecond);
    }
    if (speed <= 0) {
        return tr("The speed must be above 0.");
    }
    return frames() > mostFrames ? tr("That is more than %L1 frames.").arg(mostFrames) : QString();
}

void Movie::save(Rerun& rerun, Shot shot, const QString& path, const Progress& progress) const {
    if (format == ExportFormat::Mp4) {
        // Players take even sizes only.
        shot.pixels += QSize(shot.pixels.width() % 2, shot.pixels.height() % 2);
        shot.view.size = QSizeF(shot.pixels) / shot.zoom;
    }
    CrowdPainter crowd;
    const Drawing frame = shot.drawing([&](QPainter& painter, const Progress&) {
        const Picture picture = rerun.picture(shot);
        painter.fillRect(painter.window(), shot.theme.outside);
        if (picture.few) {
            drawPicture(painter, picture);
        } else {
            crowd.draw(painter, picture, shot.zoom);
            drawOverlays(painter, picture);
        }
    });
    try {
        OutputFile file(path.toStdString());
        const std::unique_ptr<MovieWriter> writer =
            format == ExportFormat::Gif ? gifWriter(file, shot.pixels, framesPerSecond,
                                                    {shot.theme.floor, shot.theme.outside, shot.theme.grid})
                                        : mp4Writer(file, shot.pixels, framesPerSecond);
        for (int k = 0; k < frames(); ++k) {
            const Rerun::KeepGoing keepGoing = reporting(progress, k / frames());
            rerun.seek(span.from + k * speed / framesPerSecond, keepGoing);
            writer->add(imageOf(frame), keepGoing);
        }
        writer->finish(reporting(progress, 1));
        file.commit();
    } catch (const std::bad_alloc&) {
        throw FileError(path.toStdString(),
                        phrase("Core", "there is not enough memory for a movie of this size"));
    }
}

} // namespace carom
