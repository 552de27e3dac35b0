#pragma once

#include "core/experiment/solver.h"
#include "core/experiment/sweep.h"

#include <QCoreApplication>

namespace carom {

/// What the Experiment page asks. It has an output per input, and then one more to read off a solution.
struct Study {
    Experiment experiment;
    std::vector<Interval> ranges;
    std::vector<double> own; ///< The inputs' values in the scene on screen.

    /// What a sweep found.
    struct Curves {
        std::shared_ptr<const Sweep> sweep; ///< Of the first two inputs, and the conditions' outputs.
        Trial own;                          ///< Of the scene on screen.
    };

    // Both may run on any thread, and throw BadQuestion or Cancelled.

    Curves sweep(const Progress& progress) const;

    /// Those in the ranges, and those beyond them too.
    SolverAnswer solveFor(const std::vector<double>& wanted, const Progress& progress) const;

    bool isInRange(const Solution& solution) const;

private:
    /// A hit after a bounce off a wall is no part of the curve, unless the scene's own is one.
    Experiment direct(const Progress& progress) const;
};

/// The sentences with which the page answers. Rich text.
class StudyWording {
    Q_DECLARE_TR_FUNCTIONS(StudyWording)

public:
    /// "3.20 kg, 5.00 m/s", in plain text.
    static QString inputs(const Experiment& experiment, const Solution& solution);

    static QString solution(const Experiment& experiment, const Solution& solution);

    /// Why there is no solution, or what else to know; empty for nothing.
    static QString remark(const Experiment& experiment, const SolverAnswer& answer);

    /// Why a sweep has no points; empty if it has some.
    static QString whyEmpty(const Study::Curves& curves);
};

} // namespace carom
