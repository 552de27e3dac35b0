#include "core/event_driven/contact_search.h"
#include "core/event_driven/event_queue.h"
#include "core/event_driven/level_grid.h"
#include "core/event_driven/prediction.h"

#include <optional>

namespace carom::exact {
namespace {

constexpr std::size_t ballsPerStep = 2048;   ///< Setting up may pause after this many.
constexpr std::size_t idleEvents = 16;       ///< Per ball, with no contact: about what a HorizonSearch costs.
constexpr std::size_t scansPerReview = 1024; ///< Candidates per ball between looks at the cell size.
constexpr std::size_t ballsInCache = 20000;  ///< With more, it pays to fetch memory ahead of need.
constexpr std::size_t jobsAhead = 24;        ///< How far ahead a batch fetches cells.

/// A ball looks only at the cells around its own, and looks again when it leaves its cell. So of any two
/// balls that can meet, the one that last changed its course or cell has an appointment by then.
///
/// Crossing into a cell and renewing a stale appointment change nothing in the world, so they need no exact
/// order. They are done a little early, in batches, as each bucket of the queue is opened.
class GridSearch final : public ContactSearch {
public:
    GridSearch(const World& world, Scanner scanner, double start)
        : m_world(world), m_scanner(scanner), m_count(world.bodies.size()), m_now(start) {}

    bool prepare(Work& work) override {
        while (!m_ready) {
            setUpSome(work);
            if (work <= 0 && m_count > ballsPerStep) {
                break;
            }
        }
        return m_ready;
    }

    Status next(double until, Work& work, Contact& contact) override {
        while (true) {
            if (m_queue.isBucketDone()) [[unlikely]] {
                if (m_scanned > scansPerReview * m_count && !reviewPlan(work)) {
                    return Status::Paused;
                }
                if (!openBucket(work)) {
                    contact = {};
                    return Status::Found;
                }
            } else if (const Contact entry = m_queue.take(); m_queue.isCurrent(entry)) [[likely]] {
                m_now = std::max(m_now, entry.time);
                if (isLarge()) {
                    fetchAhead();
                }
                if (holds(entry)) [[likely]] {
                    m_idle = 0;
                    contact = entry;
                    return Status::Found;
                }
                renew(entry.ball, work);
            }
            if (m_now > until) {
                return Status::Later;
            }
            if (m_idle > idleEvents * m_count) {
                return Status::Idle;
            }
            if (work <= 0 && m_idle > 64) {
                return Status::Paused;
            }
        }
    }

    bool reschedule(BallIndex ball, Partner partner, Work& work) override {
        const bool isPair = isBall(partner);
        m_batch.clear();
        addLookAround(ball, partner);
        if (isPair) [[likely]] {
            addLookAround(partner, ball);
            m_queue.skipIfNext(ball, partner); // Both may have predicted the contact.
        }
        charge(work);
        const std::span<ScanJob> jobs = m_batch.jobs();
        bool touches = m_scanner.scanAfterEvent(m_world, jobs, m_batch.candidates().data());
        touches |= takeAfterEvent(jobs[0]);
        if (isPair) [[likely]] {
            touches |= takeAfterEvent(jobs[1]);
        }
        return touches;
    }

    std::span<const BallIndex> near(BallIndex ball) override {
        m_batch.clear();
        addLookAround(ball, nobody);
        return m_batch.candidates();
    }

    double clock() const override { return m_now; }

    std::size_t memoryBytes() const override {
        return sizeof(*this) + bytesOf(m_plan, m_appointments, m_stale, m_crossing) + m_queue.memoryBytes() +
               m_batch.memoryBytes() + m_ahead.memoryBytes() + (m_grid ? m_grid->memoryBytes() : 0);
    }

private:
    bool isLarge() const { return m_count > ballsInCache; }

    /// One step of planning the cells, filling them, predicting and queueing, in that order.
    void setUpSome(Work& work) {
        work -= static_cast<Work>(std::min(m_count, ballsPerStep) / 4);
        if (m_plan.empty()) {
            m_plan = planGrid(m_world, m_now);
        } else if (!m_grid) {
            m_grid.emplace(m_world, m_plan);
            m_appointments.clear();
            m_appointments.reserve(m_count);
            m_predicted = 0;
        } else if (m_appointments.size() < m_count) {
            for (std::size_t k = std::min(m_count - m_appointments.size(), ballsPerStep); k > 0; --k) {
                m_appointments.push_back(
                    {.cell = m_grid->place(static_cast<BallIndex>(m_appointments.size()), m_now)});
            }
        } else if (m_predicted < m_count) {
            m_stale.clear();
            for (std::size_t k = std::min(m_count - m_predicted, ballsPerStep); k > 0; --k) {
                // A ball at rest need not look: whatever can reach it is moving.
                if (const BallIndex ball = m_predicted++; m_world.bodies[ball].velocity != Vec2{}) {
                    m_stale.push_back(ball);
                }
            }
            lookAround(m_stale, work);
        } else {
            m_queue.reset(m_appointments, m_now);
            m_scanned = 0;
            m_ready = true;
        }
    }

    /// Starts over with other cells if the balls have spread out or gathered. False if the work ran out.
    [[gnu::noinline]] bool reviewPlan(Work& work) {
        m_scanned = 0;
        work -= static_cast<Work>(m_count / 32);
        if (std::vector<LevelPlan> plan = planGrid(m_world, m_now); !areAlike(m_plan, plan)) {
            m_plan = std::move(plan);
            m_grid.reset();
            m_ready = false;
        }
        return prepare(work);
    }

    bool isStale(const Contact& entry) const {
        return m_world.stampOf(entry.partner, entry.ball) != m_appointments[entry.ball].partnerStamp;
    }

    bool holds(const Contact& entry) const {
        return !m_appointments[entry.ball].isCrossing() && !isStale(entry);
    }

    [[gnu::noinline]] void renew(BallIndex ball, Work& work) {
        if (m_appointments[ball].isCrossing()) {
            cross({&ball, 1}, work);
        } else {
            lookAround({&ball, 1}, work);
        }
    }

    /// False if no ball has an appointment.
    [[gnu::noinline]] bool openBucket(Work& work) {
        const std::span<Contact> entries = m_queue.openBucket(m_now, work);
        if (entries.empty()) {
            return false;
        }
        double earliest = never;
        for (const Contact& entry : entries) {
            earliest = std::min(earliest, entry.time);
            if (isLarge()) {
                __builtin_prefetch(&m_world.bodies[entry.ball]);
                __builtin_prefetch(&m_world.bodies[choose(m_appointments[entry.ball].isCrossing(), entry.ball,
                                                          secondOf(entry))]);
            }
        }
        m_now = std::max(m_now, earliest);
        triage(entries, work);
        return true;
    }

    /// Renews the stale entries, does the crossings that can be done early, and has the rest sorted.
    void triage(std::span<Contact> entries, Work& work) {
        // Each entry is written to two lists and kept in one, as branches here would be coin tosses.
        m_stale.resize(std::max(m_stale.size(), entries.size()));
        m_crossing.resize(std::max(m_crossing.size(), entries.size()));
        Contact* contactsEnd = entries.data();
        BallIndex* crossingEnd = m_crossing.data();
        for (const Contact entry : entries) {
            const bool leaves = m_appointments[entry.ball].isCrossing();
            *contactsEnd = entry;
            *crossingEnd = entry.ball;
            contactsEnd += leaves ? 0 : 1;
            crossingEnd += leaves ? 1 : 0;
        }
        Contact* orderedEnd = entries.data();
        BallIndex* staleEnd = m_stale.data();
        for (const Contact entry : std::span(entries.data(), contactsEnd)) {
            const bool stale = isStale(entry);
            *orderedEnd = entry;
            *staleEnd = entry.ball;
            orderedEnd += stale ? 0 : 1;
            staleEnd += stale ? 1 : 0;
        }
        BallIndex* earlyEnd = m_crossing.data();
        for (const BallIndex ball : std::span(m_crossing.data(), crossingEnd)) {
            Appointment& appointment = m_appointments[ball];
            const double way = (appointment.time - m_now) * roughSpeed(m_world.bodies[ball].velocity);
            if (way <= m_grid->gridOf(ball).slack()) {
                appointment.time = never; // It may be listed twice, and must not cross twice.
                *earlyEnd++ = ball;
            } else if (appointment.time < never) {
                *orderedEnd++ = {appointment.time, ball, appointment.partner};
            }
        }
        m_queue.sortFirst(static_cast<std::size_t>(orderedEnd - entries.data()));
        cross({m_crossing.data(), earlyEnd}, work);
        lookAround({m_stale.data(), staleEnd}, work);
    }

    /// Makes these balls' appointments afresh.
    void lookAround(std::span<const BallIndex> balls, Work& work) {
        const auto addJob = [this](BallIndex ball) { addLookAround(ball, nobody); };
        inBatches(balls, work, addJob, [this](const ScanJob& job) { setContact(job); });
    }

    /// Moves these balls to their next cells. A contact stands unless a new neighbour comes sooner.
    void cross(std::span<const BallIndex> balls, Work& work) {
        const auto addJob = [this](BallIndex ball) {
            Appointment& appointment = m_appointments[ball];
            CellGrid& grid = m_grid->gridOf(ball);
            const CellAddress step = exitStep(m_world.bodies[ball], appointment.cell, grid);
            const CellAddress cell{appointment.cell.column + step.column, appointment.cell.row + step.row};
            grid.remove(ball, std::exchange(appointment.cell, cell));
            grid.collectAhead(cell, step, m_batch);
            grid.insert(ball, cell);
            if (m_grid->isMixed()) [[unlikely]] {
                m_grid->addOtherSizes(ball, cell, m_now, m_batch);
            }
            m_batch.endJob(ball, nobody, 0);
        };
        inBatches(balls, work, addJob, [this](const ScanJob& job) {
            m_appointments[job.ball].offerContact(job.time, job.partner, m_world.bodies[job.partner].stamp);
        });
    }

    /// Goes through each stage for a whole batch, so that the waits for memory and arithmetic overlap.
    template <typename AddJob, typename TakeResult>
    void inBatches(std::span<const BallIndex> balls, Work& work, AddJob addJob, TakeResult takeResult) {
        m_idle += balls.size();
        work -= static_cast<Work>(balls.size() / 4);
        std::size_t fetched = isLarge() ? 0 : balls.size();
        for (std::size_t done = 0; done < balls.size();) {
            m_batch.clear();
            for (; done < balls.size() && !m_batch.isFull(); ++done) {
                for (; fetched < std::min(done + jobsAhead, balls.size()); ++fetched) {
                    fetchCells(balls[fetched]);
                }
                const std::size_t known = m_batch.candidates().size();
                addJob(balls[done]);
                if (isLarge()) {
                    fetchBodies(m_batch.candidates().subspan(known));
                }
            }
            charge(work);
            m_scanner.scan(m_world, m_batch.jobs(), m_batch.candidates().data());
            for (const ScanJob& job : m_batch.jobs()) {
                takeResult(job);
                const double time = completeAppointment(job.ball);
                if (m_ready) [[likely]] {
                    m_queue.add(job.ball, time);
                }
            }
        }
    }

    /// True if the ball touches a wall that it has not just hit.
    [[gnu::always_inline]] bool takeAfterEvent(const ScanJob& job) {
        const BallIndex ball = job.ball;
        const bool isInland = m_grid->gridOf(ball).isInland(m_appointments[ball].cell);
        setContact(job);
        m_queue.add(ball, completeAppointment(ball));
        return !isInland && touchesOtherWall(m_world.bodies[ball], m_world.box, job.except);
    }

    void setContact(const ScanJob& job) {
        m_appointments[job.ball].setContact(job.time, job.partner, m_world.bodies[job.partner].stamp);
    }

    [[gnu::noinline]] void offerWall(BallIndex ball) {
        const Contact wall = wallContact(m_world, ball);
        m_appointments[ball].offerContact(wall.time, wall.partner, m_world.bodies[ball].stamp);
    }

    /// Sets the ball's first contact against the walls and the edges of its cell. Gives the time that wins.
    [[gnu::always_inline]] double completeAppointment(BallIndex ball) {
        const Body& body = m_world.bodies[ball];
        Appointment& appointment = m_appointments[ball];
        const CellGrid& grid = m_grid->gridOf(ball);
        const bool isInland = grid.isInland(appointment.cell);
        const Axes waits = waitsForExit(body, appointment.cell, grid);
        const double exit = body.time + std::min(waits[0], waits[1]);
        if (!isInland) [[unlikely]] {
            offerWall(ball);
        }
        if (m_grid->isMixed()) [[unlikely]] {
            // A contact with itself that is stale from the start makes the ball look again.
            appointment.offerContact(m_grid->lookExpiry(ball, m_now), ball, body.stamp - 1);
        }
        return appointment.time = std::min(exit, appointment.contactTime);
    }

    /// The queue says which balls are about to collide. Each stage asks for what the next will read.
    [[gnu::noinline]] void fetchAhead() {
        if (const Contact* far = m_queue.upcoming(12)) {
            __builtin_prefetch(&m_appointments[secondOf(*far)]);
        }
        if (const Contact* nearer = m_queue.upcoming(7)) {
            fetchCells(nearer->ball);
            fetchCells(secondOf(*nearer));
        }
        if (const Contact* close = m_queue.upcoming(3)) {
            m_ahead.clear();
            for (const BallIndex ball : {close->ball, secondOf(*close)}) {
                m_grid->gridOf(ball).collectAround(m_appointments[ball].cell, m_ahead);
            }
            fetchBodies(m_ahead.candidates());
        }
    }

    static BallIndex secondOf(const Contact& entry) {
        return isBall(entry.partner) ? entry.partner : entry.ball;
    }

    // GCC drops calls to a function that does nothing but prefetch, unless it is inlined.
    [[gnu::always_inline]] void fetchCells(BallIndex ball) {
        m_grid->gridOf(ball).prefetchAround(m_appointments[ball].cell);
    }

    [[gnu::always_inline]] void fetchBodies(std::span<const BallIndex> balls) const {
        for (const BallIndex ball : balls) {
            __builtin_prefetch(&m_world.bodies[ball]);
        }
    }

    [[gnu::always_inline]] void addLookAround(BallIndex ball, Partner except) {
        const CellAddress cell = m_appointments[ball].cell;
        m_grid->gridOf(ball).collectAround(cell, m_batch);
        if (m_grid->isMixed()) [[unlikely]] {
            m_grid->addOtherSizes(ball, cell, m_now, m_batch);
        }
        m_batch.endJob(ball, except, 1);
    }

    void charge(Work& work) {
        m_scanned += m_batch.candidates().size();
        work -= static_cast<Work>(m_batch.candidates().size() / 64);
    }

    const World& m_world;
    Scanner m_scanner;
    std::size_t m_count; ///< Of balls.
    double m_now;
    std::vector<LevelPlan> m_plan;
    std::optional<LevelGrid> m_grid;
    LargeVector<Appointment> m_appointments;
    EventQueue m_queue;
    BallIndex m_predicted = 0; ///< How far setting up has got.
    bool m_ready = false;
    std::size_t m_scanned = 0; ///< Candidates since the plan was last reviewed.
    std::size_t m_idle = 0;    ///< Events since the last contact.

    // Scratch.
    ScanBatch m_batch;
    ScanBatch m_ahead;
    std::vector<BallIndex> m_stale;
    std::vector<BallIndex> m_crossing;
};

} // namespace

std::unique_ptr<ContactSearch> makeGridSearch(const World& world, Scanner scanner, double start) {
    return std::make_unique<GridSearch>(world, scanner, start);
}

} // namespace carom::exact
