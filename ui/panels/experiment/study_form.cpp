#include "ui/panels/experiment/study_form.h"

#include "core/base/round_numbers.h"
#include "ui/text/question_wording.h"
#include "ui/text/wording.h"
#include "ui/widgets/dialogs.h"
#include "ui/workspace/question_edits.h"

#include <QGridLayout>

namespace carom {
namespace {

/// The first takes the room that is left.
QWidget* sideBySide(const QList<QWidget*>& widgets) {
    auto* line = new QWidget;
    auto* layout = new QHBoxLayout(line);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QWidget* widget : widgets) {
        layout->addWidget(widget, widget == widgets.front() ? 1 : 0);
    }
    return line;
}

} // namespace

StudyForm::StudyForm(Workspace& workspace)
    : workspace_(workspace), moment_(new MomentBox(workspace)),
      also_(new NameBox("alsoMeasured", tr("What else to read off the solution"))) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(1, 1);
    for (std::size_t place = 0; place < rows_.size(); ++place) {
        addRow(*grid, place);
    }
    connect(moment_, &MomentBox::edited, this, &StudyForm::studyEdited);
    connect(also_, &QComboBox::activated, this, &StudyForm::wantedEdited);
    setUnknowns(1);
}

void StudyForm::addRow(QGridLayout& grid, std::size_t place) {
    const QString number = QString::number(place + 1);
    Row& row = rows_[place];
    row = {new NameBox("varied" + number, tr("What to vary")),
           new QuantityField("from" + number, tr("From"), workspace_),
           new QuantityField("to" + number, tr("To"), workspace_),
           new NameBox("measured" + number, tr("What to measure")),
           new TextField(tr("Arithmetic on the names of outputs")),
           new QuantityField("wanted" + number, tr("The outcome that you want"), workspace_)};
    row.arithmetic->setObjectName("arithmetic" + number);
    row.arithmetic->setToolTip(row.arithmetic->accessibleName());
    row.wanted->setMayBeEmpty(QStringLiteral("?"));
    row.widgets = {plainLabel(place == 0 ? tr("Vary") : tr("Also vary")),
                   sideBySide({row.input, row.from, plainLabel(tr("to")), row.to}),
                   plainLabel(place == 0 ? tr("Measure") : tr("So that")),
                   sideBySide(place == 0 ? QList<QWidget*>{row.output, moment_}
                                         : QList<QWidget*>{row.output, plainLabel(tr("is")), row.wanted})};
    const int top = 3 * static_cast<int>(place);
    for (int k = 0; k < 4; ++k) {
        grid.addWidget(row.widgets[k], top + k / 2, k % 2);
    }
    grid.addWidget(row.arithmetic, top + 2, 1);

    connect(row.input, &QComboBox::activated, this, [this, &row] {
        resetRange(row);
        emit studyEdited();
    });
    connect(row.output, &QComboBox::activated, this, [this, &row] {
        if (row.output->name().empty() && row.arithmetic->text().isEmpty()) { // An example to change.
            row.arithmetic->showText(
                qt(Protagonists(workspace_.scene()).target + ".kinetic_energy/kinetic_energy"));
        }
        resetWanted(row);
        emit studyEdited();
    });
    connect(row.arithmetic, &TextField::entered, this, [this, &row](const QString& text) {
        row.arithmetic->showText(text);
        resetWanted(row);
        emit studyEdited();
    });
    connect(row.from, &QuantityField::edited, this, &StudyForm::studyEdited);
    connect(row.to, &QuantityField::edited, this, &StudyForm::studyEdited);
    connect(row.wanted, &QuantityField::edited, this, &StudyForm::wantedEdited);
}

void StudyForm::setUnknowns(std::size_t count) {
    unknowns_ = count;
    for (std::size_t place = 0; place < rows_.size(); ++place) {
        const Row& row = rows_[place];
        for (QWidget* widget : row.widgets) {
            widget->setVisible(place < count);
        }
        row.arithmetic->setVisible(place < count && row.output->count() > 0 && row.output->name().empty());
    }
}

void StudyForm::followScene() {
    const Scene& scene = workspace_.scene();
    const Selection& selected = workspace_.selectedObjects();
    const bool isFresh = std::exchange(isFresh_, false);
    std::optional<Protagonists> main;
    const auto usual = [&](std::size_t place, bool isInput) {
        const auto& [cue, target] = main ? *main : main.emplace(scene);
        const bool isAlone = cue == target;
        return isInput ? std::array{isAlone ? cue + ".speed" : target + ".mass",
                                    isAlone ? cue + ".mass" : cue + ".speed",
                                    std::string("restitution.balls")}[place]
                       : std::array{target + ".speed", cue + ".vx", std::string("energy_lost")}[place];
    };
    if (isFresh) {
        moment_->resetFor(scene);
    }
    for (std::size_t place = 0; place < rows_.size(); ++place) {
        const Row& row = rows_[place];
        if (!row.input->offerInputs(scene, selected) || isFresh) {
            row.input->choose(usual(place, true));
            resetRange(row);
        }
        if (!row.output->offerOutputs(scene, selected, true) || isFresh) {
            row.output->choose(usual(place, false));
            row.arithmetic->showText(QString());
            resetWanted(row);
        }
    }
    if (!also_->offerOutputs(scene, selected, false) || isFresh) {
        also_->choose((main ? *main : main.emplace(scene)).cue + ".speed");
    }
}

void StudyForm::vary(const std::string& input) {
    const Row& first = rows_.front();
    if (first.input->name() != input && first.input->choose(input)) {
        resetRange(first);
    }
}

void StudyForm::resetRange(const Row& row) {
    const Input input = inputNamed(workspace_.scene(), row.input->name());
    const Interval range = usualRangeOf(input, workspace_.scene());
    row.from->setQuantity(input.quantity);
    row.to->setQuantity(input.quantity);
    row.from->setValue(range.low);
    row.to->setValue(range.high);
    const QString hint =
        input.form == Input::Form::Offset ? tr("0 is head on, and positive is to its left") : QString();
    row.input->setToolTip(hint);
}

void StudyForm::resetWanted(const Row& row) {
    try {
        row.wanted->setQuantity(quantityOf(outputOf(row)));
    } catch (const BadQuestion&) {
        row.wanted->setQuantity(Quantity::Plain); // The page says what is wrong.
    }
    row.wanted->setValue(std::nullopt);
    setUnknowns(unknowns_);
}

void StudyForm::cover(std::span<const double> values) {
    for (std::size_t k = 0; k < values.size(); ++k) {
        const Row& row = rows_[k];
        const Input input = inputNamed(workspace_.scene(), row.input->name());
        const auto [low, high] = std::ranges::minmax({*row.from->value(), *row.to->value()});
        if (values[k] < low || values[k] > high) {
            const Interval usual = usualRangeOf(input, workspace_.scene());
            row.from->setValue(values[k] < low ? std::min(usual.low, values[k]) : low);
            row.to->setValue(values[k] > high ? std::max(usual.high, values[k]) : high);
        }
    }
}

Output StudyForm::outputOf(const Row& row) const {
    const std::string name = row.output->name();
    return {workspace_.scene(),
            moment_->outputOf(name.empty() ? row.arithmetic->text().toStdString() : name)};
}

Study StudyForm::study() const {
    Study study{{.scene = workspace_.scene(), .stop = moment_->stop()}};
    Experiment& experiment = study.experiment;
    for (const Row& row : std::span(rows_).first(unknowns_)) {
        const Input& input = experiment.inputs.emplace_back(inputNamed(experiment.scene, row.input->name()));
        experiment.outputs.push_back(outputOf(row));
        const Interval range = study.ranges.emplace_back(Interval{*row.from->value(), *row.to->value()});
        const double own = input.form == Input::Form::Offset ? lineUp(experiment.scene, input.object->index)
                                                             : input.valueIn(experiment.scene);
        const double turns =
            input.form == Input::Form::Direction
                ? std::round(((range.low + range.high) / 2 - own) * shownFactor(input.quantity) / 360)
                : 0;
        study.own.push_back(own + turns * 360 / shownFactor(input.quantity));
    }
    experiment.outputs.emplace_back(experiment.scene, also_->name());
    if (experiment.outputs.back().needs() == Readout::Needs::ContactSize &&
        experiment.scene.contact == ContactSize{}) {
        experiment.outputs.pop_back();
    }
    return study;
}

std::optional<std::vector<double>> StudyForm::wanted() const {
    std::vector<double> values;
    for (const Row& row : std::span(rows_).first(unknowns_)) {
        if (!row.wanted->value()) {
            return std::nullopt;
        }
        values.push_back(*row.wanted->value());
    }
    return values;
}

} // namespace carom
