#pragma once

#include "core/analysis/audit.h"
#include "core/io/recording_file.h"
#include "ui/text/typed_number.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace carom {

class TrackPreview;

/// Asks for what a recording's file does not say, shows its start as the answers make it, and audits it.
class RecordingDialog : public QDialog {
    Q_OBJECT

public:
    struct Result {
        Audit audit;
        std::vector<std::string> warnings;
    };

    /// Does not call `then` if the user cancels.
    static void load(QWidget& window, const QString& path, const QString& encoding,
                     const std::function<void(Result)>& then);

    void accept() override;

private:
    RecordingDialog(QWidget& window, QString path, const QString& encoding);

    QLineEdit* addField(const char* name, const QString& label, const QString& help);
    void suggestAnswers();
    void showPreview();

    /// Both throw std::invalid_argument, with a sentence for the user.
    RecordingOptions options() const;
    std::vector<double> numbersIn(QLineEdit* field, Quantity quantity, bool mayBeSeveral) const;

    QString path_;
    std::optional<Result> result_;
    QFormLayout* form_;
    QLineEdit* radii_;
    QLineEdit* masses_;
    QLineEdit* width_;
    QLineEdit* height_;
    QLineEdit* frameStep_;
    QLineEdit* scale_;
    QCheckBox* yDown_;
    QComboBox* encoding_;
    TrackPreview* preview_;
    QLabel* note_;
    QPushButton* openButton_ = nullptr;
};

} // namespace carom
