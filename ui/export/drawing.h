#pragma once

#include "core/io/file_error.h"

#include <QImage>
#include <QPainter>

#include <optional>

namespace carom {

enum class ExportFormat : std::uint8_t { Png, Svg, Gif, Mp4, Pdf };

/// By the name's ending.
std::optional<ExportFormat> exportFormatOf(const QString& path);

/// Anything that can become an image or an SVG file.
struct Drawing {
    QSize pixels;
    double zoom = 1; ///< Pixels per unit of the painter, so that a large image has large type.
    QFont font;
    std::function<void(QPainter&, const Progress&)> paint;

    /// In the painter's units.
    QSizeF size() const { return QSizeF(pixels) / zoom; }
};

/// Clear where nothing is painted. Throws std::bad_alloc, and what `paint` throws.
QImage imageOf(const Drawing& drawing, const Progress& progress = {});

/// As SVG if the name says so, else as PNG, and atomically. Throws FileError, and what `paint` throws.
void saveDrawing(const Drawing& drawing, const QString& path, const Progress& progress = {});

/// Writes what `encode` makes in memory, atomically. A lack of memory becomes a FileError.
void saveEncoded(const QString& path, const std::function<QByteArray()>& encode);

} // namespace carom
