#include "ui/dialogs/class_set_dialog.h"

#include "ui/text/number_format.h"
#include "ui/text/question_wording.h"
#include "ui/text/wording.h"
#include "ui/theme/theme.h"
#include "ui/widgets/dialogs.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QPushButton>

namespace carom {

ClassSetDialog::ClassSetDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), workspace_(workspace), asked_(new NameBox("asked", tr("What is asked"))),
      moment_(new MomentBox(workspace)), sheets_(new QuantityField("sheets", tr("Sheets"), workspace)),
      seed_(new QuantityField("seed", tr("The same seed gives the same set"), workspace)),
      verdict_(wrappingLabel("verdict")),
      buttons_(buttonsFor(this, QDialogButtonBox::Save | QDialogButtonBox::Cancel)) {
    setWindowTitle(tr("Export a Class Set"));
    setMinimumWidth(36 * fontMetrics().height());
    const Protagonists main(workspace.scene());
    asked_->offerOutputs(workspace.scene(), workspace.selectedObjects(), false);
    asked_->choose(main.target + ".speed");
    moment_->resetFor(workspace.scene());
    for (const auto& [field, value] : {std::pair(sheets_, 30), {seed_, 1}}) {
        field->setQuantity(Quantity::Count);
        field->setValue(value);
        connect(field, &QuantityField::edited, this, &ClassSetDialog::review);
    }
    connect(asked_, &QComboBox::activated, this, &ClassSetDialog::review);
    connect(moment_, &MomentBox::edited, this, &ClassSetDialog::review);
    connect(&workspace, &Workspace::refused, this, [this](const QString& reason) {
        verdict_->setPalette(withFaultText(palette()));
        verdict_->setText(reason);
    });

    auto* question = new QHBoxLayout;
    question->addWidget(asked_, 1);
    question->addWidget(moment_);
    auto* form = new QFormLayout;
    form->addRow(tr("Ask for:"), question);
    form->addRow(tr("S&heets:"), sheets_);
    form->addRow(tr("S&eed:"), seed_);
    verdict_->setAlignment(Qt::AlignTop);
    verdict_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    buttons_->button(QDialogButtonBox::Save)->setText(tr("&Save…"));
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeGivens(main));
    layout->addSpacing(8);
    layout->addLayout(form);
    layout->addWidget(verdict_, 1);
    layout->addWidget(buttons_);
    review();
}

QLayout* ClassSetDialog::makeGivens(const Protagonists& main) {
    auto* grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    grid->addWidget(plainLabel(tr("Givens that vary")), 0, 0, 1, 2);
    for (int column = 2; const QString& title : {tr("From"), tr("To"), tr("Step")}) {
        grid->addWidget(plainLabel(title), 0, column++);
    }
    const std::array<std::string, 5> usual{main.cue + ".mass", main.cue + ".speed", main.target + ".mass",
                                           "restitution.balls", main.cue + ".direction"};
    for (std::size_t place = 0; place < rows_.size(); ++place) {
        const QString number = QString::number(place + 1);
        Row& row = rows_[place];
        row = {new QCheckBox, new NameBox("given" + number, tr("Givens that vary")),
               new QuantityField("givenFrom" + number, tr("From"), workspace_),
               new QuantityField("givenTo" + number, tr("To"), workspace_),
               new QuantityField("givenStep" + number, tr("Step"), workspace_)};
        row.varies->setObjectName("varies" + number);
        row.varies->setAccessibleName(tr("Givens that vary"));
        row.varies->setChecked(place < (main.cue == main.target ? 2U : 3U));
        row.input->offerInputs(workspace_.scene(), workspace_.selectedObjects());
        row.input->choose(usual[place]);
        resetRange(row);
        for (int column = 0; QWidget * widget : std::initializer_list<QWidget*>{row.varies, row.input,
                                                                                row.from, row.to, row.step}) {
            grid->addWidget(widget, static_cast<int>(place) + 1, column++);
        }
        connect(row.varies, &QCheckBox::toggled, this, &ClassSetDialog::review);
        connect(row.input, &QComboBox::activated, this, [this, &row] {
            resetRange(row);
            row.varies->setChecked(true);
            review();
        });
        for (QuantityField* field : {row.from, row.to, row.step}) {
            connect(field, &QuantityField::edited, this, &ClassSetDialog::review);
        }
    }
    return grid;
}

void ClassSetDialog::resetRange(const Row& row) {
    const Input input = inputNamed(workspace_.scene(), row.input->name());
    const Interval range = usualRangeOf(input, workspace_.scene());
    const double factor = shownFactor(input.quantity);
    const double step = roundUpNicely((range.high - range.low) * factor / 20);
    // A given of 0, such as a speed, seldom makes a question.
    const double steps = std::ceil(range.low * factor / step - 1e-9);
    const double from = nearestMultiple((range.low >= 0 ? std::max(1.0, steps) : steps) * step, step);
    for (const auto& [field, value] :
         {std::pair(row.from, from / factor), {row.to, range.high}, {row.step, step / factor}}) {
        field->setQuantity(input.quantity);
        field->setValue(value);
    }
}

ClassSet ClassSetDialog::classSet() const {
    const Scene& scene = workspace_.scene();
    ClassSet set{.experiment = {.scene = scene, .stop = moment_->stop()},
                 .sheets = static_cast<std::uint64_t>(*sheets_->value()),
                 .seed = static_cast<std::uint64_t>(*seed_->value())};
    for (const Row& row : rows_) {
        if (row.varies->isChecked()) {
            set.experiment.inputs.push_back(inputNamed(scene, row.input->name()));
            set.ranges.push_back({*row.from->value(), *row.to->value(), *row.step->value()});
        }
    }
    set.experiment.outputs.emplace_back(scene, moment_->outputOf(asked_->name()));
    return set;
}

void ClassSetDialog::review() {
    for (const Row& row : rows_) {
        for (QuantityField* field : {row.from, row.to, row.step}) {
            field->setEnabled(row.varies->isChecked());
        }
    }
    bool isSound = true;
    try {
        verdict_->setText(
            tr("The ranges allow %1 different sheets. The key is saved beside them, as PDF and CSV.")
                .arg(shownNumber(classSet().combinations())));
    } catch (const BadQuestion& refusal) {
        verdict_->setText(qt(refusal.what()));
        isSound = false;
    }
    verdict_->setPalette(isSound ? palette() : withFaultText(palette()));
    buttons_->button(QDialogButtonBox::Save)->setEnabled(isSound);
}

void ClassSetDialog::accept() {
    for (TextField* field : findChildren<TextField*>()) {
        field->commit();
    }
    if (buttons_->button(QDialogButtonBox::Save)->isEnabled()) {
        runTask(
            this, tr("Drawing the numbers"), tr("The class set could not be made."),
            [set = classSet(), draws = draws_](const Progress& progress) { *draws = set.draw(progress); },
            [this] { QDialog::accept(); });
    }
}

/// Enter only confirms a field, since there are many to fill.
void ClassSetDialog::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!isEnter || qobject_cast<QLineEdit*>(focusWidget()) == nullptr) {
        QDialog::keyPressEvent(event);
    }
}

} // namespace carom
