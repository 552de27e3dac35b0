#include "ui/forms/form.h"

#include "ui/theme/theme.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/fold.h"

#include <QGridLayout>

namespace carom {
namespace {

enum FormColumn : std::uint8_t { LabelColumn, SliderColumn, FieldColumn, NowColumn };

} // namespace

Form::Form(Workspace& workspace, bool showsNow)
    : workspace_(workspace), showsNow_(showsNow), outer_(addGrid(this)), grid_(outer_) {}

QGridLayout* Form::addGrid(QWidget* parent) const {
    const QFontMetrics metrics = fontMetrics();
    auto* grid = new QGridLayout(parent);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(6);
    grid->setColumnMinimumWidth(LabelColumn, metrics.horizontalAdvance("Restitution"));
    grid->setColumnStretch(SliderColumn, 1);
    if (showsNow_) {
        grid->setColumnMinimumWidth(NowColumn, metrics.horizontalAdvance("-0.0888"));
    }
    return grid;
}

int Form::columnCount() const {
    return (showsNow_ ? NowColumn : FieldColumn) + 1;
}

void Form::refresh() {
    for (const auto& update : updates_) {
        update();
    }
}

void Form::focusFirstField() {
    for (NumberField* field : findChildren<NumberField*>()) {
        if (field->isVisibleTo(this) && field->isEnabled()) {
            field->setFocus(Qt::ShortcutFocusReason);
            return;
        }
    }
}

void Form::finishTyping() {
    if (QWidget* focused = window()->focusWidget();
        isAncestorOf(focused) && qobject_cast<QLineEdit*>(focused) != nullptr) {
        focused->clearFocus();
    }
}

void Form::place(QWidget* widget, int column, int columns) {
    grid_->addWidget(widget, row_, column, 1, columns);
    lastRow_ << widget;
}

void Form::addRow(const QString& label, const QList<QWidget*>& widgets) {
    lastRow_.clear();
    if (!label.isEmpty()) {
        place(plainLabel(label), LabelColumn);
    }
    auto* line = new QWidget;
    auto* layout = new QHBoxLayout(line);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QWidget* widget : widgets) {
        const QSizePolicy::Policy policy = widget->sizePolicy().horizontalPolicy();
        layout->addWidget(widget, policy == QSizePolicy::Expanding || policy == QSizePolicy::Ignored ? 1 : 0);
    }
    layout->addStretch();
    const int first = label.isEmpty() ? LabelColumn : SliderColumn;
    place(line, first, columnCount() - first);
    ++row_;
}

void Form::addNumberRow(const QString& label, const NumberWidgets& widgets) {
    lastRow_.clear();
    place(plainLabel(label), LabelColumn, widgets.slider != nullptr ? 1 : 2);
    if (widgets.slider != nullptr) {
        place(widgets.slider, SliderColumn);
    }
    widgets.field->setFixedWidth(fontMetrics().horizontalAdvance("-8.88888 rad/s") + 10);
    place(widgets.field, FieldColumn);
    if (widgets.now != nullptr) {
        widgets.now->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        place(widgets.now, NowColumn);
    }
    ++row_;
}

void Form::addChoices(const QString& label, const std::vector<Choice>& choices) {
    QList<QWidget*> buttons;
    for (const Choice& choice : choices) {
        auto* button = new FlatButton(choice.label);
        button->setCheckable(true);
        button->setFocusPolicy(Qt::TabFocus); // After a click, Space still plays.
        button->setObjectName(choice.key);
        button->setToolTip(choice.hint);
        connect(button, &QAbstractButton::clicked, this, [this, choose = choice.choose] {
            finishTyping();
            choose();
            refresh();
        });
        onRefresh([button, isChosen = choice.isChosen] { button->setChecked(isChosen()); });
        buttons << button;
    }
    addRow(label, buttons);
}

void Form::addColumnHeadings() {
    QLabel* start = faintLabel(tr("At the start"));
    QLabel* now = faintLabel(tr("Now"));
    start->setAlignment(Qt::AlignCenter);
    now->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    place(start, FieldColumn);
    place(now, NowColumn);
    ++row_;
    onRefresh([this, now] { now->setVisible(!workspace_.playback().isAtStart()); });
}

void Form::showOnlyIf(Condition condition) {
    onRefresh([row = lastRow_, condition = std::move(condition)] {
        const bool shown = condition();
        for (QWidget* widget : row) {
            widget->setVisible(shown);
        }
    });
}

void Form::beginFold(const QString& key, const QString& title, Condition isInUse) {
    auto* content = new QWidget;
    auto* fold = new Fold(title, content);
    fold->setObjectName(key);
    const int row = outer_->rowCount();
    outer_->addWidget(fold, row, LabelColumn, 1, columnCount(), Qt::AlignLeft);
    outer_->addWidget(content, row + 1, LabelColumn, 1, columnCount());
    grid_ = addGrid(content);
    row_ = 0;
    connect(fold, &QAbstractButton::clicked, this, &Form::refresh);
    if (isInUse) {
        onRefresh([fold, isInUse = std::move(isInUse)] { fold->setInUse(isInUse()); });
    }
}

QLabel* Form::faintLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    onRefresh([this, label] {
        QPalette faint;
        faint.setColor(label->foregroundRole(), Theme::of(palette()).faintInk);
        label->setPalette(faint);
    });
    return label;
}

} // namespace carom
