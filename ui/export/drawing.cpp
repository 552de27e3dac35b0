#include "ui/export/drawing.h"

#include "core/base/phrase.h"
#include "core/io/output_file.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace carom {
namespace {

// All encoding happens in memory, so that is what a step that fails has run out of.
void expectMemory(bool succeeded) {
    if (!succeeded) {
        throw std::bad_alloc();
    }
}

void paintDrawing(QPainter& painter, const Drawing& drawing, QFont font, const Progress& progress) {
    expectMemory(painter.isActive());
    font.setPixelSize(QFontInfo(drawing.font).pixelSize());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font);
    drawing.paint(painter, progress);
    expectMemory(painter.end());
}

QByteArray svgOf(const Drawing& drawing, const Progress& progress) {
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setSize(drawing.pixels);
    svg.setViewBox(QRectF(QPointF(), drawing.size()));
    svg.setResolution(96);
    // Qt writes these two without escaping, so they never get the user's text.
    svg.setTitle(QStringLiteral("Carom"));
    svg.setDescription(QCoreApplication::translate("Picture", "Balls in a box"));
    QPainter painter(&svg);
    painter.setViewport(svg.viewBox());
    painter.setWindow(svg.viewBox());
    paintDrawing(painter, drawing, QFont(QStringLiteral("Arial")), progress);
    expectMemory(buffer.data().endsWith("</svg>\n")); // The generator does not report a write that failed.

    // Qt names one family, which a viewer may lack. Quotes in the user's text are escaped, and cannot match.
    static const QRegularExpression family(QStringLiteral("font-family=\"[^\"]*\""));
    return QString::fromUtf8(buffer.data())
        .replace(family, QStringLiteral("font-family=\"Arial, Helvetica, sans-serif\""))
        .toUtf8();
}

QByteArray pngOf(const Drawing& drawing, const Progress& progress) {
    QBuffer buffer;
    expectMemory(imageOf(drawing, progress).save(&buffer, "PNG"));
    return buffer.data();
}

} // namespace

std::optional<ExportFormat> exportFormatOf(const QString& path) {
    const qsizetype place =
        QStringList{"png", "svg", "gif", "mp4", "pdf"}.indexOf(QFileInfo(path).suffix().toLower());
    return place < 0 ? std::nullopt : std::optional(static_cast<ExportFormat>(place));
}

QImage imageOf(const Drawing& drawing, const Progress& progress) {
    QImage image(drawing.pixels, QImage::Format_ARGB32_Premultiplied);
    expectMemory(!image.isNull());
    image.fill(Qt::transparent);
    image.setDevicePixelRatio(drawing.zoom);
    QPainter painter(&image);
    paintDrawing(painter, drawing, drawing.font, progress);
    image.setDevicePixelRatio(1);
    return image;
}

void saveDrawing(const Drawing& drawing, const QString& path, const Progress& progress) {
    saveEncoded(
        path, [&] { return (exportFormatOf(path) == ExportFormat::Svg ? svgOf : pngOf)(drawing, progress); });
}

void saveEncoded(const QString& path, const std::function<QByteArray()>& encode) {
    try {
        OutputFile file(path.toStdString());
        const QByteArray bytes = encode();
        file.write({bytes.constData(), static_cast<std::size_t>(bytes.size())});
        file.commit();
    } catch (const std::bad_alloc&) {
        throw FileError(path.toStdString(), phrase("Core", "there is not enough memory for this picture"));
    }
}

} // namespace carom
