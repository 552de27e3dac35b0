#pragma once

#include "core/simulation/rules.h"
#include "ui/text/wording.h"
#include "ui/widgets/choice_box.h"

namespace carom {

/// Picks a rule by its readable name.
class RuleBox : public ChoiceBox {
    Q_OBJECT

public:
    explicit RuleBox(const QString& name) : ChoiceBox(name) {
        for (const Rule& rule : allRules()) {
            addItem(Wording::catalog(rule.title), qt(rule.name));
            setItemData(count() - 1, plainToolTip(Wording::catalog(rule.summary)), Qt::ToolTipRole);
        }
        connect(this, &QComboBox::activated, this,
                [this] { emit chosen(currentData().toString().toStdString()); });
    }

    void showRule(const std::string& rule) { setCurrentIndex(findData(qt(rule))); }
    QString summary() const {
        return currentIndex() >= 0 ? Wording::catalog(allRules()[currentIndex()].summary) : QString();
    }

signals:
    void chosen(const std::string& rule);
};

} // namespace carom
