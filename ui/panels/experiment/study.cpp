#include "ui/panels/experiment/study.h"

#include "ui/text/question_wording.h"
#include "ui/text/wording.h"

#include <algorithm>

namespace carom {

Experiment Study::direct(const Progress& progress) const {
    Experiment copy = experiment;
    if (copy.stop.collisions == 1U) {
        const Trial trial = runTrial(copy, own, [&] { report(progress, 0); });
        copy.stop.isDirect = trial.end != TrialEnd::Stopped || trial.bounces == 0;
    }
    return copy;
}

Study::Curves Study::sweep(const Progress& progress) const {
    Experiment swept = direct(progress);
    swept.outputs.erase(swept.outputs.begin() + std::ssize(ranges), swept.outputs.end());
    swept.check();
    Curves curves{.own = runTrial(swept, own, [&] { report(progress, 0); })};
    if (ranges.size() > 2) {
        swept.settings.push_back({swept.inputs.back(), own.back()});
        swept.inputs.pop_back();
    }
    std::vector<SweepRange> steps;
    for (std::size_t k = 0; k < swept.inputs.size(); ++k) {
        const auto [low, high] = std::minmax(ranges[k].low, ranges[k].high);
        steps.push_back({low, high, ranges.size() == 1 ? 201U : 41U, low > 0 && high >= 100 * low});
        if (low == high) {
            throw BadQuestion(
                QCoreApplication::translate("Study", "The two ends of a range must differ.").toStdString());
        }
    }
    const auto result = std::make_shared<Sweep>(std::move(swept), steps);
    result->run(progress);
    curves.sweep = result;
    return curves;
}

bool Study::isInRange(const Solution& solution) const {
    return std::ranges::equal(ranges, solution.inputs, [](Interval range, double value) {
        return (value - range.low) * (value - range.high) <= 0;
    });
}

SolverAnswer Study::solveFor(const std::vector<double>& wanted, const Progress& progress) const {
    const InverseProblem anywhere{direct(progress), {}, wanted};
    InverseProblem inRange = anywhere;
    inRange.ranges.assign(ranges.begin(), ranges.end());
    SolverAnswer answer = solve(inRange, [&](double done) { return progress(done / 2); });
    if (!answer.unfixed.empty()) {
        return answer;
    }
    SolverAnswer beyond = solve(anywhere, [&](double done) { return progress((1 + done) / 2); });
    if (answer.solutions.empty()) {
        return beyond;
    }
    std::ranges::copy_if(beyond.solutions, std::back_inserter(answer.solutions),
                         [&](const Solution& solution) {
                             const auto isSame = [&](const Solution& known) {
                                 for (std::size_t k = 0; k < ranges.size(); ++k) {
                                     const double apart = known.inputs[k] - solution.inputs[k];
                                     const bool wraps = experiment.inputs[k].form == Input::Form::Direction;
                                     if (std::abs(wraps ? std::sin(apart / 2)
                                                        : apart / (ranges[k].high - ranges[k].low)) > 1e-7) {
                                         return false;
                                     }
                                 }
                                 return true;
                             };
                             return !isInRange(solution) && std::ranges::none_of(answer.solutions, isSame);
                         });
    return answer;
}

QString StudyWording::inputs(const Experiment& experiment, const Solution& solution) {
    QStringList values;
    for (std::size_t k = 0; k < solution.inputs.size(); ++k) {
        values << QuestionWording::result(solution.inputs[k], experiment.inputs[k].quantity);
    }
    return values.join(tr(" and "));
}

QString StudyWording::solution(const Experiment& experiment, const Solution& solution) {
    QStringList parts;
    for (std::size_t k = 0; k < solution.inputs.size(); ++k) {
        const Input& input = experiment.inputs[k];
        const QString name = solution.inputs.size() == 1 ? tr("the %1").arg(qt(input.noun))
                                                         : QuestionWording::label(experiment.scene, input);
        parts << tr("%1 is %2")
                     .arg(name.toHtmlEscaped(),
                          "<b>" + QuestionWording::result(solution.inputs[k], input.quantity) + "</b>");
    }
    return tr("when %1").arg(parts.join(tr(" and ")));
}

QString StudyWording::remark(const Experiment& experiment, const SolverAnswer& answer) {
    if (!answer.solutions.empty()) {
        return answer.mayBeMore ? tr("There may be more solutions. A narrower range finds them.") : QString();
    }
    if (!answer.unfixed.empty()) {
        return tr("That does not fix the answer. It holds at %1, at %2, and at many more.")
            .arg(inputs(experiment, answer.unfixed[0]), inputs(experiment, answer.unfixed[1]));
    }
    if (!answer.nearest) {
        return tr("No trial gives an outcome.");
    }
    QStringList outcome;
    for (std::size_t k = 0; k < experiment.inputs.size(); ++k) {
        outcome << QuestionWording::result(answer.nearest->outputs[k], quantityOf(experiment.outputs[k]));
    }
    return tr("Nothing gives that. The nearest is %1, at %2.")
        .arg(outcome.join(tr(" and ")), inputs(experiment, *answer.nearest));
}

QString StudyWording::whyEmpty(const Study::Curves& curves) {
    const Sweep& sweep = *curves.sweep;
    bool someMiss = false;
    for (std::size_t trial = 0; trial < sweep.size(); ++trial) {
        if (!std::isnan(sweep.outputsAt(trial)[0])) {
            return {};
        }
        someMiss = someMiss || sweep.endAt(trial) == TrialEnd::Missed;
    }
    return !curves.own.refusal.empty() ? qt(curves.own.refusal).toHtmlEscaped()
           : someMiss ? tr("The balls do not collide in this range. Change it, or measure at a time.")
                      : tr("No trial gives an outcome.");
}

} // namespace carom
