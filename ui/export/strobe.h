#pragma once

#include "ui/export/rerun.h"

namespace carom {

/// The balls at equal times on one image, the earlier ones fainter.
struct Strobe {
    Q_DECLARE_TR_FUNCTIONS(Strobe)

public:
    TimeSpan span;
    double interval = 0; ///< s

    /// The first is at the span's start, and the last at its end or before.
    double flashes() const;

    /// Why it cannot be made, as a sentence; empty if it can.
    QString problem(const Rerun& rerun) const;

    /// Painting it moves `rerun`, which must outlive it.
    Drawing drawing(Rerun& rerun, const Shot& shot) const;
};

} // namespace carom
