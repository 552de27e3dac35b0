#include "ui/theme/icons.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>

namespace carom {
namespace {

/// The build draws each icon large, and this scales it down to the pixel.
class TintedIcon : public QIconEngine {
public:
    TintedIcon(QImage drawn, bool takesInk) : drawn_(std::move(drawn)), takesInk_(takesInk) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override {
        if (scaled_.size() != size) {
            scaled_ = drawn_.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        }
        QPixmap result = QPixmap::fromImage(scaled_);
        if (takesInk_ && !result.isNull()) {
            QColor ink = QApplication::palette().color(QPalette::WindowText);
            ink.setAlphaF(mode == QIcon::Disabled ? 0.3F : 0.85F);
            QPainter painter(&result);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(result.rect(), ink);
        }
        return result;
    }

    QList<QSize> availableSizes(QIcon::Mode, QIcon::State) override { return {{32, 32}, {128, 128}}; }
    QIconEngine* clone() const override { return new TintedIcon(drawn_, takesInk_); }

private:
    QImage drawn_;
    QImage scaled_;
    bool takesInk_;
};

} // namespace

QIcon icon(const QString& name) {
    const QImage drawn(":/icons/" + name + ".png");
    return drawn.isNull() ? QIcon() : QIcon(new TintedIcon(drawn, name != "carom"));
}

} // namespace carom
