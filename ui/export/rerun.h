#pragma once

#include "ui/export/shot.h"

#include <QCoreApplication>

namespace carom {

/// A stretch of a run's time, s.
struct TimeSpan {
    double from = 0;
    double until = 0;
};

/// A private copy of the runs that a workspace shows, which another thread may move through. It keeps next to
/// nothing of the past, so going back is slow. Each seek may throw Cancelled, or RunFailed.
class Rerun {
    Q_DECLARE_TR_FUNCTIONS(Rerun)

public:
    explicit Rerun(const Workspace& workspace);

    /// `keepGoing` is asked every few milliseconds.
    using KeepGoing = std::function<bool()>;

    void seek(double time, const KeepGoing& keepGoing);
    void seekCollision(std::uint64_t index, const KeepGoing& keepGoing);

    /// Returns whether there is one.
    bool seekNext(const CollisionFilter& filter, const KeepGoing& keepGoing);

    /// Why the run has no such span, as a sentence; empty if it has.
    QString problemWith(TimeSpan span) const;

    /// Ends the comparison of two rules.
    void dropSecondRun() { second_.timeline.reset(); }

    const Scene& scene() const { return *scene_; }
    const Run& run() const { return first_; }

    /// Lasts until the next seek.
    Picture picture(const Shot& shot) const;

private:
    void begin(Run& run) const;
    void arrive(const KeepGoing& keepGoing);

    std::shared_ptr<const Scene> scene_;
    Frame start_;
    Run first_;
    Run second_;
    Selection followed_;
    double trailSeconds_;
};

/// Asks `progress` whether to go on, at this share of the job.
Rerun::KeepGoing reporting(const Progress& progress, double share);

} // namespace carom
