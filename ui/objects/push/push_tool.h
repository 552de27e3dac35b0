#pragma once

#include "ui/tools/tool.h"

namespace carom {

/// A drag from a ball adds a push on it, at the time of the playhead.
class PushTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PushTool)

public:
    using Tool::Tool;

    Caption caption() const override;
    QString hint() const override;
    Hover hover(const Pointer& pointer, const Hit& hit) const override;
    std::unique_ptr<Gesture> press(const Pointer& pointer, const Hit& hit) override;

private:
    std::optional<BallIndex> targetOf(const Pointer& pointer) const;
};

/// Drags the arrow that a push has on `ball`, which may be the one that it is against.
class ImpulseGesture : public PickGesture {
public:
    ImpulseGesture(Workspace& workspace, CanvasView& canvas, const Pointer& press, ObjectIndex push,
                   BallIndex ball)
        : PickGesture(workspace, canvas, press, {kindOf<Push>, push}), ball_(workspace.ballOnScreen(ball)) {}

    void begin() override;
    Feedback drag(const Pointer& pointer) override;

private:
    Ball ball_; ///< As it was on screen: the edit may move it.
    Push held_;
};

} // namespace carom
