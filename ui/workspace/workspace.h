#pragma once

#include "core/physics/collision_analysis.h"
#include "ui/document/document.h"
#include "ui/playback/playback.h"

#include <functional>

namespace carom {

/// Joins the document to its playback, and is the only way to edit. An edit of balls at a later time makes
/// the state on screen the new start, in the same undo step. An edit past a limit is refused with a message.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();

    Document& document() { return document_; }
    Playback& playback() { return playback_; }
    const Scene& scene() const { return document_.scene(); }
    const Frame& frame() const { return playback_.frame(); }
    const std::vector<BallIndex>& selection() const { return document_.selection(); }

    /// With the position and velocity that are on screen.
    Ball ballOnScreen(BallIndex index) const;
    std::vector<Ball> ballsOnScreen(const std::vector<BallIndex>& indices) const;
    Scene sceneOnScreen() const;

    void open(Scene scene, std::optional<std::vector<Problem>> problems = {});

    /// One undo step. Returns false if it was refused or changed nothing.
    bool edit(const QString& name, SceneEdit steps, bool joinLast = false);

    /// The same for steps that are stated against the start, whatever the playhead.
    bool editStart(const QString& name, SceneEdit steps) {
        return commit(name, std::move(steps), false, false);
    }

    bool editBalls(const QString& name, const std::vector<BallIndex>& indices,
                   const std::function<void(Ball&)>& change, bool joinLast = false);
    bool editSettings(const QString& name, const std::function<void(SceneSettings&)>& change,
                      bool joinLast = false);

    /// Gives the balls fresh ids and selects them.
    bool addBalls(const QString& name, std::vector<Ball> balls);
    SceneEdit additionOf(std::vector<Ball> balls) const;

    /// Makes `scene` the new start, whatever the playhead.
    bool replaceScene(const QString& name, Scene scene);
    void removeSelection();
    void useMomentAsStart();
    void undo();
    void redo();

    /// A drag: each preview replaces the one before and is stated against the scene as the drag found it.
    void beginDrag(const QString& name);
    void previewDrag(SceneEdit steps);
    void commitDrag();
    void cancelDrag();
    bool isDragging() const { return drag_.has_value(); }

    /// In which the inspector and the canvas explain a collision.
    ReferenceFrame referenceFrame() const { return referenceFrame_; }
    void setReferenceFrame(ReferenceFrame frame);

signals:
    void referenceFrameChanged();
    void message(const QString& text);
    void refused(const QString& reason);
    /// Also when something other than the mouse tool ended it.
    void dragEnded();

private:
    struct Drag {
        QString name;
        double playhead = 0;
        SceneEdit newStart;
        SceneEdit preview;
        std::vector<BallIndex> selection;
    };

    SceneEdit newStart() const;
    void announceNewStart(double time);
    void keepOnLine(SceneEdit& steps) const;
    std::optional<std::string> brokenLimitOf(const SceneEdit& steps) const;
    bool commit(const QString& name, SceneEdit steps, bool fromScreen, bool joinLast);

    Document document_;
    Playback playback_;
    std::optional<Drag> drag_;
    ReferenceFrame referenceFrame_ = ReferenceFrame::Box;
};

} // namespace carom
