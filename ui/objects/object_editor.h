#pragma once

#include "core/scene/kinds.h"

#include <memory>

class QPainter;
class QPointF;

namespace carom {

class CanvasView;
class Form;
class Tool;
class Workspace;
struct Hit;
struct Picture;

/// All that the window knows of one kind of object. It holds no state, and each call covers all objects of
/// the kind.
class ObjectEditor {
public:
    virtual ~ObjectEditor() = default;

    /// Under the balls, and kept as an image while a large scene plays: only for what never moves.
    virtual void paintFixed(QPainter& /*painter*/, const Picture& /*picture*/) const {}

    /// Over the balls: what moves, names, and the marks of selection and faults.
    virtual void paint(QPainter& /*painter*/, const Picture& /*picture*/) const {}

    /// Over all else.
    virtual void paintHandles(QPainter& /*painter*/, const Picture& /*picture*/) const {}

    /// Its best claim to the pointer.
    virtual Hit hitTest(const Picture& picture, QPointF pointer) const = 0;

    /// The tool that adds one.
    virtual std::unique_ptr<Tool> makeTool(Workspace& workspace, CanvasView& canvas) const = 0;

    /// For the selected ones.
    virtual std::unique_ptr<Form> makeForm(Workspace& workspace) const = 0;
};

// Registers the editors.
const ObjectEditor& editorFor(KindTable<Ball> table);
const ObjectEditor& editorFor(KindTable<Barrier> table);
const ObjectEditor& editorFor(KindTable<Link> table);
const ObjectEditor& editorFor(KindTable<Push> table);

template <typename Visit>
void forEachEditor(Visit visit) {
    forEachKind([&](auto table) { visit(editorFor(table)); });
}

} // namespace carom
