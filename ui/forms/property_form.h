#pragma once

#include "ui/forms/form.h"
#include "ui/forms/question_fields.h"
#include "ui/text/number_format.h"
#include "ui/text/property_text.h"

#include <QCheckBox>
#include <QLabel>

namespace carom {

/// A form for the properties of some objects of one kind, or of the SceneSettings. It shows and edits them as
/// they are at the start, and what differs among them shows as mixed.
template <typename Owner>
class PropertyForm : public Form {
public:
    using Form::Form;

    void refresh() override {
        owners_ = owners();
        now_ = ownerNow();
        if (!owners_.empty()) {
            Form::refresh();
        }
    }

protected:
    using Change = std::function<void(Owner&)>;

    /// A number: a row of the table of properties, or one that follows from several.
    struct Number {
        QString key;
        QString label;
        QString hint;
        Quantity quantity = Quantity::Plain;
        QString undoName;
        std::function<std::optional<double>(const Owner&)> read;
        std::function<void(Owner&, double)> write;
        Change clear;      ///< What an emptied field does, if it may be empty.
        QString whenEmpty; ///< What it then stands for.
        ValueSlider::Fit slider;
        Condition isEnabled;
    };

    /// They last until the next edit.
    virtual std::vector<const Owner*> owners() const = 0;

    /// As it is on screen, if there is one and a run changes it.
    virtual std::optional<Owner> ownerNow() const { return std::nullopt; }

    virtual EditStep replacementBy(std::vector<Owner> changed) const = 0;
    virtual void edit(const QString& undoName, const Change& change) = 0;

    /// The value that `read` gives for all, if they agree. Only during a refresh.
    template <typename Read>
    auto shared(Read read) const -> std::optional<decltype(read(Owner()))> {
        const auto first = read(*owners_.front());
        const bool same =
            std::ranges::all_of(owners_, [&](const Owner* owner) { return read(*owner) == first; });
        return same ? std::make_optional(first) : std::nullopt;
    }

    /// `property` must outlive the form.
    static Number numberOf(const Property<Owner>& property) {
        const Change clear = [&property](Owner& owner) { property.setNumber(owner, std::nullopt); };
        return {qt(property.key),
                Wording::catalog(property.label),
                Wording::catalog(property.hint),
                property.quantity,
                undoNameOf(property),
                [&property](const Owner& owner) { return property.number(owner); },
                [&property](Owner& owner, double value) { property.setNumber(owner, value); },
                property.template holds<double>() ? Change() : clear};
    }

    void addNumber(const Number& number) {
        QLabel* now = showsNow_ ? faintLabel() : nullptr;
        addNumberRow(number.label, {number.slider ? makeSlider(number) : nullptr, makeField(number), now});
        if (now != nullptr) {
            now->setObjectName(number.key + "Now");
            onRefresh([=, this] {
                const std::optional<double> value = now_ ? number.read(*now_) : std::nullopt;
                const bool differs = value && value != number.read(*owners_.front());
                now->setText(differs ? figureText(*value, scaleOf(number.quantity)) : QString());
            });
        }
    }

    UnitField* makeField(const Number& number) {
        auto* field = new UnitField(number.hint.isEmpty() ? number.label : number.hint, number.quantity);
        field->setObjectName(number.key);
        offerExperiments(field, workspace_, [this, key = number.key] { return inputNameOf(key); });
        field->setMayBeEmpty(static_cast<bool>(number.clear));
        connect(field, &NumberField::refused, &workspace_, &Workspace::refused);
        connect(field, &NumberField::emptied, this, [=, this] { edit(number.undoName, number.clear); });
        connect(field, &NumberField::edited, this, [=, this](double value) {
            edit(number.undoName, [&](Owner& owner) { number.write(owner, value); });
            refresh();
        });
        onRefresh([=, this] {
            const auto value = shared(number.read);
            field->setValue(value.value_or(std::nullopt), scaleOf(number.quantity));
            if (value && !*value) {
                field->showText(QString());
                field->setPlaceholderText(number.whenEmpty);
            }
            field->setEnabled(!number.isEnabled || number.isEnabled());
        });
        used_ << number.key;
        return field;
    }

    QCheckBox* makeSwitch(const QString& key, const QString& label, const QString& undoName,
                          const std::function<bool(const Owner&)>& read,
                          const std::function<void(Owner&, bool)>& write) {
        auto* box = new QCheckBox(label);
        box->setObjectName(key);
        connect(box, &QCheckBox::clicked, this, [=, this] {
            const bool on = !std::ranges::all_of(owners(), [&](const Owner* owner) { return read(*owner); });
            edit(undoName.isEmpty() ? switchUndoName(label, on) : undoName,
                 [&](Owner& owner) { write(owner, on); });
            refresh();
        });
        onRefresh([=, this] {
            const std::optional<bool> on = shared(read);
            box->setCheckState(on ? (*on ? Qt::Checked : Qt::Unchecked) : Qt::PartiallyChecked);
        });
        used_ << key;
        return box;
    }

    QCheckBox* makeSwitch(const Property<Owner>& property) {
        QCheckBox* box = makeSwitch(
            qt(property.key), Wording::catalog(property.label), {},
            [&property](const Owner& owner) { return property.flag(owner); },
            [&property](Owner& owner, bool on) { *property.template in<bool>(owner) = on; });
        box->setToolTip(Wording::catalog(property.hint));
        return box;
    }

    TextField* makeText(const QString& key, const QString& label, const QString& undoName,
                        std::string Owner::*member) {
        auto* field = new TextField(label);
        field->setObjectName(key);
        connect(field, &TextField::entered, this, [=, this](const QString& text) {
            edit(undoName, [&](Owner& owner) { owner.*member = text.toStdString(); });
        });
        onRefresh([=, this] {
            const auto text =
                shared([member](const Owner& owner) { return std::string_view(owner.*member); });
            field->showText(text ? std::optional(qt(*text)) : std::nullopt);
        });
        return field;
    }

    /// Keeps `addRemaining` from giving this property a row.
    void markAsShown(const QString& key) { used_ << key; }

    /// Each number and switch with a label that has no place yet, so that a new property appears by itself.
    void addRemaining(std::span<const Property<Owner>> table) {
        for (const Property<Owner>& property : table) {
            if (property.label.empty() || used_.contains(qt(property.key))) {
                continue;
            }
            if (property.isNumber()) {
                addNumber(numberOf(property));
            } else if (property.template holds<bool>()) {
                addRow({}, {makeSwitch(property)});
            }
        }
    }

    std::vector<const Owner*> owners_; ///< Only during a refresh.

private:
    /// What a question calls this number. Empty for several objects.
    std::string inputNameOf(const QString& key) const {
        if constexpr (std::is_same_v<Owner, SceneSettings>) {
            return key.toStdString();
        } else {
            const std::vector<ObjectIndex>& chosen = workspace_.selectedObjects().of(kindOf<Owner>);
            return chosen.size() != 1 ? std::string()
                                      : idNameOf(workspace_.scene(), {kindOf<Owner>, chosen.front()}) + '.' +
                                            (key == "velocity" ? "vx" : key.toStdString());
        }
    }

    /// What rounding errors are judged against.
    double scaleOf(Quantity quantity) const {
        const bool isTurning =
            quantity == Quantity::Angle || quantity == Quantity::Rotation || quantity == Quantity::Spin;
        return quantity == Quantity::Speed ? workspace_.readings().totals().fastestSpeed
                                           : (isTurning ? 1 : 0);
    }

    /// A drag of it is one undo step, and each value is written over the owners as they were when it began.
    ValueSlider* makeSlider(const Number& number) {
        auto* slider = new ValueSlider(number.label, number.slider);
        slider->setObjectName(number.key + "Slider");
        connect(slider, &QSlider::sliderPressed, this, [=, this] {
            finishTyping();
            workspace_.beginDrag(number.undoName, EditOf::Start);
            beforeSlide_.clear();
            for (const Owner* owner : owners()) {
                beforeSlide_.push_back(*owner);
            }
        });
        connect(slider, &ValueSlider::slid, this, [=, this](double value) {
            std::vector<Owner> changed = beforeSlide_;
            for (Owner& owner : changed) {
                number.write(owner, value);
            }
            if (!changed.empty()) {
                workspace_.previewDrag(editOf(replacementBy(std::move(changed))));
            }
            refresh();
        });
        connect(slider, &QSlider::sliderReleased, this, [this] {
            beforeSlide_ = {};
            workspace_.commitDrag();
            refresh();
        });
        connect(&workspace_.document(), &Document::selectionChanged, slider, [=, this] {
            beforeSlide_ = {}; // They would go to other objects.
            slider->forgetScale();
        });
        onRefresh([=, this] {
            slider->showValue(number.read(*owners_.front()).value_or(0));
            slider->setEnabled(!number.isEnabled || number.isEnabled());
        });
        return slider;
    }

    std::optional<Owner> now_;
    std::vector<Owner> beforeSlide_;
    QStringList used_;
};

} // namespace carom
