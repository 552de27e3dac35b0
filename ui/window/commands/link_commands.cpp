#include "core/io/scene_link.h"
#include "ui/platform/host.h"
#include "ui/text/wording.h"
#include "ui/window/commands/commands.h"
#include "ui/window/panel_set.h"

#include <QClipboard>
#include <QGuiApplication>

namespace carom {

void copyLink(MainWindow& window, bool presents) try {
    window.commitTyping();
    if (window.workspace().refusesToEditRecording()) {
        return;
    }
    // An example's name is shorter than its scene, and opens in each reader's language.
    const Example* example = untouchedExampleIn(window);
    const std::string fragment = example != nullptr ? linkFragment(*example, presents)
                                                    : linkFragment(window.workspace().scene(), presents);
    host::completeLink(&window, qt(fragment), [&window](const QString& link) {
        QGuiApplication::clipboard()->setText(link);
        emit window.workspace().message(Commands::tr("Copied a link of %L1 letters").arg(link.size()));
    });
} catch (const FileError& error) {
    showProblem(&window, Commands::tr("This scene does not fit in a link."), qt(error.what()));
}

void openLink(MainWindow& window, const QString& text) try {
    const SceneLink link = readSceneLink(text.toStdString());
    window.commitTyping();
    window.files().startFrom(
        link.example != nullptr ? Wording::example(*link.example) : link.loaded.scene, [&window, link] {
            window.files().showWarnings(link.loaded.warnings);
            window.panels().offerGauges(link.example != nullptr && link.example->group == gasExamples);
            if (link.presents) {
                setPresenting(window, true);
            }
        });
} catch (const FileError& error) {
    showProblem(&window, Commands::tr("The link could not be opened."), qt(error.what()));
}

} // namespace carom
