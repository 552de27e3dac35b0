#include "ui/dialogs/generator_dialog.h"

#include "core/authoring/generators.h"
#include "core/base/background.h"
#include "ui/canvas/canvas_view.h"
#include "ui/text/number_format.h"
#include "ui/widgets/dialogs.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>

namespace carom {

GeneratorDialog::GeneratorDialog(const Generator& generator, Workspace& workspace, QWidget* parent)
    : QDialog(parent), generator_(generator), workspace_(workspace),
      base_(std::make_shared<Scene>(workspace.sceneOnScreen())), fields_(generator.fields(workspace.scene())),
      canvas_(new CanvasView(preview_)), replaces_(new QCheckBox(tr("&Replace the balls that are there"))),
      status_(wrappingLabel("status")) {
    setWindowTitle(generator.title);
    auto* form = new QFormLayout;
    for (const GeneratorField& field : fields_) {
        QWidget* editor = editorFor(field);
        editor->setObjectName(field.key);
        field.isSwitch ? form->addRow(editor) : form->addRow(field.label, editor);
    }
    replaces_->setObjectName("replace");
    replaces_->setEnabled(!base_->balls.empty());
    form->addRow(replaces_);
    form->addRow(status_);
    canvas_->setAccessibleName(tr("Preview"));
    canvas_->setFocusPolicy(Qt::NoFocus);
    canvas_->setMinimumSize(420, 340);
    auto* layout = new QGridLayout(this);
    layout->addLayout(form, 0, 0);
    layout->addWidget(canvas_, 0, 1);
    layout->addWidget(buttonsFor(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel), 1, 0, 1, 2);
    layout->setColumnStretch(1, 1);

    typingPause_.setSingleShot(true);
    typingPause_.setInterval(120);
    connect(&typingPause_, &QTimer::timeout, this, &GeneratorDialog::generate);
    connect(replaces_, &QCheckBox::toggled, &typingPause_, qOverload<>(&QTimer::start));
    connect(&poll_, &QTimer::timeout, this, &GeneratorDialog::showResult);
    findChild<QLineEdit*>(fields_.front().key)->setFocus(Qt::TabFocusReason);
    findChild<QLineEdit*>(fields_.front().key)->selectAll();
    generate();
}

// The canvas refers to the preview, which is a member and so would go first.
GeneratorDialog::~GeneratorDialog() {
    delete canvas_;
}

QWidget* GeneratorDialog::editorFor(const GeneratorField& field) {
    if (field.isSwitch) {
        auto* box = new QCheckBox(field.label);
        connect(box, &QCheckBox::toggled, &typingPause_, qOverload<>(&QTimer::start));
        return box;
    }
    auto* edit = new QLineEdit(shownNumber(field.value, 12));
    edit->setAccessibleName(field.label);
    connect(edit, &QLineEdit::textChanged, &typingPause_, qOverload<>(&QTimer::start));
    return edit;
}

std::optional<GeneratorValues> GeneratorDialog::readValues() {
    GeneratorValues values;
    for (const GeneratorField& field : fields_) {
        if (field.isSwitch) {
            values[field.key] = findChild<QCheckBox*>(field.key)->isChecked() ? 1 : 0;
            continue;
        }
        const TypedNumber number = readTyped(findChild<QLineEdit*>(field.key)->text(), field.quantity);
        if (!number.value) {
            showStatus(tr("%1: %2").arg(field.label, number.problem), true);
            return std::nullopt;
        }
        values[field.key] = *number.value;
    }
    return values;
}

void GeneratorDialog::showStatus(const QString& text, bool isProblem) {
    status_->setPalette(isProblem ? withFaultText(palette()) : palette());
    status_->setText(text);
}

void GeneratorDialog::generate() {
    added_ = 0;
    if (result_.valid()) {
        typingPause_.start();
        return;
    }
    const std::optional<GeneratorValues> values = readValues();
    if (!values) {
        acceptsWhenReady_ = false;
        return;
    }
    showStatus(tr("Working…"), false);
    poll_.start(10);
    result_ = inBackground([make = generator_.make, base = base_, values = *values,
                            replaces = replaces_->isChecked()] {
        Result result{*base};
        if (replaces) {
            result.scene.objects() = {.barriers = base->barriers}; // Links and pushes go with their balls.
        }
        try {
            std::vector<Ball> balls = make(result.scene, values);
            result.added = balls.size();
            std::ranges::move(balls, std::back_inserter(result.scene.balls));
        } catch (const CannotGenerate& error) {
            result.problem = QString::fromUtf8(error.what());
        }
        return result;
    });
}

void GeneratorDialog::showResult() {
    if (isAtWork(result_)) {
        return;
    }
    poll_.stop();
    Result result = result_.get();
    if (typingPause_.isActive()) {
        return; // Out of date already.
    }
    added_ = result.added;
    result.scene.view = {.labels = false, .oneDimensional = result.scene.view.oneDimensional};
    preview_.open(std::move(result.scene), std::vector<Problem>());
    showStatus(result.problem.isEmpty() ? tr("New balls: %L1").arg(added_) : result.problem,
               !result.problem.isEmpty());
    if (std::exchange(acceptsWhenReady_, false) && added_ > 0) {
        accept();
    }
}

void GeneratorDialog::accept() {
    if (typingPause_.isActive() || added_ == 0) {
        acceptsWhenReady_ = true;
        typingPause_.start();
        return;
    }
    const std::vector<Ball>& all = preview_.scene().balls;
    const std::size_t kept = all.size() - added_;
    SceneEdit steps;
    if (replaces_->isChecked()) {
        steps.emplace_back(removing({kindOf<Ball>, indexRange(0, base_->balls.size())}, *base_));
    }
    steps.emplace_back(stepOf<InsertOrRemove, Ball>(
        indexRange(kept, added_), {all.begin() + static_cast<std::ptrdiff_t>(kept), all.end()}));
    if (workspace_.edit(tr("Generate %1").arg(generator_.title), std::move(steps))) {
        if (added_ > 100) {
            workspace_.document().select({}); // So many halos would hide the balls.
        }
        QDialog::accept();
    }
}

} // namespace carom
