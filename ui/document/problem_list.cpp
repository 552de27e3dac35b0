#include "ui/document/problem_list.h"

#include <algorithm>

namespace carom {

void ProblemList::reset(std::optional<std::vector<Problem>> known) {
    problems_ = std::move(known);
    unchecked_.clear();
}

void ProblemList::noteEdit(const EditStep& step, const Scene& scene) {
    if (const auto* settings = std::get_if<SwapSettings>(&step)) {
        const SceneSettings& old =
            settings->settings; // Gravity decides how deep balls may lie in each other.
        if (old.box != scene.box || old.gravity != scene.gravity) {
            reset({});
        }
        return;
    }
    const auto* swap = std::get_if<Replace>(&step);
    const auto* move = std::get_if<InsertOrRemove>(&step);
    const bool complete = problems_ && problems_->size() < maxProblems;
    if (complete && swap != nullptr && swap->places.hasOnlyBalls()) {
        std::vector<BallIndex> both;
        std::ranges::set_union(unchecked_, swap->places.balls(), std::back_inserter(both));
        unchecked_ = std::move(both);
    } else if (complete && move != nullptr && move->places.hasOnlyBalls()) {
        renumber(*move);
    } else {
        reset({});
    }
}

void ProblemList::renumber(const InsertOrRemove& step) {
    const std::vector<BallIndex>& places = step.places.balls();
    const bool removed = step.inserts(); // It holds its own undoing.
    const auto gone = [&](BallIndex ball) { return removed && std::ranges::binary_search(places, ball); };
    // For insertions: how many old balls come before each new one.
    std::vector<BallIndex> oldBefore = places;
    for (BallIndex k = 0; k < oldBefore.size(); ++k) {
        oldBefore[k] -= k;
    }
    const auto shift = [&](BallIndex& ball) {
        ball = static_cast<BallIndex>(
            removed ? ball - (std::ranges::lower_bound(places, ball) - places.begin())
                    : ball + (std::ranges::upper_bound(oldBefore, ball) - oldBefore.begin()));
    };
    std::erase_if(*problems_,
                  [&](const Problem& p) { return gone(p.a) || (p.wall == Wall::None && gone(p.b)); });
    for (Problem& problem : *problems_) {
        shift(problem.a);
        if (problem.wall == Wall::None) {
            shift(problem.b);
        }
    }
    std::erase_if(unchecked_, gone);
    std::ranges::for_each(unchecked_, shift);
    if (!removed) {
        unchecked_.insert(unchecked_.end(), places.begin(), places.end());
        std::ranges::sort(unchecked_);
    }
}

const std::vector<Problem>& ProblemList::of(const Scene& scene) {
    if (!problems_) {
        reset(findProblems(scene));
    } else if (!unchecked_.empty()) {
        const auto touched = [this](BallIndex ball) { return std::ranges::binary_search(unchecked_, ball); };
        std::erase_if(*problems_, [&](const Problem& p) {
            return touched(p.a) || (p.wall == Wall::None && touched(p.b));
        });
        std::ranges::copy(findProblemsOf(scene, unchecked_), std::back_inserter(*problems_));
        unchecked_.clear();
    }
    return *problems_;
}

} // namespace carom
