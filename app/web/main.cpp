#include "app/web/kept_work.h"
#include "core/io/file_limits.h"
#include "core/io/scene_link.h"
#include "ui/platform/web/page.h"
#include "ui/text/language.h"
#include "ui/text/wording.h"
#include "ui/window/commands/commands.h"
#include "ui/window/first_hints.h"

#include <QApplication>
#include <QDir>
#include <QSettings>
#include <QUrlQuery>
#include <QtPlugin>

Q_IMPORT_PLUGIN(PagePlugin)

using namespace carom;

namespace {

void takeDrops(MainWindow& window) {
    page::answer("mostFileBytes",
                 [](const QJsonObject&) { return static_cast<double>(limits::maxFileBytes); });
    page::answer("takesDrops",
                 [](const QJsonObject&) { return QApplication::activeModalWidget() == nullptr; });
    page::on("droppedFile", [&window](const QJsonObject& upload) {
        page::takeUpload(&window, upload, [&window](const QString& path) { window.files().openPath(path); });
    });
    page::on("droppedText", [&window](const QJsonObject& dropped) {
        if (isSceneLink(dropped["text"].toString().toStdString())) {
            openLink(window, dropped["text"].toString());
        }
    });
}

/// What this tab held before a reload, else what its link names, else the first example.
void openFirstScene(MainWindow& window, const QJsonObject& start) {
    const QString fragment = start["fragment"].toString();
    const bool isLink = isSceneLink(fragment.toStdString());
    window.workspace().open(Wording::example(allExamples().front()));
    showFirstHints(window);
    if (isLink && !start["own"].isObject()) {
        openLink(window, fragment);
    }
    auto* kept = new web::KeptWork(window);
    if (start["own"].isObject() && kept->restore(start["own"].toObject())) {
        setPresenting(window, start["view"]["presents"].toBool());
    }
    window.workspace().playback().seek(start["view"]["time"].toDouble());
    kept->offer(start["abandoned"].toArray());
}

} // namespace

/// Returns at once. The page then runs the editor through its events, so what is made here lasts for good.
int main() {
    const QJsonObject start = page::call("describeStart").toObject();
    qputenv("LANG", start["locale"].toString().toUtf8() + ".UTF-8");
    static int argumentCount = 1;
    static std::string name = "carom";
    static char* arguments = name.data();
    new QApplication(argumentCount, &arguments); // NOLINT(bugprone-unused-raii)
    nameApplication();
    QApplication::setStyle("Fusion");
    if (!start["hasStorage"].toBool()) {
        QSettings::setDefaultFormat(QSettings::IniFormat); // In memory.
    }
    QDir().mkpath("/files");
    QDir::setCurrent("/files");

    const QString language = QUrlQuery(start["fragment"].toString().mid(1)).queryItemValue("language");
    useLanguage(allLanguages().contains(language) ? language : rememberedLanguage());
    MainWindow* window = MainWindow::openNew();
    takeDrops(*window);
    page::on("notCopied", [window](const QJsonObject&) {
        emit window->workspace().refused(Commands::tr("This browser does not let Carom copy that."));
    });
    QTimer::singleShot(0, window, [window, start] { openFirstScene(*window, start); });
}
