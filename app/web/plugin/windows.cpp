#include "app/web/plugin/windows.h"

#include "ui/platform/web/page.h"

#include <QApplication>
#include <QWidget>
#include <QWindow>
#include <qpa/qwindowsysteminterface.h>

#include <algorithm>
#include <map>

namespace carom::web {
namespace {

constexpr int titleHeight = 30; ///< px, as in index.html

QList<Window*> shownWindows; ///< From the back to the front.

Window* windowNamedIn(const QJsonObject& event) {
    const auto found = std::ranges::find(shownWindows, static_cast<WId>(event["id"].toInt()), &Window::winId);
    return found == shownWindows.end() ? nullptr : *found;
}

} // namespace

Screen::Screen() {
    measure();
    page::on("resize", [this](const QJsonObject&) {
        measure();
        QWindowSystemInterface::handleScreenGeometryChange(screen(), geometry(), geometry());
        for (Window* window : QList(shownWindows)) {
            window->setGeometry(window->geometry());
        }
        for (QWidget* widget : QApplication::topLevelWidgets()) {
            widget->update(); // The pixel ratio may have changed.
        }
    });
}

void Screen::measure() {
    const QJsonValue size = page::call("measurePage");
    size_ = {size["width"].toInt(), size["height"].toInt()};
    pixelRatio_ = size["pixelRatio"].toDouble();
}

QWindow* Screen::topLevelAt(const QPoint& point) const {
    const auto found =
        std::find_if(shownWindows.rbegin(), shownWindows.rend(), [point](const Window* window) {
            return window->window()->type() != Qt::ToolTip && window->windowFrameGeometry().contains(point);
        });
    return found == shownWindows.rend() ? nullptr : (*found)->window();
}

void Screen::Cursor::changeCursor(QCursor* cursor, QWindow* window) {
    static const std::map<Qt::CursorShape, const char*> names{{Qt::CrossCursor, "crosshair"},
                                                              {Qt::WaitCursor, "wait"},
                                                              {Qt::IBeamCursor, "text"},
                                                              {Qt::SizeVerCursor, "ns-resize"},
                                                              {Qt::SizeHorCursor, "ew-resize"},
                                                              {Qt::SizeBDiagCursor, "nesw-resize"},
                                                              {Qt::SizeFDiagCursor, "nwse-resize"},
                                                              {Qt::SizeAllCursor, "move"},
                                                              {Qt::SplitVCursor, "row-resize"},
                                                              {Qt::SplitHCursor, "col-resize"},
                                                              {Qt::PointingHandCursor, "pointer"},
                                                              {Qt::ForbiddenCursor, "not-allowed"},
                                                              {Qt::OpenHandCursor, "grab"},
                                                              {Qt::ClosedHandCursor, "grabbing"}};
    if (window != nullptr && window->handle() != nullptr) {
        const auto name = names.find(cursor != nullptr ? cursor->shape() : Qt::ArrowCursor);
        page::call("setCursor",
                   {static_cast<int>(window->winId()), name == names.end() ? "default" : name->second});
    }
}

Window::Window(QWindow* window) : QPlatformWindow(window) {
    static int count = 0;
    id_ = ++count;
    page::call("addWindow", {id_});
    QPlatformWindow::setGeometry(initialGeometry(window, window->geometry(), 400, 300));
}

Window::~Window() {
    shownWindows.removeAll(this);
    page::call("removeWindow", {id_});
}

void Window::followFrames() {
    page::on("closeWindow", [](const QJsonObject& event) {
        if (const Window* window = windowNamedIn(event)) {
            QWindowSystemInterface::handleCloseEvent(window->window());
        }
    });
    page::on("moveWindow", [](const QJsonObject& event) {
        if (Window* window = windowNamedIn(event)) {
            window->setGeometry({QPoint(event["x"].toInt(), event["y"].toInt()), window->geometry().size()});
        }
    });
}

bool Window::isPopup() const {
    return window()->flags().testFlag(Qt::Popup);
}

bool Window::fillsPage() const {
    return window()->type() == Qt::Window && window()->transientParent() == nullptr;
}

QMargins Window::frameMargins() const {
    return {0, isPopup() || fillsPage() ? 0 : titleHeight, 0, 0};
}

void Window::setGeometry(const QRect& wanted) {
    const QRect room = screen()->geometry() - frameMargins();
    QRect area(wanted.topLeft(), fillsPage()
                                     ? room.size()
                                     : wanted.size().expandedTo(windowMinimumSize()).boundedTo(room.size()));
    area.moveTo(std::clamp(area.x(), room.x(), room.x() + room.width() - area.width()),
                std::clamp(area.y(), room.y(), room.y() + room.height() - area.height()));
    const bool isResized = area.size() != geometry().size();
    QPlatformWindow::setGeometry(area);
    page::call("placeWindow", {id_, area.x(), area.y(), area.width(), area.height()});
    QWindowSystemInterface::handleGeometryChange<QWindowSystemInterface::SynchronousDelivery>(window(), area);
    if (isResized) {
        expose();
    }
}

void Window::expose() {
    QWindowSystemInterface::handleExposeEvent(
        window(), shownWindows.contains(this) ? QRect({}, geometry().size()) : QRect());
}

void Window::setVisible(bool visible) {
    shownWindows.removeAll(this);
    if (visible) {
        shownWindows << this;
        setGeometry(geometry());
        setWindowTitle(window()->title());
        requestActivateWindow();
    } else if (!isPopup()) {
        const auto next =
            std::find_if_not(shownWindows.rbegin(), shownWindows.rend(), std::mem_fn(&Window::isPopup));
        if (next != shownWindows.rend()) {
            (*next)->requestActivateWindow();
        }
    }
    page::call("showWindow", {id_, !visible      ? "hidden"
                                   : fillsPage() ? "main"
                                   : isPopup()   ? "popup"
                                                 : "dialog"});
    expose();
}

void Window::setWindowTitle(const QString& title) {
    page::call("setTitle", {id_, title, fillsPage() ? formatWindowTitle(title, " – ") : QString()});
}

void Window::raise() {
    if (!fillsPage() && shownWindows.removeOne(this)) {
        shownWindows << this;
        page::call("raiseWindow", {id_});
    }
}

void Window::requestActivateWindow() {
    if (!isPopup()) {
        QWindowSystemInterface::handleWindowActivated(window(), Qt::ActiveWindowFocusReason);
    }
}

void BackingStore::resize(const QSize& size, const QRegion& /*staticContents*/) {
    size_ = size;
    image_ = QImage(size * window()->devicePixelRatio(), QImage::Format_RGB32);
    image_.setDevicePixelRatio(window()->devicePixelRatio());
}

void BackingStore::beginPaint(const QRegion& /*region*/) {
    if (image_.devicePixelRatio() != window()->devicePixelRatio()) {
        resize(size_, {});
    }
}

void BackingStore::flush(QWindow* window, const QRegion& region, const QPoint& /*offset*/) {
    const QTransform toPixels = QTransform::fromScale(image_.devicePixelRatio(), image_.devicePixelRatio());
    for (const QRect& part : region) {
        const QRect area = toPixels.mapRect(QRectF(part)).toAlignedRect() & image_.rect();
        if (area.isEmpty()) {
            continue;
        }
        // Qt paints fastest with blue in the first byte, and a canvas wants red there.
        swapped_.resize(std::max<std::size_t>(swapped_.size(), area.width() * area.height()));
        QRgb* next = swapped_.data();
        for (int y = area.top(); y <= area.bottom(); ++y) {
            const QRgb* row = reinterpret_cast<const QRgb*>(image_.constScanLine(y)) + area.x();
            next = std::transform(row, row + area.width(), next, [](QRgb pixel) {
                return 0xff000000 | (pixel & 0xff00) | (pixel >> 16 & 0xff) | (pixel & 0xff) << 16;
            });
        }
        page::call("paintWindow",
                   {static_cast<int>(window->winId()), image_.width(), image_.height(),
                    page::addressOf(swapped_.data()), area.x(), area.y(), area.width(), area.height()});
    }
}

} // namespace carom::web
