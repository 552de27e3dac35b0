#include "ui/widgets/number_field.h"

#include "ui/style/number_format.h"
#include "ui/style/wording.h"

#include <QKeyEvent>
#include <QTimer>
#include <QToolTip>

namespace carom {

TextField::TextField(const QString& name, QWidget* parent) : QLineEdit(parent) {
    setAccessibleName(name);
    connect(this, &QLineEdit::editingFinished, this, &TextField::commit);
}

void TextField::showText(const std::optional<QString>& text) {
    shown_ = text.value_or(QString());
    setPlaceholderText(text ? QString() : tr("mixed"));
    if (!isModified() && shown_ != this->text()) {
        const bool wasSelected = hasSelectedText();
        setText(shown_);
        wasSelected ? selectAll() : setCursorPosition(0);
    }
}

void TextField::commit() {
    if (isModified()) {
        const QString typed = text();
        setText(shown_); // Stays so if the value is refused.
        emit entered(typed);
        if (hasFocus()) {
            selectAll();
        }
    }
}

bool TextField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (!isModified() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) {
            return false; // The scene's undo, as there is no typing to undo.
        }
    }
    return QLineEdit::event(event);
}

void TextField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && isModified()) {
        setText(shown_);
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

NumberField::NumberField(const QString& name, QWidget* parent) : TextField(name, parent) {
    connect(this, &TextField::entered, this, [this](const QString& typed) {
        if (const std::optional<double> number = parseNumber(typed)) {
            emit edited(*number);
        } else {
            QToolTip::showText(mapToGlobal(rect().bottomLeft()),
                               plainToolTip(tr("“%1” is not a number.").arg(typed)), this);
        }
    });
}

void NumberField::setValue(std::optional<double> value, double scale) {
    value_ = value;
    showText(value ? std::optional(numberText(*value, 6, scale)) : std::nullopt);
    setToolTip(value ? accessibleName() + ": " + fullNumberText(*value) : accessibleName());
}

QSize NumberField::sizeHint() const {
    return {fontMetrics().horizontalAdvance("-8.88888e-88") + 10, TextField::sizeHint().height()};
}

bool NumberField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        // No number holds these, so they go on working as the keys for playing.
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Space || key == Qt::Key_BracketLeft || key == Qt::Key_BracketRight) {
            commit();
            return false;
        }
    }
    if (event->type() == QEvent::FocusIn &&
        static_cast<QFocusEvent*>(event)->reason() == Qt::MouseFocusReason) {
        QTimer::singleShot(0, this, &QLineEdit::selectAll); // After the click, so that typing replaces.
    }
    return TextField::event(event);
}

} // namespace carom
