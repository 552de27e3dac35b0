#pragma once

#include "ui/playback/pacer.h"
#include "ui/workspace/workspace.h"

#include <QWidget>

namespace carom {

/// The content of a dock. Changes are gathered into few refreshes, and a hidden panel does no work.
class Panel : public QWidget {
    Q_OBJECT

public:
    explicit Panel(Workspace& workspace);

    /// A dock behind another's tab is visible as far as Qt's widgets know, so the window says.
    virtual void setInSight(bool inSight);
    bool isInSight() const { return inSight_; }

    /// While the scene plays or is huge, panels take turns: together they would hold up a frame.
    void setTurn(std::size_t turn) { turnDelayMs_ = 16 * static_cast<int>(turn % 6); }

    /// Also while out of sight.
    void refreshNow() { refresh(); }

    /// Shows at once what it is about to.
    void catchUp() { pacer_.catchUp(); }

protected:
    virtual void refresh() = 0;
    void refreshSoon();
    void changeEvent(QEvent* event) override;

    Workspace& workspace_;

private:
    bool inSight_ = false;
    int turnDelayMs_ = 0;
    Pacer pacer_;
};

} // namespace carom
