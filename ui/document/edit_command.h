#pragma once

#include "ui/document/document.h"

namespace carom {

/// The one undo command. It is made from an edit that has been applied already.
class EditCommand : public QUndoCommand {
public:
    EditCommand(Document& document, const QString& name, SceneEdit applied, std::optional<Rewind> rewind,
                bool joinLast, std::uint64_t serial);

    std::optional<Rewind> rewind() const { return rewind_; }
    std::uint64_t serial() const { return serial_; }

    void undo() override;
    void redo() override;
    int id() const override { return 1; }
    bool mergeWith(const QUndoCommand* other) override;

private:
    Document& document_;
    SceneEdit edit_;
    std::optional<Rewind> rewind_;
    bool joinLast_;
    std::uint64_t serial_;
    bool applied_ = true;
};

} // namespace carom
