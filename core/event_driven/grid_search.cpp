#include "core/event_driven/contact_search.h"
#include "core/event_driven/event_queue.h"
#include "core/event_driven/prediction.h"

namespace carom::exact {
namespace {

constexpr std::size_t ballsPerStep = 2048;  ///< Setting up may pause after this many.
constexpr std::size_t idleCrossings = 16;   ///< Per ball, with no contact: about what a HorizonSearch costs.
constexpr std::size_t scansPerReview = 256; ///< Candidates per ball between looks at the cell size.
constexpr std::array<CellAddress, 4> steps{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}}; ///< By Appointment::exit.

/// A ball looks only at the cells around its own, and looks again when it leaves its cell. So of any two
/// balls that can meet, the one that last changed its course or cell has an appointment by then.
class GridSearch final : public ContactSearch {
public:
    GridSearch(const World& world, Scan scan, double start) : m_world(world), m_scan(scan), m_now(start) {}

    bool prepare(Work& work) override {
        while (!m_ready) {
            setUpSome(work);
            if (work <= 0 && m_world.bodies.size() > ballsPerStep) {
                return m_ready;
            }
        }
        return true;
    }

    Status next(double until, Work& work, Contact& contact) override {
        if (m_scanned > scansPerReview * m_appointments.size()) [[unlikely]] {
            if (reviewPlan(work); !prepare(work)) {
                return Status::Paused;
            }
        }
        for (std::size_t handled = 1;; ++handled) {
            const Contact entry = m_queue.take(m_now, work);
            if (entry.time == never) [[unlikely]] {
                contact = entry;
                return Status::Found;
            }
            if (entry.time > until) [[unlikely]] {
                m_queue.add(entry.ball);
                return Status::Later;
            }
            m_now = std::max(m_now, entry.time);
            const Appointment& appointment = m_appointments[entry.ball];
            if (appointment.isCrossing()) {
                cross(entry.ball, work);
            } else if (stampOf(entry.partner, entry.ball) != appointment.partnerStamp) {
                predict(entry.ball, nobody, work);
            } else {
                m_idle = 0;
                contact = entry;
                return Status::Found;
            }
            if (++m_idle > idleCrossings * m_appointments.size()) [[unlikely]] {
                return Status::Idle;
            }
            if (handled % 32 == 0) [[unlikely]] {
                work -= 8;
                return Status::Paused;
            }
        }
    }

    bool reschedule(BallIndex ball, Partner partner, Work& work) override {
        const bool touches = predict(ball, partner, work);
        return (isBall(partner) && predict(partner, ball, work)) || touches;
    }

    std::span<const BallIndex> near(BallIndex ball) override {
        const Level& level = levelOf(ball);
        level.grid.collectAround(m_appointments[ball].cell, m_candidates);
        return withOtherLevels(ball, level);
    }

    double clock() const override { return m_now; }

    std::size_t memoryBytes() const override {
        std::size_t bytes = sizeof(*this) + bytesOf(m_plan, m_levels, m_chain, m_appointments) +
                            m_queue.memoryBytes() + m_candidates.memoryBytes();
        for (const Level& level : m_levels) {
            bytes += level.grid.memoryBytes() + bytesOf(level.members);
        }
        return bytes;
    }

private:
    struct Level {
        CellGrid grid;
        std::vector<BallIndex> members; ///< Kept only when there are other levels.
    };

    /// One step of planning the cells, filling them, predicting and queueing, in that order.
    void setUpSome(Work& work) {
        const std::size_t count = m_world.bodies.size();
        work -= static_cast<Work>(std::min(count, ballsPerStep) / 4);
        if (m_plan.empty()) {
            m_plan = planGrid(m_world, m_now);
        } else if (m_levels.empty()) {
            m_chain.resize(count);
            m_appointments.clear();
            m_appointments.reserve(count);
            for (const LevelPlan& plan : m_plan) {
                m_levels.push_back({CellGrid(plan, m_world.box, m_chain)});
            }
            m_predicted = 0;
        } else if (m_appointments.size() < count) {
            for (std::size_t k = std::min(count - m_appointments.size(), ballsPerStep); k > 0; --k) {
                place(static_cast<BallIndex>(m_appointments.size()));
            }
        } else if (m_predicted < count) {
            for (std::size_t k = std::min(count - m_predicted, ballsPerStep); k > 0; --k) {
                // A ball at rest need not look: whatever can reach it is moving.
                if (const BallIndex ball = m_predicted++; m_world.bodies[ball].velocity != Vec2{}) {
                    look(ball, nobody, work);
                }
            }
        } else {
            m_queue.reset(m_appointments, m_now);
            m_scanned = 0;
            m_ready = true;
        }
    }

    void place(BallIndex ball) {
        Level& level = levelOf(ball);
        const CellAddress cell = level.grid.addressOf(m_world.bodies[ball].positionAt(m_now));
        m_appointments.push_back({.cell = cell});
        level.grid.insert(ball, cell);
        if (m_levels.size() > 1) {
            level.members.push_back(ball);
        }
    }

    /// Starts over with other cells if the balls have spread out or gathered.
    void reviewPlan(Work& work) {
        m_scanned = 0;
        work -= static_cast<Work>(m_appointments.size() / 32);
        if (std::vector<LevelPlan> plan = planGrid(m_world, m_now); !areAlike(m_plan, plan)) {
            m_plan = std::move(plan);
            m_levels.clear();
            m_ready = false;
        }
    }

    Level& levelOf(BallIndex ball) {
        Level* level = m_levels.data();
        while (m_world.bodies[ball].radius > level->grid.largestRadius()) [[unlikely]] {
            ++level;
        }
        return *level;
    }

    /// A wall never changes, so the ball's own stamp stands in for it.
    std::uint32_t stampOf(Partner partner, BallIndex ball) const {
        return m_world.bodies[isBall(partner) ? partner : ball].stamp & Appointment::stampMask;
    }

    /// Completes the candidates with the balls of other sizes that this one can meet from its cell.
    std::span<const BallIndex> withOtherLevels(BallIndex ball, const Level& own) {
        if (m_levels.size() > 1) [[unlikely]] {
            for (const Level& level : m_levels) {
                if (&level != &own) {
                    addFromLevel(ball, own.grid, level);
                }
            }
        }
        return m_candidates.paddedFor(ball);
    }

    void addFromLevel(BallIndex ball, const CellGrid& own, const Level& level) {
        if (level.members.size() > 4) {
            const CellAddress cell = m_appointments[ball].cell;
            const auto [left, right] = own.edgesOfColumn(cell.column);
            const auto [bottom, top] = own.edgesOfRow(cell.row);
            const double reach = m_world.bodies[ball].radius + level.grid.largestRadius() +
                                 (cellMargin - 1) * std::max(own.cellSize(), level.grid.cellSize());
            const CellAddress low = level.grid.addressOf({left - reach, bottom - reach});
            const CellAddress high = level.grid.addressOf({right + reach, top + reach});
            const double cells = (high.column - low.column + 1.0) * (high.row - low.row + 1.0);
            if (cells < static_cast<double>(level.members.size())) {
                level.grid.addBlock(low, high, m_candidates);
                return;
            }
        }
        m_candidates.add(level.members);
    }

    ScanResult scan(BallIndex ball, std::span<const BallIndex> candidates, Partner except, Work& work) {
        m_scanned += candidates.size() + 4;
        work -= static_cast<Work>(candidates.size() / 64);
        return m_scan(m_world, ball, candidates, except);
    }

    /// Makes the ball's appointment afresh. True if it touches a ball other than `except`.
    bool look(BallIndex ball, Partner except, Work& work) {
        const ScanResult pair = scan(ball, near(ball), except, work);
        const Contact wall = wallContact(m_world, ball);
        Appointment& appointment = m_appointments[ball];
        appointment.contactTime = std::min(pair.time, wall.time);
        appointment.partner = std::array{pair.partner, wall.partner}[wall.time < pair.time ? 1 : 0];
        appointment.partnerStamp = stampOf(appointment.partner, ball) & Appointment::stampMask;
        findExit(ball, levelOf(ball).grid);
        return pair.touches;
    }

    bool predict(BallIndex ball, Partner except, Work& work) {
        const bool touches = look(ball, except, work);
        m_queue.add(ball);
        return touches;
    }

    void findExit(BallIndex ball, const CellGrid& grid) {
        const Body& body = m_world.bodies[ball];
        Appointment& appointment = m_appointments[ball];
        const std::uint32_t right = body.velocity.x > 0 ? 1 : 0;
        const std::uint32_t up = body.velocity.y > 0 ? 1 : 0;
        const auto wait = [](double distance, double speed) { return speed != 0 ? distance / speed : never; };
        const double waitX =
            wait(grid.edgesOfColumn(appointment.cell.column)[right] - body.position.x, body.velocity.x);
        const double waitY =
            wait(grid.edgesOfRow(appointment.cell.row)[up] - body.position.y, body.velocity.y);
        appointment.exit = std::array{right, 2 + up}[waitY < waitX ? 1 : 0] & 3U;
        appointment.time =
            std::min(std::max(body.time + std::min(waitX, waitY), m_now), appointment.contactTime);
    }

    /// Moves the ball to the next cell. Its contact stands unless one of its new neighbours comes sooner.
    void cross(BallIndex ball, Work& work) {
        Level& level = levelOf(ball);
        Appointment& appointment = m_appointments[ball];
        const CellAddress step = steps[appointment.exit];
        level.grid.remove(ball, appointment.cell);
        appointment.cell = {appointment.cell.column + step.column, appointment.cell.row + step.row};
        level.grid.insert(ball, appointment.cell);

        level.grid.collectAhead(appointment.cell, step, m_candidates);
        const ScanResult pair = scan(ball, withOtherLevels(ball, level), nobody, work);
        if (comesBefore({pair.time, ball, pair.partner},
                        {appointment.contactTime, ball, appointment.partner})) {
            appointment.contactTime = pair.time;
            appointment.partner = pair.partner;
            appointment.partnerStamp = stampOf(pair.partner, ball) & Appointment::stampMask;
        }
        findExit(ball, level.grid);
        m_queue.add(ball);
    }

    const World& m_world;
    Scan m_scan;
    double m_now;
    std::vector<LevelPlan> m_plan;
    std::vector<Level> m_levels;
    std::vector<BallIndex> m_chain;
    LargeVector<Appointment> m_appointments;
    EventQueue m_queue;
    Candidates m_candidates;
    BallIndex m_predicted = 0; ///< How far setting up has got.
    bool m_ready = false;
    std::size_t m_scanned = 0; ///< Candidates since the plan was last reviewed.
    std::size_t m_idle = 0;    ///< Events since the last contact.
};

} // namespace

std::unique_ptr<ContactSearch> makeGridSearch(const World& world, Scan scan, double start) {
    return std::make_unique<GridSearch>(world, scan, start);
}

} // namespace carom::exact
