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

/// One finger is a mouse, but scrolls a list, and a long press is a right click. Two fingers pan and zoom.
class Fingers {
public:
    Fingers() {
        longPress_.setSingleShot(true);
        longPress_.callOnTimeout([this] {
            if (mode_ == Mode::Undecided) {
                mode_ = Mode::Spent;
                click(Qt::RightButton);
            }
        });
    }

    void follow(const QJsonObject& event) {
        const int id = event["id"].toInt();
        const QPointF place(event["x"].toDouble(), event["y"].toDouble());
        if (event["step"] == "down") {
            press(id, place);
        } else if (places_.contains(id)) {
            event["step"] == "up" ? lift(id) : move(id, place);
        }
    }

private:
    enum class Mode : std::uint8_t { Undecided, Dragging, Scrolling, Pinching, Spent };

    void press(int id, QPointF place) {
        if (places_.isEmpty()) {
            mode_ = Mode::Undecided;
            // A finger does not come down twice on one pixel, as a double click must.
            const bool isSecondTap = longPress_.isActive() && (place - start_).manhattanLength() < 20;
            start_ = isSecondTap ? start_ : place;
            scrolledTo_ = place;
            longPress_.start(600);
        } else if (mode_ == Mode::Undecided) {
            mode_ = Mode::Pinching;
        }
        places_[id] = place;
    }

    void move(int id, QPointF place) {
        constexpr double slop = 8; // px
        const QLineF before(places_.first(), places_.last());
        places_[id] = place;
        if (mode_ == Mode::Undecided && (place - scrolledTo_).manhattanLength() > slop) {
            scrolled_ = scrollAreaAt(start_.toPoint());
            mode_ = scrolled_ ? Mode::Scrolling : Mode::Dragging;
            if (!scrolled_) {
                moveMouse(start_, Qt::NoButton);
                moveMouse(start_, Qt::LeftButton);
            }
        }
        if (mode_ == Mode::Dragging) {
            moveMouse(places_.first(), Qt::LeftButton);
        } else if (mode_ == Mode::Scrolling && scrolled_) {
            scroll(places_.first());
        } else if (mode_ == Mode::Pinching && before.length() > 0) {
            pinch(before, {places_.first(), places_.last()});
        }
    }

    void lift(int id) {
        const QPointF place = places_.first();
        places_.remove(id);
        const Mode mode = std::exchange(mode_, Mode::Spent);
        if (mode == Mode::Undecided) {
            click(Qt::LeftButton);
        } else if (mode == Mode::Dragging) {
            moveMouse(place, Qt::NoButton);
        }
        leaveWithMouse(); // Or what a mouse would hover over stays lit.
    }

    void click(Qt::MouseButton button) const {
        for (const Qt::MouseButton down : {Qt::NoButton, button, Qt::NoButton}) {
            moveMouse(start_, down);
        }
    }

    static void pinch(QLineF before, QLineF now) {
        if (QWindow* window = QGuiApplication::topLevelAt(now.center().toPoint())) {
            const QPointingDevice* device = QPointingDevice::primaryPointingDevice();
            const QPointF local = window->mapFromGlobal(now.center());
            QWindowSystemInterface::handleGestureEventWithValueAndDelta(
                window, 0, device, Qt::PanNativeGesture, 0, now.center() - before.center(), local,
                now.center());
            QWindowSystemInterface::handleGestureEventWithRealValue(window, 0, device, Qt::ZoomNativeGesture,
                                                                    now.length() / before.length() - 1, local,
                                                                    now.center());
        }
    }

    void scroll(QPointF place) {
        const auto* list = qobject_cast<QAbstractItemView*>(scrolled_);
        const auto moveBar = [](QScrollBar* bar, qreal& from, qreal to, bool isByItem) {
            const int pixelsPerStep = isByItem ? 24 : 1;
            const int steps = static_cast<int>((from - to) / pixelsPerStep);
            bar->setValue(bar->value() + steps);
            from -= steps * pixelsPerStep;
        };
        moveBar(scrolled_->horizontalScrollBar(), scrolledTo_.rx(), place.x(),
                list != nullptr && list->horizontalScrollMode() == QAbstractItemView::ScrollPerItem);
        moveBar(scrolled_->verticalScrollBar(), scrolledTo_.ry(), place.y(),
                list != nullptr && list->verticalScrollMode() == QAbstractItemView::ScrollPerItem);
    }

    QMap<int, QPointF> places_; ///< Of the fingers that are down.
    Mode mode_ = Mode::Spent;
    QPointF start_;
    QPointer<QAbstractScrollArea> scrolled_;
    QPointF scrolledTo_;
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
