#pragma once

#include "core/physics/collision_analysis.h"
#include "ui/document/document.h"
#include "ui/playback/playback.h"
#include "ui/workspace/arrange.h"

#include <functional>

namespace carom {

/// What an edit is stated against.
enum class EditOf : std::uint8_t {
    Start,  ///< The scene at time 0. The run is then replayed to the playhead.
    Screen, ///< The balls on screen. That moment becomes the start, in the same undo step.
};

/// Joins the document to its playback, and is the only way to edit. An edit past a limit is refused with a
/// message.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();

    Document& document() { return document_; }
    const Document& document() const { return document_; }
    Playback& playback() { return playback_; }
    const Playback& playback() const { return playback_; }
    const Readings& readings() const { return playback_.readings(); }
    const Scene& scene() const { return document_.scene(); }
    const Frame& frame() const { return playback_.frame(); }
    const std::vector<BallIndex>& selection() const { return document_.selection(); }
    const Selection& selectedObjects() const { return document_.selectedObjects(); }

    /// With the position and velocity that are on screen.
    Ball ballOnScreen(BallIndex index) const;
    std::vector<Ball> ballsOnScreen(const std::vector<BallIndex>& indices) const;
    SceneObjects selectionOnScreen() const;
    Scene sceneOnScreen() const;

    void open(Scene scene, std::optional<std::vector<Problem>> problems = {});

    /// While a recording is on screen, only its view can be edited. `useMomentAsStart` makes a scene of it,
    /// and undoing that brings it back.
    void openRecording(Audit audit, const std::string& title);
    bool isRecording() const { return playback_.run().audit != nullptr; }

    /// Says why, if it does.
    bool refusesToEditRecording();

    // Each of these is one undo step, and returns false if it was refused or changed nothing.

    /// For what is done on the canvas. If it adds or changes a ball, the moment on screen becomes the start.
    bool edit(const QString& name, SceneEdit steps, bool joinLast = false);

    /// For all that is typed or chosen.
    bool editStart(const QString& name, SceneEdit steps, bool joinLast = false);

    template <typename Object>
    bool editStartOf(const QString& name, const std::vector<ObjectIndex>& indices,
                     const std::function<void(Object&)>& change) {
        commitDrag();
        Replace step{{kindOf<Object>, indices}};
        step.objects = objectsAt(step.places, scene());
        std::ranges::for_each(step.objects.*KindTable<Object>::list, change);
        return editStart(name, editOf(std::move(step)));
    }

    bool editBalls(const QString& name, const std::vector<BallIndex>& indices,
                   const std::function<void(Ball&)>& change) {
        return editStartOf<Ball>(name, indices, change);
    }
    bool editSettings(const QString& name, const std::function<void(SceneSettings&)>& change,
                      bool joinLast = false);

    /// The selected objects, as they are on screen.
    bool editSelection(const QString& name, const std::function<void(SceneObjects&)>& change,
                       bool joinLast = false);

    /// "Move Ball", from "Move %1" and what is selected; `mixed` where that is of several kinds.
    QString nameForSelection(const QString& pattern, const QString& mixed) const;

    /// Gives the objects fresh ids and selects them.
    bool add(const QString& name, SceneObjects objects);
    InsertOrRemove additionOf(SceneObjects objects) const;

    /// Makes `scene` the new start, whatever the playhead.
    bool replaceScene(const QString& name, Scene scene);
    void removeSelection();
    void useMomentAsStart();
    void undo();
    void redo();

    /// Undoes the latest new start, and with it every later edit.
    void undoNewStart();

    /// A drag: each preview replaces the one before, and is stated against `scene()` as `beginDrag` left it.
    void beginDrag(const QString& name, EditOf kind);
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
    /// From a field's menu: to vary the input of this name, or to solve for it.
    void experimentWanted(const QString& input, bool solves);
    /// Also when something other than the mouse tool ended it.
    void dragEnded();

private:
    struct Drag {
        QString name;
        std::optional<Rewind> rewind;
        SceneEdit newStart;
        SceneEdit preview;
        Selection selection;
        std::optional<Scene> linked; ///< As the drag began, if it has links.
    };

    struct Opened {
        std::shared_ptr<const Audit> audit;
        Scene scene; ///< The recording is on screen whenever the document has this scene.
    };

    void followRecording();
    bool changeViewOfRecording(SceneEdit steps);
    void startFromRecording();
    SceneEdit replacementBy(Scene replacement) const;
    SceneEdit newStart() const;
    std::vector<Push> pushesOnScreen() const;
    void dropSpentPushes(SceneEdit& applied);
    Rewind rewind(bool makesNewStart);
    void keepPinnedStill(SceneEdit& steps) const;
    bool commit(const QString& name, SceneEdit steps, EditOf kind, bool joinLast);

    Document document_;
    Playback playback_;
    std::optional<Drag> drag_;
    std::optional<Opened> recording_;
    ReferenceFrame referenceFrame_ = ReferenceFrame::Box;
};

} // namespace carom
