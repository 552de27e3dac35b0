#pragma once

#include "ui/export/rerun.h"

namespace carom {

/// A span of a run as a looping GIF or as an MP4.
struct Movie {
    Q_DECLARE_TR_FUNCTIONS(Movie)

public:
    static constexpr int mostSide = 4096; ///< px

    ExportFormat format = ExportFormat::Gif;
    TimeSpan span;
    int framesPerSecond = 25;
    double speed = 1; ///< Seconds of the scene per second of the movie.

    /// Each lasts until the next, so the span's very end has none.
    double frames() const;

    /// Why it cannot be made, as a sentence; empty if it can.
    QString problem(const Rerun& rerun) const;

    /// Holds two frames at most, and replaces the file only once it is whole. The background must not be
    /// clear. Throws FileError, and what `rerun` throws.
    void save(Rerun& rerun, Shot shot, const QString& path, const Progress& progress = {}) const;
};

} // namespace carom
