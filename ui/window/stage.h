#pragma once

#include "ui/tools/tool_controller.h"
#include "ui/widgets/notice_bar.h"

class QComboBox;

namespace carom {

class RuleBox;
struct Actions;

/// The middle of the window: the canvas, its twin for comparing side by side, and the notices above them.
class Stage : public QWidget {
    Q_OBJECT

public:
    explicit Stage(Workspace& workspace);

    CanvasView& canvas() { return *canvas_; }
    ToolController& tools() { return *tools_; }

    /// Puts the window's actions on the notices, once it has them.
    void addButtons(const Actions& actions);

    /// Also while "Predict first" holds them back.
    void showNotesAgain();

    /// A switch, which is enabled while the scene has an answer.
    QAction* answerSwitch() const { return answer_; }

    /// What the user has set here, and the workspace does not hold.
    struct State {
        std::optional<ViewMapping> mapping; ///< None while the box is fitted.
        int comparisonStyle = 0;
        std::string closedNotes;
        QString warnings;
        bool showsAnswer = false;
    };
    State state() const;

    /// For a stage that was made after its scene was opened.
    void restore(const State& state);

    /// Over the foot of the canvas.
    void layOver(QWidget* card);

    /// Of both canvases.
    void magnify(double factor);

    /// Until it is closed or another scene opens.
    void showWarning(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool holdsNotesBack() const;
    void showNotes();
    void followPrediction();
    void showProblems();
    void showNewStart();
    void showLock();
    void showComparison();
    void syncViews(const CanvasView& from, CanvasView& to);

    Workspace& workspace_;
    CanvasView* canvas_;
    CanvasView* twin_;
    ToolController* tools_;
    NoticeBar* notes_;
    NoticeBar* warnings_;
    NoticeBar* newStart_;
    NoticeBar* lock_;
    NoticeBar* problems_;
    NoticeBar* comparison_;
    RuleBox* comparedRule_;
    QComboBox* comparisonStyle_;
    QAction* useExact_; ///< Enabled while a classic rule refuses the scene.
    QAction* reveal_;   ///< Enabled while the notes are held back.
    QAction* answer_;
    std::string closedNotes_;
    bool answered_ = false; ///< The notes need no longer be held back.
    bool pastCollision_ = false;
    bool predicting_ = false;
    std::uint64_t closedStart_ = 0; ///< The serial of the new start whose bar was closed.
    QString failure_;
    bool lockIsTold_ = false; ///< In this run.
    bool syncing_ = false;
};

} // namespace carom
