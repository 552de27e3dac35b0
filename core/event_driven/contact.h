#pragma once

#include "core/physics/boundaries.h"

namespace carom::exact {

/// What a ball meets: another ball's index, or one of the codes below, which sort after every ball.
using Partner = std::uint32_t;

inline constexpr Partner nobody = 0x7fff'fff0;
inline constexpr Partner theTick = 0xffff'fff0; ///< Of lasting contact. One ball holds that pending event.

constexpr bool isBall(Partner partner) {
    return partner < nobody;
}
constexpr Partner asPartner(Wall wall) {
    return nobody + static_cast<Partner>(wall);
}
constexpr Partner asPartner(Boundary boundary) {
    return asPartner(boundary.wall) + 2 * boundary.barrier + (boundary.isFarEnd ? 1 : 0);
}
constexpr Boundary asBoundary(Partner partner) {
    const Partner wall = std::clamp(partner, nobody, asPartner(Wall::Barrier));
    const Partner beyond = std::max(partner, wall) - wall;
    return {static_cast<Wall>(wall - nobody), beyond / 2, beyond % 2 == 1};
}

/// `condition ? yes : no` with no branch, for conditions that are as good as random.
constexpr std::uint32_t choose(bool condition, std::uint32_t yes, std::uint32_t no) {
    return no ^ ((yes ^ no) & (0U - std::uint32_t{condition}));
}

/// The instant at which a ball meets a partner.
struct Contact {
    double time = never;
    BallIndex ball = 0;
    Partner partner = nobody;

    /// The same contact with the lower index as `ball`.
    Contact ordered() const { return {time, std::min(ball, partner), std::max(ball, partner)}; }

    /// The partner if that is a ball, else `ball` again.
    BallIndex second() const { return choose(isBall(partner), partner, ball); }
};

/// The order of events. Indices settle ties, so that every way of searching gives the same history.
inline bool comesBefore(const Contact& first, const Contact& second) {
    if (first.time != second.time) [[likely]] {
        return first.time < second.time;
    }
    const Contact a = first.ordered();
    const Contact b = second.ordered();
    return a.ball != b.ball ? a.ball < b.ball : a.partner < b.partner;
}

} // namespace carom::exact
