#include "ui/forms/scene_form.h"

#include "ui/widgets/dialogs.h"
#include "ui/widgets/flat_button.h"
#include "ui/widgets/rule_box.h"
#include "ui/workspace/gravity_presets.h"

#include <QApplication>
#include <QInputDialog>
#include <QPlainTextEdit>

namespace carom {
namespace {

const SceneProperty& settingOf(std::string_view key) {
    return *std::ranges::find(sceneProperties(), key, &SceneProperty::key);
}

} // namespace

SceneForm::SceneForm(Workspace& workspace) : PropertyForm(workspace, false) {
    setObjectName("sceneForm");
    QLabel* heading = plainLabel(tr("Scene"));
    QFont bold = font();
    bold.setBold(true);
    heading->setFont(bold);
    addRow({}, {heading});
    addCollisions();
    addWorld();
    addGravity();
    addTable();
    addBox();

    beginFold("frictionFold", tr("Friction and walls"),
              [this] { return workspace_.scene().friction != Friction{}; });
    for (const char* key : {"friction.balls", "friction.walls", "restitution.walls"}) {
        Number number = numberOf(settingOf(key));
        number.slider = [](double value) { return value <= 1 ? SliderScale() : SliderScale::upTo(value); };
        addNumber(number);
    }
    addQuestion();
    addAdvanced();
}

void SceneForm::addCollisions() {
    const auto choice = [this](const char* key, const QString& label, const QString& hint, bool sticks) {
        return Choice{key, label, hint, [=, this] { return workspace_.scene().sticking == sticks; },
                      [=, this] {
                          edit(switchUndoName(Wording::catalog(settingOf("sticking").label), sticks),
                               [sticks](SceneSettings& settings) { settings.sticking = sticks; });
                      }};
    };
    addChoices(tr("Collisions"),
               {choice("bouncing", tr("Bounce"), tr("Balls that meet part again"), false),
                choice("sticking", tr("Stick"), Wording::catalog(settingOf("sticking").hint), true)});
    markAsShown("sticking");
    QCheckBox* tumbling = makeSwitch(settingOf("tumbling"));
    tumbling->setText(tr("Stuck balls turn as one body"));
    addRow(" ", {tumbling});
    showOnlyIf([this] { return workspace_.scene().sticking || workspace_.scene().tumbling; });
    Number restitution = numberOf(settingOf("restitution.balls"));
    restitution.slider = [](double) { return SliderScale(); };
    restitution.isEnabled = [this] { return !workspace_.scene().sticking; };
    addNumber(restitution);
}

WorldKind SceneForm::world() const {
    const WorldKind actual = worldOf(workspace_.scene());
    return actual == WorldKind::Space && edited_ ? *edited_ : actual;
}

void SceneForm::addWorld() {
    const auto choice = [this](const char* key, const QString& label, const QString& hint, WorldKind chosen) {
        return Choice{key, label, hint, [=, this] { return world() == chosen; },
                      [=, this] {
                          edited_.reset();
                          wantsOtherGravity_ = false;
                          chooseWorld(workspace_, chosen);
                      }};
    };
    addChoices(tr("World"),
               {choice("inSpace", tr("Space"), tr("Nothing pulls the balls or slows them"), WorldKind::Space),
                choice("fromTheSide", tr("From the side"), tr("Gravity pulls the balls down"),
                       WorldKind::FromTheSide),
                choice("onTable", tr("On a table"), tr("Seen from above, with friction underneath"),
                       WorldKind::OnTable)});
    connect(&workspace_.document(), &Document::changed, this, [this] {
        const QWidget* focus = QApplication::focusWidget();
        const bool isOwnEdit = workspace_.isDragging() || (focus != nullptr && isAncestorOf(focus));
        const WorldKind actual = worldOf(workspace_.scene());
        if (actual != WorldKind::Space) {
            edited_ = actual;
        } else if (!isOwnEdit) {
            edited_.reset();
        }
    });
    connect(&workspace_.document(), &Document::wasReset, this,
            [this] { edited_ = worldOf(workspace_.scene()); });
}

void SceneForm::addTable() {
    const auto isOnTable = [this] { return world() == WorldKind::OnTable; };
    const auto choice = [this](const char* key, const QString& label, const QString& hint, bool rolling) {
        return Choice{key, label, hint, [=, this] { return workspace_.scene().table.rolling == rolling; },
                      [=, this] { chooseRolling(workspace_, rolling); }};
    };
    addChoices(tr("Balls are"), {choice("pucks", tr("Pucks"), tr("They slide to a stop"), false),
                                 choice("spheres", tr("Spheres"), tr("They slide, and then roll"), true)});
    showOnlyIf(isOnTable);
    Number friction = numberOf(settingOf("table.friction"));
    friction.slider = [](double value) { return value <= 1 ? SliderScale() : SliderScale::upTo(value); };
    addNumber(friction);
    showOnlyIf(isOnTable);
    Number resistance = numberOf(settingOf("table.rolling_resistance"));
    resistance.slider = [](double value) { return SliderScale::upTo(std::max(0.1, value)); };
    addNumber(resistance);
    showOnlyIf([this] { return workspace_.scene().table.rolling; });
}

void SceneForm::addGravity() {
    const auto isOther = [this] {
        return wantsOtherGravity_ ||
               std::ranges::none_of(gravityPresets, [this](const GravityPreset& preset) {
                   return preset.in(workspace_.scene()) == workspace_.scene().gravity;
               });
    };
    std::vector<Choice> choices;
    choices.reserve(gravityPresets.size());
    for (const GravityPreset& preset : std::span(gravityPresets).subspan(1)) {
        choices.push_back({QString(preset.name) + "Button", Wording::catalog(preset.label),
                           tr("%1 m/s²").arg(shownNumber(preset.strength)),
                           [this, &preset] {
                               return !wantsOtherGravity_ &&
                                      preset.in(workspace_.scene()) == workspace_.scene().gravity;
                           },
                           [this, &preset] {
                               wantsOtherGravity_ = false;
                               preset.apply(workspace_);
                           }});
    }
    choices.push_back({"gravityOtherButton", tr("Other"), tr("Any size and direction"), isOther,
                       [this] { wantsOtherGravity_ = true; }});
    addChoices(tr("Gravity"), choices);
    showOnlyIf([this] { return world() == WorldKind::FromTheSide; });
    connect(&workspace_.document(), &Document::wasReset, this, [this] { wantsOtherGravity_ = false; });

    Number across = numberOf(settingOf("gravity.y"));
    across.isEnabled = [this] {
        return !workspace_.scene().view.oneDimensional || workspace_.scene().gravity.y != 0;
    };
    addRow(" ", {plainLabel("x"), makeField(numberOf(settingOf("gravity.x"))), plainLabel("y"),
                 makeField(across)});
    showOnlyIf([=, this] { // On a table it is a tilt.
        return world() == WorldKind::FromTheSide ? isOther() : workspace_.scene().gravity != Vec2{};
    });
}

void SceneForm::addBox() {
    addRow(tr("Box"), {makeField(numberOf(settingOf("box.width"))), plainLabel(QStringLiteral("×")),
                       makeField(numberOf(settingOf("box.height"))), makeSwitch(settingOf("box.walls"))});
    const auto choice = [this](const char* key, const QString& label, const QString& hint, bool onLine) {
        return Choice{key, label, hint,
                      [=, this] { return workspace_.scene().view.oneDimensional == onLine; },
                      [=, this] {
                          edit(switchUndoName(tr("1D Mode"), onLine),
                               [onLine](SceneSettings& settings) { settings.view.oneDimensional = onLine; });
                      }};
    };
    addChoices(tr("Motion"),
               {choice("inPlane", tr("In a plane"), {}, false),
                choice("onLine", tr("On a line"), tr("Keeps all balls and velocities on one line"), true)});
}

void SceneForm::addQuestion() {
    beginFold("questionFold", tr("Question and answer"));
    addRow(tr("Title"), {makeText("title", tr("Title"), tr("Set Title"), &SceneSettings::title)});
    addLongText("notes", tr("Question"), tr("Shown above the canvas:"), tr("Edit Question"),
                &SceneSettings::notes);
    addLongText("answer", tr("Answer"), tr("Shown only on request:"), tr("Edit Answer"),
                &SceneSettings::answer);
}

void SceneForm::addLongText(const QString& key, const QString& label, const QString& prompt,
                            const QString& undoName, std::string SceneSettings::*member) {
    auto* button = new FlatButton(tr("Edit…"));
    button->setObjectName(key);
    button->setAccessibleName(undoName);
    QLabel* beginning = faintLabel();
    beginning->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addRow(label, {button, beginning});
    onRefresh([=, this] {
        const QString text = qt(std::string_view(workspace_.scene().*member).substr(0, 200)).simplified();
        beginning->setText(fontMetrics().elidedText(text, Qt::ElideRight, width() / 2));
    });
    connect(button, &FlatButton::clicked, this, [=, this] {
        auto* dialog = new QInputDialog(this);
        dialog->setOption(QInputDialog::UsePlainTextEditForTextInput);
        dialog->setWindowTitle(label);
        dialog->setLabelText(prompt);
        dialog->setTextValue(qt(workspace_.scene().*member));
        if (auto* editor = dialog->findChild<QPlainTextEdit*>()) {
            editor->setLineWrapMode(QPlainTextEdit::WidgetWidth);
        }
        openModal(dialog, [=, this] {
            edit(undoName,
                 [=](SceneSettings& settings) { settings.*member = dialog->textValue().toStdString(); });
        });
    });
}

void SceneForm::addAdvanced() {
    const auto isClassic = [this] { return workspace_.scene().rule != exactRuleName; };
    beginFold("advancedFold", tr("Advanced: rule, frame step, mass law"), isClassic);
    auto* rule = new RuleBox(tr("Rule"));
    rule->setObjectName("rule");
    rule->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(rule, &RuleBox::chosen, this, [this](const std::string& name) {
        edit(tr("Set Rule"), [&name](SceneSettings& settings) { settings.rule = name; });
    });
    addRow(tr("Rule"), {rule});
    QLabel* summary = wrappingLabel("ruleSummary");
    summary->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addRow({}, {summary});
    showOnlyIf(isClassic);
    onRefresh([=, this] {
        rule->showRule(workspace_.scene().rule);
        summary->setText(rule->summary());
    });
    Number step = numberOf(settingOf("frame_step"));
    step.read = [this](const SceneSettings&) { return workspace_.readings().timeScale().frameStep; };
    addNumber(step);
    for (const char* key : {"mass_law.coefficient", "mass_law.power"}) {
        addNumber(numberOf(settingOf(key)));
    }
    Number arrows = numberOf(settingOf("view.arrow_seconds"));
    arrows.label = tr("Length of arrows");
    arrows.hint = tr("An arrow is as long as its ball goes in this time. Empty fits the view");
    arrows.undoName = tr("Scale Arrows");
    arrows.whenEmpty = tr("fit the view");
    addNumber(arrows);
    addNumber(numberOf(settingOf("table.gravity")));
    showOnlyIf([this] { return world() == WorldKind::OnTable; });
    addRemaining(sceneProperties());
}

} // namespace carom
