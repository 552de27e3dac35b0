#include "ui/widgets/dialogs.h"

#include "core/base/background.h"

#include <QAbstractButton>
#include <QApplication>
#include <QProgressBar>
#include <QTimer>
#include <QVBoxLayout>

#include <atomic>

namespace carom {
namespace {

/// Work on another thread, which has let go of all that it reads by the time this is gone. In a
/// browser the modal dialog sees to that.
struct RunningTask {
    explicit RunningTask(std::function<void(const Progress&)> task) : work(std::move(task)) {
        result = inBackground([this] {
            work([this](double done) {
                share = done;
                if (!platform::giveWay()) {
                    cancelled = true;
                }
                return !cancelled;
            });
        });
    }
    RunningTask(const RunningTask&) = delete;
    RunningTask& operator=(const RunningTask&) = delete;
    ~RunningTask() {
        cancelled = true;
        joinIfThread(result);
    }

    std::function<void(const Progress&)> work;
    std::atomic<double> share = 0;
    std::atomic<bool> cancelled = false;
    std::future<void> result;
};

/// Accepted when the task ends. After Cancel it stays up until then.
class ProgressDialog : public QDialog {
public:
    ProgressDialog(QWidget* parent, const QString& label, std::shared_ptr<RunningTask> task)
        : QDialog(parent), task_(std::move(task)), buttons_(buttonsFor(this, QDialogButtonBox::Cancel)) {
        constexpr int steps = 1000;
        auto* bar = new QProgressBar;
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(plainLabel(label));
        layout->addWidget(bar);
        layout->addWidget(buttons_);
        setObjectName("progress");
        setMinimumWidth(360);
        connect(&poll_, &QTimer::timeout, this, [this, bar] {
            bar->setMaximum(task_->share > 0 ? steps : 0);
            bar->setValue(static_cast<int>(std::clamp(task_->share.load(), 0.0, 1.0) * steps));
            if (!isAtWork(task_->result)) {
                poll_.stop();
                accept();
            }
        });
        poll_.start(30);
    }

    void reject() override {
        task_->cancelled = true;
        buttons_->setEnabled(false);
    }

private:
    std::shared_ptr<RunningTask> task_;
    QDialogButtonBox* buttons_;
    QTimer poll_;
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

void layOnFloor(QWidget* widget) {
    widget->setBackgroundRole(QPalette::Light);
    widget->setAutoFillBackground(true);
}

QWidget* divider() {
    auto* line = new QWidget;
    line->setFixedHeight(1);
    line->setBackgroundRole(QPalette::Mid);
    line->setAutoFillBackground(true);
    return line;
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

void openModal(QDialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowModality(Qt::ApplicationModal);
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
}

void openModal(QDialog* dialog, const Then& then) {
    QObject::connect(dialog, &QDialog::accepted, dialog, then);
    openModal(dialog);
}

void ask(QWidget* parent, const Question& question,
         const std::function<void(QMessageBox::StandardButton)>& then) {
    // Not setInformativeText, which guesses at rich text whatever the format.
    auto* box = new QMessageBox(QMessageBox::Warning, QApplication::applicationDisplayName(), {},
                                question.buttons, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(question.headline + "\n\n" + question.detail);
    box->setDefaultButton(question.preset);
    for (const auto& [button, text] : question.renamed) {
        box->button(button)->setText(text);
    }
    QObject::connect(box, &QDialog::finished, box, [=] { then(box->standardButton(box->clickedButton())); });
    openModal(box);
}

void showProblem(QWidget* parent, const QString& headline, const QString& detail) {
    ask(parent, {headline, detail}, [](QMessageBox::StandardButton) {});
}

void runTask(QWidget* parent, const QString& label, const QString& failure,
             std::function<void(const Progress&)> task, const Then& then, const Then& otherwise) {
    const auto running = std::make_shared<RunningTask>(std::move(task));
    const auto finish = [=] {
        try {
            running->result.get();
        } catch (const std::exception& error) {
            if (!running->cancelled) {
                showProblem(parent, failure, QString::fromUtf8(error.what()));
            }
            if (otherwise) {
                otherwise();
            }
            return;
        }
        then();
    };
    // A quick task needs no dialog.
    isAtWork(running->result, 20) ? openModal(new ProgressDialog(parent, label, running), finish) : finish();
}

} // namespace carom
