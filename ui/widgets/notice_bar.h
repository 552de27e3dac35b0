#pragma once

#include <QFrame>

class QHBoxLayout;
class QLabel;
class QScrollArea;

namespace carom {

/// A strip above the canvas with plain text and a few controls.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    enum class Tone : std::uint8_t { Note, Problem };

    NoticeBar(const QString& name, Tone tone, QWidget* parent = nullptr);

    void setText(const QString& text);
    QString text() const;

    /// Past so many, the text scrolls.
    void setMostLines(int lines);
    static constexpr int usualLines = 5;

    void addWidget(QWidget* widget);

    /// The button comes and goes with whether the action is enabled.
    void addButton(QAction* action);
    void addCloseButton(const std::function<void()>& close);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitText();

    Tone tone_;
    int mostLines_ = usualLines;
    QHBoxLayout* layout_;
    QLabel* label_;
    QScrollArea* scroller_;
};

} // namespace carom
