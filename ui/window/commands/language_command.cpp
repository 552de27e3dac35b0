#include "core/authoring/examples.h"
#include "ui/text/language.h"
#include "ui/text/wording.h"
#include "ui/window/commands/commands.h"
#include "ui/window/stage.h"

#include <QApplication>

namespace carom {
namespace {

void reopenExample(Workspace& workspace, const Example& example) {
    const double time = workspace.frame().time;
    const std::string compared = workspace.playback().compared().name;
    const Selection selection = workspace.selectedObjects();
    workspace.open(Wording::example(example));
    workspace.document().selectObjects(selection);
    workspace.playback().compareWith(compared);
    workspace.playback().seek(time);
}

} // namespace

void explainMissingFont(MainWindow& window) {
    if (const QString notice = missingFontNotice(languageInUse()); !notice.isEmpty()) {
        window.stage().showWarning(notice);
    }
}

void switchLanguage(const QString& code) {
    std::vector<std::pair<MainWindow*, const Example*>> windows;
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        if (auto* window = qobject_cast<MainWindow*>(widget)) {
            window->commitTyping();
            windows.emplace_back(window, untouchedExampleIn(*window));
        }
    }
    rememberLanguage(code);
    useLanguage(code);
    for (const auto& [window, example] : windows) {
        window->rebuild();
        if (example != nullptr) {
            reopenExample(window->workspace(), *example);
        }
        explainMissingFont(*window);
    }
}

} // namespace carom
