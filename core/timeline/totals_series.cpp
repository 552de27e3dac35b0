#include "core/timeline/totals_series.h"

#include "core/scene/time_scale.h"

#include "core/physics/totals.h"

#include <algorithm>
#include <utility>

namespace carom {
namespace {

constexpr std::size_t maxStretches = 1024;

void addMotion(std::array<double, 3>& values, double mass, Vec2 from, Vec2 to) {
    values[0] += kineticEnergy(mass, to) - kineticEnergy(mass, from);
    values[1] += mass * (to.x - from.x);
    values[2] += mass * (to.y - from.y);
}

} // namespace

void TotalsSeries::Stretch::absorb(const Stretch& later) {
    for (std::size_t k = 0; k < last.size(); ++k) {
        least[k] = std::min(least[k], later.least[k]);
        greatest[k] = std::max(greatest[k], later.greatest[k]);
    }
    last = later.last;
    for (std::size_t kind = 0; kind < marks.size(); ++kind) {
        if (marks[kind].index == 0) {
            marks[kind] = later.marks[kind];
        }
    }
}

TotalsSeries::TotalsSeries(const Scene& scene) : TotalsSeries(scene, {}) {
    movers_.reserve(scene.balls.size());
}

TotalsSeries::TotalsSeries(const Scene& scene, std::vector<BallIndex> balls)
    : balls_(std::move(balls)), stretchLength_(timeScaleOf(scene).frameStep / 1024) {
    for (const BallIndex ball : balls_) {
        addBall(scene.balls[ball], scene.massLaw);
    }
}

void TotalsSeries::addBall(const Ball& ball, const MassLaw& law) {
    movers_.push_back({massOf(ball, law), ball.velocity});
    addMotion(start_, movers_.back().mass, {}, ball.velocity);
    now_ = start_;
}

void TotalsSeries::append(const Collision& collision) {
    if (collision.index != seen_ + 1) {
        return;
    }
    ++seen_;
    const bool movedA = update(collision.a);
    const bool movedB = collision.isPair() && update(collision.b);
    if (!movedA && !movedB) {
        return;
    }
    if (collision.event != openEvent_) {
        closeEvent();
        openEvent_ = collision.event;
        open_ = {.time = collision.time};
    }
    open_.least = open_.greatest = open_.last = now_;
    CollisionMark& mark = open_.marks[collision.isPair() ? 1 : 0];
    if (mark.index == 0) {
        mark = {collision.time, collision.index, collision.isPair()};
    }
}

bool TotalsSeries::update(const CollisionSide& side) {
    std::size_t k = side.ball;
    if (!balls_.empty()) {
        k = std::ranges::lower_bound(balls_, side.ball) - balls_.begin();
        if (k == balls_.size() || balls_[k] != side.ball) {
            return false;
        }
    }
    addMotion(now_, movers_[k].mass, movers_[k].velocity, side.after);
    movers_[k].velocity = side.after;
    return true;
}

void TotalsSeries::closeEvent() {
    if (openEvent_ == 0) {
        return;
    }
    const auto add = [this](const Stretch& stretch) {
        if (!stretches_.empty() && stretch.time - stretches_.back().time <= stretchLength_) {
            stretches_.back().absorb(stretch);
        } else {
            stretches_.push_back(stretch);
        }
    };
    add(open_);
    if (stretches_.size() > maxStretches) {
        stretchLength_ = std::max(2 * stretchLength_, 2 * stretches_.back().time / maxStretches);
        for (const Stretch& stretch : std::exchange(stretches_, {})) {
            add(stretch);
        }
    }
}

std::vector<Vec2> TotalsSeries::curve(Quantity quantity, double until) const {
    const auto k = static_cast<std::size_t>(quantity) - static_cast<std::size_t>(Quantity::Energy);
    std::vector<Vec2> corners{{0, start_[k]}};
    const auto add = [&](const Stretch& stretch) {
        if (stretch.time > until) {
            return;
        }
        corners.push_back({stretch.time, corners.back().y});
        for (const double value : {stretch.least[k], stretch.greatest[k], stretch.last[k]}) {
            if (value != corners.back().y) {
                corners.push_back({stretch.time, value});
            }
        }
    };
    std::ranges::for_each(stretches_, add);
    if (openEvent_ != 0) {
        add(open_);
    }
    corners.push_back({until, corners.back().y});
    return corners;
}

std::vector<CollisionMark> TotalsSeries::marks() const {
    std::vector<CollisionMark> result;
    const auto add = [&result](const Stretch& stretch) {
        std::ranges::copy_if(stretch.marks, std::back_inserter(result),
                             [](const CollisionMark& mark) { return mark.index != 0; });
    };
    std::ranges::for_each(stretches_, add);
    add(open_);
    return result;
}

} // namespace carom
