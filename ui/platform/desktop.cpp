#include "ui/platform/host.h"
#include "ui/widgets/dialogs.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QSettings>
#include <QUrl>
#include <QVBoxLayout>

namespace carom::host {
namespace {

struct SaveDialog {
    Q_DECLARE_TR_FUNCTIONS(SaveDialog)
};

struct LinkDialog {
    Q_DECLARE_TR_FUNCTIONS(LinkDialog)
};

void askPath(QFileDialog* dialog, const WithPath& then) {
    openModal(dialog, [=] { then(dialog->selectedFiles().value(0)); });
}

} // namespace

bool isBrowser() {
    return false;
}

void askOpenPath(QWidget* parent, const QString& title, const QString& folder, const QString& filter,
                 const WithPath& then) {
    auto* dialog = new QFileDialog(parent, title, folder, filter);
    dialog->setFileMode(QFileDialog::ExistingFile);
    askPath(dialog, then);
}

void askSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter,
                 const QStringList& suffixes, const WithPath& then) {
    // The dialog can do neither job: Qt adds no suffix to a name with a dot, and GTK asks before Qt adds one.
    auto* dialog = new QFileDialog(parent, title, suggestion, filter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    askPath(dialog, [=](QString path) {
        if (!suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive)) {
            path += (path.endsWith('.') ? "" : ".") + suffixes.front();
        }
        if (!QFileInfo::exists(path)) {
            then(path);
            return;
        }
        ask(parent,
            {SaveDialog::tr("%1 exists already. Replace it?").arg(QFileInfo(path).fileName()),
             SaveDialog::tr("What it holds now will be lost."),
             QMessageBox::Yes | QMessageBox::No,
             QMessageBox::No,
             {{QMessageBox::Yes, SaveDialog::tr("&Replace")},
              {QMessageBox::No, SaveDialog::tr("Choose Another &Name")}}},
            [=](QMessageBox::StandardButton answer) {
                answer == QMessageBox::Yes ? then(path)
                                           : askSavePath(parent, title, path, filter, suffixes, then);
            });
    });
}

void deliver(const QString& /*path*/) {} // It is on the user's disk already.

void refreshClipboard(QWidget* /*parent*/, const std::function<void()>& then) {
    then();
}

void completeLink(QWidget* parent, const QString& fragment, const std::function<void(const QString&)>& then) {
    constexpr const char* addressKey = "links/address";
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(LinkDialog::tr("Copy Link"));
    dialog->setMinimumWidth(440);
    auto* address = new QLineEdit(QSettings().value(addressKey).toString());
    address->setPlaceholderText("https://school.example/carom/");
    QLabel* question = plainLabel(LinkDialog::tr("The &address at which your school keeps Carom:"));
    question->setBuddy(address);
    QLabel* remark = wrappingLabel();
    remark->setText(LinkDialog::tr("With none, the link opens only when it is pasted into Carom."));
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(question);
    layout->addWidget(address);
    layout->addWidget(remark);
    layout->addWidget(buttonsFor(dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel));
    openModal(dialog, [=] {
        QString page = address->text().section('#', 0, 0).trimmed();
        if (!page.isEmpty()) {
            page = QUrl(page.contains("://") ? page : "https://" + page).toString(QUrl::FullyEncoded);
        }
        QSettings().setValue(addressKey, page);
        then((page.isEmpty() ? "carom:" : page) + fragment);
    });
}

QKeySequence usableKeys(const QKeySequence& keys) {
    return keys;
}

} // namespace carom::host
