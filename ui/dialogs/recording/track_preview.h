#pragma once

#include "core/recording/recording.h"

#include <QWidget>

namespace carom {

/// Shows where the balls of a recording go, their size where they first appear, and the box.
class TrackPreview : public QWidget {
public:
    void showRecording(std::optional<Recording> recording);
    QSize sizeHint() const override { return {260, 220}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Recording> recording_;
};

} // namespace carom
