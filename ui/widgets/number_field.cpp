#include "ui/widgets/number_field.h"

#include "ui/text/number_format.h"

#include <QKeyEvent>
#include <QTimer>
#include <QToolTip>

namespace carom {

bool TypingLine::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (!key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier) &&
            key->key() != Qt::Key_F1) {
            event->accept();
            return true;
        }
    }
    return QLineEdit::event(event);
}

TextField::TextField(const QString& name) {
    setAccessibleName(name);
    connect(this, &QLineEdit::editingFinished, this, &TextField::commit);
}

void TextField::showText(const std::optional<QString>& text) {
    shown_ = text.value_or(QString());
    setPlaceholderText(text ? QString() : tr("mixed"));
    if (!isModified() && shown_ != this->text()) {
        setText(shown_);
        hasFocus() ? selectAll() : setCursorPosition(0);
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
    return TypingLine::event(event);
}

void TextField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && isModified()) {
        setText(shown_);
        selectAll();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

NumberField::NumberField(const QString& name, Quantity quantity) : TextField(name) {
    connect(this, &TextField::entered, this, [this, quantity](const QString& typed) {
        if (mayBeEmpty_ && typed.trimmed().isEmpty()) {
            emit emptied();
            return;
        }
        const TypedNumber number =
            movingMass_ ? readTypedSpeed(typed, *movingMass_) : readTyped(typed, quantity);
        number.value ? emit edited(*number.value) : emit refused(number.problem);
    });
}

void NumberField::setValue(std::optional<double> value, double scale) {
    value_ = value;
    showText(value ? std::optional(shownNumber(*value, 6, scale)) : std::nullopt);
    setToolTip(value ? accessibleName() + ": " + fullNumberText(*value) : accessibleName());
}

QSize NumberField::sizeHint() const {
    return {fontMetrics().horizontalAdvance("-8.88888e-88") + 10, TextField::sizeHint().height()};
}

void NumberField::focusInEvent(QFocusEvent* event) {
    TextField::focusInEvent(event);
    // However the field was reached, typing replaces its number.
    if (event->reason() == Qt::MouseFocusReason) {
        QTimer::singleShot(0, this, &QLineEdit::selectAll); // After the click, which places the cursor.
    } else if (!isModified() && !hasSelectedText()) {
        selectAll();
    }
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    // No number starts with a space: this one was meant to play, and must not wipe the value.
    if (event->key() == Qt::Key_Space && !isModified() && selectedText() == text()) {
        QToolTip::showText(mapToGlobal(rect().bottomLeft()),
                           tr("Press Esc to leave the field; then Space plays."), this);
    } else {
        TextField::keyPressEvent(event);
    }
}

} // namespace carom
