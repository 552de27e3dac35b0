#include "ui/panels/gas/gas_panel.h"

#include "ui/text/number_format.h"
#include "ui/theme/theme.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/table_view.h"

#include <QVBoxLayout>

namespace carom {
namespace {

Cell gaugeCell(std::optional<double> value) {
    return {value ? shownNumber(*value, 3) : QStringLiteral("–"), value};
}

/// With its zeros, so that the text stands still while the value moves.
QString ratioText(double value) {
    return QLocale().toString(value, 'f', 2);
}

} // namespace

GasPanel::GasPanel(Workspace& workspace, const QFont& font)
    : Panel(workspace), probe_(workspace.document(), workspace.playback()),
      window_(new ChoiceBox(tr("Window of time"))), span_(plainLabel()), law_(wrappingLabel("gasLaw")),
      terms_(wrappingLabel()) {
    setFont(font);
    table_ = new FigureTable(
        tr("Gas gauges"),
        {tr("Balls"), tr("Pressure\nP (N/m)"), tr("Temp.\nkT (J)"), tr("Speed\n(m/s)"), tr("Free path\n(m)")},
        this);
    const QStringList meanings{tr("All that are not pinned, then each colour"),
                               tr("The force of the hits on the box's walls, per metre"),
                               tr("Temperature: the mean kinetic energy of a ball, without its spin"),
                               tr("The mean speed"),
                               tr("The mean free path: how far a ball flies between meeting other balls")};
    for (int column = 0; column < meanings.size(); ++column) {
        table_->model()->setHeaderData(column, Qt::Horizontal, meanings[column], Qt::ToolTipRole);
    }
    chart_ = new Chart(tr("Speed (m/s)"), tr("Balls"), this);
    table_->setObjectName("gasGauges");
    chart_->setObjectName("gasChart");
    chart_->hide();
    window_->setObjectName("gasWindow");
    span_->setObjectName("gasSpan");
    QFont bold;
    bold.setBold(true);
    law_->setFont(bold);
    span_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    window_->setSizeAdjustPolicy(QComboBox::AdjustToContents);

    auto* top = new QHBoxLayout;
    top->addWidget(window_);
    top->addWidget(span_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 2, 4, 2);
    layout->setSpacing(3);
    layout->addLayout(top);
    layout->addWidget(table_);
    layout->addWidget(law_);
    layout->addWidget(terms_);
    layout->addWidget(chart_, 1);

    for (const int frames : {1, 2, 5, 10, 20, 50, 100}) {
        window_->addItem({}, frames);
    }
    connect(window_, &QComboBox::currentIndexChanged, this, [this] {
        probe_.setFramesPerSlice(window_->currentData().toInt());
        refreshSoon();
    });
    window_->setCurrentIndex(window_->findData(10));
    connect(&probe_, &GasProbe::finished, this, &GasPanel::refreshSoon);
    connect(&workspace, &Workspace::dragEnded, this, &GasPanel::refreshSoon);
}

void GasPanel::setInSight(bool inSight) {
    if (!inSight) {
        probe_.forget();
    }
    chart_->setVisible(inSight); // With no reading, it is not a plot to export.
    Panel::setInSight(inSight);
}

void GasPanel::refresh() {
    if (isInSight() && !workspace_.isDragging()) {
        probe_.update();
    }
    const GasReading reading = probe_.reading().value_or(GasReading());
    showSpan();
    showTable(reading);
    showLaw(reading);
    showSpeeds(reading);
}

void GasPanel::showSpan() {
    for (int row = 0; row < window_->count(); ++row) {
        const double seconds = window_->itemData(row).toInt() * GasMeter::slicesPerWindow *
                               workspace_.readings().timeScale().frameStep;
        window_->setItemText(row, tr("Last %1 s").arg(shownNumber(seconds)));
    }
    const std::optional<GasReading>& reading = probe_.reading();
    const bool due = probe_.isAtWork() || workspace_.playback().isSeeking() || workspace_.isDragging();
    if (due && (!reading || !workspace_.playback().isPlaying())) {
        span_->setText(tr("Measuring…"));
    } else if (!reading) {
        span_->setText(tr("This run cannot be measured."));
    } else if (reading->until == 0) {
        span_->setText(tr("At the start. Play to measure."));
    } else {
        span_->setText(
            tr("Means from %1 to %2 s").arg(shownNumber(reading->from), shownNumber(reading->until)));
    }
}

void GasPanel::showTable(const GasReading& reading) {
    const auto rowOf = [](const QString& label, const GasGauges& gas) -> std::vector<Cell> {
        const auto ifAny = [&gas](double value) {
            return gas.balls > 0 ? std::optional(value) : std::nullopt;
        };
        return {{label.arg(gas.balls)},
                gaugeCell(gas.pressure),
                gaugeCell(ifAny(gas.temperature)),
                gaugeCell(ifAny(gas.meanSpeed)),
                gaugeCell(gas.meanFreePath)};
    };
    std::vector<std::vector<Cell>> rows{rowOf(tr("All %L1"), reading.all)};
    const auto colors =
        std::span(reading.byColor).first(reading.byColor.size() > 1 ? reading.byColor.size() : 0);
    for (const GasGauges& gas : colors) {
        rows.push_back(rowOf(QStringLiteral("%L1"), gas));
    }
    table_->setRows(rows);
    table_->setColumnWidth(0, table_->columnWidth(0) + fontMetrics().height());
    for (int row = 1; const GasGauges& gas : colors) {
        const QModelIndex first = table_->model()->index(row++, 0);
        table_->model()->setData(first, toQColor(gas.color), Qt::DecorationRole);
        table_->model()->setData(first, QString::fromStdString(colorText(gas.color)), Qt::ToolTipRole);
    }
}

void GasPanel::showLaw(const GasReading& reading) {
    const std::optional<double> measured = reading.all.compressibility;
    // Theory's value is the answer to what is about to be measured.
    const bool told = reading.law && (measured || !workspace_.playback().isPredicting());
    const QString ratio = measured ? ratioText(*measured) : QStringLiteral("–");
    law_->setText(
        told
            ? tr("PA / NkT = %1     Hard disks in this box: %2").arg(ratio, ratioText(reading.law->inThisBox))
            : tr("PA / NkT = %1").arg(ratio));
    const QString area = shownNumber(reading.area, 4);
    terms_->setText(told ? tr("A = %1 m², where centres can be. Henderson: %2.")
                               .arg(area, ratioText(reading.law->unbounded))
                         : tr("A = %1 m², where centres can be.").arg(area));
    law_->setToolTip(
        reading.law ? tr("An ideal gas has 1. Hard disks that cover %1% of the box have more, by Henderson's "
                         "equation.\n"
                         "The walls of a small box add a little to that.")
                          .arg(shownNumber(100 * reading.law->areaFraction, 3))
                    : tr("An ideal gas has 1. The hard-disk value needs elastic balls that cover less than\n"
                         "70% of a closed box, with no gravity, barriers, pins or friction."));
    terms_->setToolTip(law_->toolTip());
}

void GasPanel::showSpeeds(const GasReading& reading) {
    const Theme theme = Theme::of(palette());
    // More histograms than three would hide each other.
    const bool apart = reading.byColor.size() == 2 || reading.byColor.size() == 3;
    std::vector<Curve> curves;
    double top = 0;
    for (const GasGauges& gas : apart ? std::span(reading.byColor) : std::span(&reading.all, 1)) {
        const QColor color = apart ? toQColor(gas.color) : theme.accent;
        Curve bars{.color = withAlpha(color, 150), .barWidth = gas.speeds.binWidth};
        for (const double count : gas.speeds.counts) {
            const double speed = (static_cast<double>(bars.points.size()) + 0.5) * bars.barWidth;
            bars.points.push_back({speed, count});
            top = count > 0 ? std::max(top, speed + bars.barWidth) : top;
        }
        top = std::max(top, 2.5 * gas.meanSpeed);
        curves.push_back(std::move(bars));
        if (reading.until > 0 || !workspace_.playback().isPredicting()) {
            curves.push_back(
                {curves.size() == 1 ? tr("Maxwell-Boltzmann, 2D") : QString(), gas.equilibrium, theme.ink});
        }
    }
    chart_->plot(std::move(curves), top > 0 ? top : 1, 1);
}

} // namespace carom
