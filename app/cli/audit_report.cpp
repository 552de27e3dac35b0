#include "app/cli/audit_report.h"

#include "app/cli/terminal.h"
#include "core/base/number_text.h"
#include "core/io/text/json_text.h"
#include "core/physics/totals.h"
#include "core/simulation/rules.h"

#include <algorithm>
#include <array>

namespace carom::cli {
namespace {

std::vector<MeasuredCollision> reportedPairs(const Audit& audit) {
    std::vector<MeasuredCollision> pairs;
    if (audit.replay->collisions.size() <= mostReportedCollisions) {
        std::ranges::copy_if(audit.replay->collisions, std::back_inserter(pairs), &MeasuredCollision::isPair);
    }
    return pairs;
}

std::string messageOf(const Finding& finding, const Recording& recording) {
    return evidenceOf(finding.incidents.front(), recording, finding.incidents.front().evidence);
}

template <typename Items, typename Write>
std::string jsonArray(const Items& items, Write write, std::string_view gap = ", ") {
    std::string text;
    for (const auto& item : items) {
        text.append(text.empty() ? "" : gap).append(write(item));
    }
    return '[' + text + ']';
}

std::string jsonIds(std::vector<CollisionSide> sides, const Recording& recording) {
    std::ranges::sort(sides, {}, [&](const CollisionSide& side) { return recording.balls[side.ball].id; });
    return jsonArray(
        sides, [&](const CollisionSide& side) { return std::to_string(recording.balls[side.ball].id); });
}

std::string findingJson(const Finding& finding, const Recording& recording) {
    const Incident& first = finding.incidents.front();
    const FaultText& words = textOf(finding.fault);
    std::string text;
    JsonLine(text)
        .text("kind", words.key)
        .count("count", finding.count)
        .raw("first_frame", std::to_string(recording.frameNumber(first.frame)))
        .number("time", recording.startTime + recording.times[first.frame])
        .raw("balls", jsonIds(first.balls, recording))
        .text("message", messageOf(finding, recording))
        .text("cause", words.cause)
        .text("mend", words.mend)
        .close();
    return text;
}

std::string collisionJson(const MeasuredCollision& hit, const Recording& recording) {
    const auto [before, after] = momentumOfPair(hit, recording);
    std::string text;
    JsonLine(text)
        .number("time", recording.startTime + hit.time)
        .raw("balls", jsonIds({hit.a, hit.b}, recording))
        .number("restitution", hit.restitution)
        .number("restitution_sd", hit.uncertainty.restitution)
        .raw("momentum_before", jsonPair(before.value))
        .number("momentum_before_sd", before.uncertainty)
        .raw("momentum_after", jsonPair(after.value))
        .number("momentum_after_sd", after.uncertainty)
        .number("energy_lost", hit.energyLost)
        .number("energy_lost_sd", hit.uncertainty.energyLost)
        .close();
    return text;
}

/// Rounded to the second digit of its uncertainty, or to five digits of `scale`.
std::string roundedText(double value, double uncertainty, double scale) {
    const double digit = std::pow(10.0, std::floor(std::log10(std::max(uncertainty / 10, 1e-4 * scale))));
    return numberText(digit > 0 ? std::round(value / digit) * digit + 0.0 : value, 8);
}

std::string plusMinus(double uncertainty, double scale) {
    return uncertainty > 1e-4 * scale ? " ± " + numberText(uncertainty, 2) : "";
}

std::string estimateText(Estimate figure, double scale = 1) {
    return roundedText(figure.value, figure.uncertainty, scale) + plusMinus(figure.uncertainty, scale);
}

std::string estimateText(VectorEstimate figure) {
    const double scale = length(figure.value);
    return '(' + roundedText(figure.value.x, figure.uncertainty, scale) + ", " +
           roundedText(figure.value.y, figure.uncertainty, scale) + ')' +
           plusMinus(figure.uncertainty, scale);
}

std::string massesText(const Audit& audit) {
    const std::string law =
        audit.massPower == 0 ? "equal masses" : "masses that go as radius^" + std::to_string(audit.massPower);
    switch (audit.massSource) {
    case MassSource::Given:
        return "as given";
    case MassSource::PowerOfRadius:
        return "not given; " + law + " fit";
    case MassSource::Fitted:
        return "not given; no power of the radius fits, so they come from the collisions, which cannot then "
               "test momentum";
    default:
        return audit.pairCollisions == 0 ? "not given" : "not given, and none fit; " + law + " are assumed";
    }
}

TextRows summaryRows(const Audit& audit, const std::string& timeUnit) {
    const Recording& recording = audit.replay->recording;
    const auto collisions = [](std::uint64_t count, const std::optional<Estimate>& restitution) {
        return std::to_string(count) + (restitution ? ", restitution " + estimateText(*restitution) : "");
    };
    TextRows rows{{"Recording", counted(recording.balls.size(), "ball") + " in " +
                                    counted(recording.frames(), "frame") + ", every " +
                                    numberText(recording.frameStep(), 4) + ' ' + timeUnit}};
    if (audit.isMeasured) {
        rows.push_back({"Noise", numberText(audit.positionNoise, 2) + " in each coordinate"});
    }
    const FreeFlight& flight = audit.flight;
    rows.push_back({"Gravity", flight.gravity == Vec2{}
                                   ? "none"
                                   : estimateText({flight.gravity, audit.gravityUncertainty})});
    if (flight.drag > 0) {
        rows.push_back({"Drag", numberText(flight.drag, 3) + " of the speed per " + timeUnit});
    }
    if (flight.sliding > 0) {
        rows.push_back({"Sliding friction",
                        "slows a ball by " + estimateText(Estimate{flight.sliding, audit.gravityUncertainty},
                                                          flight.sliding)});
    }
    rows.push_back({"Masses", massesText(audit)});
    rows.push_back({"Pair collisions", collisions(audit.pairCollisions, audit.restitution)});
    rows.push_back({"Wall collisions", collisions(audit.wallCollisions, audit.wallRestitution) +
                                           (recording.box ? "" : "; walls are not judged without --box")});
    if (audit.unexplainedTurns > 0) {
        rows.push_back(
            {"Other turns", std::to_string(audit.unexplainedTurns) + ", with no ball or wall near"});
    }
    if (const Rule* rule = findRule(audit.closestRule)) {
        rows.push_back({"Closest rule", audit.closestRule + " (" + std::string(rule->title) + ')'});
    }
    return rows;
}

std::string collisionText(const MeasuredCollision& hit, const Recording& recording) {
    const auto [before, after] = momentumOfPair(hit, recording);
    const Uncertainty& doubt = hit.uncertainty;
    const std::string a = labelOf(recording.balls[hit.a.ball]);
    const std::string b = labelOf(recording.balls[hit.b.ball]);
    const double energy = kineticEnergy(recording.balls[hit.a.ball].mass.value_or(1), hit.a.before) +
                          kineticEnergy(recording.balls[hit.b.ball].mass.value_or(1), hit.b.before);
    const TextRows rows{
        {"", "", "Before", "After"},
        {"", "Velocity of " + a, estimateText({hit.a.before, doubt.aBefore}),
         estimateText({hit.a.after, doubt.aAfter})},
        {"", "Velocity of " + b, estimateText({hit.b.before, doubt.bBefore}),
         estimateText({hit.b.after, doubt.bAfter})},
        {"", "Momentum", estimateText(before), estimateText(after)},
        {"", "Energy lost", "",
         estimateText(Estimate{hit.energyLost, doubt.energyLost}, energy) + " of " + numberText(energy, 3)},
        {"", "Impulse", "", estimateText(Estimate{hit.impulse, doubt.impulse}, std::abs(hit.impulse))},
        {"", "Normal", "", estimateText({hit.normal, doubt.normal})},
        {"", "Restitution", "", estimateText(Estimate{hit.restitution, doubt.restitution})}};
    return '\n' + printable(a + " meets " + b) + " at " +
           estimateText(Estimate{recording.startTime + hit.time, doubt.time}, recording.frameStep() * 10) +
           '\n' + tableText(rows, 4);
}

std::string findingText(const Finding& finding, const Recording& recording) {
    const FaultText& words = textOf(finding.fault);
    return '\n' + std::string(words.title) + " (" + std::string(words.key) +
           "): " + counted(finding.count, "time") + ", first in frame " +
           std::to_string(recording.frameNumber(finding.incidents.front().frame)) + "\n  " +
           printable(messageOf(finding, recording)) + "\n  Likely cause: " + words.cause +
           "\n  Usual mend: " + words.mend + '\n';
}

} // namespace

std::string auditJson(const Audit& audit) {
    constexpr std::array sources{"given", "power_of_radius", "fitted", "assumed"};
    constexpr Estimate none{std::numeric_limits<double>::quiet_NaN(),
                            std::numeric_limits<double>::quiet_NaN()};
    const Recording& recording = audit.replay->recording;
    const bool hasPower =
        audit.massSource == MassSource::PowerOfRadius || audit.massSource == MassSource::Assumed;
    std::string text;
    JsonLine(text)
        .count("frames", recording.frames())
        .count("balls", recording.balls.size())
        .count("pair_collisions", audit.pairCollisions)
        .count("wall_collisions", audit.wallCollisions)
        .count("unexplained_turns", audit.unexplainedTurns)
        .number("restitution", audit.restitution.value_or(none).value)
        .number("restitution_sd", audit.restitution.value_or(none).uncertainty)
        .number("wall_restitution", audit.wallRestitution.value_or(none).value)
        .raw("gravity", jsonPair(audit.flight.gravity))
        .number("gravity_sd", audit.gravityUncertainty)
        .number("drag", audit.flight.drag)
        .number("sliding_friction", audit.flight.sliding)
        .number("noise", audit.isMeasured ? audit.positionNoise : 0)
        .text("masses", sources.at(static_cast<std::size_t>(audit.massSource)))
        .number("mass_power", hasPower ? audit.massPower : none.value)
        .raw("closest_rule", audit.closestRule.empty() ? "null" : jsonString(audit.closestRule))
        .raw("remarks", jsonArray(audit.remarks, jsonString))
        .raw("collisions", jsonArray(
                               reportedPairs(audit),
                               [&](const auto& hit) { return "\n  " + collisionJson(hit, recording); }, ","))
        .raw("findings",
             jsonArray(
                 audit.findings, [&](const Finding& f) { return "\n  " + findingJson(f, recording); }, ","))
        .close();
    return text + '\n';
}

std::string auditText(const Audit& audit, bool countsFrames) {
    constexpr std::size_t mostShown = 5;
    const Recording& recording = audit.replay->recording;
    std::string text = tableText(summaryRows(audit, countsFrames ? "frame" : "s"), 2);
    for (const char* remark : audit.remarks) {
        text.append(remark).append(1, '\n');
    }
    if (const auto pairs = reportedPairs(audit); pairs.size() <= mostShown) {
        for (const MeasuredCollision& hit : pairs) {
            text += collisionText(hit, recording);
        }
    }
    for (const Finding& finding : audit.findings) {
        text += findingText(finding, recording);
    }
    return text + (audit.findings.empty() ? "\nNo findings.\n" : "");
}

} // namespace carom::cli
