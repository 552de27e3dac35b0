#pragma once

#include "ui/text/property_text.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/number_field.h"
#include "ui/workspace/workspace.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QScopedValueRollback>

namespace carom {

/// The value that `read` gives for every index, if they agree. Needs at least one.
template <typename Read>
auto sharedBy(const std::vector<std::uint32_t>& indices, Read read) -> std::optional<decltype(read(0U))> {
    const auto first = read(indices.front());
    const bool same = std::ranges::all_of(indices, [&](std::uint32_t i) { return read(i) == first; });
    return same ? std::make_optional(first) : std::nullopt;
}

/// A heading over two columns of labelled fields, for the properties of a Ball, a Barrier or the
/// SceneSettings.
template <typename Owner>
class Form : public QWidget {
public:
    enum class Heading : std::uint8_t { Above, InFirstRow };

    explicit Form(Workspace& workspace, Heading heading = Heading::Above)
        : workspace_(workspace), grid_(gridIn(this)), heading_(plainLabel()) {
        QFont bold = font();
        bold.setBold(true);
        heading_->setFont(bold);
        heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        add("heading", {}, heading_, heading == Heading::Above);
    }

    /// Puts the values into their fields.
    virtual void refresh() = 0;

protected:
    virtual void edit(const QString& undoName, const std::function<void(Owner&)>& change) = 0;

    void setHeading(const QString& text) { heading_->setText(text); }

    /// Takes the next half row, or with `wide`, a whole one. With no label the field takes that room too.
    template <typename Field>
    Field* add(const QString& key, const QString& label, Field* field, bool wide = false) {
        cell_ += wide ? cell_ % 2 : 0;
        const int labelled = label.isEmpty() ? 0 : 1;
        if (labelled != 0) {
            grid_->addWidget(plainLabel(label), cell_ / 2, cell_ % 2 * 2);
        }
        field->setObjectName(key);
        grid_->addWidget(field, cell_ / 2, cell_ % 2 * 2 + labelled, 1, (wide ? 4 : 2) - labelled);
        cell_ += wide ? 2 : 1;
        return field;
    }

    NumberField* addNumber(const QString& key, const QString& label, const QString& hint, Quantity quantity,
                           const QString& undoName, const std::function<void(Owner&, double)>& write) {
        NumberField* field = add(key, label, new NumberField(hint.isEmpty() ? label : hint, quantity));
        connect(field, &NumberField::refused, &workspace_, &Workspace::refused);
        connect(field, &NumberField::edited, this, [this, undoName, write](double value) {
            edit(undoName, [&](Owner& owner) { write(owner, value); });
        });
        return field;
    }

    TextField* addText(const QString& key, const QString& label, const QString& undoName,
                       std::string Owner::*member, bool wide = false) {
        TextField* field = add(key, label, new TextField(label), wide);
        connect(field, &TextField::entered, this, [=, this](const QString& text) {
            edit(undoName, [&](Owner& owner) { owner.*member = text.toStdString(); });
        });
        return field;
    }

    /// A number or a switch, unless it has its field already. `property` must outlive the form.
    void addProperty(const Property<Owner>& property) {
        const QString key = qt(property.key);
        const QString label = labelWithUnit(property);
        const QString hint = Wording::catalog(property.hint);
        if (property.label.empty() || findChild<QWidget*>(key) != nullptr) {
            return;
        }
        if (property.isNumber()) {
            NumberField* field =
                addNumber(key, label, hint, property.quantity, undoNameOf(property),
                          [&property](Owner& owner, double value) { property.setNumber(owner, value); });
            field->setMayBeEmpty(property.template holds<std::optional<double>>());
            connect(field, &NumberField::emptied, this, [this, &property] {
                edit(undoNameOf(property), [&](Owner& owner) { property.setNumber(owner, std::nullopt); });
            });
            numbers_.emplace_back(&property, field);
        } else if (property.template holds<bool>()) {
            QCheckBox* box = add(key, {}, new QCheckBox(label));
            box->setToolTip(hint);
            connect(box, &QCheckBox::clicked, this, [this, &property, label](bool on) {
                edit((on ? QCoreApplication::translate("Catalog", "%1 On")
                         : QCoreApplication::translate("Catalog", "%1 Off"))
                         .arg(label),
                     [&](Owner& owner) { *property.template in<bool>(owner) = on; });
                refresh();
            });
            switches_.emplace_back(&property, box);
        }
    }

    /// The `first` keys, and with none, all but the extra ones.
    void addProperties(std::span<const Property<Owner>> table,
                       std::initializer_list<std::string_view> first = {}) {
        for (const std::string_view key : first) {
            addProperty(*std::ranges::find(table, key, &Property<Owner>::key));
        }
        for (const Property<Owner>& property : table) {
            if (first.size() == 0 && !property.isExtra()) {
                addProperty(property);
            }
        }
    }

    /// A list of common values, whose last entry leads to the `field` in the fold that takes any other.
    QComboBox* addPresets(const QString& key, const QString& label, const QStringList& names,
                          const std::function<QString()>& field, const std::function<void(int)>& choose) {
        QComboBox* box = add(key, label, new ChoiceBox(label));
        box->addItems(names);
        box->addItem(QCoreApplication::translate("Catalog", "By number"));
        connect(box, &QComboBox::activated, this, [=, this](int index) {
            if (index < names.size()) {
                choose(index);
            } else {
                fold_->open();
                findChild<QWidget*>(field())->setFocus(Qt::ShortcutFocusReason);
            }
            refresh();
        });
        return box;
    }

    /// What `addFields` adds, and then all properties that have no field yet, folded away under a button.
    void addFold(
        const QString& key, const QString& title, std::span<const Property<Owner>> table,
        const std::function<void()>& addFields = [] {}) {
        auto* content = new QWidget;
        fold_ = add(key, {}, new Fold(title, content), true);
        add(key + "Content", {}, content, true);
        const QScopedValueRollback inFold(grid_, gridIn(content));
        const QScopedValueRollback fromTop(cell_, 0);
        addFields();
        std::ranges::for_each(table, [this](const Property<Owner>& property) { addProperty(property); });
    }

    Workspace& workspace_;
    Fold* fold_ = nullptr;
    std::vector<std::pair<const Property<Owner>*, NumberField*>> numbers_;
    std::vector<std::pair<const Property<Owner>*, QCheckBox*>> switches_;

private:
    static QGridLayout* gridIn(QWidget* widget) {
        auto* grid = new QGridLayout(widget);
        grid->setContentsMargins({});
        grid->setVerticalSpacing(3);
        for (const int column : {0, 2}) {
            grid->setColumnMinimumWidth(column, widget->fontMetrics().averageCharWidth() * 14);
            grid->setColumnStretch(column + 1, 1);
        }
        return grid;
    }

    QGridLayout* grid_; ///< Where the next field goes.
    QLabel* heading_;
    int cell_ = 0;
};

} // namespace carom
