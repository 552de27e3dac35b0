#include "ui/export/movie_writers.h"

#include <gif_lib.h>
#include <libimagequant.h>

#include <array>
#include <bit>
#include <cmath>
#include <utility>

namespace carom {
namespace {

/// The pixels in which a frame differs from the one before, row by row.
struct ChangedPixels {
    QRect area;
    std::vector<QPoint> places;
    std::vector<liq_color> colors;
};

liq_color quantColor(QRgb rgb) {
    const auto byte = [](int channel) { return static_cast<unsigned char>(channel); };
    return {byte(qRed(rgb)), byte(qGreen(rgb)), byte(qBlue(rgb)), 255};
}

/// Never empty, since a frame that changes nothing still takes its time.
ChangedPixels changesBetween(const QImage& before, const QImage& now) {
    ChangedPixels changes;
    const auto add = [&changes](QPoint place, QRgb rgb) {
        changes.area |= QRect(place, place);
        changes.places.push_back(place);
        changes.colors.push_back(quantColor(rgb));
    };
    for (int y = 0; y < now.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(now.constScanLine(y));
        const auto* old = before.isNull() ? nullptr : reinterpret_cast<const QRgb*>(before.constScanLine(y));
        for (int x = 0, width = now.width(); x < width; ++x) {
            if (old == nullptr || old[x] != row[x]) {
                add({x, y}, row[x]);
            }
        }
    }
    if (changes.places.empty()) {
        add({}, now.pixel(0, 0));
    }
    return changes;
}

struct IndexedColors {
    std::vector<GifColorType> palette;
    std::vector<GifPixelType> indices;
};

/// To 255 colours at most, without dithering, which would flicker and compress badly.
IndexedColors quantised(std::vector<liq_color> colors, const std::vector<QColor>& exact) {
    constexpr int width = 256; // The library wants an image, and limits its width.
    const int height = static_cast<int>((colors.size() + width - 1) / width);
    colors.resize(static_cast<std::size_t>(width) * height, colors.back());
    const auto made = [](auto* object, auto destroy) {
        if (object == nullptr) {
            throw std::bad_alloc();
        }
        return std::unique_ptr<std::remove_pointer_t<decltype(object)>, decltype(destroy)>(object, destroy);
    };
    const auto options = made(liq_attr_create(), liq_attr_destroy);
    liq_set_max_colors(options.get(), 255);
    liq_set_speed(options.get(), 7);
    liq_set_quality(options.get(), 0, 98);
    const auto image =
        made(liq_image_create_rgba(options.get(), colors.data(), width, height, 0), liq_image_destroy);
    for (const QColor& color : exact) {
        liq_image_add_fixed_color(image.get(), quantColor(color.rgb()));
    }
    const auto result = made(liq_quantize_image(options.get(), image.get()), liq_result_destroy);
    liq_set_dithering_level(result.get(), 0);
    IndexedColors indexed{.indices = std::vector<GifPixelType>(colors.size())};
    if (liq_write_remapped_image(result.get(), image.get(), indexed.indices.data(), colors.size()) !=
        LIQ_OK) {
        throw std::bad_alloc();
    }
    const liq_palette& palette = *liq_get_palette(result.get());
    for (unsigned k = 0; k < palette.count; ++k) {
        indexed.palette.push_back({palette.entries[k].r, palette.entries[k].g, palette.entries[k].b});
    }
    return indexed;
}

/// Each frame holds only the pixels that changed, with a palette of their own.
class GifWriter final : public MovieWriter {
public:
    GifWriter(OutputFile& file, QSize size, int framesPerSecond, std::vector<QColor> exact)
        : file_(file), framesPerSecond_(framesPerSecond), exact_(std::move(exact)) {
        // Nothing may be thrown through the library, so its bytes wait here.
        const auto collect = [](GifFileType* gif, const GifByteType* bytes, int count) noexcept {
            try {
                static_cast<std::string*>(gif->UserData)->append(bytes, bytes + count);
                return count;
            } catch (const std::bad_alloc&) {
                return 0;
            }
        };
        gif_.reset(EGifOpen(&pending_, collect, nullptr));
        check(gif_ ? GIF_OK : GIF_ERROR);
        EGifSetGifVersion(gif_.get(), true);
        check(EGifPutScreenDesc(gif_.get(), size.width(), size.height(), 8, 0, nullptr));
        constexpr std::array<GifByteType, 3> loopForEver{1, 0, 0};
        check(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
        check(EGifPutExtensionBlock(gif_.get(), 11, "NETSCAPE2.0"));
        check(EGifPutExtensionBlock(gif_.get(), 3, loopForEver.data()));
        check(EGifPutExtensionTrailer(gif_.get()));
    }

    void add(const QImage& frame, const std::function<bool()>&) override {
        ChangedPixels changes = changesBetween(previous_, frame);
        IndexedColors indexed = quantised(std::move(changes.colors), exact_);
        const auto clear = static_cast<GifPixelType>(indexed.palette.size());
        const QRect& area = changes.area;
        std::vector<GifPixelType> pixels(static_cast<std::size_t>(area.width()) * area.height(), clear);
        for (std::size_t k = 0; k < changes.places.size(); ++k) {
            const QPoint place = changes.places[k] - area.topLeft();
            pixels[place.y() * area.width() + place.x()] = indexed.indices[k];
        }

        // The format counts in hundredths of a second, so the delays vary to keep the sum true.
        const auto startOf = [this](int k) {
            return static_cast<int>(std::lround(100.0 * k / framesPerSecond_));
        };
        const GraphicsControlBlock control{DISPOSE_DO_NOT, false, startOf(count_ + 1) - startOf(count_),
                                           count_ == 0 ? NO_TRANSPARENT_COLOR : clear};
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&control, extension.data());
        check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, 4, extension.data()));

        indexed.palette.resize(std::bit_ceil(indexed.palette.size() + 1));
        const auto count = static_cast<int>(indexed.palette.size());
        const ColorMapObject palette{count, GifBitSize(count), false, indexed.palette.data()};
        check(EGifPutImageDesc(gif_.get(), area.x(), area.y(), area.width(), area.height(), false, &palette));
        check(EGifPutLine(gif_.get(), pixels.data(), static_cast<int>(pixels.size())));
        file_.write(std::exchange(pending_, {}));
        previous_ = frame;
        ++count_;
    }

    void finish(const std::function<bool()>&) override {
        check(EGifCloseFile(gif_.release(), nullptr));
        file_.write(pending_);
    }

private:
    struct Closer {
        void operator()(GifFileType* gif) const { EGifCloseFile(gif, nullptr); }
    };

    /// The library writes to memory, so that is all that it can lack.
    static void check(int status) {
        if (status != GIF_OK) {
            throw std::bad_alloc();
        }
    }

    OutputFile& file_;
    int framesPerSecond_;
    std::vector<QColor> exact_;
    std::string pending_;
    std::unique_ptr<GifFileType, Closer> gif_;
    QImage previous_;
    int count_ = 0;
};

} // namespace

std::unique_ptr<MovieWriter> gifWriter(OutputFile& file, QSize size, int framesPerSecond,
                                       std::vector<QColor> exact) {
    return std::make_unique<GifWriter>(file, size, framesPerSecond, std::move(exact));
}

} // namespace carom
