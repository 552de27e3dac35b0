#include "ui/panels/experiment/study_plot.h"

#include "ui/text/number_format.h"
#include "ui/text/question_wording.h"

#include <QHeaderView>

namespace carom {
namespace {

PlotAxis plotAxisOf(const Sweep& sweep, std::size_t place) {
    const Input& input = sweep.experiment().inputs[place];
    const SweepRange& range = sweep.ranges()[place];
    const double factor = shownFactor(input.quantity);
    return {
        QuestionWording::withUnit(QuestionWording::label(sweep.experiment().scene, input), input.quantity),
        range.from * factor, range.to * factor, range.isLogarithmic};
}

QString headingOf(const Scene& scene, const Output& output) {
    return QuestionWording::withUnit(QuestionWording::label(scene, output), quantityOf(output));
}

} // namespace

StudyPlot::StudyPlot() : Chart({}, tr("Experiment")) {
    setObjectName("studyPlot");
    setMinimumHeight(9 * fontMetrics().height());
    surface()->setCursor(Qt::PointingHandCursor);
    surface()->setToolTip(tr("Drag here, and the scene follows"));
}

void StudyPlot::draw(const Sweep& sweep, std::span<const double> own, double outcome,
                     std::span<const Solution> solutions) {
    const Experiment& experiment = sweep.experiment();
    const Output& output = experiment.outputs.front();
    const Theme theme = Theme::of(palette());
    const bool isMap = experiment.inputs.size() > 1;
    const double outputFactor = shownFactor(quantityOf(output));
    const auto pointOf = [&](std::span<const double> inputs, double value) {
        return Vec2{inputs[0] * shownFactor(experiment.inputs[0].quantity),
                    isMap ? inputs[1] * shownFactor(experiment.inputs[1].quantity) : value * outputFactor};
    };

    PlotFrame frame{plotAxisOf(sweep, 0)};
    std::vector<Curve> curves;
    if (isMap) {
        frame.y = plotAxisOf(sweep, 1);
        frame.rows = static_cast<int>(sweep.ranges()[1].count);
        for (std::size_t trial = 0; trial < sweep.size(); ++trial) {
            frame.cells.push_back(sweep.outputsAt(trial)[0] * outputFactor);
        }
    } else {
        std::vector<Vec2>& points = curves.emplace_back(Curve{.color = theme.accent}).points;
        for (std::size_t trial = 0; trial < sweep.size(); ++trial) {
            const Vec2 point = pointOf(sweep.inputsAt(trial), sweep.outputsAt(trial)[0]);
            if (output.wrapsAround() && !points.empty() && std::abs(point.y - points.back().y) > 170) {
                points.push_back({(point.x + points.back().x) / 2, noValue}); // No line across the jump.
            }
            points.push_back(point);
        }
    }
    Curve found{.name = tr("solution"), .color = theme.guide, .shape = Curve::Shape::Dots};
    for (const Solution& solution : solutions) {
        const Vec2 point = found.points.emplace_back(pointOf(solution.inputs, solution.outputs[0]));
        if (!isMap && found.points.size() <= 4) {
            curves.push_back({.points = {{frame.x.from, point.y}, point},
                              .color = theme.guide,
                              .style = Qt::DashLine,
                              .lineWidth = 1});
            curves.push_back({.points = {point},
                              .color = theme.guide,
                              .style = Qt::DashLine,
                              .lineWidth = 1,
                              .shape = Curve::Shape::Stems});
        }
    }
    if (!solutions.empty()) {
        curves.push_back(std::move(found));
    }
    curves.push_back({.name = tr("this scene"),
                      .points = {pointOf(own, outcome)},
                      .color = theme.ink,
                      .shape = Curve::Shape::Rings});
    setTitle(headingOf(experiment.scene, output));
    plot(std::move(curves), std::move(frame));
}

std::size_t StudyPlot::trialAt(const Sweep& sweep, Vec2 point) {
    std::size_t trial = 0;
    for (std::size_t k = 0; k < sweep.ranges().size(); ++k) {
        const PlotAxis axis = plotAxisOf(sweep, k);
        const double value = std::clamp(k == 0 ? point.x : point.y, axis.from, axis.to);
        const double share = axis.isLogarithmic ? std::log(value / axis.from) / std::log(axis.to / axis.from)
                                                : (value - axis.from) / (axis.to - axis.from);
        const std::uint64_t count = sweep.ranges()[k].count;
        trial = trial * static_cast<std::size_t>(count) +
                static_cast<std::size_t>(std::lround(share * static_cast<double>(count - 1)));
    }
    return trial;
}

TrialTable::TrialTable() : TableView(StudyPlot::tr("Table of trials")) {
    setObjectName("trials");
    usePlainLook();
    setModel(&model_);
    setEditTriggers(NoEditTriggers);
    setFixedHeight(11 * fontMetrics().height());
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
}

void TrialTable::showSweep(const Sweep& sweep) {
    const Experiment& experiment = sweep.experiment();
    QStringList header;
    std::vector<double> factors;
    for (std::size_t k = 0; k < experiment.inputs.size(); ++k) {
        header << plotAxisOf(sweep, k).label;
        factors.push_back(shownFactor(experiment.inputs[k].quantity));
    }
    for (const Output& output : experiment.outputs) {
        header << headingOf(experiment.scene, output);
        factors.push_back(shownFactor(quantityOf(output)));
    }
    model_.clear();
    model_.setHorizontalHeaderLabels(header);
    for (std::size_t trial = 0; trial < sweep.size(); ++trial) {
        std::vector<double> values = sweep.inputsAt(trial);
        std::ranges::copy(sweep.outputsAt(trial), std::back_inserter(values));
        QList<QStandardItem*> row;
        for (std::size_t k = 0; k < values.size(); ++k) {
            row << new QStandardItem;
            if (const double value = values[k] * factors[k]; !std::isnan(value)) {
                row.back()->setText(shownNumber(value));
                row.back()->setData(value, numberRole);
            }
        }
        model_.appendRow(row);
    }
}

} // namespace carom
