#include "ui/document/edit_command.h"

namespace carom {

EditCommand::EditCommand(Document& document, const QString& name, SceneEdit applied,
                         std::optional<Rewind> rewind, bool joinLast, std::uint64_t serial)
    : QUndoCommand(name), document_(document), edit_(std::move(applied)), rewind_(rewind),
      joinLast_(joinLast), serial_(serial) {}

void EditCommand::undo() {
    if (rewind_) {
        emit document_.playheadWanted(0); // Spares a replay to a time that is about to be left.
    }
    document_.revert(edit_);
    applied_ = false;
    if (rewind_) {
        emit document_.playheadWanted(rewind_->from);
    }
}

void EditCommand::redo() {
    if (!applied_) {
        if (rewind_) {
            emit document_.playheadWanted(0);
        }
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
