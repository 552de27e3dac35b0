#pragma once

#include "core/scene/vec2.h"
#include "ui/theme/theme.h"

#include <QWidget>

#include <functional>
#include <optional>

class QCPColorScale;
class QCustomPlot;
class QLabel;

namespace carom {

struct Curve {
    /// Stems go down from each point to the foot of the plot.
    enum class Shape : std::uint8_t { Line, Area, Dots, Rings, Stems };

    QString name;
    std::vector<Vec2> points;
    QColor color;
    Qt::PenStyle style = Qt::SolidLine;
    double barWidth = 0; ///< Above 0: bars centred on the points, not a line.
    double lineWidth = 2;
    Shape shape = Shape::Line;
};

struct PlotAxis {
    QString label;
    double from = 0;
    double to = 1;
    bool isLogarithmic = false;
};

/// The axes of a plot that is not against time. With a y axis, the values are a colour map.
struct PlotFrame {
    PlotAxis x;
    std::optional<PlotAxis> y;
    int rows = 0;
    std::vector<double> cells; ///< Column by column. NaN is left blank.
};

/// A plot. Only chart.cpp knows of QCustomPlot, which is under the GPL.
class Chart : public QWidget {
    Q_OBJECT

public:
    Chart(const QString& xLabel, const QString& yLabel, QWidget* parent = nullptr);

    /// The y axis always shows 0 and spans at least `leastSpan`, so that rounding never looks like a change.
    void plot(std::vector<Curve> curves, double xEnd, double leastSpan);

    /// Over any x axis, or as a colour map.
    void plot(std::vector<Curve> curves, PlotFrame frame);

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
    bool hasColorMap() const { return colorScale_ != nullptr; }

    /// In the coordinates of `surface`, which takes the clicks.
    double pixelOf(double x) const;
    QWidget* surface() const;

signals:
    void clicked(double x);

    /// At a press too.
    void dragged(carom::Vec2 point);
    void released();

private:
    class Playhead;

    void applyFrame();
    void applyTheme(const Theme& theme);

    QCustomPlot* plot_;
    QLabel* legend_;
    Playhead* playhead_ = nullptr;
    QString title_;
    std::vector<Curve> curves_;
    double leastSpan_ = 1;
    std::optional<PlotFrame> frame_;
    QCPColorScale* colorScale_ = nullptr;
};

} // namespace carom
