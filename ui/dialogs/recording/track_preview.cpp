#include "ui/dialogs/recording/track_preview.h"

#include "core/recording/recording_player.h"
#include "ui/canvas/view_mapping.h"
#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"

namespace carom {

void TrackPreview::showRecording(std::optional<Recording> recording) {
    recording_ = std::move(recording);
    update();
}

void TrackPreview::paintEvent(QPaintEvent*) {
    constexpr RowIndex mostRows = 3000; // More would be a scribble.
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), theme.floor);
    if (!recording_) {
        return;
    }
    const Bounds region = regionOf(*recording_);
    Bounds bounds{region.low, region.high};
    bounds.include(bounds.centre(), 1e-9);
    if (recording_->box) {
        bounds.include({}, 0);
        bounds.include({recording_->box->width, recording_->box->height}, 0);
    }
    const ViewMapping view = ViewMapping::fitting(bounds, size());
    if (recording_->box) {
        painter.setPen(QPen(theme.wall, 2));
        painter.drawRect(view.rectOf(*recording_->box));
    }
    const Scene scene = sceneOf(*recording_);
    std::vector<std::optional<QPointF>> last(recording_->balls.size());
    for (RowIndex row = 0; row < recording_->positions.size(); ++row) {
        const BallIndex ball = recording_->rowBalls[row];
        const QPointF place = view.toView(recording_->positions[row]);
        const QColor color = toQColor(scene.balls[ball].color);
        if (const auto before = std::exchange(last[ball], place); !before) {
            drawCircle(painter, place, std::max(2.0, recording_->balls[ball].radius * view.scale), Qt::NoPen,
                       color);
        } else if (row < mostRows) {
            painter.setPen(QPen(withAlpha(color, 170), 1));
            drawClippedLine(painter, *before, place);
        }
    }
}

} // namespace carom
