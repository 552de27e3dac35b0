#include "app/web/kept_work.h"

#include "ui/platform/web/page.h"
#include "ui/text/wording.h"
#include "ui/window/presenter.h"
#include "ui/window/recovery.h"
#include "ui/window/stage.h"

#include <QApplication>

namespace carom::web {

KeptWork::KeptWork(MainWindow& window) : QObject(QCoreApplication::instance()), window_(window) {
    Document& document = window.workspace().document();
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &KeptWork::keep);
    connect(&document, &Document::changed, this, &KeptWork::schedule);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, &KeptWork::schedule);
    connect(&window.files(), &FileController::fileChanged, this, &KeptWork::schedule);
    page::answer("leaving", [this](const QJsonObject& event) {
        if (event["isForGood"].toBool()) {
            window_.commitTyping();
        }
        window_.rememberLayout();
        if (timer_.isActive()) {
            keep();
        }
        return QJsonObject{{"time", window_.workspace().frame().time},
                           {"presents", window_.findChild<Presenter*>()->isPresenting()}};
    });
    page::on("notKept", [this](const QJsonObject&) {
        window_.stage().showWarning(
            tr("This browser does not let Carom keep your work. Save it before you leave."));
    });
}

void KeptWork::schedule() {
    // Writing a large scene holds the page up, so it waits until the edits pause.
    timer_.start(static_cast<int>(window_.workspace().scene().balls.size() / 20));
}

void KeptWork::keep() {
    timer_.stop();
    const Workspace& workspace = window_.workspace();
    if (workspace.isDragging()) {
        timer_.start(200);
    } else if (!workspace.isRecording()) { // That is the user's file, and cannot be edited.
        page::call("keepWork", {QJsonObject{{"scene", qt(sceneText(workspace.scene()))},
                                            {"path", window_.files().path()},
                                            {"name", window_.files().displayName()},
                                            {"isModified", workspace.document().isModified()}}});
    }
}

bool KeptWork::restore(const QJsonObject& kept) try {
    window_.files().restore(
        parseScene(kept["scene"].toString().toStdString(), kept["name"].toString().toStdString()).scene,
        kept["path"].toString(), kept["isModified"].toBool());
    return true;
} catch (const FileError& error) {
    showProblem(&window_, tr("The work that was kept could not be opened."), qt(error.what()));
    return false;
}

void KeptWork::offer(QJsonArray abandoned) {
    if (abandoned.isEmpty()) {
        return;
    }
    const QJsonObject first = abandoned.takeAt(0).toObject();
    askToRestore(window_, first["name"].toString(),
                 QDateTime::fromMSecsSinceEpoch(first["keptAt"].toInteger()),
                 [=, this](QMessageBox::StandardButton answer) {
                     if (answer == QMessageBox::Discard) {
                         page::call("dropWork", {first["id"]});
                         offer(abandoned);
                     } else if (answer == QMessageBox::Open && restore(first)) {
                         page::call("adoptWork", {first["id"]});
                     }
                 });
}

} // namespace carom::web
