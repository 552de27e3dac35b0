#pragma once

#include "ui/panels/experiment/experiment_job.h"
#include "ui/panels/experiment/study.h"
#include "ui/panels/panel.h"

#include <QElapsedTimer>

class QLabel;
class QProgressBar;

namespace carom {

class ChoiceBox;
class FlatButton;
class StudyForm;
class StudyPlot;
class TrialTable;

/// The Experiment page: sweeps and solves on other threads, whenever the question or the scene changes.
class ExperimentPanel : public Panel {
    Q_OBJECT

public:
    explicit ExperimentPanel(Workspace& workspace);

    /// Varies this input, and if it `solves`, waits for the outcome to be typed.
    void ask(const QString& input, bool solves);

    /// Null while there is none.
    std::shared_ptr<const Sweep> sweep() const { return curves_.sweep; }

    bool isWorking() const { return isStale_ || sweeping_.isPending() || solving_.isPending(); }

signals:
    void plotExportWanted();
    void trialsExportWanted();

protected:
    void refresh() override;
    void setInSight(bool inSight) override;

private:
    QWidget* makeAnswerRows();
    QWidget* makeButtons();
    QString obstacle() const;
    void markStale();
    void startSweep();
    void startSolving();
    void collect();
    void stop();
    void showResults();
    void showAnswer();
    void follow(Vec2 point);
    void useSolution();
    const Solution* chosenSolution() const;

    StudyForm* form_;
    StudyPlot* plot_;
    TrialTable* table_;
    QWidget* body_ = nullptr;
    QLabel* obstacle_;
    QLabel* solution_;
    QLabel* remark_;
    QLabel* also_;
    QWidget* alsoRow_ = nullptr;
    QWidget* progressRow_ = nullptr;
    QProgressBar* progress_;
    ChoiceBox* solutions_;
    FlatButton* use_;
    FlatButton* touch_;

    std::optional<Study> study_;
    Study::Curves curves_;
    std::optional<SolverAnswer> answer_;
    std::optional<std::size_t> dragged_; ///< The trial that the scene follows, during a drag.
    QString problem_;                    ///< Rich text.
    bool isStale_ = true;
    QTimer poll_;
    QElapsedTimer sinceStart_;
    ExperimentJob<Study::Curves> sweeping_;
    ExperimentJob<SolverAnswer> solving_;
};

} // namespace carom
