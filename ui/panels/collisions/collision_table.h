#pragma once

#include "ui/panels/collisions/collision_model.h"
#include "ui/widgets/table_view.h"

class QScrollBar;

namespace carom {

/// Scrolls through any number of collisions. `scrollBar` spans them all and moves the model's window.
class CollisionTable : public TableView {
    Q_OBJECT

public:
    explicit CollisionTable(Workspace& workspace);

    /// For the owner to lay out beside the table.
    QScrollBar* scrollBar() const { return scrollBar_; }

    void refresh();
    void copy() override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void scrollToRow(std::uint64_t top);
    void goTo(const QModelIndex& index);
    void fitColumns();
    std::uint64_t rowsInView() const;
    std::uint64_t lastTop() const;

    /// The nearest top row to `top` from which the last collision before the playhead is in view.
    std::uint64_t topAtPlayhead(std::uint64_t top) const;

    Workspace& workspace_;
    CollisionModel model_;
    QScrollBar* scrollBar_;
    std::uint64_t top_ = 0;
    std::uint64_t rowsPerNotch_ = 1; ///< A scroll bar counts in ints.
    bool followsPlayhead_ = true;
    bool scrolling_ = false;
};

} // namespace carom
