#pragma once

#include <QImage>
#include <qpa/qplatformbackingstore.h>
#include <qpa/qplatformcursor.h>
#include <qpa/qplatformscreen.h>
#include <qpa/qplatformwindow.h>

namespace carom::web {

/// The page.
class Screen : public QPlatformScreen {
public:
    Screen();

    QRect geometry() const override { return {{}, size_}; }
    qreal devicePixelRatio() const override { return pixelRatio_; }
    QDpi logicalDpi() const override { return {96, 96}; }
    int depth() const override { return 32; }
    QImage::Format format() const override { return QImage::Format_RGB32; }
    QPlatformCursor* cursor() const override { return &cursor_; }

    /// The frontmost there, whether or not a dialog blocks it.
    QWindow* topLevelAt(const QPoint& point) const override;

private:
    struct Cursor : QPlatformCursor {
        void changeCursor(QCursor* cursor, QWindow* window) override;
    };

    void measure();

    QSize size_;
    qreal pixelRatio_ = 1;
    mutable Cursor cursor_;
};

/// A canvas in the page. The main window fills the page, and a dialog has a title bar and stays in sight.
class Window : public QPlatformWindow {
public:
    explicit Window(QWindow* window);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window() override;

    /// Listens to the title bars.
    static void followFrames();

    WId winId() const override { return id_; }
    qreal devicePixelRatio() const override { return screen()->devicePixelRatio(); }
    QMargins frameMargins() const override;
    void setGeometry(const QRect& wanted) override;
    void propagateSizeHints() override { setGeometry(geometry()); }
    void setVisible(bool visible) override;
    void setWindowTitle(const QString& title) override;
    void raise() override;
    void requestActivateWindow() override;

    // A menu gets every event without a grab.
    bool setKeyboardGrabEnabled(bool) override { return true; }
    bool setMouseGrabEnabled(bool) override { return true; }

private:
    bool isPopup() const;
    bool fillsPage() const;
    void expose();

    int id_;
};

class BackingStore : public QPlatformBackingStore {
public:
    using QPlatformBackingStore::QPlatformBackingStore;

    QPaintDevice* paintDevice() override { return &image_; }
    void resize(const QSize& size, const QRegion& staticContents) override;
    void beginPaint(const QRegion& region) override;
    void flush(QWindow* window, const QRegion& region, const QPoint& offset) override;

private:
    QSize size_;
    QImage image_;
    std::vector<QRgb> swapped_; ///< What is on its way to the canvas.
};

} // namespace carom::web
