#include "core/piecewise/piecewise_simulator.h"

#include "core/physics/arc.h"
#include "core/piecewise/impacts/pushes.h"
#include "core/piecewise/planner.h"
#include "core/piecewise/tolerances.h"
#include "core/scene/limits.h"

#include <cassert>
#include <numbers>
#include <utility>

namespace carom {
namespace piecewise {
namespace {

constexpr double rootRounding = 1e-15; ///< An event this little after the target's time is at it.
constexpr std::ptrdiff_t mostFreeBallsAmongArcs = 12;
constexpr std::size_t mostBallsAmongArcs = 500;

/// Each island follows its own piece, and is planned anew only at its own events. So a ball that has no part
/// in them changes none of its bits.
class PiecewiseSimulator final : public Simulator {
public:
    explicit PiecewiseSimulator(const Scene& scene)
        : model_(std::make_shared<const Model>(scene)), movers_(startingMovers(*model_, scene)),
          islands_(movers_.size()), places_(movers_.size()), given_(scene.pushes.size()) {
        for (BallIndex ball = 0; ball < movers_.size(); ++ball) {
            if (!movers_[ball].isPinned) {
                Piece piece = Piece::atRest(*model_, movers_, {ball}, {});
                piece.courses[0].path[1] = movers_[ball].velocity;
                piece.courses[0].path[2] = model_->gravity / 2;
                piece.courses[0].degree = 2;
                piece.end = {};
                piece.condition.isFresh = true;
                adopt(std::move(piece));
            }
        }
    }

    Outcome advance(const Target& target, std::uint64_t workLimit, CollisionSink* sink) override {
        books_.sink = sink;
        books_.work = static_cast<std::int64_t>(
            std::min<std::uint64_t>(workLimit, std::numeric_limits<std::int64_t>::max()));
        while (!target.isMetBy(books_.ledger) && time_ <= target.time) {
            const BallIndex first = firstIsland();
            const double seconds = first != noBall ? islands_[first].next.high / model_->rate : never;
            if (seconds > target.time * (1 + rootRounding) || seconds == never ||
                (target.time == never && hasFlownOff())) {
                time_ = target.time < never ? target.time : time_;
                return target.time < never ? Outcome::Reached : Outcome::Exhausted;
            }
            if (books_.work <= 0) {
                return Outcome::Paused;
            }
            assert(now_ <= islands_[first].next);
            now_ = islands_[first].next;
            books_.time = std::max(books_.time, seconds);
            time_ = std::max(time_, std::min(seconds, target.time));
            books_.event = books_.ledger.collisions() + 1;
            books_.work -= static_cast<std::int64_t>(1 + islands_.size() / 256);
            takeTurn(first);
        }
        return Outcome::Reached;
    }

    void sample(double seconds, Frame& frame) const override {
        if (const BallIndex first = firstIsland();
            first != noBall && islands_[first].next.high / model_->rate < seconds) {
            // Pieces end between collisions too.
            PiecewiseSimulator ahead(*this);
            ahead.advance({seconds * (1 - 4 * rootRounding)}, unlimited, nullptr);
            ahead.samplePieces(seconds, frame);
        } else {
            samplePieces(seconds, frame);
        }
    }

    double time() const override { return time_; }
    Abilities abilities() const override { return {.exact = true}; }
    double energyLostToElasticLocks() const override {
        return books_.lostToElasticLocks * model_->rate * model_->rate;
    }
    std::unique_ptr<Simulator> clone() const override { return std::make_unique<PiecewiseSimulator>(*this); }

    Ledger ledger() const override {
        Frame frame;
        sample(time_, frame);
        return frame.ledger;
    }

    std::size_t memoryBytes() const override {
        std::size_t bytes = sizeof(*this) + movers_.size() * (sizeof(Mover) + sizeof(Island) + sizeof(Place));
        for (const Island& island : islands_) {
            bytes += island.piece ? island.piece->memoryBytes() : 0;
        }
        return bytes;
    }

private:
    /// Kept in the place of its first ball.
    struct Island {
        std::shared_ptr<const Piece> piece; ///< Clones share it.
        Instant next; ///< Its piece's end, or when it meets `partner` if that is sooner.
        BallIndex partner = noBall;
        std::uint64_t partnerSerial = 0;
    };

    /// Where a ball's course is.
    struct Place {
        BallIndex island =
            noBall; ///< None once it has been brought to the present, or if it was always pinned.
        std::uint32_t course = 0;
        std::uint64_t serial = 0; ///< Counts the pieces, so that a stale meeting can be told.
        Bounds bounds;            ///< Of the disk, all through its piece.
    };

    /// The balls that an event has brought to the present, and what their pieces leave to the next ones.
    struct Group {
        std::vector<BallIndex> balls;
        std::vector<Condition> conditions; ///< Per ball of the scene.
        std::vector<Carried> carried;
    };

    void samplePieces(double seconds, Frame& frame) const {
        const double rate = model_->rate;
        const Instant when = seconds == books_.time ? now_ : std::max(now_, Instant{seconds * rate});
        std::vector<Mover> movers = movers_;
        Ledger ledger = books_.ledger;
        for (const Island& island : islands_) {
            if (island.piece) {
                island.piece->play(*model_, when.since(island.piece->start), movers, ledger);
            }
        }
        frame = {.time = seconds, .ledger = inSeconds(ledger, *model_)};
        for (const Mover& mover : movers) {
            frame.balls.push_back({mover.position, mover.velocity * rate});
            frame.details.push_back({mover.spin * rate, std::remainder(mover.angle, 2 * std::numbers::pi),
                                     mover.storedEnergy * rate * rate, mover.isPinned, mover.isStuck,
                                     mover.roll * rate});
        }
        // No details stand for the start, before any push at time 0.
        frame.details.resize(books_.event == 0 && seconds == 0 ? 0 : movers.size());
    }

    /// With no walls, flights can go on for ever. Their pieces double in length, so a copy soon finds out.
    bool hasFlownOff() {
        const auto isFlight = [](const Island& island) { return !island.piece || island.piece->degree <= 1; };
        if (model_->boundaries.box().walls || probedAt_ == books_.ledger.collisions() ||
            !std::ranges::all_of(islands_, isFlight)) {
            return false;
        }
        PiecewiseSimulator ahead(*this);
        ahead.probedAt_ = books_.ledger.collisions();
        const bool isOver = ahead.advance({.collisions = ahead.probedAt_ + 1}, 2000 * movers_.size(),
                                          nullptr) == Outcome::Exhausted;
        probedAt_ = isOver ? probedAt_ : ahead.probedAt_;
        return isOver;
    }

    BallIndex firstIsland() const {
        BallIndex first = noBall;
        for (BallIndex ball = 0; ball < islands_.size(); ++ball) {
            first = islands_[ball].piece && (first == noBall || islands_[ball].next < islands_[first].next)
                        ? ball
                        : first;
        }
        return first;
    }

    void takeTurn(BallIndex first) {
        const Island island = islands_[first];
        const bool isStale =
            island.partner != noBall && places_[island.partner].serial != island.partnerSerial;
        if (isStale && now_ < island.piece->end) {
            watch(first);
            return;
        }
        Group group{.conditions = std::vector<Condition>(movers_.size())};
        bringUp(first, group);
        if (island.partner != noBall && !isStale) {
            bringUp(island.partner, group);
        }
        std::vector<BallIndex> planned;
        if (movers_[first].isPinned) {
            planned.push_back(first);
        }
        const std::vector<std::vector<BallIndex>> islands = regroup(group);
        std::ranges::sort(group.carried, {}, &Carried::key);
        for (const std::vector<BallIndex>& balls : islands) {
            plan(balls, group, planned);
        }
        for (const BallIndex ball : planned) {
            watch(ball);
        }
    }

    /// Ends the piece of a free ball's island.
    void bringUp(BallIndex ball, Group& group) {
        if (places_[ball].island == noBall || movers_[ball].isPinned) {
            return;
        }
        const std::shared_ptr<const Piece> piece = std::exchange(islands_[places_[ball].island], {}).piece;
        const double time = now_.since(piece->start);
        piece->play(*model_, time, movers_, books_.ledger);
        Condition condition = piece->condition;
        condition.strain = std::max(condition.strain - piece->drain * time, 0.0);
        for (const BallIndex member : piece->balls) {
            places_[member].island = noBall;
            group.balls.push_back(member);
            group.conditions[member] = condition;
        }
        for (const Piece::Load& load : piece->loads) {
            group.carried.push_back({load.key, valueAt(load.force, piece->degree, time),
                                     valueAt(load.drag, piece->degree, time)});
        }
    }

    Vec2 positionOf(BallIndex ball) const {
        if (places_[ball].island == noBall) {
            return movers_[ball].position;
        }
        const Piece& piece = *islands_[places_[ball].island].piece;
        const Piece::Course& course = piece.courses[places_[ball].course];
        return valueAt(course.path, course.degree, now_.since(piece.start));
    }

    /// Calls `visit(other)` for each ball that is stuck, linked or near to this one. Only a pinned ball with
    /// stored energy passes anything on.
    template <typename Visit>
    void forEachJoined(BallIndex ball, const Group& group, Visit visit) const {
        const Model::Disk& disk = model_->disks[ball];
        const Mover& mover = movers_[ball];
        const auto visitEnds = [&](const auto& all, const std::vector<std::uint32_t>& own) {
            for (std::size_t k = 0; !mover.isPinned && k < own.size(); ++k) {
                const BallIndex other = all[own[k]].ball == ball ? all[own[k]].other : all[own[k]].ball;
                if (other != noBall && !movers_[other].isPinned) {
                    visit(other);
                }
            }
        };
        visitEnds(model_->ties, disk.ties);
        visitEnds(model_->shoves, disk.shoves);
        const double share = group.conditions[ball].isInTicks ? tolerances::tickMargin : 2 * limits::touching;
        const double far = (1 + 2 * share) * disk.radius;
        for (BallIndex other = 0; other < movers_.size(); ++other) {
            const Mover& theirs = movers_[other];
            const bool isFar = places_[other].island != noBall &&
                               !places_[other].bounds.widened(far).contains(mover.position);
            if ((theirs.isPinned && theirs.storedEnergy == 0) || (isFar && theirs.leader != mover.leader)) {
                continue;
            }
            const double radius = model_->disks[other].radius;
            const Vec2 centre = positionOf(other);
            const double touching = (1 + 2 * limits::touching) * (disk.radius + radius);
            const double reach = touching + 2 * share * std::min(disk.radius, radius);
            const double squared = squaredLength(centre - mover.position);
            if (theirs.leader == mover.leader || squared <= touching * touching ||
                (squared <= reach * reach && !model_->boundaries.separates(mover.position, centre))) {
                visit(other);
            }
        }
    }

    /// Sorts the group into islands, and brings in all that is joined to them.
    std::vector<std::vector<BallIndex>> regroup(Group& group) {
        std::vector<std::vector<BallIndex>> islands;
        std::vector<std::size_t> takenBy(movers_.size()); // The island, from 1.
        for (std::size_t seed = 0; seed < group.balls.size();
             ++seed) { // NOLINT(modernize-loop-convert): it grows.
            if (takenBy[group.balls[seed]] != 0) {
                continue;
            }
            std::vector<BallIndex> balls{group.balls[seed]};
            takenBy[balls[0]] = islands.size() + 1;
            for (std::size_t k = 0; k < balls.size(); ++k) { // NOLINT(modernize-loop-convert): it grows.
                forEachJoined(balls[k], group, [&](BallIndex other) {
                    bringUp(other, group);
                    if (takenBy[other] == 0) {
                        takenBy[other] = islands.size() + 1;
                        balls.push_back(other);
                    } else if (takenBy[other] <= islands.size()) {
                        // This ball looks further than that one did.
                        for (const BallIndex member : std::exchange(islands[takenBy[other] - 1], {})) {
                            takenBy[member] = islands.size() + 1;
                            balls.push_back(member);
                        }
                    }
                });
            }
            books_.work -= static_cast<std::int64_t>(balls.size() * movers_.size() / 256);
            std::ranges::sort(balls);
            islands.push_back(std::move(balls));
        }
        std::erase(islands, std::vector<BallIndex>());
        return islands;
    }

    /// Adds the first ball of each new piece to `planned`.
    void plan(const std::vector<BallIndex>& balls, const Group& group, std::vector<BallIndex>& planned) {
        Mechanism mechanism(*model_, movers_, books_, balls, now_);
        const std::vector<BallIndex> free = mechanism.balls;
        Condition condition = group.conditions[free.front()];
        for (const BallIndex ball : free) {
            const Condition& own = group.conditions[ball];
            condition = {
                std::max(condition.strain, own.strain),       std::max(condition.ticksLeft, own.ticksLeft),
                std::min(condition.calmTicks, own.calmTicks), std::min(condition.lastSpan, own.lastSpan),
                condition.isInTicks || own.isInTicks,         condition.isFresh || own.isFresh};
        }
        givePushes(mechanism, given_);
        Piece piece = planPiece(mechanism, group.carried, condition);
        for (const BallIndex ball : free) {
            if (movers_[ball].isPinned) {
                planned.push_back(ball);
                adopt(Piece::atRest(*model_, movers_, {ball}, now_));
            }
        }
        if (!piece.balls.empty()) {
            planned.push_back(piece.balls.front());
            adopt(std::move(piece));
        }
    }

    void adopt(Piece piece) {
        ++serial_;
        const double span = piece.end.since(piece.start);
        for (std::uint32_t place = 0; place < piece.balls.size(); ++place) {
            const Piece::Course& course = piece.courses[place];
            Vec2 low;
            Vec2 high;
            for (int k = course.degree; k > 0; --k) {
                const double time = std::min(span, 1e100);
                low = (low + Vec2{std::min(course.path[k].x, 0.0), std::min(course.path[k].y, 0.0)}) * time;
                high = (high + Vec2{std::max(course.path[k].x, 0.0), std::max(course.path[k].y, 0.0)}) * time;
            }
            const BallIndex ball = piece.balls[place];
            places_[ball] = {
                piece.balls.front(), place, serial_,
                Bounds{course.path[0] + low, course.path[0] + high}.widened(model_->disks[ball].radius)};
        }
        const BallIndex first = piece.balls.front();
        const Instant end = piece.end;
        islands_[first] = {std::make_shared<const Piece>(std::move(piece)), end};
    }

    /// Finds when the island first meets another. Of any two, the one that was planned last has looked.
    void watch(BallIndex first) {
        Island& island = islands_[first];
        const Piece& piece = *island.piece;
        island.next = piece.end;
        island.partner = noBall;
        for (const BallIndex ball : piece.balls) {
            const Bounds& own = places_[ball].bounds;
            for (BallIndex other = 0; other < movers_.size(); ++other) {
                const Place& place = places_[other];
                if (place.bounds.low.x > own.high.x || place.bounds.high.x < own.low.x ||
                    place.bounds.low.y > own.high.y || place.bounds.high.y < own.low.y ||
                    place.island == first || movers_[other].isPinned) {
                    continue;
                }
                // A piece knows the balls that were pinned when it was planned.
                const bool isKnown = movers_[ball].isPinned && place.serial > places_[ball].serial;
                if (const Instant meeting = isKnown ? Instant{never} : meetingOf(ball, other);
                    meeting < island.next) {
                    island.next = meeting;
                    island.partner = other;
                    island.partnerSerial = place.serial;
                }
            }
        }
        books_.work -= static_cast<std::int64_t>(piece.balls.size() * movers_.size() / 512);
    }

    /// It depends on the two pieces alone, and not on when it is asked.
    Instant meetingOf(BallIndex ball, BallIndex other) {
        const Piece& a = *islands_[places_[ball].island].piece;
        const Piece& b = *islands_[places_[other].island].piece;
        const Piece::Course& first = a.courses[places_[ball].course];
        const Piece::Course& second = b.courses[places_[other].course];
        const Instant start = std::max(a.start, b.start);
        const double span = std::min(a.end, b.end).since(start);
        const int degree = std::max(first.degree, second.degree);
        if (degree == 0 || !(span > 0 && span < never)) {
            return {never};
        }
        --books_.work;
        Path separation = shifted(first.path, first.degree, start.since(a.start));
        std::ranges::transform(separation, shifted(second.path, second.degree, start.since(b.start)),
                               separation.begin(), std::minus());
        Gap gap{{.sign = 1}};
        gap.reach = model_->disks[ball].radius + model_->disks[other].radius;
        gap.measure(separation[0]);
        const double hair = std::max({a.hair, b.hair, tolerances::gapHair * gap.reach});
        return std::max(now_, start.after(closingTime(gap, separation, degree, span, hair)));
    }

    std::shared_ptr<const Model> model_;
    std::vector<Mover> movers_; ///< Each as at the start of its piece.
    std::vector<Island> islands_;
    std::vector<Place> places_;
    std::vector<bool> given_; ///< Per push: it has begun.
    Books books_;
    Instant now_; ///< Of the last event.
    double time_ = 0;
    std::uint64_t serial_ = 0;
    std::uint64_t probedAt_ = unlimited; ///< The count of collisions after which another is known to come.
};

} // namespace
} // namespace piecewise

bool needsPieces(const Scene& scene) {
    if (!scene.links.empty() || !scene.pushes.empty() || scene.table.friction > 0 ||
        (scene.tumbling && scene.sticking) ||
        (scene.table.rolling && scene.balls.size() <= piecewise::mostBallsAmongArcs)) {
        return true;
    }
    return std::ranges::any_of(scene.barriers,
                               [](const Barrier& barrier) { return std::abs(barrier.bend) >= leastBend; }) &&
           scene.balls.size() <= piecewise::mostBallsAmongArcs &&
           std::ranges::count(scene.balls, false, &Ball::pinned) <= piecewise::mostFreeBallsAmongArcs;
}

std::unique_ptr<Simulator> makePiecewiseSimulator(const Scene& scene) {
    return std::make_unique<piecewise::PiecewiseSimulator>(scene);
}

} // namespace carom
