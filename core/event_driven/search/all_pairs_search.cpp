#include "core/event_driven/search/contact_search.h"
#include "core/event_driven/search/prediction.h"

namespace carom::exact {
namespace {

/// Each ball keeps its first contact with any other. There is no grid to cross and no queue to keep.
class AllPairsSearch final : public ContactSearch {
public:
    AllPairsSearch(const World& world, Scanner scanner)
        : world_(world), scanner_(scanner), count_(static_cast<std::uint32_t>(world.bodies.size())),
          stride_((std::max(count_, 2U) + scanWidth - 2) / scanWidth * scanWidth), pending_(count_) {
        others_.reserve(std::size_t{count_} * stride_);
        for (BallIndex ball = 0; ball < count_; ++ball) {
            for (std::uint32_t k = 0; k < stride_; ++k) {
                others_.push_back(k + 1 >= count_ ? ball : k < ball ? k : k + 1);
            }
        }
        for (BallIndex ball = 0; ball < count_; ++ball) {
            predict(ball);
        }
    }

    bool prepare(Work& /*work*/) override { return true; }

    Status next(double /*until*/, Work& /*work*/, Contact& contact) override {
        while (true) {
            const Pending* first = &firstPending();
            contact = first->contact;
            if (contact.time == never ||
                world_.stampOf(contact.partner, contact.ball) == first->partnerStamp) {
                return Status::Found;
            }
            predict(contact.ball);
        }
    }

    bool reschedule(BallIndex ball, Partner partner, Work& work) override {
        work -= count_ / 64;
        std::array jobs{jobFor(ball, partner), jobFor(partner, ball)};
        const std::span used(jobs.data(), isBall(partner) ? 2 : 1);
        bool touches = scanner_.scanAfterEvent(world_, used, others_.data());
        for (const ScanJob& job : used) {
            keep(job);
            touches = touches || touchesOtherBoundary(world_, world_.bodies[job.ball], job.except);
        }
        return touches;
    }

    void rescheduleAll(std::span<const BallIndex> balls, Work& work) override {
        work -= static_cast<Work>(balls.size() * (1 + count_ / 64));
        for (const BallIndex ball : balls) {
            predict(ball);
        }
    }

    std::span<const BallIndex> near(BallIndex ball) override { return {&others_[ball * stride_], stride_}; }

    double clock() const override { return 0; }
    std::size_t memoryBytes() const override { return sizeof(*this) + bytesOf(others_, pending_); }

private:
    struct Pending {
        Contact contact;
        std::uint32_t partnerStamp = 0;
    };

    /// Which is first is anyone's guess, so this takes no branch on it unless there is a tie.
    const Pending& firstPending() const {
        double time = never;
        for (const Pending& pending : pending_) {
            time = std::min(time, pending.contact.time);
        }
        std::uint32_t ties = 0;
        std::uint32_t place = 0;
        for (std::uint32_t ball = 0; ball < count_; ++ball) {
            const std::uint32_t isFirst = pending_[ball].contact.time <= time ? 1 : 0;
            ties += isFirst;
            place += isFirst * ball;
        }
        return ties == 1 ? pending_[place]
                         : *std::ranges::min_element(pending_, comesBefore, &Pending::contact);
    }

    ScanJob jobFor(BallIndex ball, Partner except) const {
        return {ball, except, ball * stride_, (ball + 1) * stride_, stride_ + 1 - count_};
    }

    void predict(BallIndex ball) {
        ScanJob job = jobFor(ball, nobody);
        scanner_.scan(world_, {&job, 1}, others_.data());
        keep(job);
    }

    void keep(const ScanJob& job) {
        const Contact wall = fixedContact(world_, job.ball, job.time);
        const Partner partner = choose(wall.time < job.time, wall.partner, job.partner);
        pending_[job.ball] = {{std::min(job.time, wall.time), job.ball, partner},
                              world_.stampOf(partner, job.ball)};
    }

    const World& world_;
    Scanner scanner_;
    std::uint32_t count_;
    std::uint32_t stride_;
    std::vector<BallIndex> others_; ///< For each ball in turn: the rest, padded to `stride_`.
    std::vector<Pending> pending_;
};

} // namespace

std::unique_ptr<ContactSearch> makeAllPairsSearch(const World& world, Scanner scanner) {
    return std::make_unique<AllPairsSearch>(world, scanner);
}

} // namespace carom::exact
