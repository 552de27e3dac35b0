#pragma once

#include "core/io/scene_file.h"
#include "core/physics/problems.h"
#include "ui/widgets/dialogs.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;

namespace carom {

class NumberField;

/// Its items' data are the names of encodings, and empty for Unicode.
QComboBox* encodingChoice(const QString& chosen);

/// Reads a file, and first lets the user settle what it leaves open: a ball table's box, and the encoding
/// of text that is not Unicode.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    struct Result {
        LoadedScene loaded; ///< Its warnings include those about the scene itself.
        std::vector<Problem> problems;
    };

    /// Shows no dialog for a file that leaves nothing open. `then` gets nothing if the user cancelled or was
    /// shown a fault.
    static void load(QWidget& window, const QString& path, const QString& encoding,
                     const std::function<void(std::optional<Result>)>& then);

    void accept() override;

private:
    ImportDialog(QWidget& window, QString path, const QString& encoding);

    void addSide(NumberField*& field, const QString& label, const char* name, double Box::*side);
    /// `otherwise` follows a fault that no other encoding can cure, which it shows.
    void read(
        QWidget* parent, const Then& then = [] {}, const Then& otherwise = {});
    void showResult();

    QString path_;
    LoadOptions options_;
    std::optional<Result> result_; ///< Empty after `fault_`.
    QString fault_;
    bool isStale_ = false; ///< `result_` does not follow `options_` yet.
    bool isNumberRefused_ = false;

    QFormLayout* form_;
    QLabel* summary_;
    NumberField* width_ = nullptr;
    NumberField* height_ = nullptr;
    QCheckBox* shift_;
    QLabel* note_;
    QPushButton* openButton_ = nullptr;
};

} // namespace carom
