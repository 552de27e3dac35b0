#pragma once

#include <QAction>

namespace carom {

class MainWindow;

/// Present mode: the window fills the screen with the canvas, the graph and a board, all in large
/// type.
class Presenter : public QObject {
    Q_OBJECT

public:
    /// The board offers the first two actions. With the tool bar out of sight, `otherTools` than Select are
    /// off.
    Presenter(MainWindow& window, QAction* predictFirst, QAction* gallery, QList<QAction*> otherTools);

    bool isPresenting() const { return board_ != nullptr; }
    void setPresenting(bool on);

signals:
    void presentingChanged(bool on);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void enter();
    void leave();
    QWidget* makeBoard(const QFont& font, bool withGauges);
    void magnify(double factor);

    MainWindow& window_;
    QAction* predictFirst_;
    QAction* gallery_;
    QList<QAction*> otherTools_;
    QWidget* board_ = nullptr;
    Qt::WindowStates state_; ///< Of the window before.
    QSize size_;
};

} // namespace carom
