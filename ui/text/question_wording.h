#pragma once

#include "core/experiment/trial.h"

#include <QCoreApplication>

namespace carom {

/// The window shows angles in degrees, where a question has radians.
Quantity shownQuantity(Quantity quantity);

/// What to multiply by to get there.
double shownFactor(Quantity quantity);

/// The words for inputs and outputs. All plain text.
class QuestionWording {
    Q_DECLARE_TR_FUNCTIONS(QuestionWording)

public:
    /// "Cue" or "Barrier 2".
    static QString object(const Scene& scene, ObjectRef object);

    /// "Cue: mass", or for the whole scene, "Energy lost".
    static QString label(const Scene& scene, std::optional<ObjectRef> object, const std::string& noun);
    static QString label(const Scene& scene, const Input& input) {
        return label(scene, input.object, input.noun);
    }

    /// "Cue: speed", "Cue: speed, highest", or arithmetic as it was typed.
    static QString label(const Scene& scene, const Output& output);

    /// "Cue: mass (kg)"
    static QString withUnit(const QString& label, Quantity quantity);

    /// "3.20 kg" or "25.0°", from SI and radians.
    static QString result(double value, Quantity quantity);

    /// The same with only the digits that it has, as in "2.5 kg".
    static QString given(double value, Quantity quantity);

    /// "just after the collision"
    static QString moment(const TrialStop& stop, bool isExtreme);
};

inline Quantity quantityOf(const Output& output) {
    return output.quantity().value_or(Quantity::Plain);
}

} // namespace carom
