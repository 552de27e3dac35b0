#pragma once

#include "core/physics/problems.h"
#include "ui/document/scene_edit.h"

namespace carom {

/// A scene's overlaps, kept up to date by looking only at the balls that an edit touched.
class ProblemList {
public:
    void reset(std::optional<std::vector<Problem>> known);

    /// Call just after `step` has been traded with `scene`.
    void noteEdit(const EditStep& step, const Scene& scene);

    const std::vector<Problem>& of(const Scene& scene);

private:
    void renumber(const InsertOrRemove& step);

    std::optional<std::vector<Problem>> problems_;
    std::vector<BallIndex> unchecked_; ///< Sorted.
};

} // namespace carom
