#include "core/event_driven/exact_simulator.h"

#include "core/base/phrase.h"
#include "core/event_driven/resolve/cluster_resolver.h"
#include "core/event_driven/resolve/lone_collision.h"
#include "core/event_driven/resolve/sticking.h"
#include "core/event_driven/run_clock.h"
#include "core/event_driven/search/horizon_search.h"
#include "core/physics/problems.h"
#include "core/piecewise/piecewise_simulator.h"

#include <cassert>
#include <numbers>

namespace carom {
namespace exact {
namespace {

constexpr std::size_t mostBallsForAllPairs = 32;

// Rounding a time misplaces a ball by 1e-16 of the way it would travel in that time. So the clock is rebased
// when that way, in smallest radii, passes one of these.
constexpr double travelToRebaseWhenCheap = 1e3;
constexpr double travelToRebase = 1e6;
constexpr double travelToRebaseInFlight = 3e7;           ///< More than crossing the largest box.
constexpr std::uint64_t collisionsThatPayForRebase = 64; ///< Per ball.

/// All that decides the rest of a run, and so all that a clone copies.
struct RunState {
    explicit RunState(const Scene& scene)
        : world(scene), books(world.speedUnit, world.gravity), clock(world.speedUnit), lasting(world) {}

    World world;
    Bookkeeper books;
    RunClock clock;
    LastingContact lasting;
    std::optional<Contact> next;             ///< Once it is known. Ordered.
    std::optional<ClusterResolver> resolver; ///< While inside an event.
    std::vector<Contact> touched;            ///< At `next`, before its balls' hops were ended.
    Contact seed;                            ///< Of that event.
    double time = 0;                         ///< Simulator::time(), s
    double lastEvent = 0;                    ///< Local time.
    double quietUntil = 0;                   ///< Local time before which no contact comes.
    std::uint64_t collisionsAtRebase = 0;
};

class ExactSimulator final : public Simulator, private RunState {
public:
    ExactSimulator(RunState state, ExactOptions options) : RunState(std::move(state)), options_(options) {
        if (!world.falls() && world.chargedContacts.empty() &&
            std::ranges::all_of(world.bodies, [](const Body& body) { return body.velocity == Vec2{}; })) {
            next = Contact{};
        }
    }

    Outcome advance(const Target& target, std::uint64_t workLimit, CollisionSink* sink) override {
        books.setSink(sink);
        Work work = static_cast<Work>(std::min<std::uint64_t>(workLimit, std::numeric_limits<Work>::max()));
        double until = clock.localBound(target.time);
        while (true) {
            if (isInsideEvent() && !finishEvent(work)) [[unlikely]] {
                return Outcome::Paused;
            }
            if (books.collisions() >= target.collisions || books.pairCollisions() >= target.pairCollisions ||
                RunState::time > target.time) {
                return Outcome::Reached;
            }
            if (work <= 0) {
                return Outcome::Paused;
            }
            if (!next && findNext(until, work) == ContactSearch::Status::Later) {
                return stopAt(target.time);
            }
            if (!next) {
                continue;
            }
            const double seconds = clock.seconds(next->time);
            if (seconds > target.time || seconds == never) {
                return stopAt(target.time);
            }
            if (rebaseIfDue(seconds, work)) [[unlikely]] {
                until = clock.localBound(target.time);
                continue;
            }
            quietUntil = next->time;
            if (prepareSearch(work)) {
                beginEvent(seconds, work);
            }
        }
    }

    void sample(double seconds, Frame& frame) const override {
        const double local =
            seconds == clock.seconds(lastEvent) ? lastEvent : std::max(clock.local(seconds), lastEvent);
        frame.time = seconds;
        frame.ledger = books.ledger(seconds);
        frame.balls.resize(world.bodies.size());
        for (std::size_t ball = 0; ball < world.bodies.size(); ++ball) {
            const Body& body = world.bodies[ball];
            frame.balls[ball] = {world.positionAt(body, local),
                                 world.velocityAt(body, local) * world.speedUnit};
        }
        frame.details.resize(world.extras.size());
        for (BallIndex ball = 0; ball < world.extras.size(); ++ball) {
            const BodyExtras& own = world.extras[ball];
            frame.details[ball] = {own.rim / world.bodies[ball].radius * world.speedUnit,
                                   std::remainder(world.angleAt(ball, local), 2 * std::numbers::pi),
                                   own.storedEnergy * world.speedUnit * world.speedUnit,
                                   world.bodies[ball].isPinned, world.isInLump(ball)};
        }
        lasting.smooth(world, local, frame);
    }

    double time() const override { return RunState::time; }
    Abilities abilities() const override { return {.exact = true}; }
    Ledger ledger() const override { return books.ledger(RunState::time); }
    double energyLostToElasticLocks() const override { return books.energyLostToElasticLocks(); }

    std::unique_ptr<Simulator> clone() const override {
        return std::make_unique<ExactSimulator>(static_cast<const RunState&>(*this), options_);
    }

    std::size_t memoryBytes() const override {
        return sizeof(*this) + world.memoryBytes() + lasting.memoryBytes() + bytesOf(unscheduled_) +
               gatherer_.memoryBytes() + (resolver ? resolver->memoryBytes() : 0) +
               (search_ ? search_->memoryBytes() : 0) + (horizon_ ? horizon_->memoryBytes() : 0);
    }

private:
    using Status = ContactSearch::Status;

    Outcome stopAt(double seconds) {
        if (seconds == never) {
            return Outcome::Exhausted;
        }
        RunState::time = seconds;
        return Outcome::Reached;
    }

    bool prepareSearch(Work& work) {
        if (searchIsReady_) [[likely]] {
            return true;
        }
        return buildSearch(work);
    }

    [[gnu::noinline]] bool buildSearch(Work& work) {
        if (!search_) {
            const Scanner scanner = options_.vectorInstructions ? fastestScanner(world) : portableScanner();
            const bool allPairs = options_.search == ExactOptions::Search::Automatic
                                      ? world.bodies.size() <= mostBallsForAllPairs
                                      : options_.search == ExactOptions::Search::AllPairs;
            search_ =
                allPairs ? makeAllPairsSearch(world, scanner) : makeGridSearch(world, scanner, quietUntil);
        }
        searchIsReady_ = search_->prepare(work);
        return searchIsReady_;
    }

    void dropSearch() {
        search_.reset();
        searchIsReady_ = false;
    }

    /// Does some of the search for the next contact, and sets `next` if that finds it.
    Status findNext(double until, Work& work) {
        if (!world.chargedContacts.empty()) [[unlikely]] {
            next = world.nextChargedContact();
            return next ? Status::Found : Status::Paused;
        }
        if (horizon_) [[unlikely]] {
            if (horizon_->run(work)) {
                next = horizon_->result().ordered();
                horizon_.reset();
            }
            return next ? Status::Found : Status::Paused;
        }
        if (!prepareSearch(work)) {
            return Status::Paused;
        }
        Contact contact;
        const Status status = search_->next(until, work, contact);
        if (status == Status::Found) [[likely]] {
            next = contact.ordered();
            return status;
        }
        quietUntil = std::max(quietUntil, search_->clock());
        searchIsReady_ = false; // It may have begun to rebuild itself.
        if (status == Status::Idle) {
            dropSearch();
            horizon_ = std::make_unique<HorizonSearch>(world, quietUntil);
        }
        return status;
    }

    /// Decides from the collisions alone, so that how a run is stepped makes no difference.
    bool rebaseIfDue(double seconds, Work& work) {
        const auto speedOf = [this](BallIndex ball) {
            return roughSpeed(world.velocityAt(world.bodies[ball], next->time));
        };
        const double speed = std::max({speedOf(next->ball), speedOf(next->second()), world.fallSpeed});
        return next->time * speed > travelToRebaseWhenCheap * world.smallestRadius &&
               rebaseIfWorthwhile(seconds, speed, work);
    }

    [[gnu::noinline]] bool rebaseIfWorthwhile(double seconds, double speed, Work& work) {
        const bool isPaidFor =
            books.collisions() - collisionsAtRebase > collisionsThatPayForRebase * world.bodies.size();
        const double limit = (isPaidFor ? travelToRebaseWhenCheap : travelToRebase) * world.smallestRadius;
        double shift = lastEvent;
        if (next->time * speed > travelToRebaseInFlight * world.smallestRadius) {
            shift = std::max(shift, next->time * (1 - 1e-9)); // Stop short, and aim again from there.
        } else if (lastEvent * speed <= limit || next->time == lastEvent) {
            return false;
        }
        world.rebase(shift);
        lasting.rebase(shift);
        clock.rebase(shift, seconds);
        RunState::time = seconds;
        lastEvent = 0;
        quietUntil = 0;
        collisionsAtRebase = books.collisions();
        next.reset();
        dropSearch();
        work -= 1 + static_cast<Work>(world.bodies.size() / 32);
        return true;
    }

    void beginEvent(double seconds, Work& work) {
        --work;
        if (next->partner == theTick || !LoneCollision::suits(world, *next)) [[unlikely]] {
            beginOtherEvent(seconds, work);
            return;
        }
        const Contact contact = *next;
        LoneCollision collision(world, contact);
        if (collision.ignoresTouches()) [[unlikely]] {
            const std::array balls{next->ball, next->partner};
            search_->rescheduleAll({balls.data(), isBall(next->partner) ? 2U : 1U}, work);
        } else if (search_->reschedule(next->ball, next->partner, work)) [[unlikely]] {
            collision.undo();
            beginOtherEvent(seconds, work);
            return;
        }
        enterEvent(seconds);
        collision.book(books);
        assert(world.isSound(contact.ball, contact.time) && world.isSound(contact.second(), contact.time));
    }

    [[gnu::noinline]] void beginOtherEvent(double seconds, Work& work) {
        if (next->partner == theTick) {
            enterEvent(seconds);
            lasting.tick(world, *search_, books, work);
            takeChanged();
        } else if (!packWorn(seconds)) {
            beginGathering();
        }
    }

    void beginGathering() {
        gatherer_.begin(world, touched.empty() ? std::span(&*next, 1) : touched,
                        lasting.gatherLimit(world, *next));
    }

    /// If a ball of the next contact is worn, packs it. The contact is then predicted afresh.
    bool packWorn(double seconds) {
        const Contact contact = *next;
        if (!world.falls() ||
            !(world.isWorn(contact.ball, contact.time) || world.isWorn(contact.second(), contact.time))) {
            return false;
        }
        const Flight first = world.flightAt(world.bodies[contact.ball], contact.time);
        const Flight second = world.flightAt(world.bodies[contact.second()], contact.time);
        const double approach =
            isBall(contact.partner)
                ? dot(first.velocity - second.velocity, direction(second.position - first.position))
                : dot(first.velocity, world.boundaries.normalOf(asBoundary(contact.partner), first.position));
        seed = contact;
        enterEvent(seconds);
        for (const BallIndex ball : {contact.ball, contact.second()}) {
            lasting.wake(world, ball, seed.time, books);
            world.forEachInLump(ball, [this](BallIndex member) { bringUp(member); });
            if (world.isWorn(ball, seed.time)) {
                lasting.pack(world, ball, approach, seed.time);
            }
        }
        takeChanged();
        return true;
    }

    /// Brings the cluster's balls to the present, and starts the waves unless some of them stick.
    void beginCluster(Cluster cluster) {
        seed = *next;
        enterEvent(clock.seconds(seed.time));
        for (const BallIndex leader : cluster.balls) {
            lasting.wake(world, leader, seed.time, books);
            world.forEachInLump(leader, [this](BallIndex ball) { bringUp(ball); });
        }
        // A pinned ball changes too if it gives up its energy, and the seed has used up its pending event.
        for (const Cluster::Link& link : cluster.links) {
            const BallIndex ball = link.contact.second();
            if (world.bodies[ball].isPinned &&
                (world.bodies[ball].isCharged || ball == seed.ball || ball == seed.partner)) {
                bringUp(ball);
            }
        }
        lasting.noteCut(cluster, seed.time);
        if (world.sticking) {
            if (stickTogether(cluster, seed, world, lasting, books)) {
                takeChanged();
                return;
            }
            std::erase_if(cluster.links, [this](const Cluster::Link& link) { return isSticky(world, link); });
        }
        resolver.emplace(std::move(cluster), world);
    }

    void bringUp(BallIndex ball) {
        world.moveTo(world.bodies[ball], seed.time);
        unscheduled_.push_back(ball);
    }

    /// Under gravity, a contact that gave no impulse, or that had to be locked, is a lasting one.
    void endCluster() {
        for (const BallIndex ball : resolver->cluster().balls) {
            if (world.falls() && (resolver->hasLocked() || world.isWorn(ball, seed.time))) {
                lasting.pack(world, ball, resolver->fastestApproach(), seed.time);
            }
        }
        if (world.falls() && !books.hasEventARow()) {
            lasting.hold(world, seed);
        }
        resolver.reset();
        takeChanged();
    }

    /// Lists each ball that the search has yet to hear of once.
    void takeChanged() {
        lasting.handOverChanged(world, unscheduled_);
        std::ranges::sort(unscheduled_);
        unscheduled_.erase(std::ranges::unique(unscheduled_).begin(), unscheduled_.end());
        assert(std::ranges::all_of(unscheduled_,
                                   [this](BallIndex ball) { return world.isSound(ball, lastEvent); }));
        if (!search_) {
            unscheduled_.clear();
        }
    }

    /// Up to here a clone would begin the event again.
    void enterEvent(double seconds) {
        assert(next->time >= lastEvent);
        books.beginEvent(seconds);
        RunState::time = seconds;
        lastEvent = next->time;
        next.reset();
    }

    bool isInsideEvent() const { return gatherer_.isBusy() || resolver || !unscheduled_.empty(); }

    /// Carries on with an event of several contacts. False if the work ran out first.
    [[gnu::noinline]] bool finishEvent(Work& work) {
        while (gatherer_.isBusy()) {
            std::optional<Cluster> cluster = gatherer_.run(world, *search_, work);
            if (!cluster) {
                return false;
            }
            if (lasting.endHops(world, *cluster, next->time, books)) {
                // They have moved, so they may touch other things now.
                RunState::time = clock.seconds(next->time);
                lastEvent = next->time;
                touched.clear();
                std::ranges::transform(cluster->links, std::back_inserter(touched), &Cluster::Link::contact);
                beginGathering();
            } else {
                touched.clear();
                beginCluster(std::move(*cluster));
            }
        }
        if (resolver) {
            if (!resolver->run(world, books, work)) {
                return false;
            }
            endCluster();
        }
        while (!unscheduled_.empty()) {
            const std::size_t count = std::min<std::size_t>(unscheduled_.size(), 256);
            search_->rescheduleAll(std::span(unscheduled_).last(count), work);
            unscheduled_.resize(unscheduled_.size() - count);
            if (--work <= 0) {
                break;
            }
        }
        return unscheduled_.empty();
    }

    ExactOptions options_;

    // Aids that a clone does without until it needs them.
    std::unique_ptr<ContactSearch> search_;
    bool searchIsReady_ = false;
    std::unique_ptr<HorizonSearch> horizon_;
    ClusterGatherer gatherer_;
    std::vector<BallIndex> unscheduled_; ///< Balls of a resolved event that the search has yet to hear of.
};

void refuseProblems(const Scene& scene) {
    constexpr std::size_t mostNamed = 3;
    const std::vector<Problem> problems = findProblems(scene, mostNamed + 1);
    if (problems.empty()) {
        return;
    }
    std::string text = phrase("Core", "The exact rule cannot start.");
    for (std::size_t k = 0; k < problems.size(); ++k) {
        text += " " + (k < mostNamed ? describe(problems[k], scene)
                                     : phrase("Core", "There are more such problems."));
    }
    throw CannotStart(text);
}

} // namespace
} // namespace exact

std::unique_ptr<Simulator> makeExactSimulator(const Scene& scene) {
    return makeExactSimulatorWith(scene, {});
}

std::unique_ptr<Simulator> makeExactSimulatorWith(const Scene& scene, ExactOptions options) {
    exact::refuseProblems(scene);
    if (options.search == ExactOptions::Search::Automatic && needsPieces(scene)) {
        return makePiecewiseSimulator(scene);
    }
    return std::make_unique<exact::ExactSimulator>(exact::RunState(scene), options);
}

} // namespace carom
