#pragma once

#include <QImage>

#include <cmath>

namespace carom {

/// Blends antialiased disks into an opaque 32-bit image, several pixels at a time. Coordinates are in device
/// pixels. It writes up to `padding` pixels outside the area, which the image must have on every side.
class DiskRasterizer {
public:
    static constexpr int padding = 8;
    static constexpr float largestRadius = 64; ///< Past this, filling spans is quicker.

    /// `mayUseAvx2` is for testing that both paths give the same pixels.
    explicit DiskRasterizer(QImage& padded, bool mayUseAvx2 = true);

    /// One comparison, since balls come in no order and each branch would be a guess. Never true for NaN.
    bool reaches(QPointF centre, float radius) const {
        const double x = std::abs(centre.x() - area_.width / 2) - area_.width / 2;
        const double y = std::abs(centre.y() - area_.height / 2) - area_.height / 2;
        return x + y + std::abs(x - y) < 2 * radius + 0.8F; // Twice the greater of the two.
    }

    /// Needs `reaches`, and a radius up to `largestRadius`.
    void draw(float x, float y, float radius, QRgb color) const { draw_(area_, x, y, radius, color); }

    struct Area {
        QRgb* origin = nullptr;
        qsizetype stride = 0; ///< In pixels.
        float width = 0;
        float height = 0;
    };

private:
    Area area_;
    void (*draw_)(const Area&, float, float, float, QRgb);
};

} // namespace carom
