#pragma once

#include "ui/docks/form.h"
#include "ui/style/typed_number.h"
#include "ui/workspace/workspace.h"

namespace carom {

/// The settings of the scene as a whole.
class SceneForm : public Form {
    Q_OBJECT

public:
    explicit SceneForm(Workspace& workspace);
    void refresh();

private:
    template <typename Member>
    void addNumber(const QString& key, Measure measure, const QString& label, const QString& description,
                   const QString& undoName, Member member);
    template <typename Member>
    void addSwitch(const QString& key, const QString& label, const QString& description, Member member);
    void addRule();
    void addTexts();

    Workspace& workspace_;
    std::vector<std::function<void(SceneSettings&)>> showers_; ///< Each puts one setting into its field.
};

} // namespace carom
