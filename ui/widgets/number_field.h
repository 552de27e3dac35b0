#pragma once

#include <QLineEdit>

#include <optional>

namespace carom {

/// A line of text that reports only what the user typed, and is never overwritten while they type.
class TextField : public QLineEdit {
    Q_OBJECT

public:
    /// `name` is for screen readers.
    explicit TextField(const QString& name, QWidget* parent = nullptr);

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

/// Shows six digits but never rounds what it stands for. Takes `1e-3` and a decimal comma.
class NumberField : public TextField {
    Q_OBJECT

public:
    explicit NumberField(const QString& name, QWidget* parent = nullptr);

    /// Nothing stands for mixed values. Rounding errors against `scale` show as 0.
    void setValue(std::optional<double> value, double scale = 0);
    std::optional<double> value() const { return value_; }

    QSize sizeHint() const override;

signals:
    void edited(double value);

protected:
    bool event(QEvent* event) override;

private:
    std::optional<double> value_;
};

} // namespace carom
