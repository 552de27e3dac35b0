#include "ui/panels/graph/graph_curves.h"

#include "ui/text/number_format.h"
#include "ui/text/wording.h"

#include <functional>

namespace carom {
namespace {

struct Graph {
    Q_DECLARE_TR_FUNCTIONS(Graph)
};

using SeriesPoint = const BallSeries::Point&;

constexpr auto allGraphQuantities = std::to_array<GraphQuantity>({
    {"vx", translatable("Catalog", "Velocity x (m/s)"),
     [](SeriesPoint at, const Ball&, double) { return at.velocity.x; }},
    {"vy", translatable("Catalog", "Velocity y (m/s)"),
     [](SeriesPoint at, const Ball&, double) { return at.velocity.y; }},
    {"speed", translatable("Catalog", "Speed (m/s)"),
     [](SeriesPoint at, const Ball&, double) { return length(at.velocity); }},
    {"direction", translatable("Catalog", "Direction (°)"),
     [](SeriesPoint at, const Ball&, double) { return degreesOf(at.velocity); }},
    {"x", translatable("Catalog", "Position x (m)"),
     [](SeriesPoint at, const Ball&, double) { return at.position.x; }},
    {"y", translatable("Catalog", "Position y (m)"),
     [](SeriesPoint at, const Ball&, double) { return at.position.y; }},
    {"px", translatable("Catalog", "Momentum x (kg·m/s)"),
     [](SeriesPoint at, const Ball&, double mass) { return mass * at.velocity.x; }},
    {"py", translatable("Catalog", "Momentum y (kg·m/s)"),
     [](SeriesPoint at, const Ball&, double mass) { return mass * at.velocity.y; }},
    {"kinetic", translatable("Catalog", "Kinetic energy (J)"),
     [](SeriesPoint at, const Ball& ball, double mass) {
         return kineticEnergy(mass, at.velocity) +
                momentOfInertia(ball, mass) * (at.spin * at.spin + squaredLength(at.roll)) / 2;
     }},
    {"spin", translatable("Catalog", "Spin (rad/s)"),
     [](SeriesPoint at, const Ball&, double) { return at.spin; }},
    {"tension", translatable("Catalog", "Net tension (N)"),
     [](SeriesPoint at, const Ball&, double) { return at.forces.tension; }, true},
    {"spring", translatable("Catalog", "Net spring force (N)"),
     [](SeriesPoint at, const Ball&, double) { return at.forces.spring; }, true},
    {"normal", translatable("Catalog", "Net normal force (N)"),
     [](SeriesPoint at, const Ball&, double) { return at.forces.normal; }, true},
    {"friction", translatable("Catalog", "Net friction (N)"),
     [](SeriesPoint at, const Ball&, double) { return at.forces.friction; }, true},
    {"energy", translatable("Catalog", "Total energy (J)")},
    {"momentum", translatable("Catalog", "Total momentum (kg·m/s)")},
    {"angular", translatable("Catalog", "Angular mom. (kg·m²/s)")},
});

/// Leaves out the points within a straight stretch, which makes most curves a few corners.
void extend(std::vector<Vec2>& points, Vec2 point) {
    if (const std::size_t count = points.size(); count >= 2) {
        const Vec2 last = points[count - 1] - points[count - 2];
        const Vec2 next = point - points[count - 1];
        if (last.x > 0 && next.x > 0 && std::abs(cross(last, next)) <= 1e-9 * std::abs(last.x * next.y)) {
            points.pop_back();
        }
    }
    points.push_back(point);
}

/// `value` takes a `Totals`.
std::vector<Vec2> curveOf(const SampledTotals& series, const auto& value) {
    std::vector<Vec2> points;
    for (const SampledTotals::Sample& sample : series.samples()) {
        points.push_back({sample.time, std::invoke(value, sample.totals)});
    }
    return points;
}

/// The energy or a part of the momentum, from the samples if the run takes any, and else from its collisions.
std::vector<Vec2> curveOf(const Timeline& timeline, Quantity quantity, bool ofSelection) {
    const SampledTotals* samples = ofSelection ? timeline.trackedSamples() : timeline.samples();
    if (samples == nullptr) {
        return (ofSelection ? *timeline.trackedTotals() : timeline.totals())
            .curve(quantity, timeline.frontier());
    }
    return curveOf(*samples, [quantity](const Totals& totals) {
        if (quantity == Quantity::Energy) {
            return totals.mechanicalEnergy();
        }
        return quantity == Quantity::MomentumX ? totals.momentum.x : totals.momentum.y;
    });
}

/// The parts would bury the difference between two rules, so it is one or the other.
void addEnergyParts(std::vector<Curve>& curves, const Workspace& workspace, const Theme& theme) {
    const SampledTotals* all = workspace.playback().timeline()->samples();
    const EnergyKinds& kinds = workspace.readings().energyKinds();
    if (const Run& compared = workspace.playback().compared(); compared.timeline) {
        curves.front().name = Wording::ruleTitle(workspace.playback().run().name);
        curves.push_back({Wording::ruleTitle(compared.name),
                          curveOf(*compared.timeline, Quantity::Energy, false), theme.guide});
    } else if (all != nullptr && (kinds.potential || kinds.rotational || kinds.spring)) {
        const auto moving = [](const Totals& t) { return t.kineticEnergy - t.rotationalEnergy; };
        curves.push_back({kinds.rotational ? Graph::tr("moving") : Graph::tr("kinetic"),
                          curveOf(*all, moving), inkOf(PartColor::Moving)});
        if (kinds.rotational) {
            curves.push_back(
                {Graph::tr("turning"), curveOf(*all, &Totals::rotationalEnergy), inkOf(PartColor::Turning)});
        }
        if (kinds.potential) {
            curves.push_back({Graph::tr("potential"), curveOf(*all, &Totals::potentialEnergy),
                              inkOf(PartColor::Potential)});
        }
        if (kinds.spring) {
            curves.push_back(
                {Graph::tr("in springs"), curveOf(*all, &Totals::springEnergy), inkOf(PartColor::Spring)});
        }
    }
}

} // namespace

std::span<const GraphQuantity> graphQuantities() {
    return allGraphQuantities;
}

std::vector<Curve> ballCurves(const GraphQuantity& quantity, const BallSeries& series,
                              const Workspace& workspace, const Theme& theme) {
    const Scene& scene = workspace.scene();
    const Audit* audit = workspace.playback().run().audit.get();
    const bool mayLack = audit != nullptr && scene.balls.size() <= 100; // Asking costs a pass over the balls.
    std::vector<Curve> curves;
    for (std::size_t place = 0; place < series.balls().size(); ++place) {
        const BallIndex index = series.balls()[place];
        const Ball& ball = scene.balls[index];
        const double mass = massOf(ball, scene.massLaw);
        // The first is wider, so that it still shows when two move as one.
        Curve curve{.name = Wording::subject(scene, index),
                    .color = theme.inkFrom(toQColor(ball.color)),
                    .lineWidth = place == 0 && series.balls().size() > 1 ? 3.5 : 2};
        for (const BallSeries::Point& point : series.pointsOf(place)) {
            if (!mayLack || std::ranges::binary_search(audit->replay->recording.ballsAt(point.time), index)) {
                extend(curve.points, {point.time, quantity.ofBall(point, ball, mass)});
            }
        }
        curves.push_back(std::move(curve));
    }
    return curves;
}

std::vector<Curve> totalCurves(const GraphQuantity& quantity, const Workspace& workspace,
                               const Theme& theme) {
    const Timeline* timeline = workspace.playback().timeline();
    if (timeline == nullptr) {
        return {};
    }
    const std::string_view key = quantity.key;
    std::vector<Curve> curves;
    const auto add = [&](bool ofSelection) {
        const QString name = ofSelection ? Graph::tr("selected") : Graph::tr("total");
        const Qt::PenStyle style = ofSelection ? Qt::DotLine : Qt::SolidLine;
        if (key == "energy") {
            curves.push_back({name, curveOf(*timeline, Quantity::Energy, ofSelection), theme.accent, style});
        } else if (key == "momentum") {
            curves.push_back({name + " x", curveOf(*timeline, Quantity::MomentumX, ofSelection),
                              inkOf(PartColor::Moving), style});
            curves.push_back({name + " y", curveOf(*timeline, Quantity::MomentumY, ofSelection),
                              inkOf(PartColor::Potential), style});
        } else if (const SampledTotals* samples =
                       ofSelection ? timeline->trackedSamples() : timeline->samples()) {
            curves.push_back({name, curveOf(*samples, &Totals::angularMomentum), theme.accent, style});
        }
    };
    add(false);
    if (key == "energy") {
        addEnergyParts(curves, workspace, theme);
    }
    if (timeline->trackedSamples() != nullptr || timeline->trackedTotals() != nullptr) {
        add(true);
    }
    for (Curve& curve : curves) {
        for (Vec2& point : curve.points) {
            point.y = workspace.playback().run().lacksBallsAt(point.x) ? std::nan("") : point.y;
        }
    }
    return curves;
}

void cutCurvesAt(double time, std::vector<Curve>& curves) {
    for (Curve& curve : curves) {
        std::vector<Vec2>& points = curve.points;
        const auto beyond = std::ranges::find_if(points, [time](Vec2 point) { return point.x > time; });
        if (beyond != points.begin() && beyond != points.end() && (beyond - 1)->x < time) {
            const Vec2 last = *(beyond - 1);
            *beyond = last + (*beyond - last) * ((time - last.x) / (beyond->x - last.x));
            points.erase(beyond + 1, points.end());
        } else {
            points.erase(beyond, points.end());
        }
    }
}

} // namespace carom
