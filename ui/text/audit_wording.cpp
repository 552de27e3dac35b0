#include "ui/text/audit_wording.h"

#include "ui/text/number_format.h"
#include "ui/text/wording.h"

namespace carom {
namespace {

/// Down to the second digit of the uncertainty. Empty if that is negligible, or far from 1.
std::optional<int> decimalsFor(double size, double uncertainty) {
    const bool isPlain = uncertainty > 1e-5 * size && uncertainty > 1e-7 && uncertainty < 100;
    return isPlain ? std::optional(1 - static_cast<int>(std::floor(std::log10(uncertainty)))) : std::nullopt;
}

QString fixedText(double value, int decimals) {
    const double digit = std::pow(10.0, -decimals);
    return QString::number(std::round(value / digit) * digit + 0.0, 'f', decimals)
        .replace('.', decimalMark());
}

QString plusMinus(double size, double uncertainty) {
    if (const auto decimals = decimalsFor(size, uncertainty)) {
        return QStringLiteral(" ± ") + fixedText(uncertainty, *decimals);
    }
    return uncertainty > 1e-5 * size ? QStringLiteral(" ± ") + shownNumber(uncertainty, 2) : QString();
}

QString uncertainText(double value, double uncertainty) {
    const auto decimals = decimalsFor(std::abs(value), uncertainty);
    return (decimals ? fixedText(value, *decimals) : shownNumber(value, 5)) +
           plusMinus(std::abs(value), uncertainty);
}

QString uncertainText(Vec2 value, double uncertainty) {
    const double size = length(value);
    const auto decimals = decimalsFor(size, uncertainty);
    const QString pattern = decimalMark() == '.' ? "(%1, %2)" : "(%1; %2)";
    return (decimals ? pattern.arg(fixedText(value.x, *decimals), fixedText(value.y, *decimals))
                     : vectorText(value, 5, 1e6 * size)) +
           plusMinus(size, uncertainty);
}

/// On a line, one of its parts is 0.
QString uncertainText(Vec2 value, double uncertainty, const Recording& recording) {
    return recording.isOnLine ? uncertainText(value.x + value.y, uncertainty)
                              : uncertainText(value, uncertainty);
}

} // namespace

QString AuditWording::headline(const Audit& audit) {
    const auto& hits = audit.replay->collisions;
    const bool ofPairs = audit.pairCollisions > 0;
    if (const std::optional<Estimate>& e = ofPairs ? audit.restitution : audit.wallRestitution) {
        return (ofPairs ? tr("Restitution %1") : tr("Restitution of the bounces %1"))
            .arg(uncertainText(e->value, e->uncertainty));
    }
    const auto first = std::ranges::find(hits, ofPairs, &MeasuredCollision::isPair);
    return first == hits.end() || first->problem == nullptr
               ? tr("No collision was found.")
               : tr("The restitution could not be measured. %1").arg(Wording::catalog(first->problem));
}

QString AuditWording::restitution(const MeasuredCollision& hit) {
    return hit.problem == nullptr ? uncertainText(hit.restitution, hit.uncertainty.restitution)
                                  : tr("not measured");
}

QStringList AuditWording::summary(const Audit& audit) {
    QStringList lines;
    const auto addCollisions = [&](const QString& text, std::uint64_t count,
                                   const std::optional<Estimate>& e) {
        const QString counted = text.arg(count);
        lines << (e ? tr("%1, restitution %2.").arg(counted, uncertainText(e->value, e->uncertainty))
                    : tr("%1.").arg(counted));
    };
    addCollisions(tr("Pair collisions: %L1"), audit.pairCollisions, audit.restitution);
    addCollisions(tr("Wall hits: %L1"), audit.wallCollisions, audit.wallRestitution);
    const Recording& recording = audit.replay->recording;
    if (!recording.box && !audit.isMeasured) {
        lines << tr("With no box, the walls are not checked.");
    }
    if (audit.unexplainedTurns > 0) {
        lines << tr("Other turns, with no ball or wall to explain them: %L1.").arg(audit.unexplainedTurns);
    }
    if (audit.energyRatio && !audit.isMeasured) {
        lines << tr("Energy in the last frame over that in the first: %1.")
                     .arg(shownNumber(*audit.energyRatio, 4));
    }
    if (audit.deepestOverlap > 0.0) {
        lines << tr("Deepest overlap: %1 m.").arg(shownNumber(*audit.deepestOverlap, 3));
    }
    if (!audit.leftOut.empty()) {
        QStringList points;
        for (const LeftOutPoint& point :
             std::span(audit.leftOut).first(std::min<std::size_t>(audit.leftOut.size(), 8))) {
            points << tr("%1 in frame %2")
                          .arg(qt(labelOf(recording.balls[point.ball])),
                               QString::number(recording.frameNumber(recording.frameAt(point.time))));
        }
        lines << tr("Points left out for lying far off their track: %L1 (%2).")
                     .arg(audit.leftOut.size())
                     .arg(points.join(", ") + (audit.leftOut.size() > 8 ? ", …" : ""));
    }
    if (audit.isMeasured) {
        lines << tr("Noise: %1 m.").arg(shownNumber(audit.positionNoise, 2));
    }
    if (audit.flight.gravity != Vec2{}) {
        lines << tr("Gravity: %1 m/s².").arg(uncertainText(audit.flight.gravity, audit.gravityUncertainty));
    }
    if (audit.flight.drag > 0) {
        lines << tr("Drag: %1 of the speed per second.").arg(shownNumber(audit.flight.drag, 3));
    }
    if (audit.flight.sliding > 0) {
        lines << tr("Sliding friction: %1 m/s².")
                     .arg(uncertainText(audit.flight.sliding, audit.gravityUncertainty));
    }
    const QString law = audit.massPower == 0
                            ? tr("equal masses")
                            : tr("masses that go as the radius to the power %1").arg(audit.massPower);
    if (audit.lacksMasses() && audit.massSource == MassSource::Assumed) {
        lines << tr("No masses were given, so each is taken as 1 kg.");
    } else if (audit.massSource != MassSource::Given) {
        lines << (audit.massSource == MassSource::Fitted ? tr("The masses come from the collisions, with the "
                                                              "first as 1 kg, so momentum is not tested.")
                  : audit.massSource == MassSource::Assumed
                      ? tr("No masses were given, and %1 are assumed.").arg(law)
                      : tr("No masses were given, and %1 fit.").arg(law));
    }
    if (!audit.closestRule.empty()) {
        lines << tr("Closest classic rule: %1.").arg(Wording::ruleTitle(audit.closestRule));
    }
    for (const char* remark : audit.remarks) {
        lines << Wording::catalog(remark);
    }
    return lines;
}

QString AuditWording::evidence(const Incident& incident, const Recording& recording) {
    return qt(evidenceOf(incident, recording, Wording::catalog(incident.evidence).toStdString()));
}

QStringList AuditWording::velocities(const MeasuredCollision& hit, const Recording& recording) {
    const auto lineOf = [&recording](const CollisionSide& side, double before, double after) {
        return tr("Velocity of %1: %2 → %3 m/s")
            .arg(qt(labelOf(recording.balls[side.ball])), uncertainText(side.before, before, recording),
                 uncertainText(side.after, after, recording));
    };
    QStringList lines{lineOf(hit.a, hit.uncertainty.aBefore, hit.uncertainty.aAfter)};
    return hit.isPair() ? lines << lineOf(hit.b, hit.uncertainty.bBefore, hit.uncertainty.bAfter) : lines;
}

QStringList AuditWording::measured(const MeasuredCollision& hit, const Audit& audit) {
    if (hit.problem != nullptr) {
        return {tr("The restitution could not be measured. %1").arg(Wording::catalog(hit.problem))};
    }
    QStringList lines{tr("Measured restitution: %1").arg(restitution(hit))};
    if (hit.duration > 0) {
        lines << tr("Contact time: %1 ms").arg(shownNumber(1000.0 * hit.duration, 2));
    }
    if (audit.lacksMasses()) {
        return lines << tr("For forces, momenta and energies, open the file again and give the masses.");
    }
    if (const auto force = hit.meanForce()) {
        lines << tr("Mean force: %1 N").arg(shownNumber(*force, 2));
    }
    if (hit.isPair()) {
        const Recording& recording = audit.replay->recording;
        const auto [before, after] = momentumOfPair(hit, recording);
        lines
            << tr("Momentum before: %1 kg·m/s")
                   .arg(uncertainText(before.value, before.uncertainty, recording))
            << tr("Momentum after: %1 kg·m/s").arg(uncertainText(after.value, after.uncertainty, recording));
    }
    return lines << tr("Impulse: %1 N·s").arg(uncertainText(hit.impulse, hit.uncertainty.impulse))
                 << tr("Energy lost: %1 J").arg(uncertainText(hit.energyLost, hit.uncertainty.energyLost));
}

} // namespace carom
