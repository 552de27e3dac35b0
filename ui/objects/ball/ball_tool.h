#pragma once

#include "ui/tools/tool.h"

namespace carom {

/// A click on empty space places a ball, and a drag also sizes it. While the scene plays, a click only pauses
/// it.
class BallTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(BallTool)

public:
    using Tool::Tool;

    Caption caption() const override;
    QString hint() const override;
    Hover hover(const Pointer& pointer, const Hit& hit) const override;
    std::unique_ptr<Gesture> press(const Pointer& pointer, const Hit& hit) override;
};

} // namespace carom
