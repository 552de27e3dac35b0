#include "core/experiment/solver.h"

#include "core/base/phrase.h"
#include "core/experiment/solve/search.h"
#include "core/io/text/arithmetic_text.h"
#include "core/io/text/plain_text.h"

#include <algorithm>

namespace carom {
namespace {

/// Arithmetic has no known unit, so any will do.
TypedValue readWanted(std::string_view text, std::optional<Quantity> quantity) {
    if (quantity) {
        return readArithmetic(text, *quantity);
    }
    for (const Quantity any :
         {Quantity::Length, Quantity::Speed, Quantity::Mass, Quantity::Time, Quantity::Rotation,
          Quantity::Spin, Quantity::Acceleration, Quantity::Energy, Quantity::Impulse, Quantity::Force}) {
        if (TypedValue read = readArithmetic(text, any); read.value) {
            return read;
        }
    }
    return readArithmetic(text, Quantity::Plain);
}

void checkQuestion(const InverseProblem& question) {
    const std::vector<Input>& unknowns = question.experiment.inputs;
    if (unknowns.empty() || unknowns.size() > mostUnknowns) {
        throw BadQuestion(phrase("Core", "There must be from 1 to 3 unknowns."));
    }
    if (question.wanted.size() != unknowns.size()) {
        throw BadQuestion(phrase("Core", "It takes as many conditions as unknowns to fix them. Unknowns: %1. "
                                         "Conditions: %2.")
                              .with(unknowns.size(), question.wanted.size()));
    }
    question.experiment.check();
    for (std::size_t k = 0; k < unknowns.size(); ++k) {
        if (const std::optional<Interval>& range = question.ranges[k]) {
            unknowns[k].check(range->low);
            unknowns[k].check(range->high);
            if (range->low == range->high) {
                throw BadQuestion(phrase("Core", "%1 needs at least 2 values.").with(unknowns[k].name));
            }
        }
    }
}

} // namespace

void InverseProblem::addCondition(std::string_view output, std::string_view value) {
    Output left(experiment.scene, trimmed(output));
    const TypedValue typed = readWanted(value, left.quantity());
    const std::string_view right = trimmed(value);
    if (typed.value) {
        experiment.outputs.push_back(std::move(left));
    } else if (!right.empty() && right.find_first_of("0123456789+-.") != 0) {
        const Output checked(experiment.scene, right);
        experiment.outputs.emplace_back(experiment.scene, left.name() + "-(" + checked.name() + ')');
    } else {
        throw BadQuestion(phrase("Core", "%1: %2").with(left.name(), typed.problem));
    }
    wanted.push_back(typed.value.value_or(0));
}

struct Solver::Parts {
    Parts(InverseProblem question, Poll poll) : trials(std::move(question), std::move(poll)) {}

    solving::Trials trials;
    std::unique_ptr<solving::Search> search;
};

Solver::Solver(InverseProblem question, Poll poll) {
    question.ranges.resize(question.experiment.inputs.size());
    checkQuestion(question);
    parts_ = std::make_unique<Parts>(std::move(question), std::move(poll));
    parts_->search = (parts_->trials.axes().size() == 1 ? solving::makeLineSearch
                                                        : solving::makeSpaceSearch)(parts_->trials);
}

Solver::~Solver() = default;

bool Solver::step() {
    return parts_->search->step();
}

double Solver::progress() const {
    return parts_->search->progress();
}

SolverAnswer Solver::answer() const {
    SolverAnswer answer = parts_->trials.answer;
    std::ranges::sort(answer.solutions, {}, &Solution::inputs);
    if (!answer.solutions.empty() || !answer.unfixed.empty()) {
        answer.nearest.reset();
    }
    return answer;
}

SolverAnswer solve(InverseProblem question, const Progress& progress) {
    double done = 0;
    Solver solver(std::move(question), [&] { report(progress, done); });
    while (solver.step()) {
        done = solver.progress();
    }
    return solver.answer();
}

} // namespace carom
