#pragma once

#include "core/recording/audit/survey.h"

namespace carom::audit {

/// What is known before the checks start. It outlives the checkers.
struct Context {
    const Recording& recording;
    const Motion& motion;
    const Edges& edges;
    const Survey& survey;

    double massOf(const Mover& mover) const { return survey.masses[mover.ball]; }
    double inverseMassOf(const Mover& mover) const { return mover.isFixed ? 0 : 1 / massOf(mover); }
};

/// Unless the audit has it already.
void addRemark(Audit& audit, const char* remark);

/// Restitutions, of which the doubtful count only if there are no others.
class Restitutions {
public:
    void add(const MeasuredCollision& collision, bool isSure);
    std::optional<Estimate> median() const;

    /// The weighted mean, if they agree within their uncertainties; else the median.
    std::optional<Estimate> mean() const;

private:
    struct Value {
        float value = 0;
        float uncertainty = 0;
    };

    std::deque<Value> sure_;
    std::deque<Value> doubtful_;
};

/// Collects the collisions, and the incidents that may become findings.
class Results {
public:
    explicit Results(std::size_t mostCollisions) : mostCollisions_(mostCollisions) {}

    /// Its restitution counts unless it has a problem or is NaN.
    void record(MeasuredCollision collision, bool isSure);

    void report(Fault fault, Incident incident, std::size_t count = 1);
    /// Takes over the incidents of `other`.
    void adopt(const Results& other);

    /// Whether an incident of this kind has the same balls.
    bool hasPair(Fault fault, const Incident& incident) const;
    void withdraw(Fault fault) { findings_[static_cast<std::size_t>(fault)] = {}; }
    std::size_t count(Fault fault) const { return findings_[static_cast<std::size_t>(fault)].count; }

    const Restitutions& pairRestitutions() const { return pairRestitutions_; }

    /// Hands over the counts, the findings and the collisions.
    void close(Audit& audit, Replay& replay);

private:
    std::size_t mostCollisions_;
    std::uint64_t pairCollisions_ = 0;
    std::uint64_t wallCollisions_ = 0;
    std::deque<MeasuredCollision> collisions_;
    Restitutions pairRestitutions_;
    Restitutions wallRestitutions_;
    std::array<Finding, faultKinds> findings_;
};

/// Counts the turns of one contact that keeps going wrong, once there are enough to be sure.
class Streak {
public:
    /// How many more turns are now known to be part of a streak. Turns a few frames apart are in a row.
    std::size_t add(std::size_t frame, std::uint32_t partner, bool isWrong);
    std::size_t firstFrame() const { return firstFrame_; }
    std::size_t turns() const { return turns_; }

private:
    std::uint32_t firstFrame_ = 0;
    std::uint32_t lastFrame_ = 0;
    std::uint32_t partner_ = 0;
    std::uint32_t turns_ = 0;
    std::uint32_t wrongs_ = 0;
    std::uint32_t counted_ = 0;
};

} // namespace carom::audit
