#include "core/event_driven/search/horizon_search.h"

#include "core/event_driven/search/prediction.h"

#include <algorithm>

namespace carom::exact {
namespace {

constexpr std::uint32_t leafSize = 6;
constexpr std::array<double Vec2::*, 2> components{&Vec2::x, &Vec2::y};

} // namespace

HorizonSearch::HorizonSearch(const World& world, double start)
    : world_(world), start_(start), pairs_{{0, 0}} {
    std::vector<AreaTree::Item> still;
    for (BallIndex ball = 0; ball < world.bodies.size(); ++ball) {
        const Body& body = world.bodies[ball];
        consider(fixedContact(world, ball, best_.time));
        if (body.isStill()) {
            still.push_back({Bounds{body.position, body.position}.widened(body.radius), ball});
        } else {
            balls_.push_back(ball);
        }
    }
    const AreaTree tree(std::move(still));
    for (const BallIndex ball : balls_) {
        const Body& body = world.bodies[ball];
        const double limit = best_.time * (1 + 1e-12) - body.time;
        tree.forEachAlong(world.flightOf(body), body.radius, limit, [&](BallIndex other) {
            consider({pairContactTime(world, body, world.bodies[other]), ball, other});
        });
    }
    addGroup(0, static_cast<std::uint32_t>(balls_.size()));
}

bool HorizonSearch::run(Work& work) {
    for (std::size_t step = 1; !pairs_.empty(); ++step) {
        if (step % 8 == 0 && --work <= 0) {
            return false;
        }
        auto [first, second] = pairs_.back();
        pairs_.pop_back();
        if (!canMeet(groups_[first], groups_[second])) {
            continue;
        }
        if (groups_[first].size() < groups_[second].size()) {
            std::swap(first, second);
        }
        if (groups_[first].size() <= leafSize) {
            compareBalls(groups_[first], groups_[second]);
        } else if (const std::uint32_t half = halvesOf(first, work); first == second) {
            pairs_.insert(pairs_.end(), {{half, half + 1}, {half, half}, {half + 1, half + 1}});
        } else {
            pairs_.insert(pairs_.end(), {{half, second}, {half + 1, second}});
        }
    }
    return true;
}

void HorizonSearch::addGroup(std::uint32_t begin, std::uint32_t end) {
    Group group{begin, end};
    for (std::uint32_t k = begin; k < end; ++k) {
        const Body& body = world_.bodies[balls_[k]];
        const Vec2 position = world_.positionAt(body, start_);
        const Vec2 velocity = world_.velocityAt(body, start_);
        const double reach = 1.001 * body.radius + 1e-14 * roughSpeed(position); // With room for rounding.
        for (std::size_t axis = 0; axis < 2; ++axis) {
            Sweep& sweep = group.axes[axis];
            sweep = {std::min(sweep.low, position.*components[axis] - reach),
                     std::max(sweep.high, position.*components[axis] + reach),
                     std::min(sweep.slowest, velocity.*components[axis]),
                     std::max(sweep.fastest, velocity.*components[axis])};
        }
    }
    groups_.push_back(group);
}

std::uint32_t HorizonSearch::halvesOf(std::uint32_t index, Work& work) {
    if (const Group group = groups_[index]; group.halves == 0) {
        const auto [across, up] = group.axes;
        const auto component = components[up.high - up.low > across.high - across.low ? 1 : 0];
        const std::uint32_t middle = group.begin + group.size() / 2;
        std::ranges::nth_element(
            balls_.begin() + group.begin, balls_.begin() + middle, balls_.begin() + group.end, {},
            [&](BallIndex ball) { return world_.positionAt(world_.bodies[ball], start_).*component; });
        groups_[index].halves = static_cast<std::uint32_t>(groups_.size());
        addGroup(group.begin, middle);
        addGroup(middle, group.end);
        work -= group.size() / 16;
    }
    return groups_[index].halves;
}

bool HorizonSearch::canMeet(const Group& first, const Group& second) const {
    double from = 0;
    double to = best_.time * (1 + 1e-12) - start_;
    // Narrows the times to those at which the low edge of one is not above the high edge of the other.
    const auto narrow = [&](const Sweep& lower, const Sweep& upper) {
        const double gap = lower.low - upper.high;
        const double closing = upper.fastest - lower.slowest;
        if (closing > 0) {
            from = std::max(from, gap / closing);
        } else if (gap > 0) {
            to = -1;
        } else if (closing < 0) {
            to = std::min(to, gap / closing);
        }
    };
    for (std::size_t axis = 0; axis < 2; ++axis) {
        narrow(first.axes[axis], second.axes[axis]);
        narrow(second.axes[axis], first.axes[axis]);
    }
    return from <= to * (1 + 1e-12);
}

void HorizonSearch::compareBalls(const Group& first, const Group& second) {
    for (std::uint32_t i = first.begin; i < first.end; ++i) {
        for (std::uint32_t j = &first == &second ? i + 1 : second.begin; j < second.end; ++j) {
            const BallIndex a = balls_[i];
            const BallIndex b = balls_[j];
            consider({pairContactTime(world_, world_.bodies[a], world_.bodies[b]), a, b});
        }
    }
}

void HorizonSearch::consider(const Contact& contact) {
    if (contact.time < never && comesBefore(contact, best_)) {
        best_ = contact;
    }
}

} // namespace carom::exact
