#include "app/web/plugin/input.h"
#include "ui/platform/web/page.h"

#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QApplication>
#include <QGraphicsView>
#include <QPointer>
#include <QScrollBar>
#include <QTimer>
#include <QWindow>
#include <qpa/qwindowsysteminterface.h>

namespace carom::web {
namespace {

/// What a finger that drags from here scrolls, if anything.
QAbstractScrollArea* scrollAreaAt(QPoint place) {
    for (QWidget* widget = QApplication::widgetAt(place); widget != nullptr;
         widget = widget->parentWidget()) {
        auto* area = qobject_cast<QAbstractScrollArea*>(widget);
        if (qobject_cast<QAbstractSlider*>(widget) != nullptr ||
            qobject_cast<QGraphicsView*>(widget) != nullptr) {
            break;
        }
        if (area != nullptr &&
            area->verticalScrollBar()->maximum() + area->horizontalScrollBar()->maximum() > 0) {
            return area;
        }
        if (widget->isWindow()) {
            break;
        }
    }
    return nullptr;
}

/// Qt makes a mouse of one finger and a pinch of two. This adds what a tablet's user expects besides: a drag
/// scrolls a list, and a long press is a right click.
class Fingers {
public:
    Fingers() {
        QWindowSystemInterface::registerInputDevice(&device_);
        longPress_.setSingleShot(true);
        longPress_.callOnTimeout([this] { clickRight(); });
    }

    void follow(const QJsonObject& event) {
        const int id = event["id"].toInt();
        const QPointF place(event["x"].toDouble(), event["y"].toDouble());
        const QString step = event["step"].toString();
        if (step == "down" && places_.isEmpty()) {
            begin(place);
        } else if (step != "down" && !places_.contains(id)) {
            return;
        }
        constexpr double slop = 8; // px
        hasMoved_ = hasMoved_ || (place - start_).manhattanLength() > slop;
        if (hasMoved_ || step == "up") {
            longPress_.stop();
        }
        places_[id] = place;
        if (scrolled_ && hasMoved_) {
            scroll(places_.first());
        } else if (scrolled_ && step == "up") {
            send(id, QEventPoint::Pressed);
            send(id, QEventPoint::Released);
        } else if (!scrolled_ && (hasMoved_ || step != "move")) {
            send(id, step == "down" ? QEventPoint::Pressed
                     : step == "up" ? QEventPoint::Released
                                    : QEventPoint::Updated);
        }
        if (step == "up") {
            places_.remove(id);
        }
    }

private:
    void begin(QPointF place) {
        window_ = QGuiApplication::topLevelAt(place.toPoint());
        scrolled_ = scrollAreaAt(place.toPoint());
        start_ = scrolledTo_ = place;
        hasMoved_ = false;
        longPress_.start(700);
        if (window_ && QGuiApplication::modalWindow() == nullptr) {
            window_->requestActivate();
        }
    }

    void send(int id, QEventPoint::State state) {
        QList<QWindowSystemInterface::TouchPoint> points;
        for (const auto& [other, place] : places_.asKeyValueRange()) {
            QWindowSystemInterface::TouchPoint& point = points.emplace_back();
            point.id = other;
            point.area = QRectF(place - QPointF(4, 4), QSizeF(8, 8));
            point.state = other == id ? state : QEventPoint::Stationary;
            point.pressure = 1;
        }
        if (window_) {
            QWindowSystemInterface::handleTouchEvent<QWindowSystemInterface::SynchronousDelivery>(
                window_, &device_, points);
        }
    }

    void scroll(QPointF place) {
        const auto* list = qobject_cast<QAbstractItemView*>(scrolled_);
        const auto move = [](QScrollBar* bar, qreal& from, qreal to, bool isByItem) {
            const int pixelsPerStep = isByItem ? 24 : 1;
            const int steps = static_cast<int>((from - to) / pixelsPerStep);
            bar->setValue(bar->value() + steps);
            from -= steps * pixelsPerStep;
        };
        move(scrolled_->horizontalScrollBar(), scrolledTo_.rx(), place.x(),
             list != nullptr && list->horizontalScrollMode() == QAbstractItemView::ScrollPerItem);
        move(scrolled_->verticalScrollBar(), scrolledTo_.ry(), place.y(),
             list != nullptr && list->verticalScrollMode() == QAbstractItemView::ScrollPerItem);
    }

    void clickRight() {
        if (!window_ || places_.size() != 1) {
            return;
        }
        if (!scrolled_) {
            send(places_.firstKey(), QEventPoint::Released);
        }
        places_.clear();
        if (window_ && QApplication::activePopupWidget() == nullptr) {
            QWindowSystemInterface::handleContextMenuEvent(
                window_, true, window_->mapFromGlobal(start_).toPoint(), start_.toPoint(), {});
        }
    }

    QPointingDevice device_{"touch screen",
                            1,
                            QInputDevice::DeviceType::TouchScreen,
                            QPointingDevice::PointerType::Finger,
                            QInputDevice::Capability::Position,
                            10,
                            0};
    QMap<int, QPointF> places_; ///< Of the fingers that are down.
    QPointer<QWindow> window_;
    QPointer<QAbstractScrollArea> scrolled_; ///< While there is one, Qt hears only of a tap.
    QPointF start_;
    QPointF scrolledTo_;
    bool hasMoved_ = false;
    QTimer longPress_;
};

} // namespace

void followTouch() {
    page::on("touch", [](const QJsonObject& event) {
        static Fingers fingers;
        fingers.follow(event);
    });
}

} // namespace carom::web
