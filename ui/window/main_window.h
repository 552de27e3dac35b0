#pragma once

#include "ui/window/commands/file_controller.h"

#include <QMainWindow>

namespace carom {

class PanelSet;
class Stage;

/// One scene's window. It only wires the parts together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// A shown window that deletes itself when closed.
    static MainWindow* openNew();

    /// One after the other, until the user keeps one open.
    static void closeAll();

    Workspace& workspace() { return *workspace_; }
    FileController& files() { return *files_; }
    Stage& stage() { return *stage_; }
    PanelSet& panels() { return *panels_; }

    /// For the next window.
    void rememberLayout();

    /// Enters what has been typed into a field but not yet confirmed.
    void commitTyping();

    /// Makes every part anew around the same workspace and file, which puts them in the present language.
    void rebuild();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void closeWhenSaved(const Then& then);
    void buildParts();
    void deleteParts();

    std::unique_ptr<Workspace> workspace_;
    FileController* files_;
    Stage* stage_ = nullptr;
    PanelSet* panels_ = nullptr;
    bool isReleased_ = false; ///< The user has let go of any unsaved work.
    bool isInCloseEvent_ = false;
};

} // namespace carom
