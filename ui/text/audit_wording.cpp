#include "ui/text/audit_wording.h"

#include "ui/text/number_format.h"
#include "ui/text/wording.h"

namespace carom {
namespace {

/// Down to the second digit of the uncertainty, and no more than five.
int digitsWorthShowing(double size, double uncertainty) {
    return uncertainty > 1e-4 * size ? 2 + static_cast<int>(std::log10(std::max(1.0, size / uncertainty)))
                                     : 5;
}

QString withUncertainty(const QString& value, double size, double uncertainty) {
    return uncertainty > 1e-4 * size ? value + QStringLiteral(" ± ") + shownNumber(uncertainty, 2) : value;
}

QString uncertainText(double value, double uncertainty) {
    const double size = std::abs(value);
    return withUncertainty(shownNumber(value, digitsWorthShowing(size, uncertainty)), size, uncertainty);
}

QString uncertainText(Vec2 value, double uncertainty) {
    const double size = length(value);
    return withUncertainty(vectorText(value, digitsWorthShowing(size, uncertainty), 1e6 * size), size,
                           uncertainty);
}

} // namespace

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
    if (!audit.replay->recording.box) {
        lines << tr("With no box, the walls are not judged.");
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
    if (audit.massSource != MassSource::Given) {
        lines << (audit.massSource == MassSource::Fitted
                      ? tr("The masses come from the collisions, so momentum is not tested.")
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

QStringList AuditWording::measured(const MeasuredCollision& hit, const Recording& recording) {
    const Uncertainty& doubt = hit.uncertainty;
    QStringList lines{tr("Measured restitution: %1").arg(uncertainText(hit.restitution, doubt.restitution))};
    if (hit.isPair()) {
        const auto [before, after] = momentumOfPair(hit, recording);
        lines << tr("Momentum before: %1 kg·m/s").arg(uncertainText(before.value, before.uncertainty))
              << tr("Momentum after: %1 kg·m/s").arg(uncertainText(after.value, after.uncertainty));
    }
    return lines << tr("Impulse: %1 N·s").arg(uncertainText(hit.impulse, doubt.impulse))
                 << tr("Energy lost: %1 J").arg(uncertainText(hit.energyLost, doubt.energyLost));
}

} // namespace carom
