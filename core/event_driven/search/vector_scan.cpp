#include "core/event_driven/search/neighbour_scan.h"
#include "core/event_driven/search/prediction.h"

#include <bit>
#include <cstring>

#ifdef __x86_64__

// Highway's headers alone, aimed at plain AVX2. Only the code between its two namespace macros uses those
// instructions, and it runs only where fastestScanner finds them.
#define HWY_BASELINE_TARGETS (HWY_AVX2 | HWY_SCALAR)
#define HWY_COMPILE_ONLY_STATIC
#define HWY_DISABLE_BMI2_FMA
#define HWY_DISABLE_F16C
#define HWY_DISABLE_PCLMUL_AES
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace carom::exact {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Lanes = hn::Vec256<double>;
using Counts = hn::Vec256<std::int64_t>;
constexpr hn::Full256<double> four;
constexpr hn::Full128<double> two;
constexpr hn::Full256<std::int64_t> counts;

HWY_INLINE std::uint32_t bitsOf(hn::Mask256<double> mask) {
    std::array<std::uint8_t, 8> bits{};
    StoreMaskBits(four, mask, bits.data());
    return bits[0];
}

struct LanePair {
    Lanes first;
    Lanes second;
};

/// Two adjacent members of four bodies, a body to a lane.
HWY_INLINE LanePair loadPair(const std::array<const Body*, 4>& bodies, std::size_t offset) {
    const auto at = [offset](const Body* body) {
        return reinterpret_cast<const double*>(reinterpret_cast<const char*>(body) + offset);
    };
    const Lanes even = Combine(four, Load(two, at(bodies[2])), Load(two, at(bodies[0])));
    const Lanes odd = Combine(four, Load(two, at(bodies[3])), Load(two, at(bodies[1])));
    return {InterleaveLower(four, even, odd), InterleaveUpper(four, even, odd)};
}

/// A body's stamp and flags, as the word that they share.
HWY_INLINE std::int64_t stateOf(const Body& body) {
    std::int64_t state = 0;
    std::memcpy(&state, reinterpret_cast<const char*>(&body) + offsetof(Body, stamp), sizeof(state));
    return state;
}

/// Flight::after.
template <bool Falls>
HWY_INLINE void fly(LanePair& position, LanePair& velocity, Vec2 gravity, Lanes time) {
    if constexpr (Falls) {
        const Lanes half = time * Set(four, 0.5);
        position.first += (velocity.first + Set(four, gravity.x) * half) * time;
        position.second += (velocity.second + Set(four, gravity.y) * half) * time;
        velocity.first += Set(four, gravity.x) * time;
        velocity.second += Set(four, gravity.y) * time;
    } else {
        position.first += velocity.first * time;
        position.second += velocity.second * time;
    }
}

/// Does scanPortably's arithmetic in the same order, four candidates at a time. What is rare is only
/// noticed, and left to scanPortably: a tie, a touch, or under gravity a ball that is still, charged or
/// leaning, or behind a barrier.
template <bool AfterEvent, bool Falls>
HWY_INLINE bool tryScan(const World& world, ScanJob& job, const BallIndex* candidates) {
    const Body* const bodies = world.bodies.data();
    const Body& body = bodies[job.ball];
    const Lanes zero = Zero(four);
    const Lanes ownTime = Set(four, body.time);

    Lanes bestTime = Set(four, never);
    Counts bestPlace = Zero(counts);
    Counts place = Set(counts, job.begin);
    Counts touching = Zero(counts);
    Lanes ties = zero;
    Counts states = Set(counts, stateOf(body));
    const BallIndex* const end = candidates + job.end;
    for (const BallIndex* next = candidates + job.begin; next < end; next += scanWidth) {
        const std::array others{bodies + next[0], bodies + next[1], bodies + next[2], bodies + next[3]};
        LanePair position = loadPair(others, offsetof(Body, position));
        LanePair velocity = loadPair(others, offsetof(Body, velocity));
        const auto [time, radius] = loadPair(others, offsetof(Body, time));

        const Lanes start = AfterEvent ? ownTime : Max(ownTime, time);
        LanePair ownPosition{Set(four, body.position.x), Set(four, body.position.y)};
        LanePair ownVelocity{Set(four, body.velocity.x), Set(four, body.velocity.y)};
        if constexpr (!AfterEvent) {
            fly<Falls>(ownPosition, ownVelocity, world.gravity, start - ownTime);
        }
        fly<Falls>(position, velocity, world.gravity, start - time);
        const Lanes dx = position.first - ownPosition.first;
        const Lanes dy = position.second - ownPosition.second;
        const Lanes wx =
            ownVelocity.first - velocity.first; // The opposite sign, which saves negating `closing`.
        const Lanes wy = ownVelocity.second - velocity.second;
        const Lanes reach = Set(four, body.radius) + radius;
        const Lanes reachSquared = reach * reach;
        const Lanes distanceSquared = dx * dx + dy * dy;
        const Lanes speedSquared = wx * wx + wy * wy;
        const Lanes closing = dx * wx + dy * wy;
        const Lanes miss = dx * wy - dy * wx;

        // A candidate that is missed, or that does not approach, gets NaN, which wins no comparison.
        const Lanes root = Sqrt(speedSquared * reachSquared - miss * miss);
        Lanes speed =
            Max(Abs(ownVelocity.first) + Abs(ownVelocity.second), Abs(velocity.first) + Abs(velocity.second));
        Lanes ignored = zero;
        if constexpr (Falls) {
            const Counts state = BitCast(counts, loadPair(others, offsetof(Body, inverseMass)).second);
            states = Or(states, state);
            const Lanes rate = BitCast(four, And(state, Set(counts, stateOf({.deadRateBits = 0xffff}))));
            const Lanes dead = Max(rate, Set(four, body.deadRate())) * Min(radius, Set(four, body.radius));
            ignored = VecFromMask(four, Min(closing, root) < dead * reach);
            speed = Max(speed, Set(four, world.fallSpeed));
        }
        ignored = Or(ignored, VecFromMask(four, closing <= Set(four, speedRounding) * speed * reach));
        const Lanes when = start + Or(Max(distanceSquared - reachSquared, zero), ignored) / (closing + root);

        const auto sooner = when < bestTime;
        ties = Or(ties, VecFromMask(four, when == bestTime));
        bestTime = Min(when, bestTime); // On x86 this is the second operand if either is NaN.
        bestPlace = IfThenElse(RebindMask(counts, sooner), place, bestPlace);
        place += Set(counts, scanWidth);
        if constexpr (AfterEvent) {
            const auto near = distanceSquared <= Set(four, touchingSquared) * reachSquared;
            touching -= VecFromMask(counts, RebindMask(counts, near));
        }
    }

    const Lanes first = MinOfLanes(four, bestTime);
    // The last lane stands in when none has a contact.
    const std::uint32_t winners = bitsOf(And(bestTime == first, bestTime < Set(four, never)));
    const int lane = std::countr_zero(winners | 8U);
    alignas(32) std::array<std::int64_t, 4> places;
    Store(bestPlace, counts, places.data());
    job.time = GetLane(first);
    job.partner = candidates[places[lane] + lane];

    const bool touches =
        AfterEvent && GetLane(SumOfLanes(counts, touching)) != job.selves + (isBall(job.except) ? 1 : 0);
    const Counts rare =
        Set(counts, stateOf({.isPinned = true, .isAsleep = true, .isCharged = true, .isLeaning = true}));
    if (Falls &&
        (!AllTrue(counts, And(states, rare) == Zero(counts)) ||
         (world.boundaries.hasBarriers() && areScreened(world, body, bodies[job.partner], job.time)))) {
        return false;
    }
    return (bitsOf(MaskFromVec(ties)) | (winners & (winners - 1))) == 0 && !touches;
}

template <bool AfterEvent, bool Falls>
bool scanEach(const World& world, std::span<ScanJob> jobs, const BallIndex* candidates) {
    bool touches = false;
    for (ScanJob& job : jobs) {
        if (!tryScan<AfterEvent, Falls>(world, job, candidates)) [[unlikely]] {
            touches = scanPortably(world, job, candidates) || touches;
        }
    }
    return touches;
}

template <bool Falls>
void scan(const World& world, std::span<ScanJob> jobs, const BallIndex* candidates) {
    scanEach<false, Falls>(world, jobs, candidates);
}

} // namespace
} // namespace carom::exact
HWY_AFTER_NAMESPACE();

#endif

namespace carom::exact {

Scanner fastestScanner([[maybe_unused]] const World& world) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && !(world.falls() && world.sticking)) {
        return world.falls() ? Scanner{scan<true>, scanEach<true, true>}
                             : Scanner{scan<false>, scanEach<true, false>};
    }
#endif
    return portableScanner();
}

} // namespace carom::exact
