#pragma once

#include "ui/forms/property_form.h"
#include "ui/widgets/flat_button.h"

namespace carom {

/// The selected objects of one kind.
template <typename Object>
class ObjectForm : public PropertyForm<Object> {
public:
    using PropertyForm<Object>::PropertyForm;

protected:
    using Table = KindTable<Object>;

    const Selection::Indices& selected() const {
        return this->workspace_.selectedObjects().of(kindOf<Object>);
    }

    static const Property<Object>& propertyOf(std::string_view key) {
        return *std::ranges::find(Table::properties(), key, &Property<Object>::key);
    }

    /// The way back to the scene, then `beforeName` if there is one, and the name.
    void addHeading(const QString& nameKey, QWidget* beforeName = nullptr) {
        auto* back = new FlatButton(Form::tr("Scene") + QStringLiteral(" ›"), FlatButton::Look::Bare);
        back->setObjectName(nameKey + "ToScene");
        back->setToolTip(Form::tr("Select nothing, and show the scene's settings (Esc)"));
        back->setFocusPolicy(Qt::TabFocus);
        this->connect(back, &QToolButton::clicked, this, [this] {
            this->finishTyping();
            this->workspace_.document().select({});
        });
        TextField* name = this->makeText(nameKey, Form::tr("Name"), Form::tr("Rename"), &Object::name);
        QFont bold = name->font();
        bold.setBold(true);
        name->setFont(bold);
        name->setToolTip(Form::tr("Name"));
        QLabel* which = this->faintLabel();
        which->setObjectName(nameKey + "Heading");
        this->onRefresh([=, this] {
            const std::size_t count = selected().size();
            which->setText(
                count == 1 ? Wording::title(kindOf<Object>) + ' ' + QString::number(this->owners_.front()->id)
                           : Form::tr("%L1 %2").arg(count).arg(Wording::noun(kindOf<Object>, count)));
            if (name->placeholderText().isEmpty()) {
                name->setPlaceholderText(Form::tr("Name"));
            }
        });
        QList<QWidget*> widgets{back, beforeName, name, which};
        widgets.removeAll(nullptr);
        this->addRow({}, widgets);
    }

    std::vector<const Object*> owners() const override {
        const std::vector<Object>& all = this->workspace_.scene().*Table::list;
        std::vector<const Object*> objects(selected().size());
        std::ranges::transform(selected(), objects.begin(), [&all](ObjectIndex i) { return &all[i]; });
        return objects;
    }

    EditStep replacementBy(std::vector<Object> changed) const override {
        return stepOf<Replace>(selected(), std::move(changed));
    }

    void edit(const QString& undoName, const std::function<void(Object&)>& change) override {
        this->workspace_.template editStartOf<Object>(undoName, selected(), change);
    }
};

} // namespace carom
