#include "core/recording/audit/results.h"

#include "core/recording/audit/statistics.h"

#include <limits>
#include <tuple>
#include <utility>

namespace carom::audit {
namespace {

bool haveSameBalls(const Incident& one, const Incident& other) {
    return one.balls.front().ball == other.balls.front().ball &&
           one.balls.back().ball == other.balls.back().ball;
}

} // namespace

void addRemark(Audit& audit, const char* remark) {
    if (std::ranges::count(audit.remarks, std::string_view(remark)) == 0) {
        audit.remarks.push_back(remark);
    }
}

void Restitutions::add(const MeasuredCollision& collision, bool isSure) {
    (isSure ? sure_ : doubtful_)
        .push_back({static_cast<float>(collision.restitution), collision.uncertainty.restitution});
}

std::optional<Estimate> Restitutions::median() const {
    const std::deque<Value>& all = sure_.empty() ? doubtful_ : sure_;
    if (all.empty()) {
        return std::nullopt;
    }
    const double middle = medianOf(all, [](Value e) { return e.value; });
    const double deviation =
        std::max(medianOf(all, [](Value e) { return e.uncertainty; }),
                 1.48 * medianOf(all, [middle](Value e) { return std::abs(e.value - middle); }));
    const double loss = all.size() > 2 ? 1.25 : 1; // A median scatters more than a mean.
    return Estimate{std::round(middle * 1e6) / 1e6 + 0.0,
                    loss * deviation / std::sqrt(static_cast<double>(all.size()))};
}

std::optional<Estimate> Restitutions::mean() const {
    double sum = 0;
    double squares = 0;
    double weights = 0;
    for (const auto [value, uncertainty] : sure_) {
        const double weight = 1 / squared(std::max(double{uncertainty}, 1e-6));
        sum += weight * value;
        squares += weight * squared(value);
        weights += weight;
    }
    const bool agree =
        sure_.size() > 1 && squares - squared(sum) / weights < 4 * static_cast<double>(sure_.size());
    return agree ? Estimate{std::round(sum / weights * 1e6) / 1e6, 1 / std::sqrt(weights)} : median();
}

void Results::record(MeasuredCollision collision, bool isSure) {
    ++(collision.isPair() ? pairCollisions_ : wallCollisions_);
    if (collision.problem == nullptr && !(std::abs(collision.restitution) < 1e30)) {
        collision.problem = translatable("Catalog", "The approach was too slow to give a restitution.");
    }
    if (collision.problem == nullptr) {
        (collision.isPair() ? pairRestitutions_ : wallRestitutions_).add(collision, isSure);
    } else {
        collision.restitution = std::numeric_limits<double>::quiet_NaN();
        collision.uncertainty.restitution = 1;
    }
    if (pairCollisions_ + wallCollisions_ <= mostCollisions_) {
        collisions_.push_back(collision);
    } else {
        collisions_.clear();
    }
}

void Results::report(Fault fault, Incident incident, std::size_t count) {
    Finding& finding = findings_[static_cast<std::size_t>(fault)];
    finding.fault = fault;
    finding.count += count;
    // The later turns of a streak are the same incident.
    const bool isKnown =
        std::any_of(finding.incidents.rbegin(), finding.incidents.rend(), [&](const Incident& old) {
            return old.frame == incident.frame && haveSameBalls(old, incident);
        });
    if (!isKnown && finding.incidents.size() < Finding::mostIncidents) {
        finding.incidents.push_back(std::move(incident));
    }
}

void Results::adopt(const Results& other) {
    for (std::size_t kind = 0; kind < faultKinds; ++kind) {
        Finding& finding = findings_[kind];
        finding.fault = static_cast<Fault>(kind);
        finding.count += other.findings_[kind].count;
        std::ranges::copy(other.findings_[kind].incidents, std::back_inserter(finding.incidents));
        std::ranges::stable_sort(finding.incidents, {}, &Incident::frame);
        finding.incidents.resize(std::min(finding.incidents.size(), Finding::mostIncidents));
    }
}

bool Results::hasPair(Fault fault, const Incident& incident) const {
    return std::ranges::any_of(findings_[static_cast<std::size_t>(fault)].incidents,
                               [&incident](const Incident& old) { return haveSameBalls(old, incident); });
}

void Results::close(Audit& audit, Replay& replay) {
    audit.pairCollisions = pairCollisions_;
    audit.wallCollisions = wallCollisions_;
    audit.restitution = audit.isMeasured ? pairRestitutions_.mean() : pairRestitutions_.median();
    audit.wallRestitution = audit.isMeasured ? wallRestitutions_.mean() : wallRestitutions_.median();
    for (Finding& finding : findings_) {
        if (finding.count > 0) {
            std::ranges::stable_sort(finding.incidents, {}, &Incident::frame);
            audit.findings.push_back(std::move(finding));
        }
    }
    std::ranges::stable_sort(audit.findings, {}, [](const Finding& f) { return f.incidents.front().frame; });

    std::ranges::sort(collisions_, {}, [](const MeasuredCollision& hit) {
        return std::tuple{hit.time, hit.a.ball, hit.wall, hit.b.ball};
    });
    const Collision* last = nullptr;
    for (MeasuredCollision& collision : collisions_) {
        collision.index = last != nullptr ? last->index + 1 : 1;
        collision.event = last != nullptr && last->time == collision.time ? last->event : collision.index;
        last = &collision;
    }
    replay.collisions = std::move(collisions_);
}

std::size_t Streak::add(std::size_t frame, std::uint32_t partner, bool isWrong) {
    constexpr std::size_t longestPause = 3;
    const auto now = static_cast<std::uint32_t>(frame);
    if (turns_ == 0 || partner != partner_ || frame > lastFrame_ + longestPause) {
        *this = {};
        firstFrame_ = now;
        partner_ = partner;
    }
    lastFrame_ = now;
    ++turns_;
    wrongs_ += isWrong ? 1 : 0;
    return turns_ >= 4 && wrongs_ >= 2 && 4 * wrongs_ >= turns_ ? turns_ - std::exchange(counted_, turns_)
                                                                : 0;
}

} // namespace carom::audit
