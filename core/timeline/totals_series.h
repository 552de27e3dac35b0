#pragma once

#include "core/physics/collision.h"
#include "core/scene/quantity.h"

#include <span>

namespace carom {

/// Where a collision lies on the time bar.
struct CollisionMark {
    double time = 0;
    std::uint64_t index = 0;
    bool isPair = true;
};

/// Energy and momentum of some balls against time, in fixed memory. Totals change only at collisions, so
/// it is built from those alone. Each stretch of time keeps its least and greatest value.
class TotalsSeries {
public:
    /// Of all balls, which must be handed to `addBall` in order before any collision.
    explicit TotalsSeries(const Scene& scene);

    /// Of these balls, which are sorted.
    TotalsSeries(const Scene& scene, std::vector<BallIndex> balls);

    void addBall(const Ball& ball, const MassLaw& law);

    /// Takes the run's collisions in order, and ignores any that is not the next.
    void append(const Collision& collision);
    std::uint64_t collisionsSeen() const { return seen_; }
    const std::vector<BallIndex>& balls() const { return balls_; }

    /// The corners of the curve, as (time, value), from time 0 to `until`. For Energy and what follows it.
    std::vector<Vec2> curve(Quantity quantity, double until) const;

    /// The first pair collision and the first wall hit of each stretch.
    std::vector<CollisionMark> marks() const;

private:
    using Values = std::array<double, 3>;

    struct Stretch {
        double time = 0; ///< Of its first collision.
        Values least{};
        Values greatest{};
        Values last{};
        std::array<CollisionMark, 2> marks{}; ///< Wall, pair; index 0 where there is none.

        void absorb(const Stretch& later);
    };

    struct Mover {
        double mass = 0;
        Vec2 velocity;
    };

    bool update(const CollisionSide& side);
    void closeEvent();

    std::vector<BallIndex> balls_; ///< Empty for all.
    std::vector<Mover> movers_;
    Values start_{};
    Values now_{};
    std::vector<Stretch> stretches_;
    /// The values inside an event mean nothing, so an event joins a stretch only once the next begins.
    Stretch open_;
    std::uint64_t openEvent_ = 0;
    double stretchLength_;
    std::uint64_t seen_ = 0;
};

} // namespace carom
