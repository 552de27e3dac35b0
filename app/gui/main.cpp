#include "app/gui/display.h"
#include "app/gui/options.h"
#include "core/authoring/examples.h"
#include "core/io/scene_link.h"
#include "core/platform/system.h"
#include "ui/text/language.h"
#include "ui/text/wording.h"
#include "ui/window/commands/commands.h"
#include "ui/window/first_hints.h"
#include "ui/window/main_window.h"
#include "ui/window/recovery.h"

#include <QApplication>

using namespace carom;
using namespace carom::gui;

int main(int argc, char** argv) {
    platform::prepareStandardStreams();
    const bool canShowWindow = choosePlatform(QStringList(argv, argv + argc));
    const QApplication application(argc, argv); // Takes its own options out of the arguments.
    Options options;
    if (const std::optional<int> status = parse(QApplication::arguments(), options)) {
        return *status;
    }
    nameApplication();
    adaptLook();
    if (!options.output.isEmpty()) {
        // What a script writes does not depend on who runs it.
        useLanguage(options.language.isEmpty() ? "en" : options.language);
        if (const QString notice = missingFontNotice(languageInUse()); !notice.isEmpty()) {
            qWarning().noquote() << notice;
        }
        return runExport(options);
    }
    if (!canShowWindow) {
        return stop(BadInput, "There is no display. carom-cli and carom --export work without one.");
    }

    useLanguage(options.language.isEmpty() ? rememberedLanguage() : options.language);
    MainWindow* window = MainWindow::openNew();
    window->workspace().open(Wording::example(allExamples().front()));
    showFirstHints(*window);
    QTimer::singleShot(0, window, [window, options] {
        const auto begin = [=] {
            window->workspace().playback().seek(options.time);
            explainMissingFont(*window);
            offerRecovery(*window, options.scene.isEmpty());
        };
        if (isSceneLink(options.scene.toStdString())) {
            openLink(*window, options.scene);
            begin();
        } else {
            options.scene.isEmpty() ? begin()
                                    : window->files().openPath(options.scene, options.encoding, begin);
        }
    });
    return QApplication::exec();
}
