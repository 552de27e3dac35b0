#pragma once

#include "ui/panels/properties/form.h"

class QPushButton;

namespace carom {

/// The selected balls' exact values. What differs among them shows as mixed.
class BallForm : public Form<Ball> {
    Q_DECLARE_TR_FUNCTIONS(BallForm)

public:
    explicit BallForm(Workspace& workspace);
    void refresh() override;

private:
    void edit(const QString& undoName, const std::function<void(Ball&)>& change) override {
        workspace_.editBalls(undoName, workspace_.selection(), change);
    }
    void showNumbers();
    void showAim();
    void aim(double degrees);
    void chooseColor();

    /// The value that all selected balls share, if they do.
    template <typename Read>
    auto shared(Read read) const -> std::optional<decltype(read(Ball()))>;

    TextField* name_;
    NumberField* speed_;
    NumberField* direction_;
    QLabel* aimLabel_;
    NumberField* aim_;
    QComboBox* shape_ = nullptr;
    QPushButton* color_;
    QCheckBox* followsLaw_;
};

} // namespace carom
