#pragma once

#include "core/analysis/audit.h"
#include "core/io/recording_file.h"
#include "ui/text/typed_number.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace carom {

class ColumnTable;
class SpanPlot;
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

    QLineEdit* addField(QFormLayout* form, const char* name, const QString& label, const QString& help);
    void layOut();
    void showColumns();
    void recallAnswers();
    void rememberAnswers() const;
    void takeDraggedSpan();
    void showPreview();
    void showOutcome();

    /// These throw std::invalid_argument, with a sentence for the user.
    RecordingOptions options() const;
    std::vector<double> numbersIn(QLineEdit* field, Quantity quantity, bool mayBeSeveral) const;
    std::optional<double> timeIn(QLineEdit* field) const;

    QString path_;
    std::optional<Result> result_;
    std::array<QFormLayout*, 3> forms_;
    QLineEdit* masses_;
    QLineEdit* from_;
    QLineEdit* to_;
    QLineEdit* frameStep_;
    QLineEdit* scale_;
    QLineEdit* radii_;
    QLineEdit* width_;
    QLineEdit* height_;
    QCheckBox* yDown_;
    QComboBox* encoding_;
    ColumnTable* columns_;
    SpanPlot* plot_;
    TrackPreview* preview_;
    QLabel* note_;
    QPushButton* openButton_ = nullptr;
    QString facts_;        ///< What the note says before the outcome is known.
    bool isSmall_ = false; ///< Enough to be audited while the user waits.
    QTimer outcomeTimer_;  ///< An audit takes too long to follow each key or move of the mouse.
};

} // namespace carom
