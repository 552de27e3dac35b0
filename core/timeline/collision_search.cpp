#include "core/timeline/collision_search.h"

namespace carom {
namespace {

/// A fixed-step rule can tick for ever and meet nothing, so work counts against patience too.
constexpr std::uint64_t workPerCollision = 20;

} // namespace

CollisionSearch::CollisionSearch(const RunSource& source, CollisionFilter filter, Direction direction,
                                 std::uint64_t boundary, std::uint64_t patience)
    : cursor_(source), filter_(std::move(filter)), direction_(direction), boundary_(boundary),
      patience_(patience) {
    if (direction == Direction::Forward) {
        cursor_.prepareFor({.collisions = boundary + 1});
    } else {
        beginStretch();
    }
}

CollisionSearch::State CollisionSearch::work(std::uint64_t workLimit) {
    return direction_ == Direction::Forward ? workForward(workLimit) : workBack(workLimit);
}

double CollisionSearch::time() const {
    return cursor_.simulator() != nullptr ? cursor_.simulator()->time() : 0;
}

CollisionSearch::State CollisionSearch::workForward(std::uint64_t workLimit) {
    SinkOf sink([this](const Collision& collision) {
        if (found_ == 0 && collision.index > boundary_ && filter_.accepts(collision)) {
            found_ = collision.index;
        }
    });
    const Outcome outcome = cursor_.advance({.collisions = boundary_ + patience_}, workLimit, &sink);
    workDone_ += workLimit;
    if (found_ != 0) {
        return State::Found;
    }
    if (outcome == Outcome::Exhausted || outcome == Outcome::Failed) {
        return outcome == Outcome::Failed ? State::Failed : State::NoneExists;
    }
    return outcome == Outcome::Reached || workDone_ > workPerCollision * patience_ ? State::GaveUp
                                                                                   : State::Searching;
}

CollisionSearch::State CollisionSearch::workBack(std::uint64_t workLimit) {
    if (boundary_ == 0) {
        return State::NoneExists;
    }
    SinkOf sink([this](const Collision& collision) {
        if (collision.index <= boundary_ && filter_.accepts(collision)) {
            found_ = collision.index;
        }
    });
    if (cursor_.advance({.collisions = boundary_}, workLimit, &sink) == Outcome::Paused) {
        return State::Searching;
    }
    if (found_ != 0) {
        return State::Found;
    }
    boundary_ = stretchStart_;
    beginStretch();
    return State::Searching;
}

void CollisionSearch::beginStretch() {
    cursor_.prepareFor({.collisions = boundary_});
    stretchStart_ = cursor_.simulator() != nullptr ? cursor_.simulator()->ledger().collisions() : 0;
}

} // namespace carom
