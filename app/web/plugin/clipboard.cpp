#include "app/web/plugin/clipboard.h"

#include "ui/platform/web/page.h"

#include <QBuffer>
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
        QBuffer png;
        data->imageData().value<QImage>().save(&png, "PNG");
        page::call("copyImage", {QString::fromLatin1(png.data().toBase64())});
    } else if (data != nullptr) {
        QJsonObject texts;
        for (const QString& format : data->formats()) {
            if (format == "text/plain" || format == "text/html" || format.contains("carom")) {
                texts[format] = QString::fromUtf8(data->data(format));
            }
        }
        page::call("copyTexts", {texts});
    }
}

} // namespace carom::web
