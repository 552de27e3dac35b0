#include "app/cli/commands.h"
#include "app/cli/progress_bar.h"
#include "app/cli/terminal.h"
#include "core/analysis/compare.h"
#include "core/base/number_text.h"
#include "core/io/text/json_text.h"

#include <algorithm>

namespace carom::cli {
namespace {

std::vector<RuleMeasures> measureAll(const Scene& scene, const CompareOptions& options) {
    std::vector<const Rule*> rules(options.rules.size());
    std::ranges::transform(options.rules, rules.begin(), findRule);
    if (rules.empty()) {
        std::ranges::transform(allRules(), std::back_inserter(rules), [](const Rule& rule) { return &rule; });
    }
    ProgressBar bar("Comparing");
    const Progress overall = bar.progress();
    std::vector<RuleMeasures> all;
    const auto progress = [&](double fraction) {
        report(overall, (static_cast<double>(all.size()) + fraction) / static_cast<double>(rules.size()));
        return true;
    };
    all.reserve(rules.size());
    for (const Rule* rule : rules) {
        all.push_back(measureRule(scene, *rule, options.until, progress));
    }
    return all;
}

std::string jsonReport(const std::vector<RuleMeasures>& all) {
    std::string ran;
    std::string skipped;
    for (const RuleMeasures& measures : all) {
        std::string& list = measures.started ? ran : skipped;
        JsonLine object(list += list.empty() ? "\n  " : ",\n  ");
        object.text("rule", measures.rule);
        if (measures.started) {
            object.count("pair_collisions", measures.pairCollisions)
                .number("energy_ratio", measures.energyRatio)
                .number("momentum_error", measures.momentumError)
                .count("false_contacts", measures.falseContacts)
                .count("missed_contacts", measures.missedContacts)
                .count("overlap_frames", measures.overlapFrames)
                .count("escaped_balls", measures.escapedBalls)
                .count("frames", measures.frames);
        }
        if (!measures.failure.empty()) {
            object.text("failure", measures.failure);
        }
        object.close();
    }
    return "{\"rules\": [" + ran + "], \"skipped\": [" + skipped + "]}\n";
}

std::string readableComparison(const std::vector<RuleMeasures>& all) {
    TextRows rows{{"", "Pair", "Energy", "Momentum", "False", "Missed", "Overlap", "Escaped"},
                  {"Rule", "collisions", "ratio", "error", "contacts", "contacts", "frames", "balls"}};
    for (const RuleMeasures& measures : all) {
        if (measures.started) {
            rows.push_back({measures.rule, std::to_string(measures.pairCollisions),
                            numberText(measures.energyRatio, 4), numberText(measures.momentumError, 2),
                            std::to_string(measures.falseContacts), std::to_string(measures.missedContacts),
                            std::to_string(measures.overlapFrames), std::to_string(measures.escapedBalls)});
        }
    }
    return tableText(rows, 1);
}

} // namespace

void compareCommand(const CompareOptions& options) {
    const Scene scene = openScene(options.source);
    requireFewSteps(scene, options.until, options.source);
    const std::vector<RuleMeasures> all = measureAll(scene, options);
    for (const RuleMeasures& measures : all) {
        if (!measures.failure.empty()) {
            warn(measures.rule + (measures.started ? " stopped early: " : " is left out: ") +
                 measures.failure);
        }
    }
    if (std::ranges::none_of(all, &RuleMeasures::started)) {
        throw FileError(options.source.name(), "no rule that was asked for can start from this scene");
    }
    print(options.json ? jsonReport(all) : readableComparison(all));
}

} // namespace carom::cli
