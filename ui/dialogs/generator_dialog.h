#pragma once

#include "ui/dialogs/generator_list.h"
#include "ui/workspace/workspace.h"

#include <QDialog>

#include <future>

class QCheckBox;
class QLabel;

namespace carom {

/// A generator's form with a live preview. Accepting it adds the balls in one undo step.
class GeneratorDialog : public QDialog {
    Q_OBJECT

public:
    GeneratorDialog(const Generator& generator, Workspace& workspace, QWidget* parent);
    ~GeneratorDialog() override;

    /// Waits for the preview of what has been typed, and stays open if the balls do not fit.
    void accept() override;

private:
    struct Result {
        Scene scene; ///< With the new balls last.
        std::size_t added = 0;
        QString problem;
    };

    QWidget* editorFor(const GeneratorField& field);
    std::optional<GeneratorValues> readValues();
    void showStatus(const QString& text, bool isProblem);
    void generate();
    void showResult();

    const Generator& generator_;
    Workspace& workspace_;
    std::shared_ptr<const Scene> base_;
    std::vector<GeneratorField> fields_;
    Workspace preview_;
    QWidget* canvas_;
    QCheckBox* replaces_;
    QLabel* status_;
    QTimer typingPause_;
    QTimer poll_;
    std::future<Result> result_;
    std::size_t added_ = 0; ///< 0 while the preview is not of the form's values.
    bool acceptsWhenReady_ = false;
};

} // namespace carom
