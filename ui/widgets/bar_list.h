#pragma once

#include <QWidget>

namespace carom {

/// A bar chart on its side: a name, a bar and a figure on each line.
class BarList : public QWidget {
    Q_OBJECT

public:
    struct Bar {
        QString name;
        double value = 0;
        QString figure;
        QColor color;
    };

    explicit BarList(const QString& name);

    /// The whole width stands for the sum of their sizes.
    void setBars(std::vector<Bar> bars);
    const std::vector<Bar>& bars() const { return bars_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Bar> bars_;
};

} // namespace carom
