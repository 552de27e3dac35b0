#include "core/piecewise/impacts/impacts.h"

#include "core/physics/contact_law.h"
#include "core/piecewise/impacts/reporting.h"
#include "core/piecewise/impacts/sticking.h"
#include "core/piecewise/tolerances.h"

#include <map>
#include <utility>

namespace carom::piecewise {
namespace {

/// Rows times waves: some tenths of a second. It lets Galperin's billiard run at a mass ratio of 1e10.
constexpr std::size_t mostWaveWork = 4'000'000;

/// The impacts of one instant among bodies that stay the same.
class Waves {
public:
    Waves(Mechanism& mechanism, const ImpactReach& reach)
        : mechanism_(mechanism), reach_(reach),
          gaps_(closedGaps(mechanism, std::max(reach.margin, reach.lookAhead * 2 * mechanism.scale.speed))),
          states_(gaps_.size()) {
        for (std::size_t k = 0; k < gaps_.size(); ++k) {
            states_[k].row = mechanism.rowOf(gaps_[k]);
            states_[k].row.bound = gaps_[k].type == Gap::Type::Rod ? Row::Bound::None : Row::Bound::Push;
            states_[k].row.isUnknown = true;
            states_[k].restSpeed = std::max(restSpeedOf(mechanism, gaps_[k]), reach.deadSpeed);
        }
    }

    /// False if balls have stuck, so that new waves must take over.
    bool run(double& fastest) {
        for (std::size_t waves = 0; measure(fastest); ++waves) {
            if (stickAll()) {
                return false;
            }
            if (top_ > 0 && (isWorn_ || isEndless(waves))) {
                lock();
                explode();
                return true;
            }
            fastest = std::max(fastest, top_);
            if (top_ > 0) {
                fire(widestWave());
            } else if (!explode()) {
                break;
            }
        }
        return true;
    }

private:
    struct State {
        Row row;
        double restSpeed = 0;
        double approach = 0;
        double wear = 0; ///< See tolerance::packingWear.
        int hits = 0;    ///< In this round of waves.
        bool isClosed = false;
        bool approaches = false;
    };

    bool measure(double fastest) {
        top_ = 0;
        const double rounding =
            std::max(tolerance::needlessBlow * fastest, tolerance::speedRounding * mechanism_.scale.speed);
        for (std::size_t k = 0; k < gaps_.size(); ++k) {
            State& state = states_[k];
            state.approach = -state.row.along(mechanism_.velocities);
            state.isClosed =
                reach_.lookAhead == 0 || gaps_[k].width <= reach_.margin + state.approach * reach_.lookAhead;
            const double least = isSticky(mechanism_, gaps_[k]) ? 0 : state.restSpeed;
            state.approaches = state.isClosed && gaps_[k].type != Gap::Type::Rod &&
                               state.approach > std::max(least, rounding);
            top_ = std::max(top_, state.approaches ? state.approach : 0);
        }
        mechanism_.books.work -= static_cast<std::int64_t>(gaps_.size() / 64);
        return !gaps_.empty();
    }

    /// Elastic waves with somewhere to go settle in the end, so they are left to it for as long as is
    /// bearable.
    bool isEndless(std::size_t waves) {
        if (waves == 0 || waves % (1000 + 20 * gaps_.size()) != 0) {
            return false;
        }
        std::vector<Vec2> fixedNormals; // Of the gaps that have fired in this round.
        for (std::size_t k = 0; k < gaps_.size(); ++k) {
            if (std::exchange(states_[k].hits, 0) > 100 && gaps_[k].b == 0) {
                fixedNormals.push_back(gaps_[k].normal);
            }
        }
        const bool isWedged = std::ranges::any_of(fixedNormals, [&](Vec2 one) {
            return std::ranges::any_of(fixedNormals, [one](Vec2 other) { return dot(one, other) < 0; });
        });
        return isWedged || reach_.lookAhead > 0 || !holdingRows().empty() ||
               waves * (gaps_.size() + 8) > mostWaveWork;
    }

    /// A tick's waves need not be solved to rounding.
    PerFreedom changeFrom(std::span<Row> rows) const {
        return (reach_.lookAhead > 0 ? mechanism_.solve(rows, 100, 1e-6 * top_) : mechanism_.solve(rows))
            .change;
    }

    bool stickAll() {
        // All are chosen before any is joined, so that their order makes no difference.
        std::vector<std::pair<BallIndex, BallIndex>> pairs;
        for (std::size_t k = 0; k < gaps_.size(); ++k) {
            if (states_[k].approaches && isSticky(mechanism_, gaps_[k])) {
                pairs.emplace_back(mechanism_.points[gaps_[k].a].ball, gaps_[k].other);
            }
        }
        for (const auto& [ball, other] : pairs) {
            stick(mechanism_, ball, other);
        }
        return !pairs.empty();
    }

    /// The fastest, and every approaching gap that pushes one of their bodies the same way.
    std::vector<std::size_t> widestWave() {
        std::vector<std::size_t> wave;
        const auto take = [&](auto isWanted) {
            for (std::size_t k = 0; k < gaps_.size(); ++k) {
                if (states_[k].approaches && isWanted(states_[k])) {
                    states_[k].approaches = false;
                    wave.push_back(k);
                }
            }
        };
        const PerFreedom& inverse = mechanism_.inverseMasses;
        take([this](const State& state) { return state.approach >= top_ * (1 - tolerance::sameSpeed); });
        for (std::size_t k = 0; k < wave.size(); ++k) { // NOLINT(modernize-loop-convert): the list grows.
            const Row& row = states_[wave[k]].row;
            const double least = tolerance::sameWay * couplingOf(row, row, inverse);
            take([&](const State& state) { return couplingOf(state.row, row, inverse) > least; });
        }
        return wave;
    }

    /// The rows of the rods, and of the strings that are taut.
    std::vector<Row> holdingRows(std::span<const std::size_t> except = {}) const {
        std::vector<Row> rows;
        for (std::size_t k = 0; k < gaps_.size(); ++k) {
            const State& state = states_[k];
            const double slow = state.restSpeed + tolerances::still * mechanism_.scale.speed;
            const bool isTaut = gaps_[k].type == Gap::Type::String && std::abs(state.approach) <= slow &&
                                gaps_[k].width <= reach_.margin + slow * reach_.lookAhead;
            if ((gaps_[k].type == Gap::Type::Rod || isTaut) && std::ranges::count(except, k) == 0) {
                rows.push_back(state.row);
            }
        }
        return rows;
    }

    /// The shares that would stop the wave, times the scale of Wave in physics/contact_law.h.
    void fire(const std::vector<std::size_t>& wave) {
        std::vector<Row> rows = holdingRows(wave);
        const std::size_t first = rows.size();
        std::vector<Collision> collisions;
        for (const std::size_t k : wave) {
            rows.push_back(states_[k].row);
            rows.back().excess = -states_[k].approach;
            collisions.push_back(beginCollision(mechanism_, gaps_[k]));
        }
        const PerFreedom change = changeFrom(rows);
        double wanted = 0;
        double work = 0;
        for (std::size_t k = 0; k < rows.size(); ++k) {
            wanted -=
                k >= first ? rows[k].amount * rows[k].excess * (1 + gaps_[wave[k - first]].restitution) : 0;
            work -= rows[k].amount * rows[k].along(mechanism_.velocities);
        }
        const double size = mechanism_.squaredSizeOf(change);
        const double factor = size > 0 ? std::clamp(wanted, 0.0, std::max(2 * work, 0.0)) / size : 0;
        mechanism_.kick(rows, change, factor);
        isWorn_ = !(factor > 0);

        for (std::size_t k = 0; k < wave.size(); ++k) {
            const Row& row = rows[first + k];
            const bool isNeeded =
                row.amount * couplingOf(row, row, mechanism_.inverseMasses) > tolerance::needlessBlow * top_;
            collisions[k].impulse = isNeeded ? factor * row.amount : 0;
            collisions[k].energyLost =
                collisions[k].impulse * -row.excess * (1 - collisions[k].restitution) / 2;
            State& state = states_[wave[k]];
            ++state.hits;
            state.wear += 1 - collisions[k].restitution + (gaps_[wave[k]].friction > 0 ? 0.02 : 0);
            mechanism_.strain += mechanism_.bodies.size() > tolerances::fewBodies
                                     ? tolerances::strainOfRattle * (1 - collisions[k].restitution)
                                     : 0;
            isWorn_ = isWorn_ || state.wear > tolerance::crushingWear;
        }
        rows.resize(first);
        rub(wave, std::move(rows), collisions);
        std::erase_if(collisions, [](const Collision& collision) { return collision.impulse == 0; });
        for (Collision& collision : collisions) {
            if (collisions.size() > 1) {
                collision.add(Note::Simultaneous);
            }
            finishCollision(collision, mechanism_);
        }
    }

    /// Friction takes what slip it can. Spheres on a table also slip up and down, and the table bears that
    /// impulse.
    void rub(const std::vector<std::size_t>& wave, std::vector<Row> rows,
             std::vector<Collision>& collisions) {
        const std::size_t first = rows.size();
        std::vector<std::size_t> owners;
        for (Row& row : rows) {
            row.amount = 0;
        }
        for (std::size_t k = 0; k < wave.size(); ++k) {
            const Gap& gap = gaps_[wave[k]];
            if (gap.friction * collisions[k].impulse == 0) {
                continue;
            }
            Row across = mechanism_.rowOf(gap, true);
            across.bound = mechanism_.model.rolling ? Row::Bound::Disk : Row::Bound::Box;
            across.limit = gap.friction * collisions[k].impulse;
            rows.push_back(across);
            if (mechanism_.model.rolling) {
                const Vec2 lever = perpendicular(gap.normal);
                const std::uint32_t a = across.freedom[0];
                const std::uint32_t b = across.freedom[3];
                rows.push_back({.freedom = {a + 3, a + 4, a, b + 3, b + 4, b},
                                .slope = {gap.rimA * lever.x, gap.rimA * lever.y, 0, gap.rimB * lever.x,
                                          gap.rimB * lever.y, 0},
                                .bound = Row::Bound::DiskRest});
            }
            owners.resize(rows.size() - first, k);
        }
        if (owners.empty()) {
            return;
        }
        for (Row& row : std::span(rows).subspan(first)) {
            row.isUnknown = true;
            row.excess = row.along(mechanism_.velocities);
        }
        mechanism_.kickWithoutGain(rows, changeFrom(rows));
        for (std::size_t k = 0; k < owners.size(); ++k) {
            const Row& row = rows[first + k];
            Collision& collision = collisions[owners[k]];
            const double slip = row.along(mechanism_.velocities);
            collision.energyLost -= row.amount * (row.excess + slip) / 2;
            collision.frictionImpulse += row.bound == Row::Bound::DiskRest ? 0 : row.amount;
            if (std::abs(slip) > tolerances::still * mechanism_.scale.speed) {
                collision.add(Note::Slid);
            }
        }
    }

    /// Ends waves that do not settle. Its one row stands for all of them.
    void lock() {
        const auto fastest = std::ranges::max_element(
            states_, {}, [](const State& state) { return state.approaches ? state.approach : 0; });
        const Gap& gap = gaps_[static_cast<std::size_t>(fastest - states_.begin())];
        Collision collision = beginCollision(mechanism_, gap);
        collision.energyLost = lockGaps(mechanism_, gaps_, reach_.lookAhead > 0 ? reach_.lookAhead : never);
        collision.impulse = (fastest->approach + fastest->row.along(mechanism_.velocities)) /
                            couplingOf(fastest->row, fastest->row, mechanism_.inverseMasses);
        collision.restitution = 0;
        collision.add(Note::Lock);
        mechanism_.books.lostToElasticLocks += isWorn_ ? 0 : collision.energyLost;
        finishCollision(collision, mechanism_);
    }

    /// Impulses on some gaps, with what the rods and strings add to them.
    struct Burst {
        std::vector<Row> rows; ///< Those of the gaps come last.
        PerFreedom change;
        double factor = 0; ///< On all of it, to add the energy that was asked for.
    };

    Burst burstOf(const std::map<std::size_t, double>& impulses, double energy) const {
        Burst burst{holdingRows(), PerFreedom(mechanism_.velocities.size())};
        double alone = 0;
        for (const auto& [k, impulse] : impulses) {
            addResponse({}, states_[k].row, impulse, mechanism_.inverseMasses, burst.change);
            alone += impulse * impulse * couplingOf(states_[k].row, states_[k].row, mechanism_.inverseMasses);
        }
        for (Row& row : burst.rows) {
            row.excess = row.along(burst.change);
        }
        std::ranges::transform(burst.change, mechanism_.solve(burst.rows).change, burst.change.begin(),
                               std::plus());
        double parting = 0;
        for (const auto& [k, impulse] : impulses) {
            burst.rows.push_back(states_[k].row);
            burst.rows.back().amount = impulse;
        }
        for (const Row& row : burst.rows) {
            parting += row.amount * row.along(mechanism_.velocities);
        }
        const double response = mechanism_.squaredSizeOf(burst.change);
        burst.factor =
            response > tolerance::cancelledPush * alone ? impulseThatAdds(energy, parting, response) : 0;
        return burst;
    }

    /// Each ball's energy is sized as if it were alone, and then all by one factor, so that order makes no
    /// difference.
    bool explode() {
        std::map<BallIndex, std::map<std::size_t, double>> charges;
        for (std::size_t k = 0; k < gaps_.size(); ++k) {
            const bool touches = gaps_[k].isBetweenBalls() && (states_[k].isClosed || states_[k].wear > 0);
            for (const BallIndex ball : {mechanism_.points[gaps_[k].a].ball, gaps_[k].other}) {
                if (touches && mechanism_.movers[ball].storedEnergy > 0) {
                    charges[ball][k] = 1;
                }
            }
        }
        std::map<std::size_t, double> all;
        double total = 0;
        for (const auto& [ball, impulses] : charges) {
            const double energy = std::exchange(mechanism_.movers[ball].storedEnergy, 0);
            const double factor = burstOf(impulses, energy).factor;
            total += factor > 0 ? energy : 0;
            for (const auto& [k, one] : impulses) {
                all[k] += factor;
            }
        }
        if (total == 0) {
            return !charges.empty();
        }
        const Burst burst = burstOf(all, total);
        std::vector<Collision> collisions;
        collisions.reserve(all.size());
        for (const auto& [k, impulse] : all) {
            collisions.push_back(beginCollision(mechanism_, gaps_[k]));
        }
        const PerFreedom before = mechanism_.velocities;
        mechanism_.kick(burst.rows, burst.change, burst.factor);
        const Row* row = &burst.rows[burst.rows.size() - all.size()];
        for (Collision& collision : collisions) {
            collision.impulse = burst.factor * row->amount;
            collision.energyLost =
                -collision.impulse * (row->along(before) + row->along(mechanism_.velocities)) / 2;
            collision.add(Note::Explosion);
            finishCollision(collision, mechanism_);
            ++row;
        }
        return true;
    }

    Mechanism& mechanism_;
    ImpactReach reach_;
    std::vector<Gap> gaps_;
    std::vector<State> states_;
    double top_ = 0; ///< The fastest approach that bounces.
    bool isWorn_ = false;
};

} // namespace

std::vector<Gap> closedGaps(const Mechanism& mechanism, double margin) {
    const std::vector<Gap> near = gapsNear(mechanism, margin).gaps;
    std::vector<Gap> gaps;
    std::ranges::copy_if(near, std::back_inserter(gaps),
                         [&near](const Gap& gap) { return !isShielded(gap, near); });
    return gaps;
}

// The pressing acceleration a includes the curve of the path, and the rest speed is sqrt(2 a hop).
double restSpeedOf(const Mechanism& mechanism, const Gap& gap) {
    const auto accelerationOf = [&](std::uint32_t point) {
        return point == 0 ? Vec2{} : mechanism.movers[mechanism.points[point].ball].acceleration;
    };
    const double across = cross(gap.normal, mechanism.velocityOf(gap.a) - mechanism.velocityOf(gap.b));
    const double pressing = dot(gap.normal, accelerationOf(gap.b) - accelerationOf(gap.a)) +
                            (gap.sign < 0 ? across * across / gap.reach : 0);
    return std::max(std::sqrt(2 * std::max(pressing, 0.0) * tolerances::hop * mechanism.scale.length),
                    tolerances::still * mechanism.scale.speed / 10);
}

double resolveImpacts(Mechanism& mechanism, const ImpactReach& reach) {
    double fastest = 0;
    while (!mechanism.balls.empty() && !Waves(mechanism, reach).run(fastest)) {
    }
    return fastest;
}

double lockGaps(Mechanism& mechanism, std::span<const Gap> gaps, double wait, int mostSweeps, double near) {
    std::vector<Row> rows;
    double worst = 0;
    for (const Gap& gap : gaps) {
        Row row = mechanism.rowOf(gap);
        const bool isRod = gap.type == Gap::Type::Rod;
        row.isUnknown = true;
        row.bound = isRod ? Row::Bound::None : Row::Bound::Push;
        row.excess = row.along(mechanism.velocities) + (isRod ? 0 : std::max(gap.width, 0.0) / wait);
        worst = std::max(worst, isRod ? std::abs(row.excess) : -row.excess);
        rows.push_back(row);
        if (gap.friction > 0) {
            Row across = mechanism.rowOf(gap, true);
            across.isUnknown = true;
            across.bound = Row::Bound::Cone;
            across.parent = static_cast<std::uint32_t>(rows.size() - 1);
            across.limit = gap.friction;
            across.excess = across.along(mechanism.velocities);
            rows.push_back(across);
        }
    }
    return worst > std::max(near, tolerances::still * mechanism.scale.speed / 10)
               ? mechanism.kickWithoutGain(rows, mechanism.solve(rows, mostSweeps, near).change)
               : 0;
}

} // namespace carom::piecewise
