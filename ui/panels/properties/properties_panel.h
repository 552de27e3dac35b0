#pragma once

#include "ui/forms/form.h"
#include "ui/panels/panel.h"

namespace carom {

/// Shows the selection, or else the scene.
class PropertiesPanel : public Panel {
public:
    explicit PropertiesPanel(Workspace& workspace);

    void focusFirstField();

protected:
    void refresh() override;

private:
    Form* scene_;
    std::vector<std::pair<Kind, Form*>> objects_;
};

} // namespace carom
