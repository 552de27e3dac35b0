#include "core/event_driven/contact_search.h"
#include "core/event_driven/prediction.h"

namespace carom::exact {
namespace {

/// Each ball keeps its first contact with any other. There is no grid to cross and no queue to keep.
class AllPairsSearch final : public ContactSearch {
public:
    AllPairsSearch(const World& world, Scanner scanner)
        : m_world(world), m_scanner(scanner), m_count(static_cast<std::uint32_t>(world.bodies.size())),
          m_stride((std::max(m_count, 2U) + scanWidth - 2) / scanWidth * scanWidth), m_pending(m_count) {
        m_others.reserve(std::size_t{m_count} * m_stride);
        for (BallIndex ball = 0; ball < m_count; ++ball) {
            for (std::uint32_t k = 0; k < m_stride; ++k) {
                m_others.push_back(k + 1 >= m_count ? ball : k < ball ? k : k + 1);
            }
        }
        for (BallIndex ball = 0; ball < m_count; ++ball) {
            predict(ball);
        }
    }

    bool prepare(Work& /*work*/) override { return true; }

    Status next(double /*until*/, Work& /*work*/, Contact& contact) override {
        while (true) {
            const Pending* first = &firstPending();
            contact = first->contact;
            if (contact.time == never ||
                m_world.stampOf(contact.partner, contact.ball) == first->partnerStamp) {
                return Status::Found;
            }
            predict(contact.ball);
        }
    }

    bool reschedule(BallIndex ball, Partner partner, Work& work) override {
        work -= m_count / 64;
        std::array jobs{jobFor(ball, partner), jobFor(partner, ball)};
        const std::span used(jobs.data(), isBall(partner) ? 2 : 1);
        bool touches = m_scanner.scanAfterEvent(m_world, used, m_others.data());
        for (const ScanJob& job : used) {
            keep(job);
            touches = touches || touchesOtherWall(m_world.bodies[job.ball], m_world.box, job.except);
        }
        return touches;
    }

    std::span<const BallIndex> near(BallIndex ball) override {
        return {&m_others[ball * m_stride], m_stride};
    }

    double clock() const override { return 0; }
    std::size_t memoryBytes() const override { return sizeof(*this) + bytesOf(m_others, m_pending); }

private:
    struct Pending {
        Contact contact;
        std::uint32_t partnerStamp = 0;
    };

    /// Which is first is anyone's guess, so this takes no branch on it unless there is a tie.
    const Pending& firstPending() const {
        double time = never;
        for (const Pending& pending : m_pending) {
            time = std::min(time, pending.contact.time);
        }
        std::uint32_t ties = 0;
        std::uint32_t place = 0;
        for (std::uint32_t ball = 0; ball < m_count; ++ball) {
            const std::uint32_t isFirst = m_pending[ball].contact.time <= time ? 1 : 0;
            ties += isFirst;
            place += isFirst * ball;
        }
        return ties == 1 ? m_pending[place]
                         : *std::ranges::min_element(m_pending, comesBefore, &Pending::contact);
    }

    ScanJob jobFor(BallIndex ball, Partner except) const {
        return {ball, except, ball * m_stride, (ball + 1) * m_stride, m_stride + 1 - m_count};
    }

    void predict(BallIndex ball) {
        ScanJob job = jobFor(ball, nobody);
        m_scanner.scan(m_world, {&job, 1}, m_others.data());
        keep(job);
    }

    void keep(const ScanJob& job) {
        const Contact wall = wallContact(m_world, job.ball);
        const Partner partner = choose(wall.time < job.time, wall.partner, job.partner);
        m_pending[job.ball] = {{std::min(job.time, wall.time), job.ball, partner},
                               m_world.stampOf(partner, job.ball)};
    }

    const World& m_world;
    Scanner m_scanner;
    std::uint32_t m_count;
    std::uint32_t m_stride;
    std::vector<BallIndex> m_others; ///< For each ball in turn: the rest, padded to `m_stride`.
    std::vector<Pending> m_pending;
};

} // namespace

std::unique_ptr<ContactSearch> makeAllPairsSearch(const World& world, Scanner scanner) {
    return std::make_unique<AllPairsSearch>(world, scanner);
}

} // namespace carom::exact
