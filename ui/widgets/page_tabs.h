#pragma once

#include <QTabBar>

namespace carom {

/// Tabs that are only words, with a line under the current one.
class PageTabs : public QTabBar {
protected:
    QSize tabSizeHint(int index) const override;
    QSize minimumTabSizeHint(int index) const override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace carom
