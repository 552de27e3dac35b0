#include "core/event_driven/search/contact_search.h"
#include "core/event_driven/search/event_queue.h"
#include "core/event_driven/search/level_grid.h"
#include "core/event_driven/search/prediction.h"

#include <optional>

namespace carom::exact {
namespace {

constexpr std::size_t ballsPerStep = 2048;   ///< Setting up may pause after this many.
constexpr std::size_t idleEvents = 16;       ///< Per ball, with no contact: about what a HorizonSearch costs.
constexpr std::size_t scansPerReview = 1024; ///< Candidates per ball between looks at the cell size.
constexpr std::size_t ballsInCache = 20000;  ///< With more, it pays to fetch memory ahead of need.
constexpr std::size_t jobsAhead = 24;        ///< How far ahead a batch fetches cells.

/// A ball looks only at the cells around its own, and looks again when it leaves its cell. So of any two
/// balls that can meet, the one that last changed its course or cell has a pending event by then.
///
/// Crossing into a cell and renewing a stale pending event change nothing in the world, so they need no exact
/// order. They are done a little early, in batches, as each bucket of the queue is opened.
class GridSearch final : public ContactSearch {
public:
    GridSearch(const World& world, Scanner scanner, double start)
        : world_(world), scanner_(scanner), count_(world.bodies.size()), now_(start) {}

    bool prepare(Work& work) override {
        while (!ready_) {
            setUpSome(work);
            if (work <= 0 && count_ > ballsPerStep) {
                break;
            }
        }
        return ready_;
    }

    Status next(double until, Work& work, Contact& contact) override {
        while (true) {
            if (queue_.isBucketDone()) [[unlikely]] {
                if (scanned_ > scansPerReview * count_ && !reviewPlan(work)) {
                    return Status::Paused;
                }
                if (!openBucket(work)) {
                    contact = {};
                    return Status::Found;
                }
            } else if (const Contact entry = queue_.take(); queue_.isCurrent(entry)) [[likely]] {
                now_ = std::max(now_, entry.time);
                if (isLarge()) {
                    fetchAhead();
                }
                if (holds(entry)) [[likely]] {
                    idle_ = 0;
                    contact = entry;
                    return Status::Found;
                }
                renew(entry.ball, work);
            }
            if (now_ > until) {
                return Status::Later;
            }
            if (idle_ > idleEvents * count_) {
                return Status::Idle;
            }
            if (work <= 0 && idle_ > 64) {
                return Status::Paused;
            }
        }
    }

    bool reschedule(BallIndex ball, Partner partner, Work& work) override {
        const bool isPair = isBall(partner);
        batch_.clear();
        addLookAround(ball, partner);
        if (isPair) [[likely]] {
            addLookAround(partner, ball);
            queue_.skipIfNext(ball, partner); // Both may have predicted the contact.
        }
        charge(work);
        const std::span<ScanJob> jobs = batch_.jobs();
        bool touches = scanner_.scanAfterEvent(world_, jobs, batch_.candidates().data());
        touches |= takeAfterEvent(jobs[0]);
        if (isPair) [[likely]] {
            touches |= takeAfterEvent(jobs[1]);
        }
        return touches;
    }

    void rescheduleAll(std::span<const BallIndex> balls, Work& work) override {
        lookAround(balls, work);
        idle_ = 0;
    }

    std::span<const BallIndex> near(BallIndex ball) override {
        batch_.clear();
        addLookAround(ball, nobody);
        return batch_.candidates();
    }

    double clock() const override { return now_; }

    std::size_t memoryBytes() const override {
        return sizeof(*this) + bytesOf(plan_, pending_, stale_, crossing_) + queue_.memoryBytes() +
               batch_.memoryBytes() + ahead_.memoryBytes() + (grid_ ? grid_->memoryBytes() : 0);
    }

private:
    bool isLarge() const { return count_ > ballsInCache; }

    /// A ball that stays at rest need not look: whatever can reach it is moving.
    bool mustLook(BallIndex ball) const {
        const Body& body = world_.bodies[ball];
        return body.velocity != Vec2{} || (world_.falls() && (!body.isStill() || ball == world_.tickOwner));
    }

    /// One step of planning the cells, making and filling them, predicting and queueing, in that order.
    void setUpSome(Work& work) {
        work -= static_cast<Work>(std::min(count_, ballsPerStep) / 4);
        if (plan_.empty()) {
            plan_ = planGrid(world_, now_);
        } else if (!grid_) {
            grid_.emplace(world_, plan_);
            pending_.clear();
            pending_.reserve(count_);
            predicted_ = 0;
        } else if (CellGrid* unfinished = grid_->unfinishedGrid()) {
            unfinished->makeSomeCells();
        } else if (pending_.size() < count_) {
            for (std::size_t k = std::min(count_ - pending_.size(), ballsPerStep); k > 0; --k) {
                pending_.push_back({.cell = grid_->place(static_cast<BallIndex>(pending_.size()), now_)});
            }
        } else if (predicted_ < count_) {
            stale_.clear();
            for (std::size_t k = std::min(count_ - predicted_, ballsPerStep); k > 0; --k) {
                if (const BallIndex ball = predicted_++; mustLook(ball)) {
                    stale_.push_back(ball);
                }
            }
            lookAround(stale_, work);
        } else {
            queue_.reset(pending_, now_);
            scanned_ = 0;
            ready_ = true;
        }
    }

    /// Starts over with other cells if the balls have spread out or gathered. False if the work ran out.
    [[gnu::noinline]] bool reviewPlan(Work& work) {
        scanned_ = 0;
        work -= static_cast<Work>(count_ / 32);
        if (std::vector<LevelPlan> plan = planGrid(world_, now_); !areAlike(plan_, plan)) {
            plan_ = std::move(plan);
            grid_.reset();
            ready_ = false;
        }
        return prepare(work);
    }

    bool isStale(const Contact& entry) const {
        return world_.stampOf(entry.partner, entry.ball) != pending_[entry.ball].partnerStamp;
    }

    bool holds(const Contact& entry) const { return !pending_[entry.ball].isCrossing() && !isStale(entry); }

    [[gnu::noinline]] void renew(BallIndex ball, Work& work) {
        if (pending_[ball].isCrossing()) {
            cross({&ball, 1}, work);
        } else {
            lookAround({&ball, 1}, work);
        }
    }

    /// False if no ball has a pending event.
    [[gnu::noinline]] bool openBucket(Work& work) {
        const std::span<Contact> entries = queue_.openBucket(now_, work);
        if (entries.empty()) {
            return false;
        }
        double earliest = never;
        for (const Contact& entry : entries) {
            earliest = std::min(earliest, entry.time);
            if (isLarge()) {
                __builtin_prefetch(&world_.bodies[entry.ball]);
                __builtin_prefetch(
                    &world_.bodies[choose(pending_[entry.ball].isCrossing(), entry.ball, entry.second())]);
            }
        }
        now_ = std::max(now_, earliest);
        triage(entries, work);
        return true;
    }

    /// Renews the stale entries, does the crossings that can be done early, and has the rest sorted.
    void triage(std::span<Contact> entries, Work& work) {
        // Each entry is written to two lists and kept in one, as branches here would be coin tosses.
        stale_.resize(std::max(stale_.size(), entries.size()));
        crossing_.resize(std::max(crossing_.size(), entries.size()));
        Contact* contactsEnd = entries.data();
        BallIndex* crossingEnd = crossing_.data();
        for (const Contact entry : entries) {
            const bool leaves = pending_[entry.ball].isCrossing();
            *contactsEnd = entry;
            *crossingEnd = entry.ball;
            contactsEnd += leaves ? 0 : 1;
            crossingEnd += leaves ? 1 : 0;
        }
        Contact* orderedEnd = entries.data();
        BallIndex* staleEnd = stale_.data();
        for (const Contact entry : std::span(entries.data(), contactsEnd)) {
            const bool stale = isStale(entry);
            *orderedEnd = entry;
            *staleEnd = entry.ball;
            orderedEnd += stale ? 0 : 1;
            staleEnd += stale ? 1 : 0;
        }
        BallIndex* earlyEnd = crossing_.data();
        for (const BallIndex ball : std::span(crossing_.data(), crossingEnd)) {
            PendingEvent& event = pending_[ball];
            const Body& body = world_.bodies[ball];
            const double fallen = world_.falls() ? world_.fall * (event.time - body.time) : 0;
            const double way = (event.time - now_) * (roughSpeed(body.velocity) + fallen);
            if (way <= grid_->gridOf(ball).slack()) {
                event.time = never; // It may be listed twice, and must not cross twice.
                *earlyEnd++ = ball;
            } else if (event.time < never) {
                *orderedEnd++ = {event.time, ball, event.partner};
            }
        }
        queue_.sortFirst(static_cast<std::size_t>(orderedEnd - entries.data()));
        cross({crossing_.data(), earlyEnd}, work);
        lookAround({stale_.data(), staleEnd}, work);
    }

    /// Makes these balls' pending events afresh.
    void lookAround(std::span<const BallIndex> balls, Work& work) {
        const auto addJob = [this](BallIndex ball) { addLookAround(ball, nobody); };
        inBatches(balls, work, addJob, [this](const ScanJob& job) { setContact(job); });
    }

    /// Moves these balls to their next cells. A contact stands unless a new neighbour comes sooner.
    void cross(std::span<const BallIndex> balls, Work& work) {
        const auto addJob = [this](BallIndex ball) {
            PendingEvent& event = pending_[ball];
            CellGrid& grid = grid_->gridOf(ball);
            const CellAddress step =
                world_.falls() ? stepOfFalling(ball) : exitStep(world_.bodies[ball], event.cell, grid);
            const CellAddress cell{event.cell.column + step.column, event.cell.row + step.row};
            if (world_.boundaries.hasBarriers()) [[unlikely]] {
                offerBarriersAhead(ball, cell);
            }
            grid.remove(ball, std::exchange(event.cell, cell));
            grid.collectAhead(cell, step, batch_);
            grid.insert(ball, cell);
            if (grid_->isMixed()) [[unlikely]] {
                grid_->addOtherSizes(ball, cell, now_, batch_);
            }
            batch_.endJob(ball, nobody, 0);
        };
        inBatches(balls, work, addJob, [this](const ScanJob& job) {
            pending_[job.ball].offerContact(job.time, job.partner, world_.bodies[job.partner].stamp);
        });
    }

    /// Goes through each stage for a whole batch, so that the waits for memory and arithmetic overlap.
    template <typename AddJob, typename TakeResult>
    void inBatches(std::span<const BallIndex> balls, Work& work, AddJob addJob, TakeResult takeResult) {
        idle_ += balls.size();
        work -= static_cast<Work>(balls.size() / 4);
        std::size_t fetched = isLarge() ? 0 : balls.size();
        for (std::size_t done = 0; done < balls.size();) {
            batch_.clear();
            for (; done < balls.size() && !batch_.isFull(); ++done) {
                for (; fetched < std::min(done + jobsAhead, balls.size()); ++fetched) {
                    fetchCells(balls[fetched]);
                }
                const std::size_t known = batch_.candidates().size();
                addJob(balls[done]);
                if (isLarge()) {
                    fetchBodies(batch_.candidates().subspan(known));
                }
            }
            charge(work);
            scanner_.scan(world_, batch_.jobs(), batch_.candidates().data());
            for (const ScanJob& job : batch_.jobs()) {
                takeResult(job);
                const double time = completeEvent(job.ball);
                if (ready_) [[likely]] {
                    queue_.add(job.ball, time);
                }
            }
        }
    }

    /// True if the ball touches a boundary that it has not just hit.
    [[gnu::always_inline]] bool takeAfterEvent(const ScanJob& job) {
        const BallIndex ball = job.ball;
        const bool isInland = grid_->gridOf(ball).isInland(pending_[ball].cell);
        setContact(job);
        queue_.add(ball, completeEvent(ball));
        return (!isInland || world_.boundaries.hasBarriers()) &&
               touchesOtherBoundary(world_, world_.bodies[ball], job.except, barriersAround(ball));
    }

    Shortlist barriersAround(BallIndex ball) { return grid_->barriersAround(ball, pending_[ball].cell); }

    [[gnu::always_inline]] void setContact(const ScanJob& job) {
        pending_[job.ball].setContact(job.time, job.partner, world_.bodies[job.partner].stamp);
        if (world_.boundaries.hasBarriers() || world_.nextTick < never) [[unlikely]] {
            offerBarriers(job.ball, job.time);
        }
    }

    [[gnu::noinline]] void offerBarriers(BallIndex ball, double horizon) {
        offer(barrierOrTick(world_, ball, horizon, barriersAround(ball)));
    }

    /// Offers the barriers of the ball's next cell, but for those that it has seen from its present one.
    [[gnu::noinline]] void offerBarriersAhead(BallIndex ball, CellAddress next) {
        const Shortlist seen = barriersAround(ball);
        if (!seen) {
            return;
        }
        Shortlist ahead = grid_->barriersAround(ball, next);
        std::array<std::uint32_t, BarrierCells::longestList> unseen{};
        if (ahead) {
            ahead.emplace(unseen.begin(), std::ranges::set_difference(*ahead, *seen, unseen.begin()).out);
        }
        offer(barrierOrTick(world_, ball, pending_[ball].contactTime, ahead));
    }

    void offer(const Contact& fixed) {
        pending_[fixed.ball].offerContact(fixed.time, fixed.partner, world_.bodies[fixed.ball].stamp);
    }

    [[gnu::noinline]] void offerWall(BallIndex ball) { offer(wallContact(world_, ball)); }

    [[gnu::always_inline]] std::array<FallingExit, 2> exitsOfFalling(BallIndex ball) {
        const auto [position, velocity, pull] = world_.flightAt(world_.bodies[ball], now_);
        const CellAddress cell = pending_[ball].cell;
        const CellGrid& grid = grid_->gridOf(ball);
        return {fallingExit(position.x, velocity.x, pull.x, grid.edgesOfColumn(cell.column), grid),
                fallingExit(position.y, velocity.y, pull.y, grid.edgesOfRow(cell.row), grid)};
    }

    [[gnu::noinline]] CellAddress stepOfFalling(BallIndex ball) {
        const auto [across, up] = exitsOfFalling(ball);
        const std::int32_t vertical = up.wait < across.wait ? 1 : 0;
        return {(1 - vertical) * across.step, vertical * up.step};
    }

    [[gnu::noinline]] double timeOfFalling(BallIndex ball) {
        const auto [across, up] = exitsOfFalling(ball);
        const double time = std::min(now_ + std::min(across.wait, up.wait), pending_[ball].contactTime);
        // A held ball looks again at its tick.
        return world_.bodies[ball].isHeld && time > world_.holds[ball].due ? never : time;
    }

    /// Sets the ball's first contact against the walls and the edges of its cell. Gives the time that wins.
    [[gnu::always_inline]] double completeEvent(BallIndex ball) {
        const Body& body = world_.bodies[ball];
        PendingEvent& event = pending_[ball];
        const CellGrid& grid = grid_->gridOf(ball);
        const bool isInland = grid.isInland(event.cell);
        if (!isInland) [[unlikely]] {
            offerWall(ball);
        }
        if (grid_->isMixed()) [[unlikely]] {
            // A contact with itself that is stale from the start makes the ball look again.
            event.offerContact(grid_->lookExpiry(ball, now_), ball, body.stamp - 1);
        }
        if (world_.falls()) [[unlikely]] {
            return event.time = timeOfFalling(ball);
        }
        const Axes waits = waitsForExit(body, event.cell, grid);
        return event.time = std::min(body.time + std::min(waits[0], waits[1]), event.contactTime);
    }

    /// The queue says which balls are about to collide. Each stage asks for what the next will read.
    [[gnu::noinline]] void fetchAhead() {
        if (const Contact* far = queue_.upcoming(12)) {
            __builtin_prefetch(&pending_[far->second()]);
        }
        if (const Contact* nearer = queue_.upcoming(7)) {
            fetchCells(nearer->ball);
            fetchCells(nearer->second());
        }
        if (const Contact* close = queue_.upcoming(3)) {
            ahead_.clear();
            for (const BallIndex ball : {close->ball, close->second()}) {
                grid_->gridOf(ball).collectAround(pending_[ball].cell, ahead_);
            }
            fetchBodies(ahead_.candidates());
        }
    }

    // GCC drops calls to a function that does nothing but prefetch, unless it is inlined.
    [[gnu::always_inline]] void fetchCells(BallIndex ball) {
        grid_->gridOf(ball).prefetchAround(pending_[ball].cell);
    }

    [[gnu::always_inline]] void fetchBodies(std::span<const BallIndex> balls) const {
        for (const BallIndex ball : balls) {
            __builtin_prefetch(&world_.bodies[ball]);
        }
    }

    [[gnu::always_inline]] void addLookAround(BallIndex ball, Partner except) {
        const CellAddress cell = pending_[ball].cell;
        grid_->gridOf(ball).collectAround(cell, batch_);
        if (grid_->isMixed()) [[unlikely]] {
            grid_->addOtherSizes(ball, cell, now_, batch_);
        }
        batch_.endJob(ball, except, 1);
    }

    void charge(Work& work) {
        scanned_ += batch_.candidates().size();
        work -= static_cast<Work>(batch_.candidates().size() / 64);
    }

    const World& world_;
    Scanner scanner_;
    std::size_t count_; ///< Of balls.
    double now_;
    std::vector<LevelPlan> plan_;
    std::optional<LevelGrid> grid_;
    LargeVector<PendingEvent> pending_;
    EventQueue queue_;
    BallIndex predicted_ = 0; ///< How far setting up has got.
    bool ready_ = false;
    std::size_t scanned_ = 0; ///< Candidates since the plan was last reviewed.
    std::size_t idle_ = 0;    ///< Events since the last contact.

    // Scratch.
    ScanBatch batch_;
    ScanBatch ahead_;
    std::vector<BallIndex> stale_;
    std::vector<BallIndex> crossing_;
};

} // namespace

std::unique_ptr<ContactSearch> makeGridSearch(const World& world, Scanner scanner, double start) {
    return std::make_unique<GridSearch>(world, scanner, start);
}

} // namespace carom::exact
