#pragma once

#include "core/experiment/class_set.h"
#include "ui/forms/question_fields.h"

#include <QDialog>

class QCheckBox;
class QDialogButtonBox;
class QLabel;

namespace carom {

/// Asks which givens vary and what is asked. It is accepted only once the set has been drawn.
class ClassSetDialog : public QDialog {
    Q_OBJECT

public:
    ClassSetDialog(Workspace& workspace, QWidget* parent);

    /// Throws BadQuestion.
    ClassSet classSet() const;
    const std::vector<Solution>& draws() const { return *draws_; }

    void accept() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Row {
        QCheckBox* varies = nullptr;
        NameBox* input = nullptr;
        QuantityField* from = nullptr;
        QuantityField* to = nullptr;
        QuantityField* step = nullptr;
    };

    QLayout* makeGivens(const Protagonists& main);
    void resetRange(const Row& row);
    void review();

    Workspace& workspace_;
    std::array<Row, 5> rows_;
    NameBox* asked_;
    MomentBox* moment_;
    QuantityField* sheets_;
    QuantityField* seed_;
    QLabel* verdict_;
    QDialogButtonBox* buttons_;
    std::shared_ptr<std::vector<Solution>> draws_ = std::make_shared<std::vector<Solution>>();
};

} // namespace carom
