#pragma once

#include "core/io/output_file.h"

#include <QColor>
#include <QImage>

#include <vector>

namespace carom {

/// Encodes frames as they come, into a file that must outlive it. Every call may throw FileError, and
/// Cancelled once `keepGoing` gives false.
class MovieWriter {
public:
    virtual ~MovieWriter() = default;

    /// `frame` is opaque, with a QRgb for each pixel.
    virtual void add(const QImage& frame, const std::function<bool()>& keepGoing) = 0;
    virtual void finish(const std::function<bool()>& keepGoing) = 0;
};

/// `exact` colours are never rounded: a ball would leave a track on a background that is.
std::unique_ptr<MovieWriter> gifWriter(OutputFile& file, QSize size, int framesPerSecond,
                                       std::vector<QColor> exact);

/// Whether ffmpeg is installed.
bool canWriteMp4();
std::unique_ptr<MovieWriter> mp4Writer(OutputFile& file, QSize size, int framesPerSecond);

} // namespace carom
