#include "ui/export/drawing.h"

#include "core/base/phrase.h"
#include "core/io/output_file.h"
#include "ui/export/svg_device.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>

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
    SvgDevice svg(drawing.pixels, drawing.size(), QCoreApplication::translate("Picture", "Balls in a box"));
    QPainter painter(&svg);
    paintDrawing(painter, drawing, QFont(QStringLiteral("Arial")), progress);
    return svg.bytes();
}

/// Asks before each write whether to go on, since a large image takes seconds to encode.
class AskingBuffer : public QBuffer {
public:
    explicit AskingBuffer(const Progress& progress) : progress_(progress) {}

protected:
    qint64 writeData(const char* bytes, qint64 count) override {
        return !progress_ || progress_(1) ? QBuffer::writeData(bytes, count) : -1;
    }

private:
    const Progress& progress_;
};

QByteArray pngOf(const Drawing& drawing, const Progress& progress) {
    AskingBuffer buffer(progress);
    const bool isWhole = imageOf(drawing, progress).save(&buffer, "PNG");
    report(progress, 1);
    expectMemory(isWhole);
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
