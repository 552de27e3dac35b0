#pragma once

#include "ui/solution/collision_summary.h"
#include "ui/workspace/workspace.h"

#include <QWidget>

namespace carom {

/// The page of a workspace's inspected collision, as tall as it needs to be. Hidden while there is none.
class CollisionView : public QWidget {
    Q_OBJECT

public:
    explicit CollisionView(const Workspace& workspace);

    /// Returns the collision that it shows.
    std::optional<Collision> refresh();

    /// The page and all steps, with more digits than are shown.
    void copy() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    std::optional<Collision> inspected() const;
    void fitHeight();

    const Workspace& workspace_;
    CollisionSummary summary_;
};

} // namespace carom
