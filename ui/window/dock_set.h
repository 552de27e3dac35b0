#pragma once

#include "ui/panels/panel.h"

#include <QDockWidget>
#include <QMainWindow>

namespace carom {

/// A window's docks and their default places.
class DockSet : public QObject {
    Q_OBJECT

public:
    DockSet(Workspace& workspace, QMainWindow& window);
    ~DockSet() override;

    const std::vector<QDockWidget*>& all() const { return docks_; }
    void resetLayout();

    /// The Findings dock comes and goes with a recording.
    void showFindingsIfAny();

    /// Shows the dock with this object name and brings its tab to the front.
    QDockWidget* raise(const QString& name);

    /// Brings the Gas dock forward for a gas. For any other scene it goes again, if it came by itself.
    void offerGauges(bool wanted);

    /// Hides all docks, until they are brought back as they were.
    void putAway();
    void bringBack();

signals:
    void gaugesOffered(bool wanted);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void add(const QString& name, const QString& title, Panel* panel);

    const Workspace& workspace_;
    QMainWindow& window_;
    std::vector<QDockWidget*> docks_;
    bool inspectorCameByItself_ = false;
    bool gasCameByItself_ = false;
    QByteArray layoutPutAway_;
    std::optional<bool> offerWhileAway_;
};

} // namespace carom
