#pragma once

#include "ui/forms/object_form.h"

namespace carom {

/// Mass, speed, direction and size, and the rest in folds.
class BallForm : public ObjectForm<Ball> {
    Q_DECLARE_TR_FUNCTIONS(BallForm)

public:
    explicit BallForm(Workspace& workspace);

private:
    std::optional<Ball> ownerNow() const override;

    QWidget* makeColorButton();
    void addMotion();
    void addRolling();
    bool rolls() const;
    void addComponents();
    void addAim();

    /// So that the struck ball, or else the selected one, leaves at this angle.
    void aim(bool isOwn, double degrees);
    void addMaterial();

    bool isOnLine() const { return workspace_.scene().view.oneDimensional; }
    bool anyIsFree() const;
    Vec2 headingOf(const Ball& ball) const;

    /// A ball at rest has no direction of its own. It gets this one with its speed.
    Vec2 headingAtRest_{1, 0};
};

} // namespace carom
