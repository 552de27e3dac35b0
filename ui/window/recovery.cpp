#include "ui/window/recovery.h"

#include <QLocale>

namespace carom {
namespace {

using RecoverySlots = std::vector<std::unique_ptr<RecoverySlot>>;

void offerEach(MainWindow& window, const std::shared_ptr<RecoverySlots>& waiting, bool mayUseIt) {
    if (waiting->empty()) {
        return;
    }
    const RecoverySlot& first = *waiting->front();
    askToRestore(
        window, first.origin().isEmpty() ? MainWindow::tr("an untitled scene") : first.origin(),
        first.savedAt(), [=, &window](QMessageBox::StandardButton answer) {
            std::unique_ptr<RecoverySlot> slot = std::move(waiting->front());
            waiting->erase(waiting->begin());
            if (answer == QMessageBox::Open) {
                (mayUseIt ? &window : MainWindow::openNew())->files().recover(std::move(slot), [=, &window] {
                    offerEach(window, waiting, false);
                });
                return;
            }
            if (answer == QMessageBox::Discard) {
                slot->clear();
            }
            offerEach(window, waiting, mayUseIt);
        });
}

} // namespace

void askToRestore(MainWindow& window, const QString& name, const QDateTime& keptAt,
                  const std::function<void(QMessageBox::StandardButton)>& then) {
    ask(&window,
        {MainWindow::tr("Carom closed with unsaved work. Restore it?"),
         MainWindow::tr("The work on %1 was kept at %2.")
             .arg(name, QLocale().toString(keptAt, QLocale::ShortFormat)),
         QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel,
         QMessageBox::Open,
         {{QMessageBox::Open, MainWindow::tr("&Restore")},
          {QMessageBox::Discard, MainWindow::tr("&Discard")},
          {QMessageBox::Cancel, MainWindow::tr("Ask &Next Time")}}},
        then);
}

void offerRecovery(MainWindow& window, bool mayUseIt) {
    offerEach(window, std::make_shared<RecoverySlots>(RecoverySlot::abandoned()), mayUseIt);
}

} // namespace carom
