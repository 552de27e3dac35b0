#include "app/cli/audit_report.h"

#include "app/cli/terminal.h"
#include "core/base/number_text.h"
#include "core/physics/totals.h"
#include "core/simulation/rules.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace carom::cli {
namespace {

/// Down to the second digit of its uncertainty, or to five digits of `scale`.
std::string roundedText(double value, double uncertainty, double scale) {
    const double power = std::floor(std::log10(std::max(uncertainty / 10, 1e-4 * scale)));
    const double digit = std::pow(10.0, power);
    const double rounded = digit > 0 ? std::round(value / digit) * digit + 0.0 : value;
    std::array<char, 40> text{};
    if (uncertainty > 1e-4 * scale && power >= -8 && power < 0 && std::abs(value) < 1e9) {
        return {text.data(), std::to_chars(text.data(), text.data() + text.size(), rounded,
                                           std::chars_format::fixed, static_cast<int>(-power))
                                 .ptr};
    }
    return numberText(rounded, 8);
}

std::string plusMinus(double uncertainty, double scale) {
    return uncertainty > 1e-4 * scale ? " ± " + roundedText(uncertainty, uncertainty, scale) : "";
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
        return "not given; they come from the collisions, in units of the first ball's, so momentum is not "
               "tested";
    default:
        return audit.pairCollisions == 0 ? "not given" : "not given, and none fit; " + law + " are assumed";
    }
}

/// The first few, with commas between.
std::string shortList(const std::vector<std::string>& items) {
    constexpr std::size_t most = 8;
    std::string text;
    for (std::size_t k = 0; k < std::min(items.size(), most); ++k) {
        text += (k > 0 ? ", " : "") + items[k];
    }
    return items.size() > most ? text + " and " + std::to_string(items.size() - most) + " more" : text;
}

TextRows columnRows(const std::vector<ColumnUse>& columns) {
    const bool hasSeveral =
        std::ranges::any_of(columns, [](const ColumnUse& column) { return column.track > 1; });
    std::vector<std::string> taken;
    std::vector<std::string> ignored;
    for (std::size_t k = 0; k < columns.size(); ++k) {
        const auto& [heading, role, track] = columns[k];
        const std::string name = std::to_string(k + 1) + (heading.empty() ? "" : ' ' + inQuotes(heading));
        if (role.empty()) {
            ignored.push_back(name);
        } else {
            taken.push_back(name + " as " + std::string(role) +
                            (hasSeveral && track > 0 ? " of track " + std::to_string(track) : ""));
        }
    }
    TextRows rows{{"Columns", shortList(taken)}};
    if (!ignored.empty()) {
        rows.push_back({"Columns left out", shortList(ignored)});
    }
    return rows;
}

std::string leftOutText(const Audit& audit) {
    const Recording& recording = audit.replay->recording;
    std::vector<std::string> points;
    points.reserve(audit.leftOut.size());
    for (const LeftOutPoint& point : audit.leftOut) {
        points.push_back("ball " + labelOf(recording.balls[point.ball]) + " at " +
                         numberText(recording.startTime + point.time, 5) + " (frame " +
                         std::to_string(recording.frameNumber(recording.frameAt(point.time))) + ')');
    }
    return shortList(points);
}

TextRows summaryRows(const Audit& audit, const std::string& timeUnit) {
    const Recording& recording = audit.replay->recording;
    const auto collisions = [](std::uint64_t count, const std::optional<Estimate>& restitution) {
        return std::to_string(count) + (restitution ? ", restitution " + estimateText(*restitution)
                                        : count > 0 ? ", but no restitution could be measured"
                                                    : "");
    };
    TextRows rows{{"Recording", counted(recording.balls.size(), "ball") + " in " +
                                    counted(recording.frames(), "frame") + ", every " +
                                    numberText(recording.frameStep(), 4) + ' ' + timeUnit}};
    if (audit.isMeasured) {
        rows.push_back({"Noise", numberText(audit.positionNoise, 2) + " in each coordinate"});
    }
    const FreeFlight& flight = audit.flight;
    if (!audit.leftOut.empty()) {
        rows.push_back({"Points left out", leftOutText(audit)});
    }
    if (flight.gravity != Vec2{}) {
        rows.push_back({"Gravity", estimateText({flight.gravity, audit.gravityUncertainty})});
    } else if (!audit.isMeasured) {
        rows.push_back({"Gravity", "none"});
    }
    if (flight.drag > 0) {
        rows.push_back({"Drag", numberText(flight.drag, 3) + " of the speed per " + timeUnit});
    }
    if (flight.sliding > 0) {
        rows.push_back({"Sliding friction",
                        "slows a ball by " + estimateText(Estimate{flight.sliding, audit.gravityUncertainty},
                                                          flight.sliding)});
    }
    rows.push_back({"Masses", audit.lacksMasses() ? "not given; --mass adds forces, momenta and energies"
                                                  : massesText(audit)});
    rows.push_back({"Pair collisions", collisions(audit.pairCollisions, audit.restitution)});
    rows.push_back({"Wall collisions",
                    collisions(audit.wallCollisions, audit.wallRestitution) +
                        (recording.box || audit.isMeasured ? "" : "; walls are not checked without --box")});
    if (audit.unexplainedTurns > 0) {
        rows.push_back({"Other turns", std::to_string(audit.unexplainedTurns) +
                                           (audit.isMeasured ? ", such as a push or a catch"
                                                             : ", with no ball or wall near")});
    }
    if (audit.energyRatio) {
        rows.push_back({"Energy", numberText(*audit.energyRatio, audit.isMeasured ? 2 : 4) +
                                      " times as much in the last frame as in the first"});
    }
    if (audit.deepestOverlap > 0.0) {
        rows.push_back({"Deepest overlap", numberText(*audit.deepestOverlap, 3)});
    }
    if (const Rule* rule = findRule(audit.closestRule)) {
        rows.push_back({"Closest rule", audit.closestRule + " (" + std::string(rule->title) + ')'});
    }
    return rows;
}

std::string timeText(const MeasuredCollision& hit, const Recording& recording) {
    return estimateText(Estimate{recording.startTime + hit.time, hit.uncertainty.time},
                        recording.frameStep() * 10);
}

std::string collisionText(const MeasuredCollision& hit, const Audit& audit) {
    const Recording& recording = audit.replay->recording;
    const auto [before, after] = momentumOfPair(hit, recording);
    const Uncertainty& doubt = hit.uncertainty;
    const std::string a = labelOf(recording.balls[hit.a.ball]);
    const std::string b = labelOf(recording.balls[hit.b.ball]);
    const double energy = kineticEnergy(recording.balls[hit.a.ball].mass.value_or(1), hit.a.before) +
                          kineticEnergy(recording.balls[hit.b.ball].mass.value_or(1), hit.b.before);
    const auto vectorText = [&recording](VectorEstimate figure) {
        const double along = figure.value.x + figure.value.y; // On a line, one of them is 0.
        return recording.isOnLine ? estimateText(Estimate{along, figure.uncertainty}, std::abs(along))
                                  : estimateText(figure);
    };
    TextRows rows{{"", "", "Before", "After"},
                  {"", "Velocity of " + a, vectorText({hit.a.before, doubt.aBefore}),
                   vectorText({hit.a.after, doubt.aAfter})},
                  {"", "Velocity of " + b, vectorText({hit.b.before, doubt.bBefore}),
                   vectorText({hit.b.after, doubt.bAfter})}};
    if (!audit.lacksMasses()) {
        rows.push_back({"", "Momentum", vectorText(before), vectorText(after)});
    }
    const std::string title = '\n' + printable(a + " meets " + b) + " at " + timeText(hit, recording) + '\n';
    if (hit.problem != nullptr) {
        return title + tableText(rows, 4) + "  The restitution could not be measured. " + hit.problem + '\n';
    }
    if (hit.duration > 0) {
        rows.push_back({"", "Duration", "", numberText(hit.duration, 2)});
    }
    if (!audit.lacksMasses()) {
        if (const auto force = hit.meanForce()) {
            rows.push_back({"", "Mean force", "", numberText(*force, 2)});
        }
        rows.push_back(
            {"", "Impulse", "", estimateText(Estimate{hit.impulse, doubt.impulse}, std::abs(hit.impulse))});
        rows.push_back({"", "Energy lost", "",
                        estimateText(Estimate{hit.energyLost, doubt.energyLost}, energy) + " of " +
                            numberText(energy, 3)});
    }
    if (!recording.isOnLine) {
        rows.push_back({"", "Normal", "", estimateText({hit.normal, doubt.normal})});
    }
    rows.push_back({"", "Restitution", "", estimateText(Estimate{hit.restitution, doubt.restitution})});
    return title + tableText(rows, 4);
}

/// A row for each, with the speeds along the normal.
std::string listText(const std::string& noun, const std::vector<MeasuredCollision>& hits,
                     const Recording& recording) {
    TextRows rows{{noun + " of", "Time", "Speed in", "Speed out", "Duration", "Restitution"}};
    for (const MeasuredCollision& hit : hits) {
        const Uncertainty& doubt = hit.uncertainty;
        const auto speedText = [](double speed, Vec2 noise) {
            return estimateText(Estimate{speed, length(noise)}, std::abs(speed));
        };
        rows.push_back(
            {labelOf(recording.balls[hit.a.ball]) +
                 (hit.isPair() ? ", " + labelOf(recording.balls[hit.b.ball]) : ""),
             timeText(hit, recording),
             speedText(dot(hit.a.before - hit.b.before, hit.normal), {doubt.aBefore, doubt.bBefore}),
             speedText(dot(hit.b.after - hit.a.after, hit.normal), {doubt.aAfter, doubt.bAfter}),
             hit.duration > 0 ? numberText(hit.duration, 2) : "-",
             hit.problem == nullptr ? estimateText(Estimate{hit.restitution, doubt.restitution})
                                    : std::string("Not measured. ") + hit.problem});
    }
    return '\n' + tableText(rows, 6);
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

std::vector<MeasuredCollision> reportedCollisions(const Audit& audit, bool ofPairs) {
    std::vector<MeasuredCollision> hits;
    if (audit.replay->collisions.size() <= mostReportedCollisions) {
        std::ranges::copy_if(audit.replay->collisions, std::back_inserter(hits),
                             [ofPairs](const MeasuredCollision& hit) { return hit.isPair() == ofPairs; });
    }
    return hits;
}

std::string messageOf(const Finding& finding, const Recording& recording) {
    return evidenceOf(finding.incidents.front(), recording, finding.incidents.front().evidence);
}

std::string auditText(const Audit& audit, const std::vector<ColumnUse>& columns, bool countsFrames) {
    constexpr std::size_t mostInFull = 5;
    constexpr std::size_t mostInTable = 50;
    const Recording& recording = audit.replay->recording;
    TextRows rows = summaryRows(audit, countsFrames ? "frame" : "s");
    const TextRows taken = columnRows(columns);
    rows.insert(rows.begin() + 1, taken.begin(), taken.end());
    std::string text = tableText(rows, 2);
    for (const char* remark : audit.remarks) {
        text.append(remark).append(1, '\n');
    }
    const auto pairs = reportedCollisions(audit, true);
    for (std::size_t k = 0; pairs.size() <= mostInFull && k < pairs.size(); ++k) {
        text += collisionText(pairs[k], audit);
    }
    if (audit.isMeasured && pairs.size() > mostInFull && pairs.size() <= mostInTable) {
        text += listText("Collision", pairs, recording);
    }
    if (const auto bounces = reportedCollisions(audit, false);
        (audit.isMeasured || recording.balls.size() == 1) && !bounces.empty() &&
        bounces.size() <= mostInTable) {
        text += listText("Bounce", bounces, recording);
    }
    for (const Finding& finding : audit.findings) {
        text += findingText(finding, recording);
    }
    if (audit.isMeasured) {
        return text + "\nThese were taken as measured tracks, so no loop's faults were looked for.\n";
    }
    return text + (audit.findings.empty() ? "\nNo findings.\n" : "");
}

} // namespace carom::cli
