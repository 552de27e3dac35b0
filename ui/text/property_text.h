#pragma once

#include "core/scene/properties.h"
#include "ui/text/wording.h"

#include <QCoreApplication>

// How the forms and the Balls page word a row of a table of properties.

namespace carom {

/// "Radius (m)"
template <typename Owner>
QString labelWithUnit(const Property<Owner>& property) {
    const QString unit = qt(unitSymbol(property.quantity));
    return Wording::catalog(property.label) + (unit.isEmpty() ? unit : " (" + unit + ')');
}

template <typename Owner>
QString undoNameOf(const Property<Owner>& property) {
    return property.action.empty()
               ? QCoreApplication::translate("Catalog", "Set %1").arg(Wording::catalog(property.label))
               : Wording::catalog(property.action);
}

inline QString switchUndoName(const QString& label, bool on) {
    return (on ? QCoreApplication::translate("Catalog", "%1 On")
               : QCoreApplication::translate("Catalog", "%1 Off"))
        .arg(label);
}

/// A ball that follows the mass law shows the mass that it gets.
inline std::optional<double> shownNumber(const BallProperty& property, const Ball& ball, const MassLaw& law) {
    return property.key == "mass" ? massOf(ball, law) : property.number(ball);
}

} // namespace carom
