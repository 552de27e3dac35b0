#pragma once

#include "ui/document/document.h"
#include "ui/playback/run.h"

#include <utility>

namespace carom {

/// One move of the playhead: the first run goes to its target, then the second to where the first stopped.
class Seek {
public:
    enum class State : std::uint8_t { Resting, MovingFirst, MovingSecond, Arrived };

    enum class Cause : std::uint8_t {
        Request,   ///< Of the user or of an edit. It takes as long as it needs.
        Clock,     ///< One frame of playing.
        LateClock, ///< The same, cut short to be shown in time.
    };

    Seek(const Document& document, Run& first, Run& second)
        : document_(document), first_(first), second_(second) {}

    State state() const { return state_; }
    Cause cause() const { return cause_; }
    bool isMoving() const { return state_ == State::MovingFirst || state_ == State::MovingSecond; }
    bool isRequested() const { return state_ != State::Resting && cause_ == Cause::Request; }

    /// From any state. The caller gives the first run's timeline its target.
    void begin(Cause cause) {
        cause_ = cause;
        state_ = State::MovingFirst;
    }
    void noteCutShort() { cause_ = Cause::LateClock; }
    void end() { state_ = State::Resting; }

    /// Returns whether it is still moving.
    bool work(std::uint64_t workLimit) {
        if (state_ == State::MovingFirst && first_.isSeeking()) {
            first_.timeline->work(workLimit);
        } else if (state_ == State::MovingFirst) {
            aimSecond();
            state_ = State::MovingSecond;
        } else if (second_.isSeeking()) {
            second_.timeline->work(workLimit);
        }
        if (state_ == State::MovingSecond && !second_.isSeeking()) {
            state_ = State::Arrived;
        }
        return isMoving();
    }

    /// The second run could not get as far as the first.
    bool hasLostSecond() const { return lostSecond_ && second_.timeline; }

    /// After a seek. Returns whether that is news.
    bool noteLossOfSecond() {
        return second_.timeline && second_.timeline->arrival() == Arrival::Failed &&
               !std::exchange(lostSecond_, true);
    }

private:
    void aimSecond() {
        if (second_.name.empty() || (hasLostSecond() && first_.frame().time >= second_.frame().time)) {
            return;
        }
        if (!second_.timeline) {
            second_.startTimeline(document_.snapshot());
        }
        lostSecond_ = false;
        second_.timeline->setRecentSpan(first_.timeline->recentSpan());
        second_.timeline->seekTime(first_.frame().time);
    }

    const Document& document_;
    Run& first_;
    Run& second_;
    State state_ = State::Resting;
    Cause cause_ = Cause::Request;
    bool lostSecond_ = false;
};

} // namespace carom
