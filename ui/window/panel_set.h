#pragma once

#include "ui/panels/panel.h"

#include <QSplitter>

class QStackedWidget;
class QTabBar;

namespace carom {

class TransportBar;

/// The window's middle. The stage is above the graph and the time bar. Beside them are the pages, one at a
/// time, and under those the collisions and the totals, which are always in sight.
class PanelSet : public QSplitter {
    Q_OBJECT

public:
    using Panel = carom::Panel; // Not the shape that QFrame has by this name.

    struct Entry {
        QString name;
        QString title;
        Panel* panel = nullptr;
        int page = -1; ///< Its place among the tabs, if it is a page.
    };

    PanelSet(Workspace& workspace, QWidget* stage);

    /// In the order of their shortcuts.
    const std::vector<Entry>& all() const { return entries_; }

    TransportBar& transport() { return *transport_; }

    /// Brings the panel of this name into sight.
    Panel* bringForward(const QString& name);

    /// Brings the Gas page forward for a gas. For any other scene it goes again, if it came by itself.
    void offerGauges(bool wanted);

    /// Puts `board` in the place of the side bar; null brings that back.
    void setBoard(QWidget* board);

    /// For a window of this size.
    void resetLayout(QSize window);
    QVariantMap savedLayout() const;
    void restoreLayout(const QVariantMap& saved);

    QString currentPage() const;

signals:
    void gaugesOffered(bool wanted);

    /// A page that had the keys has gone out of sight.
    void focusDropped();

private:
    const Entry& entry(const QString& name) const;
    void add(const QString& name, const QString& title, Panel* panel);
    void addPage(const QString& name, const QString& title, Panel* panel, bool hasTab);
    QWidget* makePages();
    void shareHeight(int height);
    void showPage(int page);
    void closePage(const QString& name);
    void followPlayback();
    void showFindingsIfAny();

    Workspace& workspace_;
    TransportBar* transport_;
    QSplitter* main_;
    QSplitter* column_;
    QWidget* sideBar_;
    QTabBar* tabs_;
    QStackedWidget* pages_;
    std::vector<Entry> entries_;
    QList<int> sizesBeforeBoard_;
    bool inspectorCameByItself_ = false;
    bool gasCameByItself_ = false;
};

} // namespace carom
