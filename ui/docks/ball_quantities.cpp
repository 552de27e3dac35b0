#include "ui/docks/ball_quantities.h"

#include "ui/style/number_format.h"

#include <QCoreApplication>

namespace carom {
namespace {

struct Quantities {
    Q_DECLARE_TR_FUNCTIONS(Quantities)
};

} // namespace

const std::vector<BallQuantity>& ballQuantities() {
    using Law = const MassLaw&;
    static const std::vector<BallQuantity> all{
        {"x", Measure::Length, Quantities::tr("x (m)"), Quantities::tr("Set Position"),
         [](const Ball& ball, Law) { return ball.position.x; },
         [](Ball& ball, double x) { ball.position.x = x; }},
        {"y", Measure::Length, Quantities::tr("y (m)"), Quantities::tr("Set Position"),
         [](const Ball& ball, Law) { return ball.position.y; },
         [](Ball& ball, double y) { ball.position.y = y; }, true},
        {"vx", Measure::Speed, Quantities::tr("vx (m/s)"), Quantities::tr("Set Velocity"),
         [](const Ball& ball, Law) { return ball.velocity.x; },
         [](Ball& ball, double vx) { ball.velocity.x = vx; }},
        {"vy", Measure::Speed, Quantities::tr("vy (m/s)"), Quantities::tr("Set Velocity"),
         [](const Ball& ball, Law) { return ball.velocity.y; },
         [](Ball& ball, double vy) { ball.velocity.y = vy; }, true},
        {"radius", Measure::Length, Quantities::tr("Radius (m)"), Quantities::tr("Set Radius"),
         [](const Ball& ball, Law) { return ball.radius; },
         [](Ball& ball, double radius) { ball.radius = radius; }},
        {"mass", Measure::Mass, Quantities::tr("Mass (kg)"), Quantities::tr("Set Mass"), massOf,
         [](Ball& ball, double mass) { ball.mass = mass; }},
        {"speed", Measure::Speed, Quantities::tr("Speed (m/s)"), Quantities::tr("Set Speed"),
         [](const Ball& ball, Law) { return length(ball.velocity); },
         [](Ball& ball, double speed) { ball.velocity = direction(ball.velocity) * speed + Vec2{}; }},
        {"angle", Measure::Angle, Quantities::tr("Angle (°)"), Quantities::tr("Set Angle"),
         [](const Ball& ball, Law) { return degreesOf(ball.velocity); },
         [](Ball& ball, double degrees) {
             ball.velocity = unitAtDegrees(degrees) * length(ball.velocity) + Vec2{};
         },
         true},
    };
    return all;
}

} // namespace carom
