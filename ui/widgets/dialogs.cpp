#include "ui/widgets/dialogs.h"

#include "core/base/background.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QProgressBar>
#include <QTimer>
#include <QVBoxLayout>

#include <atomic>

namespace carom {
namespace {

struct SaveDialog {
    Q_DECLARE_TR_FUNCTIONS(SaveDialog)
};

} // namespace

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* wrappingLabel(const QString& name) {
    QLabel* label = plainLabel();
    label->setObjectName(name);
    label->setWordWrap(true);
    return label;
}

QScrollArea* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

QDialogButtonBox* buttonsFor(QDialog* dialog, QDialogButtonBox::StandardButtons which) {
    auto* buttons = new QDialogButtonBox(which);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return buttons;
}

QMessageBox::StandardButton ask(QWidget* parent, const QString& question, const QString& detail,
                                QMessageBox::StandardButtons buttons, QMessageBox::StandardButton preset,
                                const std::vector<std::pair<QMessageBox::StandardButton, QString>>& renamed) {
    // Not setInformativeText, which guesses at rich text whatever the format.
    QMessageBox box(QMessageBox::Warning, QApplication::applicationDisplayName(), {}, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(question + "\n\n" + detail);
    box.setWindowModality(Qt::ApplicationModal);
    box.setDefaultButton(preset);
    for (const auto& [button, text] : renamed) {
        box.button(button)->setText(text);
    }
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

void showProblem(QWidget* parent, const QString& headline, const QString& detail) {
    ask(parent, headline, detail, QMessageBox::Ok, QMessageBox::Ok);
}

QString askSavePath(QWidget* parent, const QString& title, QString suggestion, const QString& filter,
                    const QStringList& suffixes) {
    // The dialog can do neither job: Qt adds no suffix to a name with a dot, and GTK asks before Qt adds one.
    for (;;) {
        QString path = QFileDialog::getSaveFileName(parent, title, suggestion, filter, nullptr,
                                                    QFileDialog::DontConfirmOverwrite);
        if (path.isEmpty()) {
            return path;
        }
        if (!suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive)) {
            path += (path.endsWith('.') ? "" : ".") + suffixes.front();
        }
        if (!QFileInfo::exists(path) ||
            ask(parent, SaveDialog::tr("%1 exists already. Replace it?").arg(QFileInfo(path).fileName()),
                SaveDialog::tr("What it holds now will be lost."), QMessageBox::Yes | QMessageBox::No,
                QMessageBox::No,
                {{QMessageBox::Yes, SaveDialog::tr("&Replace")},
                 {QMessageBox::No, SaveDialog::tr("Choose Another &Name")}}) == QMessageBox::Yes) {
            return path;
        }
        suggestion = path;
    }
}

bool runTask(QWidget* parent, const QString& label, const QString& failure,
             const std::function<void(const Progress&)>& task) {
    std::atomic<double> share = 0;
    std::atomic<bool> cancelled = false;
    const Progress progress = [&](double done) {
        share = done;
        return !cancelled;
    };
    std::future<void> result = inBackground([&] { task(progress); });
    if (isAtWork(result, 20)) { // A quick task needs no dialog.
        constexpr int steps = 1000;
        QDialog dialog(parent);
        auto* bar = new QProgressBar;
        auto* buttons = buttonsFor(&dialog, QDialogButtonBox::Cancel);
        auto* layout = new QVBoxLayout(&dialog);
        layout->addWidget(plainLabel(label));
        layout->addWidget(bar);
        layout->addWidget(buttons);
        dialog.setObjectName("progress");
        dialog.setMinimumWidth(360);
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
            bar->setMaximum(share > 0 ? steps : 0);
            bar->setValue(static_cast<int>(std::clamp(share.load(), 0.0, 1.0) * steps));
            if (!isAtWork(result)) {
                dialog.accept();
            }
        });
        poll.start(30);
        // After Cancel it stays up until the task has let go of what it reads.
        while (dialog.exec() == QDialog::Rejected) {
            cancelled = true;
            buttons->setEnabled(false);
        }
    }
    try {
        result.get();
        return true;
    } catch (const std::exception& error) {
        if (!cancelled) {
            showProblem(parent, failure, QString::fromUtf8(error.what()));
        }
        return false;
    }
}

} // namespace carom
