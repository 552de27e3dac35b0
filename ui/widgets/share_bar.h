#pragma once

#include <QWidget>

namespace carom {

/// One bar, divided in proportion to its parts. Its tooltip names them.
class ShareBar : public QWidget {
    Q_OBJECT

public:
    struct Share {
        QString text;
        double value = 0; ///< A negative one takes no room.
        QColor color;
    };

    explicit ShareBar(const QString& name);

    void setShares(std::vector<Share> shares);
    const std::vector<Share>& shares() const { return shares_; }

    QSize sizeHint() const override { return {100, fontMetrics().height() * 3 / 4}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Share> shares_;
};

} // namespace carom
