#include "core/event_driven/contact_search.h"
#include "core/event_driven/prediction.h"

namespace carom::exact {
namespace {

/// Each ball keeps its first contact with any other. There is no grid to cross and no queue to keep.
class AllPairsSearch final : public ContactSearch {
public:
    AllPairsSearch(const World& world, Scan scan)
        : m_world(world), m_scan(scan), m_everyone(world.bodies.size() + scanPadding),
          m_pending(world.bodies.size()) {
        for (BallIndex ball = 0; ball < m_pending.size(); ++ball) {
            m_everyone[ball] = ball;
        }
        for (BallIndex ball = 0; ball < m_pending.size(); ++ball) {
            predict(ball, nobody);
        }
    }

    bool prepare(Work& /*work*/) override { return true; }

    Status next(double /*until*/, Work& /*work*/, Contact& contact) override {
        while (true) {
            const Pending* first = m_pending.data();
            for (const Pending& pending : m_pending) {
                first = comesBefore(pending.contact, first->contact) ? &pending : first;
            }
            contact = first->contact;
            if (contact.time == never || !isBall(contact.partner) ||
                m_world.bodies[contact.partner].stamp == first->partnerStamp) {
                return Status::Found;
            }
            predict(contact.ball, nobody);
        }
    }

    bool reschedule(BallIndex ball, Partner partner, Work& work) override {
        work -= static_cast<Work>(m_pending.size() / 64);
        const bool touches = predict(ball, partner);
        return (isBall(partner) && predict(partner, ball)) || touches;
    }

    std::span<const BallIndex> near(BallIndex /*ball*/) override {
        return {m_everyone.data(), m_pending.size()};
    }

    double clock() const override { return 0; }
    std::size_t memoryBytes() const override { return sizeof(*this) + bytesOf(m_everyone, m_pending); }

private:
    struct Pending {
        Contact contact;
        std::uint32_t partnerStamp = 0;
    };

    bool predict(BallIndex ball, Partner except) {
        const ScanResult pair = m_scan(m_world, ball, near(ball), except);
        const Contact wall = wallContact(m_world, ball);
        m_pending[ball] = wall.time < pair.time || pair.time == never
                              ? Pending{wall}
                              : Pending{{pair.time, ball, pair.partner}, m_world.bodies[pair.partner].stamp};
        return pair.touches;
    }

    const World& m_world;
    Scan m_scan;
    std::vector<BallIndex> m_everyone;
    std::vector<Pending> m_pending;
};

} // namespace

std::unique_ptr<ContactSearch> makeAllPairsSearch(const World& world, Scan scan) {
    return std::make_unique<AllPairsSearch>(world, scan);
}

} // namespace carom::exact
