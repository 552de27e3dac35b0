#pragma once

#include "ui/export/rerun.h"

namespace carom {

/// A PDF of two pages about one collision: the picture, the given values and blanks, then the worked answers.
class Worksheet {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

public:
    /// About the collision that the inspector shows, or else the next one.
    explicit Worksheet(const Workspace& workspace);

    /// May run on another thread. Throws FileError, also if there is no collision, and what a Rerun throws.
    void save(const QString& path, const Progress& progress = {});

private:
    bool reachCollision(const Progress& progress);

    Rerun rerun_;
    std::uint64_t index_;
    double playhead_;
    Shot shot_;
};

} // namespace carom
