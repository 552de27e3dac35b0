#pragma once

#include "ui/canvas/picture.h"

namespace carom {

inline constexpr double hitTolerance = 6; ///< px

/// What lies under the pointer.
struct Hit {
    enum class Part : std::uint8_t {
        Nothing,
        Body,
        Rim,
        VelocityHandle,
        AimHandle,
        ContactAhead,
        Border,
        Barrier,
        BarrierEnd
    };

    Part part = Part::Nothing;
    BallIndex ball = 0;
    std::uint64_t collision = 0;
    Qt::Edges edges;
    ObjectIndex barrier = 0;
    Vec2 Barrier::*end = nullptr;

    bool isOnBarrier() const { return part == Part::Barrier || part == Part::BarrierEnd; }
};

Hit hitTest(const Picture& picture, QPointF pointer);

} // namespace carom
