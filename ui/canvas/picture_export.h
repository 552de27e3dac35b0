#pragma once

#include "core/io/file_error.h"
#include "ui/canvas/picture.h"

#include <QFont>

namespace carom {

enum class PictureFormat : std::uint8_t { Png, Svg };

/// By the name's ending.
std::optional<PictureFormat> pictureFormatOf(const QString& path);

/// Draws with shapes and writes atomically. It only reads `picture`, so it may run on another thread while
/// the workspace is left alone. Throws FileError or Cancelled.
void savePicture(const Picture& picture, const QFont& font, const QString& path, PictureFormat format,
                 const Progress& progress = {});

} // namespace carom
