#include "ui/docks/scene_form.h"

#include "ui/style/wording.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/rule_box.h"

#include <QCheckBox>
#include <QInputDialog>
#include <QPushButton>

namespace carom {

template <typename Member>
void SceneForm::addNumber(const QString& key, Measure measure, const QString& label,
                          const QString& description, const QString& undoName, Member member) {
    NumberField* field = add(key, label, new NumberField(description, measure));
    connect(field, &NumberField::refused, &workspace_, &Workspace::refused);
    connect(field, &NumberField::edited, this, [this, undoName, member](double value) {
        workspace_.editSettings(undoName, [&](SceneSettings& settings) { member(settings) = value; });
    });
    showers_.emplace_back([field, member](SceneSettings& settings) { field->setValue(member(settings)); });
}

template <typename Member>
void SceneForm::addSwitch(const QString& key, const QString& label, const QString& description,
                          Member member) {
    QCheckBox* box = add(key, {}, new QCheckBox(label));
    box->setToolTip(description);
    connect(box, &QCheckBox::clicked, this, [this, label, member](bool on) {
        workspace_.editSettings((on ? tr("%1 On") : tr("%1 Off")).arg(label),
                                [&](SceneSettings& settings) { member(settings) = on; });
        refresh();
    });
    showers_.emplace_back([box, member](SceneSettings& settings) { box->setChecked(member(settings)); });
}

SceneForm::SceneForm(Workspace& workspace) : workspace_(workspace) {
    using S = SceneSettings;
    setHeading(tr("Scene"));
    addNumber("ballRestitution", Measure::Plain, tr("Restitution"), tr("Restitution between balls, 0 to 1"),
              tr("Set Restitution"), [](S& s) -> double& { return s.restitution.balls; });
    addNumber("wallRestitution", Measure::Plain, tr("At walls"), tr("Restitution at the walls, 0 to 1"),
              tr("Set Restitution"), [](S& s) -> double& { return s.restitution.walls; });
    addNumber("width", Measure::Length, tr("Width (m)"), tr("Box width"), tr("Resize Box"),
              [](S& s) -> double& { return s.box.width; });
    addNumber("height", Measure::Length, tr("Height (m)"), tr("Box height"), tr("Resize Box"),
              [](S& s) -> double& { return s.box.height; });
    addSwitch("walls", tr("Walls"), tr("Without walls, balls leave the box"),
              [](S& s) -> bool& { return s.box.walls; });
    addSwitch("oneDimensional", tr("1D Mode"), tr("Keeps all balls and velocities on one line"),
              [](S& s) -> bool& { return s.view.oneDimensional; });
    addNumber("massCoefficient", Measure::Plain, tr("Mass law: k"), tr("k in mass = k × radius^p"),
              tr("Set Mass Law"), [](S& s) -> double& { return s.massLaw.coefficient; });
    addNumber("massPower", Measure::Plain, tr("× radius ^ p"),
              tr("p in mass = k × radius^p (0 equal, 1 ring, 2 disk, 3 sphere)"), tr("Set Mass Law"),
              [](S& s) -> double& { return s.massLaw.power; });
    addNumber("frameStep", Measure::Time, tr("Frame step (s)"), tr("Time from one frame to the next"),
              tr("Set Frame Step"), [](S& s) -> double& { return s.frameStep; });
    addRule();
    addTexts();
}

void SceneForm::addRule() {
    RuleBox* box = add("rule", tr("Rule"), new RuleBox(tr("Rule")), true);
    QLabel* summary = add("ruleSummary", {}, plainLabel(), true);
    summary->setWordWrap(true);
    connect(box, &RuleBox::chosen, this, [this](const std::string& rule) {
        workspace_.editSettings(tr("Set Rule"), [&rule](SceneSettings& settings) { settings.rule = rule; });
    });
    showers_.emplace_back([box, summary](SceneSettings& settings) {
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
    showers_.emplace_back([title](SceneSettings& settings) { title->showText(qt(settings.title)); });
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
    SceneSettings settings = workspace_.scene().settings();
    for (const auto& show : showers_) {
        show(settings);
    }
}

} // namespace carom
