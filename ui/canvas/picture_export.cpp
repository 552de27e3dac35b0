#include "ui/canvas/picture_export.h"

#include "core/io/output_file.h"
#include "ui/canvas/backdrop.h"
#include "ui/canvas/ball_painter.h"
#include "ui/canvas/overlays.h"

#include <QBuffer>
#include <QSvgGenerator>

namespace carom {
namespace {

/// False if the device could not be painted.
bool drawAll(QPaintDevice& device, const Picture& picture, QFont font, const Progress& progress) {
    constexpr std::size_t batch = 2000;
    font.setPixelSize(QFontInfo(font).pixelSize());
    QPainter painter;
    if (!painter.begin(&device)) {
        return false;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font);
    drawBackdrop(painter, picture);
    const std::vector<BallIndex> balls = *picture.inView(picture.scene.balls.size());
    for (std::size_t first = 0; first < balls.size(); first += batch) {
        if (progress && !progress(static_cast<double>(first) / static_cast<double>(balls.size()))) {
            throw Cancelled();
        }
        drawBallShapes(painter, picture,
                       std::span(balls).subspan(first, std::min(batch, balls.size() - first)));
    }
    drawOutlines(painter, picture);
    drawOverlays(painter, picture);
    return painter.end();
}

bool encodeSvg(QBuffer& buffer, const Picture& picture, const QFont& font, const Progress& progress) {
    const QSize size = picture.view.size.toSize();
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setSize(size);
    svg.setViewBox(QRect(QPoint(), size));
    svg.setResolution(96);
    // Qt writes these two without escaping, so they never get the user's text.
    svg.setTitle(QStringLiteral("Carom"));
    svg.setDescription(QStringLiteral("Balls in a box"));
    // The generator does not report a write that failed.
    return drawAll(svg, picture, font, progress) && buffer.data().endsWith("</svg>\n");
}

bool encodePng(QBuffer& buffer, const Picture& picture, const QFont& font, const Progress& progress) {
    constexpr int sharpness = 2;
    QImage image(picture.view.size.toSize() * sharpness, QImage::Format_RGB32);
    image.setDevicePixelRatio(sharpness);
    return !image.isNull() && drawAll(image, picture, font, progress) && image.save(&buffer, "PNG");
}

} // namespace

std::optional<PictureFormat> pictureFormatOf(const QString& path) {
    if (path.endsWith(".png", Qt::CaseInsensitive)) {
        return PictureFormat::Png;
    }
    return path.endsWith(".svg", Qt::CaseInsensitive) ? std::optional(PictureFormat::Svg) : std::nullopt;
}

void savePicture(const Picture& picture, const QFont& font, const QString& path, PictureFormat format,
                 const Progress& progress) {
    const auto encode = format == PictureFormat::Svg ? encodeSvg : encodePng;
    // Up to the write, all happens in memory, so that is what a step that fails has run out of.
    try {
        OutputFile file(path.toStdString());
        QBuffer buffer;
        if (!buffer.open(QIODevice::WriteOnly) || !encode(buffer, picture, font, progress)) {
            throw std::bad_alloc();
        }
        file.write({buffer.data().constData(), static_cast<std::size_t>(buffer.size())});
        file.commit();
    } catch (const std::bad_alloc&) {
        throw FileError(path.toStdString(), "there is not enough memory for this picture");
    }
}

} // namespace carom
