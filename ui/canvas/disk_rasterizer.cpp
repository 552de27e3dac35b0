#include "ui/canvas/disk_rasterizer.h"

#include <algorithm>
#include <cstring>

// Everything below is inlined into one function per instruction set, so no wide vector crosses a call.
#pragma GCC diagnostic ignored "-Wpsabi"

namespace carom {
namespace {

using Area = DiskRasterizer::Area;

// The compiler's own vector types, which build for any processor.
struct FourPixels {
    static constexpr int count = 4;
    using Floats = float __attribute__((vector_size(16)));
    using Ints = std::int32_t __attribute__((vector_size(16)));
    using Shorts = std::int16_t __attribute__((vector_size(16)));
    using Channels = std::uint16_t __attribute__((vector_size(16)));
    static constexpr Floats centres{0.5F, 1.5F, 2.5F, 3.5F};
};

struct EightPixels {
    static constexpr int count = 8;
    using Floats = float __attribute__((vector_size(32)));
    using Ints = std::int32_t __attribute__((vector_size(32)));
    using Shorts = std::int16_t __attribute__((vector_size(32)));
    using Channels = std::uint16_t __attribute__((vector_size(32)));
    static constexpr Floats centres{0.5F, 1.5F, 2.5F, 3.5F, 4.5F, 5.5F, 6.5F, 7.5F};
};

/// From 0 to 256.
int opacityOf(QRgb color) {
    return qAlpha(color) + qAlpha(color) / 128;
}

/// Mixes `color` into the pixels. `opacity` has 0.5 added for rounding, and is clamped to the colour's own.
template <typename Wide>
[[gnu::always_inline]] inline void blend(void* pixels, const typename Wide::Floats& opacity, QRgb color) {
    using Ints = typename Wide::Ints;
    using Shorts = typename Wide::Shorts;
    using Channels = typename Wide::Channels;
    const Ints whole = __builtin_convertvector(opacity, Ints);
    const Shorts most = Shorts{} + static_cast<std::int16_t>(opacityOf(color));
    auto clamped = reinterpret_cast<Shorts>(whole & 0xffff);
    clamped = clamped > 0 ? clamped : 0;
    clamped = clamped < most ? clamped : most;
    // Each 16-bit lane holds one channel while it is weighed.
    const auto weight =
        reinterpret_cast<Channels>(reinterpret_cast<Ints>(clamped) | (reinterpret_cast<Ints>(clamped) << 16));
    const auto source = reinterpret_cast<Channels>(Ints{} + static_cast<std::int32_t>(color | 0xff000000U));
    Channels old;
    std::memcpy(&old, pixels, sizeof old);
    const Channels low = (old & 0xff) * (256 - weight) + (source & 0xff) * weight + 128;
    const Channels high = (old >> 8) * (256 - weight) + (source >> 8) * weight + 128;
    const Channels mixed = (low >> 8) | (high & 0xff00);
    std::memcpy(pixels, &mixed, sizeof mixed);
}

/// Cover falls linearly with the squared distance, which needs no root per pixel and gives the exact area.
template <typename Wide>
[[gnu::always_inline]] inline void drawDisk(const Area& area, float x, float y, float radius, QRgb color) {
    using Floats = typename Wide::Floats;
    const float outerSquared = radius * radius + radius;
    const float slope = static_cast<float>(opacityOf(color)) * 0.5F / radius;
    // Away from the edges the extent depends on the radius alone, so the loops' ends are predictable.
    const float outer = std::sqrt(outerSquared);
    const int across = static_cast<int>(2 * outer) + 1;
    const int left = static_cast<int>(std::max(0.0F, x - outer + 0.5F));
    const int top = static_cast<int>(std::max(0.0F, y - outer + 0.5F));
    const int columns = std::min(static_cast<int>(std::min(x + outer + 2, area.width)) - left, across);
    const int rows = std::min(static_cast<int>(std::min(y + outer + 2, area.height)) - top, across);
    const qsizetype stride = area.stride;
    const float dy = static_cast<float>(top) + 0.5F - y;
    QRgb* const corner = area.origin + top * stride + left;
    for (int column = 0; column < columns; column += Wide::count) {
        // The opacity is a parabola down each column, so two additions step it.
        const Floats dx = (Wide::centres + static_cast<float>(left + column)) - x;
        Floats opacity = ((outerSquared - dy * dy) - dx * dx) * slope + 0.5F;
        Floats step = Floats{} + (2 * dy + 1) * slope;
        QRgb* pixels = corner + column;
        for (int row = 0; row < rows; ++row, pixels += stride) {
            blend<Wide>(pixels, opacity, color);
            opacity -= step;
            step += 2 * slope;
        }
    }
}

/// A disk of up to 2.5 pixels is a mix of two squares with whole sides. Those have their weight exactly at
/// their centre wherever they lie, while the true disk's pixels can be over 0.1 px off.
[[gnu::always_inline]] inline void drawDot(const Area& area, float x, float y, float radius, QRgb color) {
    using Floats = FourPixels::Floats;
    constexpr int padding = DiskRasterizer::padding;
    const float side = 1.772454F * radius;
    const int whole = static_cast<int>(side);
    const float half = 0.5F * static_cast<float>(whole + 1);
    const float mix = side - static_cast<float>(whole);
    const int column = static_cast<int>(x - half + padding) - padding;
    const int row = static_cast<int>(y - half + padding) - padding;
    const auto cover = [half, mix](float offset) {
        const auto distance = reinterpret_cast<Floats>(
            reinterpret_cast<FourPixels::Ints>(FourPixels::centres + offset) & 0x7fffffff);
        const auto share = [&distance](float reach) {
            const Floats inside = reach > distance ? reach - distance : 0;
            return inside < 1 ? inside : 1;
        };
        return share(half) * (1 - mix) + share(half + 0.5F) * mix;
    };
    const Floats across = cover(static_cast<float>(column) - x) * static_cast<float>(opacityOf(color));
    const Floats down = cover(static_cast<float>(row) - y);
    const qsizetype stride = area.stride;
    QRgb* pixels = area.origin + row * stride + column;
    blend<FourPixels>(pixels, across * down[0] + 0.5F, color);
    blend<FourPixels>(pixels + stride, across * down[1] + 0.5F, color);
    blend<FourPixels>(pixels + 2 * stride, across * down[2] + 0.5F, color);
    if (whole == 2) {
        blend<FourPixels>(pixels + 3 * stride, across * down[3] + 0.5F, color);
    }
}

/// A disk of up to one pixel shares its area among the four nearest.
[[gnu::always_inline]] inline void drawSpeck(const Area& area, float x, float y, float radius, QRgb color) {
    using Floats = FourPixels::Floats;
    using Halves = std::uint64_t __attribute__((vector_size(16)));
    const int column = static_cast<int>(x + 1.5F) - 2;
    const int row = static_cast<int>(y + 1.5F) - 2;
    const float u = x - 0.5F - static_cast<float>(column);
    const float v = y - 0.5F - static_cast<float>(row);
    // The least size keeps a lone ball in a huge box in sight.
    const float size = std::max(0.12F, 3.14159F * radius * radius) * static_cast<float>(opacityOf(color));
    QRgb* upper = area.origin + row * area.stride + column;
    QRgb* lower = upper + area.stride;
    std::uint64_t first = 0;
    std::uint64_t second = 0;
    std::memcpy(&first, upper, sizeof first);
    std::memcpy(&second, lower, sizeof second);
    Halves square{first, second};
    blend<FourPixels>(&square, Floats{1 - u, u, 1 - u, u} * Floats{1 - v, 1 - v, v, v} * size + 0.5F, color);
    first = square[0];
    second = square[1];
    std::memcpy(upper, &first, sizeof first);
    std::memcpy(lower, &second, sizeof second);
}

template <typename Wide>
[[gnu::always_inline]] inline void drawAnySize(const Area& area, float x, float y, float radius, QRgb color) {
    if (radius < 0.565F) {
        drawSpeck(area, x, y, radius, color);
    } else if (radius < 1.41F) {
        drawDot(area, x, y, radius, color);
    } else {
        drawDisk<Wide>(area, x, y, radius, color);
    }
}

void drawPortably(const Area& area, float x, float y, float radius, QRgb color) {
    drawAnySize<FourPixels>(area, x, y, radius, color);
}

#ifdef __x86_64__
[[gnu::target("avx2")]] void drawWithAvx2(const Area& area, float x, float y, float radius, QRgb color) {
    drawAnySize<EightPixels>(area, x, y, radius, color);
}
#endif

} // namespace

DiskRasterizer::DiskRasterizer(QImage& padded, [[maybe_unused]] bool mayUseAvx2)
    : area_{reinterpret_cast<QRgb*>(padded.scanLine(padding)) + padding, padded.bytesPerLine() / 4,
            static_cast<float>(padded.width() - 2 * padding),
            static_cast<float>(padded.height() - 2 * padding)},
      draw_(drawPortably) {
#ifdef __x86_64__
    if (mayUseAvx2 && __builtin_cpu_supports("avx2")) {
        draw_ = drawWithAvx2;
    }
#endif
}

} // namespace carom
