#pragma once

#include "core/scene/scene.h"

#include <initializer_list>

namespace carom::test {

struct BallSpec {
    Vec2 position;
    Vec2 velocity;
    double radius = 0.5;
    double mass = 1;
};

/// A scene with these balls, numbered from 1.
Scene sceneOf(std::initializer_list<BallSpec> balls, Box box = {}, Restitution restitution = {});

} // namespace carom::test

/// Fails the test unless `actual` is within `tolerance` of `expected`. NaN fails.
#define CAROM_NEAR(actual, expected, tolerance)                                                              \
    do {                                                                                                     \
        const double nearActual = (actual);                                                                  \
        const double nearExpected = (expected);                                                              \
        QVERIFY2(std::abs(nearActual - nearExpected) <= (tolerance),                                         \
                 qPrintable(QStringLiteral(#actual " is %1, expected %2")                                    \
                                .arg(nearActual, 0, 'g', 17)                                                 \
                                .arg(nearExpected, 0, 'g', 17)));                                            \
    } while (false)
