#pragma once

#include <QImage>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

namespace carom {

/// Blends antialiased disks into an opaque 32-bit image, four pixels at a time. Coordinates are in device
/// pixels. It writes up to `padding` pixels outside the area, which the image must have on every side.
class DiskRasterizer {
public:
    static constexpr int padding = 4;
    static constexpr float largestRadius = 512; ///< Past this, floats are too coarse for the rim.

    explicit DiskRasterizer(QImage& padded)
        : stride_(padded.bytesPerLine() / 4),
          origin_(reinterpret_cast<QRgb*>(padded.bits()) + padding * stride_ + padding),
          width_(static_cast<float>(padded.width() - 2 * padding)),
          height_(static_cast<float>(padded.height() - 2 * padding)) {}

    bool reaches(float x, float y, float radius) const {
        return x > -radius - 0.4F && x < width_ + radius + 0.4F && y > -radius - 0.4F &&
               y < height_ + radius + 0.4F;
    }

    /// Needs `reaches`.
    void draw(float x, float y, float radius, QRgb color) {
        if (radius < 0.565F) {
            drawSpeck(x, y, radius, color);
        } else if (radius < 1.41F) {
            drawDot(x, y, radius, color);
        } else {
            drawDisk(x, y, radius, color);
        }
    }

private:
    // The compiler's own vector types: SSE2 on x86-64, NEON on Arm, plain code elsewhere.
    using Floats = float __attribute__((vector_size(16)));
    using Ints = std::int32_t __attribute__((vector_size(16)));
    using Shorts = std::uint16_t __attribute__((vector_size(16)));
    using Longs = std::uint64_t __attribute__((vector_size(16)));

    /// `opacity` runs from 0 to 256. Each 16-bit lane holds one channel while it is weighed.
    static Shorts blend(Shorts pixels, Floats opacity, QRgb color) {
        const Ints whole = __builtin_convertvector(opacity + 0.5F, Ints);
        const auto weight = std::bit_cast<Shorts>(whole | (whole << 16));
        const auto source = std::bit_cast<Shorts>(Ints{} + static_cast<std::int32_t>(color | 0xff000000U));
        const Shorts low = (pixels & 0xff) * (256 - weight) + (source & 0xff) * weight + 128;
        const Shorts high = (pixels >> 8) * (256 - weight) + (source >> 8) * weight + 128;
        return (low >> 8) | (high & 0xff00);
    }

    static void blendInto(QRgb* pixels, Floats opacity, QRgb color) {
        Shorts four;
        std::memcpy(&four, pixels, sizeof four);
        four = blend(four, opacity, color);
        std::memcpy(pixels, &four, sizeof four);
    }

    /// Clamps from 0 to `most`.
    static Floats upTo(float most, Floats values) {
        values = values > 0 ? values : 0;
        return values < most ? values : most;
    }

    static float opacityOf(QRgb color) { return static_cast<float>(qAlpha(color)) * (256.0F / 255); }

    /// Cover falls linearly with the squared distance, which needs no root and gives the exact area.
    void drawDisk(float x, float y, float radius, QRgb color) {
        const float outerSquared = radius * radius + radius;
        const float full = opacityOf(color);
        const float slope = full * 0.5F / radius;
        const float reach = std::sqrt(outerSquared) - 0.5F;
        const int left = static_cast<int>(std::max(0.0F, x - reach));
        const int right = static_cast<int>(std::min(width_, x + reach));
        const int top = static_cast<int>(std::max(0.0F, y - reach));
        const int bottom = static_cast<int>(std::min(height_, y + reach));
        const Floats firstColumns = Floats{0.5F, 1.5F, 2.5F, 3.5F} + (static_cast<float>(left) - x);
        float dy = static_cast<float>(top) + 0.5F - y;
        for (int row = top; row <= bottom; ++row, ++dy) {
            QRgb* pixels = origin_ + row * stride_;
            Floats dx = firstColumns;
            for (int column = left; column <= right; column += 4, dx += 4) {
                blendInto(pixels + column, upTo(full, ((outerSquared - dy * dy) - dx * dx) * slope), color);
            }
        }
    }

    /// A disk of up to 2.5 pixels is a mix of two squares with whole sides. Those have their weight exactly
    /// at their centre wherever they lie, and the true disk's pixels can be over 0.1 px off.
    void drawDot(float x, float y, float radius, QRgb color) {
        const float side = 1.772454F * radius;
        const int whole = static_cast<int>(side);
        const float half = 0.5F * static_cast<float>(whole + 1);
        const float mix = side - static_cast<float>(whole);
        const int column = static_cast<int>(x - half + padding) - padding;
        const int row = static_cast<int>(y - half + padding) - padding;
        const auto cover = [half, mix](float offset) {
            const Floats signedDistance = Floats{0.5F, 1.5F, 2.5F, 3.5F} + offset;
            const auto distance = std::bit_cast<Floats>(std::bit_cast<Ints>(signedDistance) & 0x7fffffff);
            return upTo(1, half - distance) * (1 - mix) + upTo(1, half + 0.5F - distance) * mix;
        };
        const Floats across = cover(static_cast<float>(column) - x) * opacityOf(color);
        const Floats down = cover(static_cast<float>(row) - y);
        QRgb* pixels = origin_ + row * stride_ + column;
        blendInto(pixels, across * down[0], color);
        blendInto(pixels + stride_, across * down[1], color);
        blendInto(pixels + 2 * stride_, across * down[2], color);
        if (whole == 2) {
            blendInto(pixels + 3 * stride_, across * down[3], color);
        }
    }

    /// A disk of about a pixel or less shares its area among the four nearest pixels.
    void drawSpeck(float x, float y, float radius, QRgb color) {
        const int column = static_cast<int>(x + 1.5F) - 2;
        const int row = static_cast<int>(y + 1.5F) - 2;
        const float u = x - 0.5F - static_cast<float>(column);
        const float v = y - 0.5F - static_cast<float>(row);
        // The least area keeps a lone ball in a huge box in sight.
        const float area = std::max(0.12F, 3.14159F * radius * radius);
        const Floats opacity =
            Floats{1 - u, u, 1 - u, u} * Floats{1 - v, 1 - v, v, v} * (area * opacityOf(color));
        QRgb* pixels = origin_ + row * stride_ + column;
        std::uint64_t upper = 0;
        std::uint64_t lower = 0;
        std::memcpy(&upper, pixels, sizeof upper);
        std::memcpy(&lower, pixels + stride_, sizeof lower);
        const auto blended =
            std::bit_cast<Longs>(blend(std::bit_cast<Shorts>(Longs{upper, lower}), opacity, color));
        upper = blended[0];
        lower = blended[1];
        std::memcpy(pixels, &upper, sizeof upper);
        std::memcpy(pixels + stride_, &lower, sizeof lower);
    }

    qsizetype stride_;
    QRgb* origin_;
    float width_;
    float height_;
};

} // namespace carom
