#pragma once

#include "ui/tools/gesture.h"

namespace carom {

inline constexpr double hitTolerance = 6; ///< px

/// What lies under the pointer, and what a press would do to it.
struct Hit {
    /// Of several claims the highest wins, and of equal ones that of the first kind.
    enum class Rank : std::uint8_t { Nothing, Border, NearHandle, NearBody, Line, Body, Mark, Handle };

    enum class Part : std::uint8_t {
        Other,
        Body,
        Edge,   ///< A rim or an end.
        Handle, ///< It lies beside its object.
    };

    /// Null if the press has done it all.
    using Grab = std::function<std::unique_ptr<Gesture>(Workspace&, CanvasView&, const Pointer&)>;

    Rank rank = Rank::Nothing;
    Part part = Part::Other;
    std::optional<ObjectRef> object; ///< For a body or an edge.
    Qt::CursorShape cursor = Qt::ArrowCursor;
    QString hint; ///< For the status bar.
    Grab grab;

    explicit operator bool() const { return rank != Rank::Nothing; }
};

/// Begins this gesture, whose constructor takes `arguments` after the press.
template <typename Begun>
Hit::Grab grabbing(auto... arguments) {
    return [=](Workspace& workspace, CanvasView& canvas, const Pointer& press) {
        return std::make_unique<Begun>(workspace, canvas, press, arguments...);
    };
}

/// For a drag along `outward`, in pixels.
Qt::CursorShape resizeCursor(QPointF outward);

/// The ball on top at this pixel, or else one that is within the tolerance.
std::optional<BallIndex> ballUnder(const Picture& picture, QPointF pointer);

/// Asks each kind of object, and the box.
Hit hitTest(const Picture& picture, QPointF pointer);

} // namespace carom
