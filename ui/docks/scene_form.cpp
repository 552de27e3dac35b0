#include "ui/docks/scene_form.h"

#include "ui/widgets/rule_box.h"

#include <QInputDialog>
#include <QPushButton>

namespace carom {

SceneForm::SceneForm(Workspace& workspace) : Form(workspace) {
    static const SceneProperty oneDimensional{
        .key = "view.one_dimensional",
        .slot = [](SceneSettings& settings) -> PropertySlot { return &settings.view.oneDimensional; },
        .label = translatable("Catalog", "1D Mode"),
        .hint = translatable("Catalog", "Keeps all balls and velocities on one line")};
    setHeading(tr("Scene"));
    addProperties(sceneProperties(),
                  {"restitution.balls", "restitution.walls", "box.width", "box.height", "box.walls"});
    addProperty(oneDimensional);
    addProperties(sceneProperties(), {"mass_law.coefficient", "mass_law.power"});
    addProperties(sceneProperties());
    addRule();
    addTexts();
    addFold(tr("Gravity, friction and sticking"), sceneProperties());
}

void SceneForm::addRule() {
    RuleBox* box = add("rule", tr("Rule"), new RuleBox(tr("Rule")), true);
    QLabel* summary = add("ruleSummary", {}, plainLabel(), true);
    summary->setWordWrap(true);
    connect(box, &RuleBox::chosen, this, [this](const std::string& rule) {
        workspace_.editSettings(tr("Set Rule"), [&rule](SceneSettings& settings) { settings.rule = rule; });
    });
    showers_.emplace_back([box, summary](const SceneSettings& settings) {
        box->showRule(settings.rule);
        summary->setText(box->summary());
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
    }
    for (const auto& [property, box] : switches_) {
        box->setChecked(property->flag(settings));
    }
    setFoldInUse(std::ranges::any_of(sceneProperties(), [&](const SceneProperty& property) {
        return property.version > 1 && property.isSet(settings);
    }));
    for (const auto& show : showers_) {
        show(settings);
    }
}

} // namespace carom
