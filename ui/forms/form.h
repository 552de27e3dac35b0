#pragma once

#include "ui/forms/unit_field.h"
#include "ui/forms/value_slider.h"
#include "ui/workspace/workspace.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace carom {

/// Rows of a label, a slider, a field and the value now, and folds with more of them. It lays them out and
/// keeps them up to date, but knows no values.
class Form : public QWidget {
    Q_OBJECT

public:
    /// With `showsNow` it has the last column.
    Form(Workspace& workspace, bool showsNow);

    /// Puts the values into their fields.
    virtual void refresh();

    void focusFirstField();

    /// Enters what has been typed, and gives the keys back to the shortcuts.
    void finishTyping();

protected:
    using Condition = std::function<bool()>;

    struct Choice {
        QString key;
        QString label;
        QString hint;
        Condition isChosen;
        std::function<void()> choose;
    };

    /// The widgets of a number.
    struct NumberWidgets {
        ValueSlider* slider = nullptr;
        UnitField* field = nullptr;
        QLabel* now = nullptr;
    };

    /// Runs at each refresh.
    void onRefresh(std::function<void()> update) { updates_.push_back(std::move(update)); }

    /// The widgets stand side by side after the label, or with none, from the left edge.
    void addRow(const QString& label, const QList<QWidget*>& widgets);

    void addNumberRow(const QString& label, const NumberWidgets& widgets);
    void addChoices(const QString& label, const std::vector<Choice>& choices);

    /// "At the start" and "Now".
    void addColumnHeadings();

    /// Of the row that was added last.
    void showOnlyIf(Condition condition);

    /// Later rows go into this fold. It opens by itself when `isInUse` comes true.
    void beginFold(const QString& key, const QString& title, Condition isInUse = {});

    /// A label for a remark.
    QLabel* faintLabel(const QString& text = {});

    Workspace& workspace_;
    const bool showsNow_;

private:
    QGridLayout* addGrid(QWidget* parent) const;
    int columnCount() const;
    void place(QWidget* widget, int column, int columns = 1);

    QGridLayout* outer_;
    QGridLayout* grid_; ///< Where the next row goes.
    int row_ = 0;
    QList<QWidget*> lastRow_;
    std::vector<std::function<void()>> updates_;
};

} // namespace carom
