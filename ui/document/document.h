#pragma once

#include "ui/document/problem_list.h"

#include <QObject>
#include <QUndoStack>

#include <memory>

namespace carom {

/// Marks an undo step that sent the playhead to the start. Any other step leaves the playhead where it is.
struct Rewind {
    double from = 0;            ///< s. Undoing the step goes back there.
    bool makesNewStart = false; ///< The step made that moment the start.
};

/// An undo step that made a later moment the start.
struct NewStart {
    std::uint64_t serial = 0; ///< Rises from 1, and is never used twice.
    double time = 0;          ///< s after the start before it.
    int undoIndex = 0;        ///< Of the undo stack, just before the step.
};

/// The scene at time 0, with its selection and its undo history. Playing never changes it.
class Document : public QObject {
    Q_OBJECT

public:
    Document();
    ~Document() override;

    /// The reference lasts until the next edit.
    const Scene& scene() const { return *scene_; }

    /// Never changes, so another thread may read it. An edit copies the scene while a snapshot is held.
    std::shared_ptr<const Scene> snapshot() const { return scene_; }

    /// Starts afresh, with no undo history. Pass `problems` if they have been found already.
    void reset(Scene scene, std::optional<std::vector<Problem>> problems = {});

    const std::vector<Problem>& problems() const { return problems_.of(*scene_); }

    const Selection& selectedObjects() const { return selection_; }
    void selectObjects(Selection objects);

    /// The balls among them, sorted.
    const std::vector<BallIndex>& selection() const { return selection_.balls(); }
    bool isSelected(BallIndex ball) const { return selection_.contains({kindOf<Ball>, ball}); }

    /// These balls, and nothing else.
    void select(std::vector<BallIndex> balls) { selectObjects({kindOf<Ball>, std::move(balls)}); }

    /// Applies an edit that is not yet on the undo stack. `edit` then holds what `revert` needs.
    void apply(SceneEdit& edit);
    void revert(SceneEdit& edit);

    /// Reverts one edit and applies another as a single change.
    void replace(SceneEdit& applied, SceneEdit replacement);

    /// Makes an applied edit one undo step. With `joinLast`, it joins the last step if that has the same
    /// name.
    void record(const QString& name, SceneEdit applied, std::optional<Rewind> rewind, bool joinLast = false);

    QUndoStack& undoStack() { return undoStack_; }
    bool isModified() const { return !undoStack_.isClean(); }

    /// The latest that has not been undone.
    std::optional<NewStart> newStart() const;

    /// Whether the scene starts at another moment than it did when it was opened or last saved.
    bool hasUnsavedStart() const { return savedStart_ != startSerial(); }
    void markSaved();
    void markRecovered(bool withUnsavedStart);

signals:
    /// The last moment to let go of a snapshot, and so to spare the copy.
    void historyAboutToChange();
    void changed(const carom::SceneChange& change);
    void wasReset();
    void selectionChanged();
    void playheadWanted(double time);

private:
    std::uint64_t startSerial() const { return newStart().value_or(NewStart()).serial; }
    SceneChange tradeStep(EditStep& step);
    void trade(SceneEdit& undone, SceneEdit& done);

    std::shared_ptr<Scene> scene_;
    Selection selection_;
    mutable ProblemList problems_;
    QUndoStack undoStack_;
    std::uint64_t stepsRecorded_ = 0;
    std::optional<std::uint64_t> savedStart_ = 0; ///< Empty when no undo leads back to it.
};

} // namespace carom
