#pragma once

#include "ui/export/shot.h"

namespace carom::gui {

enum ExitStatus : std::uint8_t { Done = 0, BadInput = 1, WrongUsage = 2 };

/// What the command line asks for.
struct Options {
    QString scene;
    QString encoding;
    QString language; ///< Empty for the usual one.
    double time = 0;

    QString output; ///< Empty for a window.
    ExportFormat format = ExportFormat::Png;
    QSize size{900, 600};
    Background background = Background::Light;
    double until = 0;
    std::optional<double> strobe;
    int framesPerSecond = 25;
    double speed = 1;

    std::optional<std::uint64_t> sheets; ///< Of a class set.
    QStringList givens;
    QStringList asked;
    std::uint64_t seed = 1;

    bool wantsMovie() const { return format == ExportFormat::Gif || format == ExportFormat::Mp4; }
};

/// Says why on standard error, and gives the status back.
int stop(ExitStatus status, const QString& message);

/// Sets Qt up to start without a display, unless a window is wanted and there is a display for it. Tells
/// which.
bool choosePlatform(const QStringList& words);

/// Gives an exit status when there is nothing more to do.
std::optional<int> parse(const QStringList& words, Options& options);

/// Writes `options.output`, and gives the exit status.
int runExport(const Options& options);

} // namespace carom::gui
