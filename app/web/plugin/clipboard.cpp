#include "app/web/plugin/clipboard.h"

#include "ui/platform/web/page.h"

#include <QImage>
#include <QMimeData>

namespace carom::web {

Clipboard::Clipboard() {
    page::on("clipboard", [this](const QJsonObject& texts) {
        auto* data = new QMimeData;
        for (const QString& format : texts.keys()) {
            data->setData(format, texts[format].toString().toUtf8());
        }
        QPlatformClipboard::setMimeData(data, QClipboard::Clipboard);
    });
}

void Clipboard::setMimeData(QMimeData* data, QClipboard::Mode mode) {
    QPlatformClipboard::setMimeData(data, mode);
    if (data != nullptr && data->hasImage()) {
        const QImage image = data->imageData().value<QImage>().convertToFormat(QImage::Format_RGBA8888);
        page::call("copyImage", {page::addressOf(image.constBits()), image.width(), image.height()});
    } else if (data != nullptr) {
        // Carom's own format is for other tabs. This one keeps it anyway, and a large one takes seconds.
        const bool isSmall = data->text().size() < 1'000'000;
        QJsonObject texts;
        for (const QString& format : data->formats()) {
            if (format == "text/plain" || format == "text/html" || (isSmall && format.contains("carom"))) {
                texts[format] = QString::fromUtf8(data->data(format));
            }
        }
        page::call("copyTexts", {texts});
    }
}

} // namespace carom::web
