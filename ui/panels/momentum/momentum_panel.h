#pragma once

#include "ui/panels/panel.h"

namespace carom {

/// The balls' momenta laid tip to tail, with their sum.
class MomentumPanel : public Panel {
    Q_OBJECT

public:
    struct Link {
        QString label;
        Vec2 momentum;
        QColor color;
    };

    explicit MomentumPanel(Workspace& workspace);

    /// All balls if they are few; else the selected ones, and the rest as one.
    const std::vector<Link>& chain() const { return chain_; }

protected:
    void refresh() override;
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Link> chain_;
    std::vector<Link> before_; ///< At a collision's instant: the chain just before it.
    Vec2 total_;
    double scale_ = 0;
};

} // namespace carom
