#include "ui/panels/experiment/experiment_panel.h"

#include "ui/panels/experiment/study_form.h"
#include "ui/panels/experiment/study_plot.h"
#include "ui/text/question_wording.h"
#include "ui/text/wording.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/fold.h"
#include "ui/workspace/question_edits.h"

#include <QMenu>
#include <QProgressBar>
#include <QVBoxLayout>

namespace carom {
namespace {

/// `stretching` takes the room that is left.
QWidget* laidOut(QBoxLayout::Direction direction, const QList<QWidget*>& widgets,
                 QWidget* stretching = nullptr) {
    auto* all = new QWidget;
    auto* layout = new QBoxLayout(direction, all);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QWidget* widget : widgets) {
        layout->addWidget(widget, widget == stretching ? 1 : 0);
    }
    return all;
}

QLabel* richLabel(const QString& name) {
    QLabel* label = wrappingLabel(name);
    label->setTextFormat(Qt::RichText);
    label->setMinimumWidth(60);
    return label;
}

} // namespace

ExperimentPanel::ExperimentPanel(Workspace& workspace)
    : Panel(workspace), form_(new StudyForm(workspace)), plot_(new StudyPlot), table_(new TrialTable),
      obstacle_(wrappingLabel("experimentObstacle")), solution_(richLabel("solution")),
      remark_(richLabel("solutionRemark")), also_(richLabel("alsoValue")), progress_(new QProgressBar),
      solutions_(new ChoiceBox(tr("Solutions"))), use_(new FlatButton(tr("Use it"))),
      touch_(new FlatButton(tr("Start them in touch"))) {
    auto* halt = new FlatButton(tr("Stop"));
    halt->setObjectName("stopExperiment");
    progress_->setTextVisible(false);
    progressRow_ = laidOut(QBoxLayout::LeftToRight, {progress_, halt}, progress_);
    progressRow_->hide();
    body_ = laidOut(QBoxLayout::TopToBottom,
                    {form_, plot_, progressRow_, makeAnswerRows(), makeButtons(), table_}, plot_);
    obstacle_->setForegroundRole(QPalette::PlaceholderText);
    obstacle_->setAlignment(Qt::AlignTop);
    QWidget* content = laidOut(QBoxLayout::TopToBottom, {obstacle_, body_});
    content->layout()->setContentsMargins(12, 8, 10, 2);
    (new QVBoxLayout(this))->setContentsMargins({});
    layout()->addWidget(scrolling(content));

    poll_.setInterval(10);
    connect(&poll_, &QTimer::timeout, this, &ExperimentPanel::collect);
    connect(halt, &QToolButton::clicked, this, &ExperimentPanel::stop);
    connect(form_, &StudyForm::studyEdited, this, &ExperimentPanel::markStale);
    connect(form_, &StudyForm::wantedEdited, this, &ExperimentPanel::markStale);
    connect(&workspace.document(), &Document::changed, this, &ExperimentPanel::markStale);
    connect(&workspace.document(), &Document::wasReset, this, [this] {
        form_->forget();
        curves_ = {};
        markStale();
    });
    connect(plot_, &Chart::dragged, this, &ExperimentPanel::follow);
    connect(plot_, &Chart::released, this, [this] {
        if (dragged_) {
            workspace_.commitDrag();
        }
    });
    connect(&workspace, &Workspace::dragEnded, this, [this] {
        if (std::exchange(dragged_, std::nullopt)) {
            markStale();
        }
    });
}

QWidget* ExperimentPanel::makeAnswerRows() {
    solutions_->setObjectName("solutions");
    solutions_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    use_->setObjectName("useSolution");
    use_->setToolTip(tr("Put the solution into the scene"));
    touch_->setObjectName("startInTouch");
    touch_->setToolTip(
        tr("At other speeds the balls miss. Move them on to where they meet, and they always collide."));
    connect(solutions_, &QComboBox::activated, this, &ExperimentPanel::showAnswer);
    connect(use_, &QToolButton::clicked, this, &ExperimentPanel::useSolution);
    connect(touch_, &QToolButton::clicked, this, [this] {
        if (std::optional<SceneEdit> steps = startAtContact(workspace_.scene())) {
            workspace_.editStart(tr("Start in Touch"), std::move(*steps));
        }
    });
    alsoRow_ =
        laidOut(QBoxLayout::LeftToRight, {plainLabel(tr("Then")), form_->alsoMeasured(), also_}, also_);
    form_->alsoMeasured()->setMinimumContentsLength(14);
    QWidget* first = laidOut(QBoxLayout::LeftToRight,
                             {plainLabel(tr("It is")), form_->firstWanted(), solution_, use_}, solution_);
    return laidOut(QBoxLayout::TopToBottom, {first, solutions_, alsoRow_,
                                             laidOut(QBoxLayout::LeftToRight, {remark_, touch_}, remark_)});
}

QWidget* ExperimentPanel::makeButtons() {
    auto* trials = new Fold(tr("Table of trials"), table_);
    trials->setObjectName("trialsFold");
    connect(trials, &QToolButton::toggled, this, &ExperimentPanel::showResults);

    auto* unknowns = new QMenu(this);
    for (const QString& title :
         {tr("One unknown"), tr("Two unknowns, and a colour map"), tr("Three unknowns")}) {
        const auto count = static_cast<std::size_t>(unknowns->actions().size() + 1);
        unknowns
            ->addAction(title, this,
                        [this, count] {
                            form_->setUnknowns(count);
                            markStale();
                        })
            ->setObjectName(QStringLiteral("unknowns%1").arg(count));
    }
    auto* exports = new QMenu(this);
    exports->addAction(tr("P&lot…"), this, &ExperimentPanel::plotExportWanted);
    exports->addAction(tr("T&rials as CSV…"), this, &ExperimentPanel::trialsExportWanted)
        ->setObjectName("exportTrials");
    auto* room = new QWidget;
    return laidOut(QBoxLayout::LeftToRight,
                   {trials, new FlatButton(tr("Unknowns"), unknowns, FlatButton::Look::Bare),
                    new FlatButton(tr("Export"), exports, FlatButton::Look::Bare), room},
                   room);
}

void ExperimentPanel::ask(const QString& input, bool solves) {
    if (obstacle().isEmpty()) {
        form_->followScene();
        form_->vary(input.toStdString());
        markStale();
        refresh();
        if (solves) {
            form_->firstWanted()->setFocus();
        }
    }
}

QString ExperimentPanel::obstacle() const {
    const std::size_t balls = workspace_.scene().balls.size();
    return workspace_.isRecording() ? tr("A recording cannot be varied. Make a scene of it first.")
           : workspace_.playback().isPredicting() ? tr("Experiments are hidden while you predict.")
           : balls == 0
               ? tr("Add some balls. Then you can vary any number of the scene here, or solve for it.")
           : balls > mostBallsToAsk
               ? tr("This page takes up to 2,000 balls. For more, use carom-cli sweep or solve.")
               : QString();
}

void ExperimentPanel::setInSight(bool inSight) {
    if (!inSight && (sweeping_.isPending() || solving_.isPending())) {
        markStale();
    }
    Panel::setInSight(inSight);
}

void ExperimentPanel::markStale() {
    if (!dragged_) {
        isStale_ = true;
        sweeping_.cancel();
        solving_.cancel();
        refreshSoon();
    }
}

void ExperimentPanel::refresh() {
    const QString reason = obstacle();
    obstacle_->setText(reason);
    obstacle_->setVisible(!reason.isEmpty());
    body_->setVisible(reason.isEmpty());
    if (!reason.isEmpty() || !isInSight()) {
        plot_->setVisible(reason.isEmpty() && !isStale_ && curves_.sweep); // A stale plot is not for export.
        return;
    }
    form_->followScene();
    plot_->show();
    if (std::exchange(isStale_, false)) {
        startSweep();
    }
}

void ExperimentPanel::startSweep() {
    problem_.clear();
    try {
        if (study_ && study_->own.size() != form_->unknowns()) {
            curves_ = {};
            answer_.reset();
        }
        study_ = form_->study();
        sweeping_.start([study = *study_](const Progress& progress) { return study.sweep(progress); });
        startSolving();
        sinceStart_.start();
        poll_.start();
    } catch (const BadQuestion& refusal) {
        study_.reset();
        curves_ = {};
        answer_.reset();
        problem_ = qt(refusal.what()).toHtmlEscaped();
        showResults();
    }
}

void ExperimentPanel::startSolving() {
    if (const auto wanted = form_->wanted()) {
        solving_.start([study = *study_, wanted](const Progress& progress) {
            return study.solveFor(*wanted, progress);
        });
    }
}

/// What is on screen stays until both are done, so that nothing flickers while a slider moves.
void ExperimentPanel::collect() {
    const bool wasPending = sweeping_.isPending() || solving_.isPending();
    try {
        if (auto curves = sweeping_.take()) {
            curves_ = std::move(*curves);
            answer_.reset();
        }
        if (auto answer = sweeping_.isPending() ? std::nullopt : solving_.take()) {
            answer_ = std::move(answer);
        }
    } catch (const std::exception& refusal) {
        solving_.cancel();
        curves_ = {};
        answer_.reset();
        problem_ = qt(refusal.what()).toHtmlEscaped();
    }
    const bool isPending = sweeping_.isPending() || solving_.isPending();
    const bool isSlow = isPending && sinceStart_.elapsed() > 400;
    progress_->setValue(qRound(50 * (sweeping_.progress() + solving_.progress())));
    if (isSlow && progressRow_->isHidden()) {
        curves_ = sweeping_.isPending() ? Study::Curves() : curves_;
        answer_.reset();
        showResults();
    }
    progressRow_->setVisible(isSlow);
    if (!isPending) {
        poll_.stop();
        if (wasPending) {
            showResults();
        }
    }
}

void ExperimentPanel::stop() {
    sweeping_.cancel();
    solving_.cancel();
    problem_ = tr("Stopped. Change anything to start again.");
    showResults();
}

void ExperimentPanel::showResults() {
    const std::span<const Solution> found =
        answer_ ? std::span<const Solution>(answer_->solutions) : std::span<const Solution>();
    const bool isSound = curves_.sweep && study_ && curves_.own.outputs.size() == study_->own.size();
    if (!isSound) {
        plot_->setTitle({});
        plot_->plot({}, PlotFrame());
    } else if (dragged_) {
        plot_->draw(*curves_.sweep, curves_.sweep->inputsAt(*dragged_),
                    curves_.sweep->outputsAt(*dragged_)[0], found);
        return;
    } else {
        plot_->draw(*curves_.sweep, study_->own, curves_.own.outputs[0].value, found);
        if (table_->isVisibleTo(this)) {
            table_->showSweep(*curves_.sweep);
        }
    }

    const int chosen = solutions_->count() == std::ssize(found) ? solutions_->currentIndex() : 0;
    solutions_->clear();
    for (const Solution& solution : found) {
        solutions_->addItem(tr("Solution %1 of %2: %3")
                                .arg(solutions_->count() + 1)
                                .arg(found.size())
                                .arg(StudyWording::inputs(study_->experiment, solution)));
    }
    solutions_->setCurrentIndex(chosen);
    solutions_->setVisible(found.size() > 1);

    bool someMiss = false;
    for (std::size_t trial = 0; isSound && trial < curves_.sweep->size(); ++trial) {
        const Sweep& sweep = *curves_.sweep;
        someMiss = someMiss || (sweep.endAt(trial) == TrialEnd::Missed && sweep.inputsAt(trial)[0] > 0);
    }
    const bool offersTouch = someMiss && found.empty() &&
                             study_->experiment.inputs[0].quantity == Quantity::Speed &&
                             startAtContact(workspace_.scene());
    touch_->setVisible(offersTouch);
    QStringList remarks{!problem_.isEmpty() || !isSound ? problem_ : StudyWording::whyEmpty(curves_)};
    if (remarks[0].isEmpty() && answer_) {
        remarks << StudyWording::remark(study_->experiment, *answer_);
    }
    if (offersTouch) {
        remarks << tr("At some speeds the balls miss.");
    }
    remark_->setText(remarks.join(' ').trimmed());
    remark_->parentWidget()->setVisible(!remark_->text().isEmpty());
    showAnswer();
}

const Solution* ExperimentPanel::chosenSolution() const {
    const int place = solutions_->currentIndex();
    return answer_ && place >= 0 && place < std::ssize(answer_->solutions) ? &answer_->solutions[place]
                                                                           : nullptr;
}

void ExperimentPanel::showAnswer() {
    const Solution* solution = chosenSolution();
    use_->setEnabled(solution != nullptr);
    alsoRow_->setVisible(solution != nullptr);
    solution_->setForegroundRole(solution != nullptr ? QPalette::WindowText : QPalette::PlaceholderText);
    if (solution == nullptr) {
        solution_->setText(form_->wanted() ? QString() : tr("Type an outcome to solve for it"));
        return;
    }
    const Experiment& experiment = study_->experiment;
    solution_->setText(StudyWording::solution(experiment, *solution));
    const double value =
        solution->outputs.size() > solution->inputs.size() ? solution->outputs.back() : noValue;
    also_->setText(tr("is %1").arg(
        "<b>" + QuestionWording::result(value, quantityOf(experiment.outputs.back())) + "</b>"));
}

void ExperimentPanel::follow(Vec2 point) {
    if (!curves_.sweep || isStale_ || sweeping_.isPending()) {
        return;
    }
    const Sweep& sweep = *curves_.sweep;
    const std::size_t trial = StudyPlot::trialAt(sweep, point);
    if (dragged_ == trial || sweep.endAt(trial) == TrialEnd::CannotStart) {
        return;
    }
    if (!dragged_) {
        workspace_.beginDrag(tr("Vary"), EditOf::Start);
    }
    dragged_ = trial;
    workspace_.previewDrag(editFor(sweep.experiment(), sweep.inputsAt(trial)));
    showResults();
}

void ExperimentPanel::useSolution() {
    if (const Solution* solution = isWorking() ? nullptr : chosenSolution()) {
        const std::vector<double> values = solution->inputs;
        if (workspace_.editStart(tr("Use the Solution"), editFor(study_->experiment, values))) {
            form_->cover(values);
        }
    }
}

} // namespace carom
