#include "ui/docks/scene_form.h"

#include "ui/widgets/rule_box.h"
#include "ui/workspace/gravity_presets.h"

#include <QInputDialog>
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
    addGravity();
    addFold("sceneFold", tr("Gravity, friction and sticking"), sceneProperties());
    addRule();
    addTexts();
    addProperty(arrows);
}

void SceneForm::addGravity() {
    QStringList names;
    for (const GravityPreset& preset : gravityPresets) {
        names << Wording::catalog(preset.label);
    }
    QComboBox* box = addPresets(
        "gravity", tr("Gravity"), names,
        [this] { return workspace_.scene().view.oneDimensional ? "gravity.x" : "gravity.y"; },
        [this](int index) { gravityPresets.at(index).apply(workspace_); });
    showers_.emplace_back(
        [box](const SceneSettings& settings) { box->setCurrentIndex(gravityPresetOf(settings)); });
}

void SceneForm::addRule() {
    RuleBox* box = add("rule", tr("Rule"), new RuleBox(tr("Rule")), true);
    QLabel* summary = add("ruleSummary", {}, wrappingLabel(), true);
    connect(box, &RuleBox::chosen, this, [this](const std::string& rule) {
        workspace_.editSettings(tr("Set Rule"), [&rule](SceneSettings& settings) { settings.rule = rule; });
    });
    showers_.emplace_back([box, summary](const SceneSettings& settings) {
        box->showRule(settings.rule);
        summary->setText(box->summary());
        summary->setVisible(settings.rule != exactRuleName); // Else the form would not fit a low screen.
    });
}

void SceneForm::addTexts() {
    TextField* title = add("title", tr("Title"), new TextField(tr("Title")), true);
    connect(title, &TextField::entered, this, [this](const QString& text) {
        workspace_.editSettings(tr("Set Title"),
                                [&text](SceneSettings& settings) { settings.title = text.toStdString(); });
    });
    showers_.emplace_back([title](const SceneSettings& settings) { title->showText(qt(settings.title)); });
    connect(
        add("notes", tr("Notes"), new QPushButton(tr("Edit Notes…"))), &QPushButton::clicked, this, [this] {
            bool accepted = false;
            const QString text = QInputDialog::getMultiLineText(
                this, tr("Notes"), tr("Shown above the canvas:"), qt(workspace_.scene().notes), &accepted);
            if (accepted) {
                workspace_.editSettings(tr("Edit Notes"), [&text](SceneSettings& settings) {
                    settings.notes = text.toStdString();
                });
            }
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
        return property.version > 1 && property.isSet(settings) &&
               !(isPreset && property.group() == "gravity");
    }));
    for (const auto& show : showers_) {
        show(settings);
    }
}

} // namespace carom
