#pragma once

#include "ui/tools/hit_test.h"

namespace carom {

/// What the mouse does on the canvas. This one drags whatever is under the pointer, and elsewhere a rubber
/// band.
class Tool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    /// For its menu item and its button.
    struct Caption {
        QString name; ///< Never translated.
        QString label;
        Qt::Key key = Qt::Key_unknown;
        QString icon;
        QString help;
    };

    struct Hover {
        Qt::CursorShape cursor = Qt::ArrowCursor;
        QString hint; ///< Empty for the tool's own.
        Feedback feedback;
    };

    Tool(Workspace& workspace, CanvasView& canvas) : workspace_(workspace), canvas_(canvas) {}
    virtual ~Tool() = default;

    virtual Caption caption() const = 0;

    /// What a press on empty space would do.
    virtual QString hint() const = 0;

    virtual Hover hover(const Pointer& pointer, const Hit& hit) const;

    /// Null if the press has done it all.
    virtual std::unique_ptr<Gesture> press(const Pointer& pointer, const Hit& hit);
    virtual std::unique_ptr<Gesture> doubleClick(const Pointer& pointer, const Hit& hit) {
        return press(pointer, hit);
    }

    /// After the gesture's edit has been made.
    virtual void released(const Gesture& /*gesture*/) {}

    /// Forgets what the next click would carry on. False if there was nothing.
    virtual bool interrupt() { return false; }

protected:
    Workspace& workspace_;
    CanvasView& canvas_;
};

class SelectTool : public Tool {
public:
    using Tool::Tool;

    /// Null makes a double click two clicks.
    void handDoubleClicksTo(Tool* other) { doubleClicked_ = other; }

    Caption caption() const override;
    QString hint() const override;
    std::unique_ptr<Gesture> doubleClick(const Pointer& pointer, const Hit& hit) override;

private:
    Tool* doubleClicked_ = nullptr;
};

class PanTool : public Tool {
public:
    using Tool::Tool;

    Caption caption() const override;
    QString hint() const override;
    Hover hover(const Pointer& /*pointer*/, const Hit& /*hit*/) const override {
        return {Qt::OpenHandCursor};
    }
    std::unique_ptr<Gesture> press(const Pointer& pointer, const Hit& hit) override;
};

} // namespace carom
