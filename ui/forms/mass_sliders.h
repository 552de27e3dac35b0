#pragma once

#include "ui/forms/value_slider.h"
#include "ui/workspace/workspace.h"

class QLabel;

namespace carom {

/// "What if" for a collision: a slider for the mass of each of its balls, to drag while its page is in sight.
class MassSliders : public QWidget {
    Q_OBJECT

public:
    explicit MassSliders(Workspace& workspace);

    /// Hidden for none. A slider that is being dragged keeps its ball, whatever becomes of the collision.
    void offerFor(const std::optional<Collision>& collision);

private:
    struct Part {
        QLabel* name = nullptr;
        ValueSlider* slider = nullptr;
        BallIndex ball = 0;
    };

    void slide(const Part& part, double mass);

    Workspace& workspace_;
    std::array<Part, 2> parts_;
};

} // namespace carom
