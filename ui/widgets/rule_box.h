#pragma once

#include "core/simulation/rules.h"
#include "ui/style/wording.h"

#include <QComboBox>
#include <QWheelEvent>

namespace carom {

/// Picks a rule by its readable name.
class RuleBox : public QComboBox {
    Q_OBJECT

public:
    explicit RuleBox(const QString& name) {
        setAccessibleName(name);
        setFocusPolicy(Qt::TabFocus);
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

protected:
    /// Scrolling past the box must not change the rule.
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace carom
