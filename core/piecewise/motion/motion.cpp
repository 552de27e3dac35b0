#include "core/piecewise/motion/motion.h"

namespace carom::piecewise {

Motion::Motion(const Mechanism& mechanism, const Loads& loads)
    : velocities{mechanism.velocities}, paths(mechanism.points.size()), forces(loads.rows.size()),
      mechanism_(mechanism), loads_(loads),
      arms_(std::ranges::any_of(mechanism.bodies, &Mechanism::Body::tumbles) ? paths.size() : 0),
      places_(loads.rows.size(), noRow) {
    for (std::size_t point = 0; point < paths.size(); ++point) {
        paths[point][0] = mechanism.points[point].position;
        if (!arms_.empty()) {
            arms_[point][0] = mechanism.points[point].arm;
        }
    }
    turning_.reserve(loads.rows.size());
    for (std::uint32_t row = 0; row < loads.rows.size(); ++row) {
        if (loads.actions[row].turns) {
            places_[row] = static_cast<std::uint32_t>(turning_.size());
            turning_.push_back({row});
            turning_.back().separation.extend(0, mechanism.separationOf(loads.actions[row].line));
        }
    }
    extendGeometry(1);
}

void Motion::extend(PerFreedom velocity) {
    velocities.push_back(std::move(velocity));
    extendGeometry(degree() + 1);
}

void Motion::extendGeometry(int power) {
    for (std::size_t point = 1; point < paths.size(); ++point) {
        const std::uint32_t at = freedoms * mechanism_.points[point].body;
        paths[point][power] = Vec2{velocities[power - 1][at], velocities[power - 1][at + 1]} / power;
        if (!arms_.empty()) {
            Vec2 swing;
            for (int j = 0; j < power; ++j) {
                swing += velocities[j][at + 2] * arms_[point][power - 1 - j];
            }
            paths[point][power] += arms_[point][power] = perpendicular(swing) / power;
        }
    }
    for (Turning& turning : turning_) {
        const auto& [line, isAcross, turns, dissipates] = loads_.actions[turning.row];
        if (line.sign != 0) {
            turning.separation.extend(power, paths[line.a][power] - paths[line.b][power]);
        }
        const auto wayAt = [&, &line = line, isAcross = isAcross](int k) {
            const Vec2 normal = line.sign != 0 ? line.sign * turning.separation.direction[k]
                                : k == 0       ? line.normal
                                               : Vec2{};
            return isAcross ? perpendicular(normal) : normal;
        };
        const Vec2 way = wayAt(power);
        Slopes& slopes = turning.slopes[power] = {way.x, way.y, 0, -way.x, -way.y, 0};
        for (int j = 0; !arms_.empty() && j <= power; ++j) {
            slopes[2] += cross(arms_[line.a][power - j], wayAt(j));
            slopes[5] -= cross(arms_[line.b][power - j], wayAt(j));
        }
    }
}

Motion::Slopes Motion::slopesOf(std::uint32_t row, int power) const {
    return power == 0              ? loads_.rows[row].slope
           : places_[row] != noRow ? turning_[places_[row]].slopes[power]
                                   : Slopes{};
}

double Motion::speedOf(std::uint32_t row, int power, int lowest) const {
    const Row& own = loads_.rows[row];
    double sum = lowest == 0 && power <= degree() ? own.along(velocities[power]) : 0;
    for (int j = std::max({lowest, 1, power - degree()}); places_[row] != noRow && j <= power; ++j) {
        const Slopes& slopes = turning_[places_[row]].slopes[j];
        for (std::size_t k = 0; k < slopes.size(); ++k) {
            sum += slopes[k] * velocities[power - j][own.freedom[k]];
        }
    }
    return sum;
}

} // namespace carom::piecewise
