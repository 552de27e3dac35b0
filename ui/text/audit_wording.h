#pragma once

#include "core/analysis/audit.h"

#include <QCoreApplication>
#include <QStringList>

namespace carom {

/// What an audit found, as plain text for the window.
class AuditWording {
    Q_DECLARE_TR_FUNCTIONS(AuditWording)

public:
    /// The restitution of measured tracks, or why there is none.
    static QString headline(const Audit& audit);

    /// With its uncertainty, or that it was not measured.
    static QString restitution(const MeasuredCollision& hit);

    /// How the balls fly and bounce, and the rule that comes closest.
    static QStringList summary(const Audit& audit);

    static QString evidence(const Incident& incident, const Recording& recording);

    /// A collision's figures with their uncertainties, and a pair's momentum before and after.
    static QStringList measured(const MeasuredCollision& hit, const Audit& audit);

    /// Of each ball, before and after.
    static QStringList velocities(const MeasuredCollision& hit, const Recording& recording);
};

} // namespace carom
