#pragma once

#include "ui/text/typed_number.h"

#include <QLineEdit>

#include <optional>

namespace carom {

/// A line edit that keeps every typing key from the window's shortcuts. Chords such as Ctrl+S still work.
class TypingLine : public QLineEdit {
public:
    using QLineEdit::QLineEdit;

protected:
    bool event(QEvent* event) override;
};

/// A line of text that reports only what the user typed, and is never overwritten while they type.
class TextField : public TypingLine {
    Q_OBJECT

public:
    /// `name` is for screen readers.
    explicit TextField(const QString& name);

    /// Nothing stands for mixed values.
    void showText(const std::optional<QString>& text);

    /// Reports what has been typed and not yet entered.
    void commit();

signals:
    void entered(const QString& text);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString shown_;
};

/// Shows six digits but never rounds what it stands for. Takes what `readTyped` does.
class NumberField : public TextField {
    Q_OBJECT

public:
    NumberField(const QString& name, Quantity quantity);

    /// Nothing stands for mixed values. Rounding errors against `scale` show as 0.
    void setValue(std::optional<double> value, double scale = 0);
    std::optional<double> value() const { return value_; }

    void setMayBeEmpty(bool mayBeEmpty) { mayBeEmpty_ = mayBeEmpty; }

    /// Lets a speed be typed as the kinetic energy of this mass.
    void setMovingMass(std::optional<double> mass) { movingMass_ = mass; }

    QSize sizeHint() const override;

signals:
    void edited(double value);
    void emptied();
    /// The field shows its old value again.
    void refused(const QString& reason);

protected:
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::optional<double> value_;
    std::optional<double> movingMass_;
    bool mayBeEmpty_ = false;
};

} // namespace carom
