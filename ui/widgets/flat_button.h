#pragma once

#include <QToolButton>

namespace carom {

/// A button with a word or an icon, in the window's own plain look.
class FlatButton : public QToolButton {
public:
    enum class Look : std::uint8_t {
        Outlined,
        Bare, ///< Faint, for what most people never need.
    };

    explicit FlatButton(const QString& text, Look look = Look::Outlined);
    explicit FlatButton(QAction* action, Look look = Look::Outlined);

    /// A click opens the menu. QToolButton's own way would block.
    FlatButton(const QString& text, QMenu* menu, Look look = Look::Outlined);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void drawWords(QPainter& painter, const QColor& ink) const;
    bool showsIcon() const { return toolButtonStyle() == Qt::ToolButtonIconOnly; }

    Look look_;
    bool hasMenu_ = false;
};

} // namespace carom
