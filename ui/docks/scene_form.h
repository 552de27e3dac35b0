#pragma once

#include "ui/docks/form.h"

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
    void addGravity();
    void addRule();
    void addTexts();

    std::vector<std::function<void(const SceneSettings&)>> showers_; ///< Each puts a value into its field.
};

} // namespace carom
