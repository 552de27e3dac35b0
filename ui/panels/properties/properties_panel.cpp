#include "ui/panels/properties/properties_panel.h"

#include "ui/forms/scene_form.h"
#include "ui/objects/object_editor.h"
#include "ui/widgets/dialogs.h"

#include <QVBoxLayout>

namespace carom {

PropertiesPanel::PropertiesPanel(Workspace& workspace) : Panel(workspace), scene_(new SceneForm(workspace)) {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(10, 6, 10, 4);
    column->addWidget(scene_);
    forEachKind([&]<typename Object>(KindTable<Object> table) {
        Form* form =
            objects_.emplace_back(kindOf<Object>, editorFor(table).makeForm(workspace).release()).second;
        column->addWidget(form);
        form->hide();
    });
    column->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scrolling(content));
}

void PropertiesPanel::focusFirstField() {
    refresh();
    const auto shown =
        std::ranges::find_if(objects_, [](const auto& entry) { return !entry.second->isHidden(); });
    (shown != objects_.end() ? shown->second : scene_)->focusFirstField();
}

void PropertiesPanel::refresh() {
    const auto present = [this](Form* form, bool shown) {
        if (!shown && form->isAncestorOf(window()->focusWidget())) {
            window()
                ->focusWidget()
                ->clearFocus(); // Else it would pass to a field that then takes the shortcuts.
        }
        if (shown) {
            form->refresh();
        }
        form->setVisible(shown);
        form->setEnabled(!workspace_.isRecording());
    };
    for (const auto& [kind, form] : objects_) {
        present(form, !workspace_.selectedObjects().of(kind).empty());
    }
    present(scene_, workspace_.selectedObjects().empty() && !workspace_.isRecording());
}

} // namespace carom
