#include "ui/widgets/chart.h"

#include "core/base/round_numbers.h"

#include <QPicture>
#include <QTextDocument>
#include <qcustomplot.h>

namespace carom {
namespace {

void giveShape(QCPGraph& graph, const Curve& curve) {
    using Shape = Curve::Shape;
    if (curve.shape == Shape::Area) {
        graph.setBrush(withAlpha(curve.color, 60));
    } else if (curve.shape == Shape::Stems) {
        graph.addData(curve.points.front().x, graph.valueAxis()->range().lower);
        graph.setAdaptiveSampling(false);
    } else if (curve.shape != Shape::Line) {
        const bool isRing = curve.shape == Shape::Rings;
        graph.setLineStyle(QCPGraph::lsNone);
        graph.setScatterStyle(
            {QCPScatterStyle::ssCircle, QPen(isRing ? curve.color : Qt::white, isRing ? 2 : 1),
             isRing ? QBrush(QColor(255, 255, 255, 110)) : QBrush(curve.color), isRing ? 12.0 : 9.0});
    }
}

QString legendMarkOf(const Curve& curve) {
    return curve.shape == Curve::Shape::Rings  ? QStringLiteral("○")
           : curve.shape == Curve::Shape::Dots ? QStringLiteral("●")
           : curve.style == Qt::SolidLine      ? QStringLiteral("■")
                                               : QStringLiteral("□");
}

void setUp(QCPAxis& axis, const PlotAxis& wanted) {
    axis.setLabel(wanted.label);
    axis.setLabelPadding(0);
    axis.setScaleType(QCPAxis::stLinear); // A logarithmic axis would change a range that reaches 0.
    axis.setRange(wanted.from, wanted.to);
    axis.setScaleType(wanted.isLogarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    axis.setTicker(
        QSharedPointer<QCPAxisTicker>(wanted.isLogarithmic ? new QCPAxisTickerLog : new QCPAxisTicker));
    axis.ticker()->setTickCount(4);
}

} // namespace

namespace {

/// Steps of 1, 2 or 5 times a power of ten, and never more than the count.
class RoundTicker : public QCPAxisTicker {
protected:
    double getTickStep(const QCPRange& range) override { return roundUpNicely(range.size() / tickCount()); }
};

} // namespace

/// Lies over the plot.
class Chart::Playhead : public QWidget {
public:
    explicit Playhead(QWidget* plot) : QWidget(plot) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        (new QVBoxLayout(plot))->setContentsMargins({});
        plot->layout()->addWidget(this);
    }

    void moveTo(int pixel) {
        if (pixel != pixel_) {
            update(QRect(QPoint(std::min(pixel, pixel_), 0), QPoint(std::max(pixel, pixel_), height())));
            pixel_ = pixel;
        }
    }

protected:
    void paintEvent(QPaintEvent*) override {
        const Theme theme = Theme::of(palette());
        QPainter painter(this);
        painter.fillRect(pixel_ + 1, 0, width(), height(), withAlpha(theme.floor, 110));
        painter.fillRect(pixel_, 0, 1, height(), theme.accent);
    }

private:
    int pixel_ = 0;
};

Chart::Chart(const QString& xLabel, const QString& yLabel, QWidget* parent)
    : QWidget(parent), plot_(new QCustomPlot(this)), legend_(new QLabel(this)), title_(yLabel) {
    setAccessibleName(yLabel);
    // The legend is a line above the plot: inside, it would hide the curves of so small a plot.
    legend_->setTextFormat(Qt::RichText);
    legend_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    layout->addWidget(legend_);
    layout->addWidget(plot_, 1);
    plot_->setMinimumSize(40, 80);
    plot_->setFocusPolicy(Qt::NoFocus);
    plot_->axisRect()->setMinimumMargins({48, 6, 12, 6});
    plot_->xAxis->setLabel(xLabel);
    plot_->xAxis->setLabelPadding(0);
    plot_->yAxis->setTicker(QSharedPointer<RoundTicker>::create());
    plot_->yAxis->ticker()->setTickCount(5);
    const auto follow = [this](QMouseEvent* event) {
        if (event->buttons().testFlag(Qt::LeftButton)) {
            const QCPRange range = plot_->xAxis->range();
            emit clicked(
                std::clamp(plot_->xAxis->pixelToCoord(event->position().x()), range.lower, range.upper));
            emit dragged({plot_->xAxis->pixelToCoord(event->position().x()),
                          plot_->yAxis->pixelToCoord(event->position().y())});
        }
    };
    connect(plot_, &QCustomPlot::mousePress, this, follow);
    connect(plot_, &QCustomPlot::mouseMove, this, follow);
    connect(plot_, &QCustomPlot::mouseRelease, this, &Chart::released);
}

void Chart::plot(std::vector<Curve> curves, PlotFrame frame) {
    frame_ = std::move(frame);
    double largest = 0;
    for (const Curve& curve : curves) {
        for (const Vec2& point : curve.points) {
            largest = std::fmax(largest, std::abs(point.y));
        }
    }
    plot(std::move(curves), 1, largest > 0 ? largest / 2 : 1);
}

void Chart::applyFrame() {
    setUp(*plot_->xAxis, frame_->x);
    const QCPRange values = plot_->yAxis->range();
    setUp(*plot_->yAxis, frame_->y.value_or(PlotAxis{{}, values.lower, values.upper}));
    if (colorScale_ != nullptr) {
        plot_->plotLayout()->remove(std::exchange(colorScale_, nullptr));
        plot_->plotLayout()->simplify();
    }
    if (!frame_->y) {
        return;
    }
    auto* map = new QCPColorMap(plot_->xAxis, plot_->yAxis);
    const int columns = static_cast<int>(frame_->cells.size()) / frame_->rows;
    map->data()->setSize(columns, frame_->rows);
    map->data()->setRange(plot_->xAxis->range(), plot_->yAxis->range());
    QCPRange span(qQNaN(), qQNaN());
    for (int cell = 0; const double value : frame_->cells) {
        map->data()->setCell(cell / frame_->rows, cell % frame_->rows, value);
        span.lower = std::fmin(span.lower, value);
        span.upper = std::fmax(span.upper, value);
        ++cell;
    }
    if (!(span.size() > 1e-9 * std::abs(span.upper))) { // Rounding must not look like a pattern.
        const double middle = std::isnan(span.upper) ? 0 : span.upper;
        span = {middle - (middle == 0 ? 1 : std::abs(middle)), middle + (middle == 0 ? 1 : std::abs(middle))};
    }
    QCPColorGradient gradient;
    gradient.setColorStops({{0, 0x453781}, {0.35, 0x2d708e}, {0.7, 0x3cbb75}, {1, 0xfde725}});
    gradient.setNanHandling(QCPColorGradient::nhTransparent);
    colorScale_ = new QCPColorScale(plot_);
    colorScale_->setBarWidth(10);
    colorScale_->axis()->ticker()->setTickCount(3);
    plot_->plotLayout()->addElement(0, 1, colorScale_);
    map->setColorScale(colorScale_);
    map->setGradient(gradient);
    map->setDataRange(span);
    map->setInterpolate(false);
    map->setTightBoundary(true);
    map->setLayer("grid"); // Under the marks.
}

void Chart::plot(std::vector<Curve> curves, double xEnd, double leastSpan) {
    curves_ = std::move(curves);
    leastSpan_ = leastSpan;
    plot_->clearPlottables();
    QCPRange range(0, 0);
    QString legend = "<b>" + title_.toHtmlEscaped() + "</b>";
    for (const Curve& curve : curves_) {
        QVector<double> xs;
        QVector<double> ys;
        for (const Vec2& point : curve.points) {
            if (isFinite(point)) {
                xs << point.x;
                ys << point.y;
                range.expand(point.y);
            } else if (std::isnan(point.y) && !std::isnan(point.x) &&
                       curve.barWidth == 0) { // A gap in the line.
                xs << point.x;
                ys << point.y;
            }
        }
        if (curve.barWidth > 0) {
            auto* bars = new QCPBars(plot_->xAxis, plot_->yAxis);
            bars->setWidth(curve.barWidth * 0.9);
            bars->setPen(Qt::NoPen);
            bars->setBrush(curve.color);
            bars->setData(xs, ys, true);
        } else {
            QCPGraph* graph = plot_->addGraph();
            // A wide pen costs far more on a long, jagged curve.
            graph->setPen(QPen(curve.color, xs.size() > 300 ? 1 : curve.lineWidth, curve.style));
            graph->setAntialiased(xs.size() <= 300);
            graph->setScatterStyle(xs.size() == 1 ? QCPScatterStyle(QCPScatterStyle::ssDisc, curve.color, 10)
                                                  : QCPScatterStyle());
            graph->setData(xs, ys, true);
        }
        if (!curve.name.isEmpty()) {
            legend += QStringLiteral(" &nbsp;<span style='color:%1'>%2</span>&nbsp;%3")
                          .arg(curve.color.name(), legendMarkOf(curve), curve.name.toHtmlEscaped());
        }
    }
    const double room = std::max(0.1 * range.size(), (leastSpan - range.size()) / 2);
    plot_->xAxis->setRange(0, xEnd);
    plot_->yAxis->setRange(range.lower - room * (range.lower < 0 || range.size() < leastSpan / 2 ? 1 : 0.3),
                           range.upper + room);
    if (curves_.empty()) {
        plot_->yAxis->setRange(0, leastSpan);
    }
    if (frame_) {
        applyFrame();
        for (int graph = 0; graph < plot_->graphCount(); ++graph) {
            giveShape(*plot_->graph(graph), curves_[graph]);
        }
    }
    legend_->setText(legend);
    applyTheme(Theme::of(palette()));
    plot_->replot(QCustomPlot::rpQueuedRefresh);
}

std::function<void(QPainter&)> Chart::painting(QSizeF size, const Theme& theme) const {
    const Theme onScreen = Theme::of(palette());
    std::vector<Curve> curves = curves_;
    double xEnd = 0; // Where the data end, since no more will come.
    for (Curve& curve : curves) {
        xEnd = curve.points.empty() ? xEnd : std::max(xEnd, curve.points.back().x + curve.barWidth / 2);
        for (const auto role :
             {&Theme::ink, &Theme::faintInk, &Theme::accent, &Theme::guide, &Theme::fault}) {
            if (curve.color.rgb() == (onScreen.*role).rgb()) {
                curve.color = withAlpha(theme.*role, curve.color.alpha());
            }
        }
    }
    // In a stack of plots against time, only one has the label.
    const QString xLabel = plot_->xAxis->label();
    Chart copy(xLabel.isEmpty() ? tr("Time (s)") : xLabel, title_);
    copy.frame_ = frame_;
    copy.plot(std::move(curves), xEnd > 0 ? xEnd : plot_->xAxis->range().upper, leastSpan_);
    copy.applyTheme(theme);
    QFont type = font();
    type.setPixelSize(QFontInfo(type).pixelSize());
    for (QCPAxis* axis : {copy.plot_->xAxis, copy.plot_->yAxis}) {
        axis->setLabelFont(type);
        axis->setTickLabelFont(type);
        axis->ticker()->setTickCount(5);
    }
    copy.plot_->setBackground(QBrush());
    copy.plot_->axisRect()->setMinimumMargins({48, 8, 20, 6});

    QTextDocument legend;
    legend.setDefaultFont(type);
    legend.setHtml(
        QStringLiteral("<div style='color:%1'>%2</div>").arg(theme.ink.name(), copy.legend_->text()));
    legend.setDocumentMargin(8);
    legend.setTextWidth(size.width());
    QPicture recorded;
    QCPPainter recorder(&recorded);
    legend.drawContents(&recorder);
    recorder.translate(0, legend.size().height());
    copy.plot_->toPainter(&recorder, qRound(size.width()),
                          std::max(40, qRound(size.height() - legend.size().height())));
    recorder.end();
    return [=](QPainter& painter) {
        if (!theme.isClear()) {
            painter.fillRect(QRectF(QPointF(), size), theme.floor);
        }
        // Playing a recording scales it by the two resolutions.
        painter.scale(1.0 * recorded.logicalDpiX() / painter.device()->logicalDpiX(),
                      1.0 * recorded.logicalDpiY() / painter.device()->logicalDpiY());
        painter.drawPicture(QPointF(), recorded);
    };
}

void Chart::setPlayhead(double x) {
    if (playhead_ == nullptr) {
        playhead_ = new Playhead(plot_);
    }
    const QMargins margins = plot_->axisRect()->margins();
    const double share = std::min(2.0, x / plot_->xAxis->range().upper);
    playhead_->moveTo(qRound(margins.left() + share * (width() - margins.left() - margins.right())));
}

void Chart::shareAxis(int left, int right) {
    legend_->hide();
    plot_->setMinimumSize(left + right + 20, 50);
    plot_->xAxis->setVisible(false);
    plot_->yAxis->setTickLabelFont(font());
    const int halfLine = fontMetrics().height() / 2 + 1; // A label that would stick out is not drawn.
    plot_->axisRect()->setAutoMargins(QCP::msNone);
    plot_->axisRect()->setMargins({left, halfLine, right, halfLine});
}

double Chart::pixelOf(double x) const {
    return plot_->xAxis->coordToPixel(x);
}

QWidget* Chart::surface() const {
    return plot_;
}

void Chart::applyTheme(const Theme& theme) {
    plot_->setBackground(theme.floor);
    if (colorScale_ != nullptr) {
        colorScale_->axis()->setTickLabelColor(theme.ink);
        colorScale_->axis()->setSubTicks(false);
    }
    for (QCPAxis* axis : {plot_->xAxis, plot_->yAxis}) {
        axis->setBasePen(theme.faintInk);
        axis->setTickPen(theme.faintInk);
        axis->setSubTicks(false);
        axis->setTickLabelColor(theme.ink);
        axis->setLabelColor(theme.ink);
        axis->setNumberFormat("g");
        axis->setNumberPrecision(6);
        axis->grid()->setPen(theme.grid);
        axis->grid()->setZeroLinePen(theme.grid);
    }
}

} // namespace carom
