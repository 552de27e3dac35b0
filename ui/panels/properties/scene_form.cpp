#include "ui/panels/properties/scene_form.h"

#include "ui/workspace/gravity_presets.h"

#include <QDialog>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QPushButton>

namespace carom {
namespace {

/// One past the last if it is none of them.
int gravityPresetOf(const SceneSettings& settings) {
    const auto isSet = [&](const GravityPreset& preset) { return preset.in(settings) == settings.gravity; };
    return static_cast<int>(std::ranges::find_if(gravityPresets, isSet) - gravityPresets.begin());
}

} // namespace

SceneForm::SceneForm(Workspace& workspace) : Form(workspace) {
    static const SceneProperty oneDimensional{
        .key = "view.one_dimensional",
        .slot = [](SceneSettings& settings) -> PropertySlot { return &settings.view.oneDimensional; },
        .label = translatable("Catalog", "1D Mode"),
        .hint = translatable("Catalog", "Keeps all balls and velocities on one line")};
    static const SceneProperty arrows{
        .key = "view.arrow_seconds",
        .slot = [](SceneSettings& settings) -> PropertySlot { return &settings.view.arrowSeconds; },
        .quantity = Quantity::Time,
        .label = translatable("Catalog", "Arrows"),
        .hint =
            translatable("Catalog", "An arrow is as long as its ball goes in this time. Empty fits the view"),
        .action = translatable("Catalog", "Scale Arrows")};
    setHeading(tr("Scene"));
    addProperties(sceneProperties(),
                  {"restitution.balls", "restitution.walls", "box.width", "box.height", "box.walls"});
    addProperty(oneDimensional);
    addProperties(sceneProperties(), {"mass_law.coefficient", "mass_law.power"});
    addProperties(sceneProperties());

    QStringList gravities;
    for (const GravityPreset& preset : gravityPresets) {
        gravities << Wording::catalog(preset.label);
    }
    gravity_ = addPresets(
        "gravity", tr("Gravity"), gravities,
        [this] { return workspace_.scene().view.oneDimensional ? "gravity.x" : "gravity.y"; },
        [this](int index) { gravityPresets.at(index).apply(workspace_); });
    addFold("sceneFold", tr("Gravity, friction and sticking"), sceneProperties());

    rule_ = add("rule", tr("Rule"), new RuleBox(tr("Rule")), true);
    connect(rule_, &RuleBox::chosen, this, [this](const std::string& rule) {
        edit(tr("Set Rule"), [&rule](SceneSettings& settings) { settings.rule = rule; });
    });
    ruleSummary_ = add("ruleSummary", {}, wrappingLabel(), true);

    title_ = addText("title", tr("Title"), tr("Set Title"), &SceneSettings::title, true);
    QPushButton* notes = add("notes", tr("Notes"), new QPushButton(tr("Edit Notes…")));
    connect(notes, &QPushButton::clicked, this, &SceneForm::editNotes);
    addProperty(arrows);
}

void SceneForm::editNotes() {
    auto* dialog = new QDialog(this);
    auto* notes = new QPlainTextEdit(qt(workspace_.scene().notes));
    auto* answer = new QPlainTextEdit(qt(workspace_.scene().answer));
    auto* form = new QFormLayout(dialog);
    dialog->setWindowTitle(tr("Question and Answer"));
    form->setRowWrapPolicy(QFormLayout::WrapAllRows);
    form->addRow(tr("Shown above the canvas:"), notes);
    form->addRow(tr("Shown only on request:"), answer);
    form->addRow(buttonsFor(dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel));
    openModal(dialog, [=, this] {
        edit(tr("Edit Notes"), [=](SceneSettings& settings) {
            settings.notes = notes->toPlainText().toStdString();
            settings.answer = answer->toPlainText().toStdString();
        });
    });
}

void SceneForm::refresh() {
    const SceneSettings& settings = workspace_.scene();
    for (const auto& [property, field] : numbers_) {
        field->setValue(property->number(settings));
        field->setPlaceholderText(property->number(settings) ? QString() : tr("fit the view"));
        field->setEnabled(!settings.view.oneDimensional || property->key != "gravity.y" ||
                          settings.gravity.y != 0);
    }
    for (const auto& [property, box] : switches_) {
        box->setChecked(property->flag(settings));
    }
    const bool isPreset = std::cmp_less(gravityPresetOf(settings), gravityPresets.size());
    fold_->setInUse(std::ranges::any_of(sceneProperties(), [&](const SceneProperty& property) {
        return property.isExtra() && property.isSet(settings) && !(isPreset && property.group() == "gravity");
    }));
    gravity_->setCurrentIndex(gravityPresetOf(settings));
    rule_->showRule(settings.rule);
    ruleSummary_->setText(rule_->summary());
    ruleSummary_->setVisible(settings.rule != exactRuleName); // Else the form would not fit a low screen.
    title_->showText(qt(settings.title));
}

} // namespace carom
