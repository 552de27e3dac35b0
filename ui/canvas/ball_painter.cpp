#include "ui/canvas/ball_painter.h"

#include "ui/canvas/backdrop.h"
#include "ui/canvas/disk_rasterizer.h"
#include "ui/canvas/fixture_painter.h"
#include "ui/theme/shapes.h"

namespace carom {

QColor fillOf(const Picture& picture, BallIndex ball) {
    return picture.scene.view.colorBySpeed
               ? QColor(speedColor(length(picture.frame.balls[ball].velocity) / picture.scales.topSpeed))
               : toQColor(picture.scene.balls[ball].color);
}

QColor inkOn(const Picture& picture, BallIndex ball) {
    const QColor fill = fillOf(picture, ball);
    return fill.alpha() < 150 ? picture.theme.ink : (qGray(fill.rgb()) > 135 ? Qt::black : Qt::white);
}

void drawBallShapes(QPainter& painter, const Picture& picture, std::span<const BallIndex> balls) {
    const Theme& theme = picture.theme;
    for (const BallIndex ball : balls) {
        const QColor fill = fillOf(picture, ball);
        const double radius = std::max(picture.few ? 1.5 : 0.2, picture.radiusOf(ball));
        drawCircle(painter, picture.centreOf(ball), radius, Qt::NoPen, fill);
        if (radius >= 6) {
            // Inside the rim, so that touching balls are seen to touch and no more.
            drawCircle(
                painter, picture.centreOf(ball), radius - 0.5,
                QPen(theme.isLostOnFloor(fill) ? theme.faintInk : withAlpha(fill.darker(135), 255), 1));
        }
        if (picture.isPinned(ball)) {
            drawPin(painter, picture, ball);
        }
    }
    for (const BallIndex ball : balls) {
        if (std::ranges::binary_search(picture.atFault.balls(), ball)) {
            drawCircle(painter, picture.centreOf(ball), picture.radiusOf(ball), QPen(theme.fault, 2.5),
                       QBrush(theme.fault, Qt::BDiagPattern));
        }
        if (std::ranges::binary_search(picture.selected(), ball)) {
            drawCircle(painter, picture.centreOf(ball), picture.radiusOf(ball) + 3, QPen(theme.accent, 2));
        }
    }
}

void drawOutlines(QPainter& painter, const Picture& picture) {
    if (picture.outlines != nullptr) {
        for (BallIndex ball = 0; ball < picture.scene.balls.size(); ++ball) {
            if (std::ranges::binary_search(picture.absentOutlines, ball)) {
                continue;
            }
            const QPointF centre = picture.view.toView(picture.outlines->balls[ball].position);
            drawCircle(painter, centre, picture.radiusOf(ball),
                       QPen(withAlpha(toQColor(picture.scene.balls[ball].color), 255), 3));
            drawCircle(painter, centre, picture.radiusOf(ball), QPen(picture.theme.ink, 1));
        }
    }
}

CrowdPainter::Look CrowdPainter::lookOf(const Ball& ball) {
    return {static_cast<float>(ball.radius),
            qRgba(ball.color.red, ball.color.green, ball.color.blue, ball.color.alpha)};
}

void CrowdPainter::follow(const SceneChange& change, const Scene& scene) {
    if (change.settings) {
        backdropKey_ = {};
    }
    const auto pinChanged = [&](BallIndex ball) {
        return scene.balls[ball].pinned != std::ranges::binary_search(pinned_, ball);
    };
    if (change.allBalls || std::ranges::any_of(change.balls, pinChanged)) {
        looks_.clear();
    } else if (!looks_.empty()) {
        for (const BallIndex ball : change.balls) {
            looks_[ball] = lookOf(scene.balls[ball]);
        }
    }
}

void CrowdPainter::refreshBackdrop(const Picture& picture, qreal pixelRatio, const QFont& font) {
    const BackdropKey key{picture.view, picture.theme, pixelRatio};
    if (key == backdropKey_) {
        return;
    }
    backdropKey_ = key;
    constexpr int padding = DiskRasterizer::padding;
    const QSize size = (picture.view.size * pixelRatio).toSize() + QSize(2 * padding, 2 * padding);
    if (backdrop_.size() != size) {
        backdrop_ = QImage(size, QImage::Format_RGB32);
        backdrop_.fill(picture.theme.outside);
        image_ = backdrop_.copy();
    }
    QPainter painter(&backdrop_);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font);
    painter.translate(padding, padding);
    painter.scale(pixelRatio, pixelRatio);
    drawBackdrop(painter, picture);
    painter.end();
    drawnOn_ = image_.rect();
    backdropRows_.clear();
    for (int y = 0; y < size.height(); ++y) {
        const uchar* row = backdrop_.constScanLine(y);
        const bool repeats = y > 0 && std::memcmp(row, backdropRows_.back(), backdrop_.bytesPerLine()) == 0;
        backdropRows_.push_back(repeats ? backdropRows_.back() : row);
    }
}

template <typename LookAt>
void CrowdPainter::rasterise(const ViewMapping& view, const Frame& frame, std::size_t count, float extra,
                             LookAt lookAt) {
    const qreal ratio = backdropKey_.pixelRatio;
    const ViewMapping device{view.centre, view.scale * ratio, view.size * ratio};
    const auto scale = static_cast<float>(device.scale);
    const BallState* states = frame.balls.data();
    const DiskRasterizer rasterizer(image_);
    double left = never;
    double right = -never;
    for (std::size_t k = 0; k < count; ++k) {
        const auto [ball, look] = lookAt(k);
        const QPointF centre = device.toView(states[ball].position);
        const float radius = look.radius * scale + extra;
        if (!rasterizer.reaches(centre, radius) || std::ranges::binary_search(absent_, ball)) {
            continue;
        }
        left = std::min(left, centre.x() - radius);
        right = std::max(right, centre.x() + radius);
        if (radius <= DiskRasterizer::largestRadius) {
            rasterizer.draw(static_cast<float>(centre.x()), static_cast<float>(centre.y()), radius,
                            look.color);
        } else {
            QPainter painter(&image_);
            painter.setRenderHint(QPainter::Antialiasing);
            drawCircle(painter, centre + QPointF(1, 1) * DiskRasterizer::padding, radius, Qt::NoPen,
                       QColor::fromRgba(look.color));
        }
    }
    if (left <= right) {
        const auto column = [this](double x) {
            return static_cast<int>(std::clamp<double>(x, 0, image_.width()));
        };
        drawnOn_ |= QRect(QPoint(column(left), 0),
                          QPoint(column(right) + 2 * DiskRasterizer::padding, image_.height()));
    }
}

void CrowdPainter::wipe() {
    const QRect area = std::exchange(drawnOn_, {}) & image_.rect();
    const qsizetype offset = area.left() * qsizetype{4};
    for (int y = area.top(); y <= area.bottom(); ++y) {
        std::memcpy(image_.scanLine(y) + offset, backdropRows_[y] + offset, area.width() * std::size_t{4});
    }
}

void CrowdPainter::draw(QPainter& painter, const Picture& picture, qreal pixelRatio) {
    refreshBackdrop(picture, pixelRatio, painter.font());
    if (looks_.empty()) {
        looks_.resize(picture.scene.balls.size());
        std::ranges::transform(picture.scene.balls, looks_.begin(), lookOf);
        pinned_ = indexRange(0, looks_.size());
        std::erase_if(pinned_, [&picture](BallIndex ball) { return !picture.scene.balls[ball].pinned; });
    }
    wipe();

    const Frame& frame = picture.frame;
    const Look* looks = looks_.data();
    const auto halos = [&](std::span<const BallIndex> balls, const QColor& color) {
        const auto width = static_cast<float>(pixelRatio * (balls.size() > 1000 ? 0.8 : 2.5));
        rasterise(picture.view, frame, balls.size(), width,
                  [balls, looks, rgb = color.rgba()](std::size_t k) {
                      return std::pair(balls[k], Look{looks[balls[k]].radius, rgb});
                  });
    };
    if (picture.outlines != nullptr) {
        absent_ = picture.absentOutlines;
        rasterise(picture.view, *picture.outlines, looks_.size(), 0,
                  [looks, rgb = withAlpha(picture.theme.ink, 70).rgba()](std::size_t i) {
                      return std::pair(i, Look{looks[i].radius, rgb});
                  });
    }
    absent_ = picture.absent;
    halos(picture.selected(), picture.theme.accent);
    halos(picture.atFault.balls(), picture.theme.fault);
    if (picture.scene.view.colorBySpeed) {
        rasterise(picture.view, frame, looks_.size(), 0,
                  [&frame, looks, perSpeed = 1 / picture.scales.topSpeed](std::size_t i) {
                      return std::pair(
                          i, Look{looks[i].radius, speedColor(length(frame.balls[i].velocity) * perSpeed)});
                  });
    } else {
        rasterise(picture.view, frame, looks_.size(), 0,
                  [looks](std::size_t i) { return std::pair(i, looks[i]); });
    }
    rasterise(picture.view, frame, pinned_.size(), 0,
              [this, looks, rgb = picture.theme.wall.rgba()](std::size_t k) {
                  return std::pair(pinned_[k], Look{looks[pinned_[k]].radius * 0.7F, rgb});
              });
    show(painter, image_);
}

void CrowdPainter::drawBackdropOnly(QPainter& painter, const Picture& picture, qreal pixelRatio) {
    refreshBackdrop(picture, pixelRatio, painter.font());
    show(painter, backdrop_);
}

void CrowdPainter::show(QPainter& painter, const QImage& image) const {
    constexpr int padding = DiskRasterizer::padding;
    const QRectF source = image.rect().adjusted(padding, padding, -padding, -padding);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.drawImage(QRectF(QPointF(), source.size() / backdropKey_.pixelRatio), image, source);
    painter.restore();
}

} // namespace carom
