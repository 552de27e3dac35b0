#include "core/experiment/class_set.h"

#include "core/authoring/random.h"
#include "core/base/phrase.h"
#include "core/base/round_numbers.h"

#include <algorithm>
#include <set>

namespace carom {

std::uint64_t GivenRange::count() const {
    return 1 + static_cast<std::uint64_t>(std::min(1e15, std::abs(to - from) / step + 1e-9));
}

double GivenRange::valueAt(std::uint64_t place) const {
    const double value = std::min(from, to) + step * static_cast<double>(place);
    return std::abs(value) < 1e-9 * step ? 0 : roundedToDigits(value, 14);
}

double ClassSet::combinations() const {
    if (sheets < 1 || sheets > mostSheets) {
        throw BadQuestion(phrase("Core", "A class set has from 1 to 200 sheets."));
    }
    if (ranges.empty() || experiment.outputs.empty()) {
        throw BadQuestion(
            phrase("Core", "A class set needs a given that varies, and a quantity to ask for."));
    }
    experiment.check();
    double count = 1;
    for (std::size_t k = 0; k < ranges.size(); ++k) {
        experiment.inputs[k].check(ranges[k].from);
        experiment.inputs[k].check(ranges[k].to);
        if (!(ranges[k].step > 0)) {
            throw BadQuestion(
                phrase("Core", "%1: the step must be above 0.").with(experiment.inputs[k].name));
        }
        count *= static_cast<double>(ranges[k].count());
    }
    if (count < static_cast<double>(sheets)) {
        throw BadQuestion(phrase("Core",
                                 "These ranges give only %1 different sheets. Widen one, take a smaller "
                                 "step, or vary another given.")
                              .with(static_cast<std::uint64_t>(count)));
    }
    return count;
}

std::vector<Solution> ClassSet::draw(const Progress& progress) const {
    const double mostDraws = std::min(combinations(), 50.0 * mostSheets);
    std::vector<Solution> drawn;
    const Poll poll = [&] {
        report(progress, static_cast<double>(drawn.size()) / static_cast<double>(sheets));
    };

    // A student should not have to follow a ball around the walls, unless the scene itself does.
    Experiment asked = experiment;
    const Trial own = runTrial(asked, {}, poll);
    const bool needsCollision = own.lastCollision || !asked.stop.until;
    const bool needsPair = own.hasPairCollision;
    asked.stop.isDirect = !asked.stop.until && (own.end != TrialEnd::Stopped || own.bounces == 0);

    Random random(seed);
    std::set<std::vector<double>> seen;
    for (std::uint64_t tries = 0;
         drawn.size() < sheets && static_cast<double>(seen.size()) < mostDraws && tries < 1'000'000;
         ++tries) {
        Solution sheet;
        for (const GivenRange& range : ranges) {
            sheet.inputs.push_back(range.valueAt(random.below(range.count())));
        }
        if (!seen.insert(sheet.inputs).second) {
            continue;
        }
        const Trial trial = runTrial(asked, sheet.inputs, poll);
        std::ranges::transform(trial.outputs, std::back_inserter(sheet.outputs), [](Measured output) {
            return std::abs(output.value) < 1e-12 * output.size ? 0 : output.value;
        });
        if ((trial.lastCollision || !needsCollision) && (trial.hasPairCollision || !needsPair) &&
            std::ranges::none_of(sheet.outputs, [](double value) { return std::isnan(value); })) {
            drawn.push_back(std::move(sheet));
        }
    }
    if (drawn.size() < sheets) {
        throw BadQuestion(phrase("Core",
                                 "Only %1 of the %2 draws have a collision and an answer. Choose ranges "
                                 "in which the balls meet, or fewer sheets.")
                              .with(drawn.size(), seen.size()));
    }
    return drawn;
}

} // namespace carom
