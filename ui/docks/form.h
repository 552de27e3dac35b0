#pragma once

#include "ui/widgets/dialogs.h"

#include <QGridLayout>

namespace carom {

/// A heading over two columns of labelled fields.
class Form : public QWidget {
public:
    Form() : grid_(new QGridLayout(this)), heading_(plainLabel()) {
        QFont bold = font();
        bold.setBold(true);
        heading_->setFont(bold);
        heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        grid_->setContentsMargins({});
        grid_->setVerticalSpacing(3);
        grid_->addWidget(heading_, 0, 0, 1, 4);
        for (const int column : {0, 2}) {
            grid_->setColumnMinimumWidth(column, fontMetrics().averageCharWidth() * 14);
            grid_->setColumnStretch(column + 1, 1);
        }
    }

protected:
    void setHeading(const QString& text) { heading_->setText(text); }

    /// Takes the next half row, or with `wide`, a whole one. With no label the field takes that room too.
    template <typename Field>
    Field* add(const QString& key, const QString& label, Field* field, bool wide = false) {
        cell_ += wide ? cell_ % 2 : 0;
        const int labelled = label.isEmpty() ? 0 : 1;
        if (labelled != 0) {
            grid_->addWidget(plainLabel(label), cell_ / 2, cell_ % 2 * 2);
        }
        field->setObjectName(key);
        grid_->addWidget(field, cell_ / 2, cell_ % 2 * 2 + labelled, 1, (wide ? 4 : 2) - labelled);
        cell_ += wide ? 2 : 1;
        return field;
    }

private:
    QGridLayout* grid_;
    QLabel* heading_;
    int cell_ = 2;
};

} // namespace carom
