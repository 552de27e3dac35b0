#pragma once

#include "ui/playback/pacer.h"
#include "ui/workspace/workspace.h"

#include <QWidget>

namespace carom {

/// A part of the window that shows the workspace. Changes are gathered into few refreshes, and a hidden panel
/// does no work.
class Panel : public QWidget {
    Q_OBJECT

public:
    explicit Panel(Workspace& workspace);

    bool isInSight() const { return inSight_; }

    /// While the scene plays or is huge, panels take turns: together they would hold up a frame.
    void setTurn(std::size_t turn) { turnDelayMs_ = 16 * static_cast<int>(turn % 6); }

    /// Also while out of sight.
    void refreshNow() { refresh(); }

    /// Shows at once what it is about to.
    void catchUp() { pacer_.catchUp(); }

protected:
    virtual void refresh() = 0;
    virtual void setInSight(bool inSight);
    void refreshSoon();
    void showEvent(QShowEvent*) override { setInSight(true); }
    void hideEvent(QHideEvent*) override { setInSight(false); }
    void changeEvent(QEvent* event) override;

    Workspace& workspace_;

private:
    bool inSight_ = false;
    int turnDelayMs_ = 0;
    Pacer pacer_;
};

} // namespace carom
