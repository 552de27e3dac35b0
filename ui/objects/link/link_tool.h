#pragma once

#include "ui/tools/tool.h"

namespace carom {

/// A drag between a ball and another, or a point, adds a link of the kind that the last one has.
class LinkTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(LinkTool)

public:
    using Tool::Tool;

    Caption caption() const override;
    QString hint() const override;
    Hover hover(const Pointer& pointer, const Hit& hit) const override;
    std::unique_ptr<Gesture> press(const Pointer& pointer, const Hit& hit) override;

private:
    bool drawsOver(const Hit& hit, const Pointer& pointer) const;
};

/// Moves a link's fixed end.
class AnchorGesture : public PickGesture {
public:
    AnchorGesture(Workspace& workspace, CanvasView& canvas, const Pointer& press, ObjectIndex link)
        : PickGesture(workspace, canvas, press, {kindOf<Link>, link}) {}

    void begin() override;
    Feedback drag(const Pointer& pointer) override;

private:
    Link held_;
};

/// Moves the selection by one of its links, and with the balls of that link.
class MoveLinkGesture : public PickGesture {
public:
    MoveLinkGesture(Workspace& workspace, CanvasView& canvas, const Pointer& press, ObjectIndex link)
        : PickGesture(workspace, canvas, press, {kindOf<Link>, link}) {}

    void begin() override;
    Feedback drag(const Pointer& pointer) override;

private:
    std::optional<BallIndex> ball_; ///< The one that snaps.
    Vec2 from_;
};

} // namespace carom
