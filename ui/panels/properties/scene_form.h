#pragma once

#include "ui/panels/properties/form.h"
#include "ui/widgets/rule_box.h"

namespace carom {

/// The settings of the scene as a whole.
class SceneForm : public Form<SceneSettings> {
    Q_DECLARE_TR_FUNCTIONS(SceneForm)

public:
    explicit SceneForm(Workspace& workspace);
    void refresh() override;

private:
    void edit(const QString& undoName, const std::function<void(SceneSettings&)>& change) override {
        workspace_.editSettings(undoName, change);
    }
    void editNotes();

    QComboBox* gravity_;
    RuleBox* rule_;
    QLabel* ruleSummary_;
    TextField* title_;
};

} // namespace carom
