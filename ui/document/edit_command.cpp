#include "ui/document/edit_command.h"

namespace carom {

EditCommand::EditCommand(Document& document, const QString& name, SceneEdit applied,
                         std::optional<double> playheadBefore, bool joinLast)
    : QUndoCommand(name), document_(document), edit_(std::move(applied)), playheadBefore_(playheadBefore),
      joinLast_(joinLast) {}

void EditCommand::undo() {
    document_.revert(edit_);
    applied_ = false;
    if (playheadBefore_) {
        emit document_.playheadWanted(*playheadBefore_);
    }
}

void EditCommand::redo() {
    if (!applied_) {
        document_.apply(edit_);
        applied_ = true;
    }
}

bool EditCommand::mergeWith(const QUndoCommand* other) {
    const auto* later = static_cast<const EditCommand*>(other);
    if (!later->joinLast_ || later->text() != text()) {
        return false;
    }
    edit_.insert(edit_.end(), later->edit_.begin(), later->edit_.end());
    return true;
}

} // namespace carom
