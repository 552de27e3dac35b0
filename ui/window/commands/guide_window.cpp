#include "core/io/scene_file.h"
#include "ui/widgets/guide_browser.h"
#include "ui/window/commands/commands.h"

#include <QDialog>
#include <QLineEdit>
#include <QScreen>
#include <QTemporaryFile>
#include <QToolBar>
#include <QVBoxLayout>

#include <memory>

namespace carom {
namespace {

/// As an example would be: with no file to save over.
void openGuideScene(MainWindow& window, const QString& resource) {
    const std::unique_ptr<QTemporaryFile> copy(QTemporaryFile::createNativeFile(resource));
    try {
        window.files().startFrom(loadScene(copy ? copy->fileName().toStdString() : "").scene,
                                 [&window] { window.activateWindow(); });
    } catch (const FileError& error) {
        emit window.workspace().refused(QString::fromUtf8(error.what()));
    }
}

QDialog* makeGuide(MainWindow& window) {
    auto* dialog = new QDialog(&window, Qt::Window);
    dialog->setObjectName("guideWindow");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Commands::tr("User Guide"));
    auto* browser = new GuideBrowser;
    auto* bar = new QToolBar;
    QAction* back =
        bar->addAction(Commands::tr("Back"), QKeySequence::Back, browser, &QTextBrowser::backward);
    QAction* forward =
        bar->addAction(Commands::tr("Forward"), QKeySequence::Forward, browser, &QTextBrowser::forward);
    bar->addAction(Commands::tr("User Guide"), browser, &QTextBrowser::home);
    back->setEnabled(false);
    forward->setEnabled(false);
    auto* search = new QLineEdit;
    search->setPlaceholderText(Commands::tr("Find on this page"));
    search->setAccessibleName(search->placeholderText());
    bar->addWidget(search);
    dialog->addAction(QString(), QKeySequence::Find, search, qOverload<>(&QWidget::setFocus));
    QObject::connect(search, &QLineEdit::returnPressed, browser, [=] { browser->findNext(search->text()); });
    QObject::connect(browser, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    QObject::connect(browser, &QTextBrowser::forwardAvailable, forward, &QAction::setEnabled);
    QObject::connect(browser, &GuideBrowser::sceneChosen, &window,
                     [&window](const QString& resource) { openGuideScene(window, resource); });
    auto* layout = new QVBoxLayout(dialog);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addWidget(browser);
    dialog->resize(QSize(860, 900).boundedTo(window.screen()->availableSize() * 0.88));
    //: The page in docs/. Keep it if the guide has no translation.
    browser->setSource(QUrl("qrc:/docs/" + Commands::tr("user-guide.md")));
    browser->setFocus();
    return dialog;
}

} // namespace

void showGuide(MainWindow& window) {
    auto* dialog = window.findChild<QDialog*>("guideWindow");
    if (dialog == nullptr) {
        dialog = makeGuide(window);
    }
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
}

} // namespace carom
