#include "app/cli/audit_report.h"
#include "core/io/text/json_text.h"

#include <algorithm>
#include <array>

namespace carom::cli {
namespace {

constexpr double null = std::numeric_limits<double>::quiet_NaN();

std::string textOrNull(std::string_view text) {
    return text.empty() ? "null" : jsonString(text);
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

std::string findingJson(const Finding& finding, const Audit& audit) {
    const Recording& recording = audit.replay->recording;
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

/// What a pair's collision and a bounce both have.
void addContact(JsonLine& line, const MeasuredCollision& hit, const Audit& audit) {
    const bool isMeasured = hit.problem == nullptr;
    line.number("restitution", isMeasured ? hit.restitution : null)
        .number("restitution_sd", isMeasured ? hit.uncertainty.restitution : null)
        .raw("problem", textOrNull(isMeasured ? "" : hit.problem))
        .number("duration", hit.duration > 0 ? hit.duration : null)
        .number("mean_force", audit.lacksMasses() ? null : hit.meanForce().value_or(null));
}

std::string collisionJson(const MeasuredCollision& hit, const Audit& audit) {
    const Recording& recording = audit.replay->recording;
    const auto [before, after] = momentumOfPair(hit, recording);
    std::string text;
    JsonLine line(text);
    line.number("time", recording.startTime + hit.time).raw("balls", jsonIds({hit.a, hit.b}, recording));
    addContact(line, hit, audit);
    line.raw("momentum_before", jsonPair(before.value))
        .number("momentum_before_sd", before.uncertainty)
        .raw("momentum_after", jsonPair(after.value))
        .number("momentum_after_sd", after.uncertainty)
        .number("energy_lost", hit.energyLost)
        .number("energy_lost_sd", hit.uncertainty.energyLost)
        .close();
    return text;
}

std::string bounceJson(const MeasuredCollision& hit, const Audit& audit) {
    const Recording& recording = audit.replay->recording;
    std::string text;
    JsonLine line(text);
    line.number("time", recording.startTime + hit.time).count("ball", recording.balls[hit.a.ball].id);
    addContact(line, hit, audit);
    line.number("speed_before", dot(hit.a.before, hit.normal))
        .number("speed_after", -dot(hit.a.after, hit.normal))
        .close();
    return text;
}

std::string leftOutJson(const LeftOutPoint& point, const Audit& audit) {
    const Recording& recording = audit.replay->recording;
    std::string text;
    JsonLine(text)
        .count("ball", recording.balls[point.ball].id)
        .raw("frame", std::to_string(recording.frameNumber(recording.frameAt(point.time))))
        .number("time", recording.startTime + point.time)
        .close();
    return text;
}

std::string columnJson(const ColumnUse& column, std::size_t number) {
    std::string text;
    JsonLine(text)
        .count("number", number)
        .text("heading", column.heading)
        .text("role", column.role.empty() ? "left_out" : column.role)
        .raw("track", column.track > 0 ? std::to_string(column.track) : "null")
        .close();
    return text;
}

/// An item to a line.
template <typename Items, typename Write>
std::string jsonList(const Items& items, Write write, const Audit& audit) {
    return jsonArray(
        items, [&](const auto& item) { return "\n  " + write(item, audit); }, ",");
}

} // namespace

std::string auditJson(const Audit& audit, const std::vector<ColumnUse>& columns) {
    constexpr std::array sources{"given", "power_of_radius", "fitted", "assumed"};
    constexpr Estimate none{null, null};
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
        .number("wall_restitution_sd", audit.wallRestitution.value_or(none).uncertainty)
        .number("energy_ratio", audit.energyRatio.value_or(null))
        .number("deepest_overlap", audit.deepestOverlap.value_or(null))
        .raw("gravity", jsonPair(audit.flight.gravity))
        .number("gravity_sd", audit.gravityUncertainty)
        .number("drag", audit.flight.drag)
        .number("sliding_friction", audit.flight.sliding)
        .flag("measured", audit.isMeasured)
        .number("noise", audit.isMeasured ? audit.positionNoise : 0)
        .text("masses", sources.at(static_cast<std::size_t>(audit.massSource)))
        .number("mass_power", hasPower ? audit.massPower : null)
        .raw("closest_rule", textOrNull(audit.closestRule))
        .raw("remarks", jsonArray(audit.remarks, jsonString))
        .raw("columns", jsonArray(
                            columns,
                            [&](const ColumnUse& column) {
                                return "\n  " +
                                       columnJson(column,
                                                  static_cast<std::size_t>(&column - columns.data()) + 1);
                            },
                            ","))
        .raw("left_out", jsonList(audit.leftOut, leftOutJson, audit))
        .raw("collisions", jsonList(reportedCollisions(audit, true), collisionJson, audit))
        .raw("bounces", jsonList(reportedCollisions(audit, false), bounceJson, audit))
        .raw("findings", jsonList(audit.findings, findingJson, audit))
        .close();
    return text + '\n';
}

} // namespace carom::cli
