#pragma once

#include "core/scene/vec2.h"
#include "ui/theme/theme.h"

#include <QWidget>

#include <functional>

class QCustomPlot;
class QLabel;

namespace carom {

struct Curve {
    QString name;
    std::vector<Vec2> points;
    QColor color;
    Qt::PenStyle style = Qt::SolidLine;
    double barWidth = 0; ///< Above 0: bars centred on the points, not a line.
    double lineWidth = 2;
};

/// A plot. Only chart.cpp knows of QCustomPlot, which is under the GPL.
class Chart : public QWidget {
    Q_OBJECT

public:
    Chart(const QString& xLabel, const QString& yLabel, QWidget* parent = nullptr);

    /// The y axis always shows 0 and spans at least `leastSpan`, so that rounding never looks like a change.
    void plot(std::vector<Curve> curves, double xEnd, double leastSpan);

    /// Marks this x, and pales what lies beyond it. Costs no new plot.
    void setPlayhead(double x);

    /// Leaves the legend and the x axis to others, and puts that axis so many pixels from each side.
    void shareAxis(int left, int right);

    /// Shown from the next `plot` on.
    void setTitle(const QString& title) { title_ = title; }

    const QString& title() const { return title_; }

    /// The plot as it is now, with its legend and without the playhead. Any thread may call the result.
    std::function<void(QPainter&)> painting(QSizeF size, const Theme& theme) const;

    const std::vector<Curve>& curves() const { return curves_; }

    /// In the coordinates of `surface`, which takes the clicks.
    double pixelOf(double x) const;
    QWidget* surface() const;

signals:
    void clicked(double x);

private:
    class Playhead;

    void applyTheme(const Theme& theme);

    QCustomPlot* plot_;
    QLabel* legend_;
    Playhead* playhead_ = nullptr;
    QString title_;
    std::vector<Curve> curves_;
    double leastSpan_ = 1;
};

} // namespace carom
