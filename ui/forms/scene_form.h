#pragma once

#include "ui/forms/property_form.h"
#include "ui/workspace/worlds.h"

namespace carom {

/// The settings of the scene as a whole.
class SceneForm : public PropertyForm<SceneSettings> {
    Q_DECLARE_TR_FUNCTIONS(SceneForm)

public:
    explicit SceneForm(Workspace& workspace);

private:
    std::vector<const SceneSettings*> owners() const override { return {&workspace_.scene().settings()}; }
    EditStep replacementBy(std::vector<SceneSettings> changed) const override {
        return SwapSettings{std::move(changed.front())};
    }
    void edit(const QString& undoName, const Change& change) override {
        workspace_.editSettings(undoName, change);
    }

    void addCollisions();
    void addWorld();
    void addGravity();
    void addTable();
    WorldKind world() const;
    void addBox();
    void addQuestion();
    void addAdvanced();
    void addLongText(const QString& key, const QString& label, const QString& prompt, const QString& undoName,
                     std::string SceneSettings::*member);

    bool wantsOtherGravity_ = false;  ///< Shows its fields though it is one of the presets.
    std::optional<WorldKind> edited_; ///< It stays on show while a value passes through 0.
};

} // namespace carom
