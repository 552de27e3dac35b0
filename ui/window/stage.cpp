#include "ui/window/stage.h"

#include "core/physics/link_problems.h"
#include "core/simulation/rules.h"
#include "ui/text/number_format.h"
#include "ui/widgets/rule_box.h"
#include "ui/window/menus.h"

#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace carom {

Stage::Stage(Workspace& workspace)
    : workspace_(workspace), canvas_(new CanvasView(workspace)), twin_(new CanvasView(workspace)),
      tools_(new ToolController(workspace, *canvas_)),
      notes_(new NoticeBar(tr("Notes"), NoticeBar::Tone::Note)),
      warnings_(new NoticeBar(tr("Warnings"), NoticeBar::Tone::Problem)),
      newStart_(new NoticeBar(tr("New start"), NoticeBar::Tone::Problem)),
      lock_(new NoticeBar(tr("Lock"), NoticeBar::Tone::Note)),
      problems_(new NoticeBar(tr("Problems"), NoticeBar::Tone::Problem, this)),
      comparison_(new NoticeBar(tr("Comparison"), NoticeBar::Tone::Note)),
      comparedRule_(new RuleBox(tr("Rule to compare with"))), comparisonStyle_(new QComboBox),
      useExact_(new QAction(tr("Use Exact Rule"), this)), reveal_(new QAction(tr("Show Notes"), this)),
      answer_(new QAction(tr("Show Answer"), this)) {
    useExact_->setObjectName("useExact");
    warnings_->setObjectName("warningsBar");
    warnings_->addCloseButton([this] { warnings_->hide(); });
    auto* undoStart = new QAction(tr("Undo"), this);
    undoStart->setToolTip(tr("Bring the old start back"));
    connect(undoStart, &QAction::triggered, &workspace, &Workspace::undoNewStart);
    newStart_->setObjectName("newStartBar");
    newStart_->addButton(undoStart);
    newStart_->addCloseButton([this] {
        closedStart_ = workspace_.document().newStart().value_or(NewStart()).serial;
        showNewStart();
    });
    lock_->setObjectName("lockBar");
    lock_->addCloseButton([this] { lock_->hide(); });
    notes_->setObjectName("notesBar");
    reveal_->setObjectName("revealNotes");
    reveal_->setEnabled(false);
    connect(reveal_, &QAction::triggered, this, &Stage::showNotesAgain);
    notes_->addButton(reveal_);
    answer_->setObjectName("showAnswer");
    answer_->setCheckable(true);
    answer_->setEnabled(false);
    connect(answer_, &QAction::toggled, this, [this] {
        closedNotes_.clear();
        showNotes();
    });
    notes_->addButton(answer_);
    problems_->setObjectName("problemsBar");
    comparedRule_->setObjectName("comparedRule");
    comparisonStyle_->setObjectName("comparisonStyle");
    comparisonStyle_->setAccessibleName(tr("How to show the second rule"));
    comparisonStyle_->setFocusPolicy(Qt::TabFocus);
    comparisonStyle_->addItems({tr("As outlines"), tr("Side by side")});
    comparison_->addWidget(comparedRule_);
    comparison_->addWidget(comparisonStyle_);
    twin_->setObjectName("twinCanvas");
    twin_->setAccessibleName(tr("Canvas of the second rule"));
    twin_->setRole(CanvasRole::Second);
    twin_->setFocusPolicy(Qt::NoFocus);
    twin_->hide();

    auto* canvases = new QGridLayout;
    canvases->setHorizontalSpacing(2);
    canvases->addWidget(canvas_, 0, 0);
    canvases->addWidget(twin_, 0, 1);
    // Over the canvas and not above it: overlaps come and go in mid-drag, and the view must not shift.
    canvases->addWidget(problems_, 0, 0, Qt::AlignTop);
    problems_->installEventFilter(this);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(warnings_);
    layout->addWidget(notes_);
    layout->addWidget(comparison_);
    layout->addWidget(lock_);
    layout->addWidget(newStart_);
    layout->addLayout(canvases, 1);

    Playback& playback = workspace.playback();
    connect(&workspace.document(), &Document::historyAboutToChange, this, [this] {
        failure_.clear();
        lockIsTold_ = false;
    });
    connect(&playback, &Playback::frameChanged, this, &Stage::showLock);
    connect(&workspace, &Workspace::dragEnded, this, &Stage::showLock);
    connect(&workspace.document(), &Document::changed, this, [this] {
        showNotes();
        showProblems();
    });
    connect(&playback, &Playback::refreshed, this, &Stage::followPrediction);
    connect(&workspace.document(), &Document::wasReset, this, [this] {
        closedNotes_.clear();
        answered_ = false;
        answer_->setChecked(false);
        showNotes();
    });
    connect(&workspace.document(), &Document::wasReset, warnings_, &QWidget::hide);
    connect(&workspace.document().undoStack(), &QUndoStack::indexChanged, this, &Stage::showNewStart);
    connect(&playback, &Playback::ruleFailed, this, [this](const QString& text) {
        failure_ = text;
        showProblems();
    });
    connect(&playback, &Playback::playingChanged, this, &Stage::showProblems);
    connect(&playback, &Playback::comparisonChanged, this, [this] {
        failure_.clear();
        showProblems();
        showComparison();
    });
    connect(comparedRule_, &RuleBox::chosen, &playback, &Playback::compareWith);
    connect(comparisonStyle_, &QComboBox::currentIndexChanged, this, &Stage::showComparison);
    connect(canvas_, &CanvasView::mappingChanged, this, [this] { syncViews(*canvas_, *twin_); });
    connect(canvas_, &CanvasView::scalesChanged, this, [this] { twin_->setScales(canvas_->scales()); });
    connect(twin_, &CanvasView::steered, this, [this] { syncViews(*twin_, *canvas_); });
}

void Stage::addButtons(const Actions& actions) {
    notes_->addButton(actions.randomStart);
    notes_->addButton(actions.switchToExact);
    notes_->addCloseButton([this] {
        answer_->setChecked(false);
        closedNotes_ = workspace_.scene().notes + workspace_.scene().answer;
        showNotes();
    });
    problems_->addButton(actions.mendOverlaps);
    problems_->addButton(actions.mendLinks);
    connect(useExact_, &QAction::triggered, actions.switchToExact, &QAction::trigger);
    problems_->addButton(useExact_);
    comparison_->addButton(actions.firstParting);
    comparison_->addButton(actions.swapRules);
    comparison_->addButton(actions.compareFromHere);
    comparison_->addCloseButton([this] { workspace_.playback().compareWith({}); });
}

void Stage::showNotesAgain() {
    closedNotes_.clear();
    answered_ = true;
    showNotes();
}

void Stage::layOver(QWidget* card) {
    findChild<QGridLayout*>()->addWidget(card, 0, 0, Qt::AlignBottom | Qt::AlignHCenter);
}

void Stage::magnify(double factor) {
    const QScopedValueRollback guard(syncing_, true);
    canvas_->setMagnification(factor);
    twin_->setMagnification(factor);
}

Stage::State Stage::state() const {
    return {canvas_->isFitting() ? std::nullopt : std::optional(canvas_->mapping()),
            comparisonStyle_->currentIndex(), closedNotes_,
            warnings_->isHidden() ? QString() : warnings_->text(), answer_->isChecked()};
}

void Stage::restore(const State& state) {
    answer_->setChecked(state.showsAnswer);
    closedNotes_ = state.closedNotes;
    comparisonStyle_->setCurrentIndex(state.comparisonStyle);
    if (!state.warnings.isEmpty()) {
        showWarning(state.warnings);
    }
    showNotes();
    showProblems();
    showNewStart();
    showLock();
    showComparison();
    state.mapping ? canvas_->lookAt(state.mapping->centre, state.mapping->scale) : canvas_->fitToWindow();
}

void Stage::showWarning(const QString& text) {
    warnings_->show();
    warnings_->setText(text);
}

bool Stage::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::ShowToParent || type == QEvent::HideToParent || type == QEvent::Resize) {
        canvas_->setCoveredTop(problems_->isHidden() ? 0 : problems_->height());
    }
    return QWidget::eventFilter(watched, event);
}

bool Stage::holdsNotesBack() const {
    return predicting_ && !answered_ && workspace_.scene().answer.empty();
}

void Stage::showNotes() {
    const Scene& scene = workspace_.scene();
    const bool shown = scene.notes + scene.answer != closedNotes_ && !(scene.notes + scene.answer).empty();
    notes_->setVisible(shown);
    reveal_->setEnabled(holdsNotesBack());
    answer_->setEnabled(!scene.answer.empty());
    answer_->setIconText(answer_->isChecked() ? tr("Hide Answer") : tr("Show Answer"));
    // The bar is low, which leaves no room for blank lines.
    QString text = holdsNotesBack()
                       ? tr("Predict first. The notes come back when you pause after the collision.")
                       : qt(scene.notes).replace("\n\n", "  ");
    if (answer_->isChecked() && !scene.answer.empty()) {
        text += (text.isEmpty() ? "" : "\n") + qt(scene.answer).replace("\n\n", "\n");
    }
    if (shown && notes_->text() != text) {
        notes_->setText(text);
    }
}

/// The notes of a scene with no `answer` may hold it. Going back to before the collision asks the question
/// again.
void Stage::followPrediction() {
    const Playback& playback = workspace_.playback();
    const Ledger& ledger = playback.frame().ledger;
    const bool past = (workspace_.scene().balls.size() > 1 ? ledger.pairCollisions : ledger.collisions()) > 0;
    const bool switched = std::exchange(predicting_, playback.isPredicting()) != playback.isPredicting();
    const bool rewound = std::exchange(pastCollision_, past) && !past;
    answered_ = (answered_ && !switched && !rewound) || (past && !playback.isPlaying());
    if (holdsNotesBack() != reveal_->isEnabled()) {
        showNotes();
    }
}

void Stage::showProblems() {
    const Scene& scene = workspace_.scene();
    const std::vector<Problem>& problems = workspace_.document().problems();
    // Other runs start from overlaps as they find them.
    const Playback& playback = workspace_.playback();
    const bool matter = !workspace_.isRecording() &&
                        (playback.run().abilities().exact || playback.compared().abilities().exact);
    // Said at once, so that nobody builds on before Play refuses.
    const std::optional<std::string> refusal = featureRefusal(scene, scene.rule);
    useExact_->setEnabled(refusal.has_value());
    QString text = refusal ? qt(*refusal) : failure_;
    if (!refusal && featureRefusal(scene, playback.compared().name)) {
        text = tr("There is nothing to compare: classic rules have gravity, but no barriers, links, pushes, "
                  "pins, spin or "
                  "materials.");
    }
    if (!problems.empty() && matter) {
        text = Wording::problem(problems.front(), scene);
        if (problems.size() > 1) {
            text +=
                ' ' + (problems.size() >= maxProblems ? tr("There are very many more.")
                                                      : tr("(%L1 overlaps in all.)").arg(problems.size()));
        }
        text += ' ' + tr("The exact rule cannot start until that is mended.");
    }
    if (const auto broken = findLinkProblems(scene); !broken.empty() && !refusal) {
        text = qt(describe(broken.front(), scene)) + ' ' +
               tr("The exact rule cannot start until that is mended.");
    }
    problems_->setVisible(!text.isEmpty());
    problems_->setText(text);
    problems_->raise();
}

void Stage::showNewStart() {
    const NewStart start = workspace_.document().newStart().value_or(NewStart());
    closedStart_ = std::min(closedStart_, start.serial); // So that a redo brings the bar back.
    newStart_->setVisible(start.serial > closedStart_);
    const bool editedSince = workspace_.document().undoStack().index() > start.undoIndex + 1;
    newStart_->setText(
        (editedSince
             ? tr("The moment at %1 s is now the start. Undo brings the old start back, without the edits "
                  "made since.")
             : tr("The moment at %1 s is now the start. Undo brings the old start back."))
            .arg(shownNumber(start.time, 6)));
}

void Stage::showLock() {
    if (lockIsTold_ || workspace_.isDragging()) { // The view must not shift in mid-drag.
        return;
    }
    const auto locked = [](const Timeline* run) { return run != nullptr && run->hasMetElasticLock(); };
    lockIsTold_ =
        locked(workspace_.playback().timeline()) || locked(workspace_.playback().compared().timeline.get());
    lock_->setVisible(lockIsTold_);
    if (lockIsTold_) {
        lock_->setText(Wording::catalog(elasticLockNotice));
    }
}

void Stage::showComparison() {
    const std::string& rule = workspace_.playback().compared().name;
    const bool sideBySide = !rule.empty() && comparisonStyle_->currentIndex() == 1;
    comparison_->setVisible(!rule.empty());
    comparison_->setText(workspace_.isRecording()
                             ? tr("From %1 s on, compare with")
                                   .arg(shownNumber(workspace_.playback().compared().branchTime, 4))
                             : tr("Compare with"));
    comparedRule_->showRule(rule);
    canvas_->setRole(sideBySide ? CanvasRole::First : CanvasRole::WithOutlines);
    twin_->setVisible(sideBySide);
    twin_->setScales(canvas_->scales());
    syncViews(*canvas_, *twin_);
}

void Stage::syncViews(const CanvasView& from, CanvasView& to) {
    if (!syncing_) {
        const QScopedValueRollback guard(syncing_, true);
        to.lookAt(from.mapping().centre, from.mapping().scale);
    }
}

} // namespace carom
