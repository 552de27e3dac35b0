#pragma once

#include "ui/document/problem_list.h"

#include <QObject>
#include <QUndoStack>

#include <memory>

namespace carom {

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

    /// Sorted.
    const std::vector<BallIndex>& selection() const { return selection_; }
    bool isSelected(BallIndex ball) const;
    void select(std::vector<BallIndex> balls);

    /// Applies an edit that is not yet on the undo stack. `edit` then holds what `revert` needs.
    void apply(SceneEdit& edit);
    void revert(SceneEdit& edit);

    /// Reverts one edit and applies another as a single change.
    void replace(SceneEdit& applied, SceneEdit replacement);

    /// Makes an applied edit one undo step. Undoing it asks for `playheadBefore`. With `joinLast`, it joins
    /// the last step if that has the same name.
    void record(const QString& name, SceneEdit applied, std::optional<double> playheadBefore,
                bool joinLast = false);

    QUndoStack& undoStack() { return undoStack_; }
    bool isModified() const { return !undoStack_.isClean(); }

signals:
    /// The last moment to let go of a snapshot, and so to spare the copy.
    void historyAboutToChange();
    void changed(const carom::SceneChange& change);
    void wasReset();
    void selectionChanged();
    void playheadWanted(double time);

private:
    SceneChange tradeStep(EditStep& step);
    void trade(SceneEdit& undone, SceneEdit& done);

    std::shared_ptr<Scene> scene_;
    std::vector<BallIndex> selection_;
    mutable ProblemList problems_;
    QUndoStack undoStack_;
};

} // namespace carom
