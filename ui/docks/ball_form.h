#pragma once

#include "ui/docks/form.h"
#include "ui/widgets/number_field.h"
#include "ui/workspace/workspace.h"

class QCheckBox;
class QPushButton;

namespace carom {

/// The selected balls' exact values. What differs among them shows as mixed.
class BallForm : public Form {
    Q_OBJECT

public:
    explicit BallForm(Workspace& workspace);
    void refresh();

private:
    void chooseColor();

    /// The value that all selected balls share, if they do.
    template <typename Read>
    auto shared(Read read) const -> std::optional<decltype(read(Ball()))>;

    Workspace& workspace_;
    TextField* name_;
    std::vector<NumberField*> numbers_; ///< In the order of ballQuantities().
    QPushButton* color_;
    QCheckBox* followsLaw_;
};

} // namespace carom
