#include "ui/canvas/picture_export.h"

#include "core/io/output_file.h"
#include "ui/canvas/backdrop.h"
#include "ui/canvas/ball_painter.h"
#include "ui/canvas/overlays.h"

#include <QBuffer>
#include <QSvgGenerator>

namespace carom {
namespace {

void drawAll(QPaintDevice& device, const Picture& picture, QFont font, const Progress& progress) {
    constexpr std::size_t batch = 2000;
    font.setPixelSize(QFontInfo(font).pixelSize());
    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font);
    drawBackdrop(painter, picture);
    const std::vector<BallIndex> balls =
        *ballsInView(picture.scene, picture.frame, picture.view, picture.scales, picture.scene.balls.size());
    for (std::size_t first = 0; first < balls.size(); first += batch) {
        if (progress && !progress(static_cast<double>(first) / static_cast<double>(balls.size()))) {
            throw Cancelled();
        }
        drawBallShapes(painter, picture,
                       std::span(balls).subspan(first, std::min(batch, balls.size() - first)));
    }
    drawOutlines(painter, picture);
    drawOverlays(painter, picture);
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
    const QSize size = picture.view.size.toSize();
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (format == PictureFormat::Svg) {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setSize(size);
        svg.setViewBox(QRect(QPoint(), size));
        svg.setResolution(96);
        // Qt writes these two without escaping, so they never get the user's text.
        svg.setTitle(QStringLiteral("Carom"));
        svg.setDescription(QStringLiteral("Balls in a box"));
        drawAll(svg, picture, font, progress);
    } else {
        constexpr int sharpness = 2;
        QImage image(size * sharpness, QImage::Format_RGB32);
        image.setDevicePixelRatio(sharpness);
        drawAll(image, picture, font, progress);
        image.save(&buffer, "PNG");
    }
    OutputFile file(path.toStdString());
    file.write({buffer.data().constData(), static_cast<std::size_t>(buffer.size())});
    file.commit();
}

} // namespace carom
