#pragma once

#include <QPaintDevice>
#include <QSizeF>
#include <QString>

#include <memory>

namespace carom {

/// What is painted on it becomes SVG, with its text still text. Qt's own generator is in a module whose
/// source the builds for other platforms do not have.
class SvgDevice : public QPaintDevice {
public:
    /// `size` is in the painter's units, and `pixels` what a viewer shows it at.
    SvgDevice(QSize pixels, QSizeF size, const QString& description);
    ~SvgDevice() override;

    /// The whole file, once the painter has ended.
    QByteArray bytes() const;

    QPaintEngine* paintEngine() const override;

protected:
    int metric(PaintDeviceMetric metric) const override;

private:
    class Engine;

    QSize size_;
    std::unique_ptr<Engine> engine_;
};

} // namespace carom
