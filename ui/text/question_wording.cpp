#include "ui/text/question_wording.h"

#include "ui/text/number_format.h"
#include "ui/text/wording.h"

#include <numbers>

namespace carom {
namespace {

QString followedByUnit(const QString& number, Quantity quantity) {
    const QString unit = qt(unitSymbol(shownQuantity(quantity)));
    return unit.isEmpty() || unit == u'°' ? number + unit : number + u'\u00a0' + unit;
}

} // namespace

Quantity shownQuantity(Quantity quantity) {
    return quantity == Quantity::Rotation ? Quantity::Angle : quantity;
}

double shownFactor(Quantity quantity) {
    return quantity == Quantity::Rotation ? 180 / std::numbers::pi : 1;
}

QString QuestionWording::object(const Scene& scene, ObjectRef object) {
    QString name;
    withKind(object.kind, [&](auto table) {
        const auto& own = (scene.*table.list)[object.index];
        name = own.name.empty() ? Wording::title(object.kind) + ' ' + QString::number(own.id)
                                : qt(own.name).simplified().left(40);
    });
    return name;
}

QString QuestionWording::label(const Scene& scene, std::optional<ObjectRef> owner, const std::string& noun) {
    const QString words = qt(noun);
    return owner ? tr("%1: %2").arg(object(scene, *owner), words) : words.left(1).toUpper() + words.mid(1);
}

QString QuestionWording::label(const Scene& scene, const Output& output) {
    if (!output.quantity()) {
        return qt(output.name());
    }
    if (!output.extremes().empty()) {
        const Output::Extreme& extreme = output.extremes().front();
        return (extreme.sign > 0 ? tr("%1, highest") : tr("%1, lowest"))
            .arg(label(scene, extreme.of.front()));
    }
    const Readout& readout = output.readouts().front();
    return readout.noun.empty() ? qt(output.name()) : label(scene, readout.object, readout.noun);
}

QString QuestionWording::withUnit(const QString& label, Quantity quantity) {
    const QString unit = qt(unitSymbol(shownQuantity(quantity)));
    return unit.isEmpty() ? label : label + " (" + unit + ')';
}

QString QuestionWording::result(double value, Quantity quantity) {
    return std::isnan(value) ? QStringLiteral("–")
                             : followedByUnit(figureText(value * shownFactor(quantity)), quantity);
}

QString QuestionWording::given(double value, Quantity quantity) {
    return followedByUnit(shownNumber(value * shownFactor(quantity)), quantity);
}

QString QuestionWording::moment(const TrialStop& stop, bool isExtreme) {
    if (stop.until) {
        return (isExtreme ? tr("in the first %1") : tr("at %1")).arg(given(*stop.until, Quantity::Time));
    }
    return stop.collisions > 1U ? tr("just after collision %1").arg(*stop.collisions)
                                : tr("just after the collision");
}

} // namespace carom
