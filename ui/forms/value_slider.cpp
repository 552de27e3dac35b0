#include "ui/forms/value_slider.h"

#include "ui/text/number_format.h"

#include <QMouseEvent>
#include <QStyleOptionSlider>

namespace carom {

SliderScale SliderScale::around(double value) {
    const double decade = std::pow(10.0, std::round(std::log10(value)));
    return {decade / 10, decade * 10, 0};
}

SliderScale SliderScale::upTo(double most) {
    return {0, roundUpNicely(most), roundUpNicely(most) / 100, roundUpNicely(most) / 10};
}

double SliderScale::valueAt(double share) const {
    if (step > 0) {
        return std::clamp(nearestMultiple(least + share * (most - least), step), least, most);
    }
    return QString::number(least * std::pow(most / least, share), 'e', 1).toDouble();
}

double SliderScale::shareOf(double value) const {
    return std::clamp(step > 0 ? (value - least) / (most - least)
                               : std::log(value / least) / std::log(most / least),
                      0.0, 1.0);
}

ValueSlider::ValueSlider(const QString& name, Fit fit) : QSlider(Qt::Horizontal), fit_(std::move(fit)) {
    setAccessibleName(name);
    setFocusPolicy(Qt::NoFocus);
    setMaximum(1000);
    setMinimumWidth(50);
}

void ValueSlider::showValue(double value) {
    if (isSliderDown()) {
        return;
    }
    value_ = value;
    if (!scale_ || value >= scale_->most || (value <= scale_->least && value != 0)) {
        scale_ = fit_(value);
    }
    setValue(qRound(scale_->shareOf(value) * maximum()));
}

QRect ValueSlider::handleRect() const {
    QStyleOptionSlider option;
    initStyleOption(&option);
    return style()->subControlRect(QStyle::CC_Slider, &option, QStyle::SC_SliderHandle, this);
}

void ValueSlider::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !scale_) {
        return;
    }
    const QRect handle = handleRect();
    const int x = event->position().toPoint().x();
    const bool isOnHandle = x >= handle.left() && x <= handle.right();
    grip_ = isOnHandle ? x - handle.left() : handle.width() / 2;
    setSliderDown(true);
    if (!isOnHandle) {
        slideTo(x);
    }
}

void ValueSlider::mouseMoveEvent(QMouseEvent* event) {
    if (isSliderDown()) {
        slideTo(event->position().toPoint().x());
    }
}

void ValueSlider::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        setSliderDown(false);
    }
}

void ValueSlider::hideEvent(QHideEvent* /*event*/) {
    setSliderDown(false);
}

void ValueSlider::wheelEvent(QWheelEvent* event) {
    event->ignore(); // It is for the form, which may scroll.
}

void ValueSlider::slideTo(int x) {
    if (!scale_) {
        return;
    }
    const int span = width() - handleRect().width();
    setValue(QStyle::sliderValueFromPosition(0, maximum(), x - grip_, span));
    // A pixel is too coarse to hit 90 degrees or 2 kg by luck, so the rounder value within one and a half
    // wins.
    const double share = static_cast<double>(value()) / maximum();
    double wanted = scale_->valueAt(share);
    const double coarse = scale_->step == 0 ? QString::number(wanted, 'e', 0).toDouble()
                                            : nearestMultiple(wanted, scale_->roundStep);
    if (coarse >= scale_->least && coarse <= scale_->most &&
        std::abs(scale_->shareOf(coarse) - share) * span <= 1.5) {
        wanted = coarse;
    }
    if (std::exchange(value_, wanted) != wanted) {
        emit slid(wanted);
    }
}

} // namespace carom
