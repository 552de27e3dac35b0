#include "ui/export/class_sheets.h"

#include "core/io/output_file.h"
#include "core/io/text/csv_text.h"
#include "core/io/text/plain_text.h"
#include "core/simulation/rules.h"
#include "ui/export/sheet_painter.h"
#include "ui/export/worksheet_text.h"
#include "ui/text/number_format.h"
#include "ui/text/question_wording.h"
#include "ui/text/wording.h"
#include "ui/theme/shapes.h"

#include <QGuiApplication>

#include <deque>

namespace carom {
namespace {

QString tagged(const char* tag, const QString& text) {
    return QStringLiteral("<%1>%2</%1>").arg(QLatin1String(tag), text.toHtmlEscaped());
}

QString tableOf(const QList<QStringList>& rows, int padding, bool hasHeader = false) {
    QString html = QStringLiteral("<table width='100%' border='1' cellpadding='%1'>").arg(padding);
    for (const QStringList& row : rows) {
        html += "<tr>";
        for (const QString& cell : row) {
            html += QStringLiteral("<%1 width='%2%'>%3</%1>")
                        .arg(hasHeader && &row == &rows.front() ? "th" : "td",
                             QString::number(100 / row.size()), cell.toHtmlEscaped());
        }
        html += "</tr>";
    }
    return html + "</table>";
}

/// The first collision and its instant, if the question is about that alone and two balls' own numbers decide
/// it.
std::optional<std::pair<Collision, Frame>> loneCollisionOf(const Experiment& experiment, const Scene& scene) {
    const bool isAboutMotion = std::ranges::all_of(experiment.outputs, [](const Output& output) {
        const Quantity quantity = quantityOf(output);
        return output.extremes().empty() && quantity != Quantity::Length && quantity != Quantity::Plain &&
               (quantity != Quantity::Time || output.needs() != Readout::Needs::Frame);
    });
    if (experiment.stop.until || experiment.stop.collisions > 1U || !isAboutMotion ||
        scene.balls.size() != 2 || countOf(scene) != 2 || scene.gravity != Vec2{}) {
        return std::nullopt;
    }
    const std::optional<Collision> hit = runTrial({scene}, {}).lastCollision;
    if (!hit || hit->index != 1 || hit->a.before != scene.balls[hit->a.ball].velocity ||
        hit->b.before != scene.balls[hit->b.ball].velocity) {
        return std::nullopt;
    }
    return std::pair(withMoverFirst(*hit, scene), frameBefore(startFrame(scene), std::span(&*hit, 1)));
}

} // namespace

ClassSheets::ClassSheets(ClassSet set, std::vector<Solution> draws)
    : set_(std::move(set)), draws_(std::move(draws)), font_(QGuiApplication::font()) {}

QStringList ClassSheets::keyPaths(const QString& path) {
    const QString stem = path.endsWith(".pdf", Qt::CaseInsensitive) ? path.chopped(4) : path;
    return {stem + "-key.pdf", stem + "-key.csv"};
}

QString ClassSheets::title() const {
    const std::string& own = set_.experiment.scene.title;
    return own.empty() ? tr("A collision") : printable(qt(own)).left(100);
}

QString ClassSheets::heading(std::size_t sheet) const {
    const QString line(28, '_');
    return tagged("h1", tr("%1: sheet %2").arg(title(), QString::number(sheet + 1))) +
           tagged("p", tr("Name: %1     Date: %2").arg(line, line.left(14)));
}

QString ClassSheets::givens(std::size_t sheet) const {
    const Experiment& experiment = set_.experiment;
    QList<QStringList> rows;
    for (std::size_t k = 0; k < experiment.inputs.size(); ++k) {
        const Input& input = experiment.inputs[k];
        rows.push_back({QuestionWording::label(experiment.scene, input),
                        QuestionWording::given(draws_[sheet].inputs[k], input.quantity)});
    }
    return tagged("h2", tr("Your numbers")) + tableOf(rows, 3);
}

/// Every number that is not at its default, so that the sheet can be worked without the scene.
QString ClassSheets::startOf(const Scene& scene) const {
    constexpr ObjectIndex mostOfAKind = 10;
    Scene blank;
    QList<QStringList> rows;
    const auto addRow = [&](const QString& name, std::optional<ObjectRef> object) {
        QStringList parts;
        for (const Input& input : inputsOf(object)) {
            const double value = input.valueIn(scene);
            const bool isBasic = input.key == "mass" || input.key == "radius" || input.key == "x" ||
                                 input.key == "y" || input.key == "length" ||
                                 input.key.starts_with("restitution.") ||
                                 (input.key.starts_with("box.") && scene.box.walls);
            const bool isForRuns = !input.key.starts_with("view.") && !input.key.starts_with("mass_law.") &&
                                   input.key != "frame_step" &&
                                   (scene.box.walls || !input.key.starts_with("box."));
            if (input.form == Input::Form::Property && !std::isnan(value) && isForRuns &&
                (isBasic || value != input.valueIn(blank))) {
                parts << qt(input.noun) + ' ' + QuestionWording::given(value, input.quantity);
            }
        }
        rows.push_back({name, parts.join("; ")});
    };
    blank.restitution = scene.restitution;
    forEachKind([&]<typename Object>(KindTable<Object> table) {
        const auto count =
            static_cast<ObjectIndex>(std::min<std::size_t>(mostOfAKind, (scene.*table.list).size()));
        (blank.*table.list).resize(count);
        for (ObjectIndex index = 0; index < count; ++index) {
            addRow(QuestionWording::object(scene, {kindOf<Object>, index}), ObjectRef{kindOf<Object>, index});
        }
    });
    addRow(tr("Scene"), std::nullopt);
    QString html = tagged("h2", tr("At the start"));
    for (const QStringList& row : rows) {
        html += "<p>" + tagged("b", row[0]) + "&nbsp; " + row[1].toHtmlEscaped() + "</p>";
    }
    return html + (scene.sticking ? tagged("p", tr("Balls that meet stick together.")) : QString());
}

QString ClassSheets::questions() const {
    const Experiment& experiment = set_.experiment;
    QList<QStringList> rows;
    for (const Output& output : experiment.outputs) {
        const QString what =
            tr("%1, %2").arg(QuestionWording::label(experiment.scene, output),
                             QuestionWording::moment(experiment.stop, !output.extremes().empty()));
        rows.push_back({QuestionWording::withUnit(what, quantityOf(output)), QString()});
    }
    return tagged("h2", tr("Find")) + tableOf(rows, 9);
}

QByteArray ClassSheets::sheetsPdf(const Progress& progress) const {
    const Theme theme = themeFor(Background::White);
    return sheetsAsPdf(title(), font_, [&](SheetPainter& painter) {
        for (std::size_t sheet = 0; sheet < draws_.size(); ++sheet) {
            report(progress, static_cast<double>(sheet) / static_cast<double>(draws_.size()));
            if (sheet > 0) {
                painter.newPage();
            }
            Scene scene = set_.experiment.sceneWith(draws_[sheet].inputs);
            scene.view = {}; // Values or trails would give the answers away.
            const auto lone = loneCollisionOf(set_.experiment, scene);
            const Frame frame = lone ? lone->second : startFrame(scene);
            const Bounds box{{}, {scene.box.width, scene.box.height}};
            Picture picture{scene, frame, ViewMapping::fitting(box, {1.0 * painter.width(), 300}), theme,
                            Scales::of(scene)};
            if (lone) {
                closeUpOn(picture, lone->first);
            }
            picture.few = picture.inView(1000);
            painter.addText(heading(sheet));
            painter.addPicture(picture, [&](QPainter& over) {
                if (lone && lineOfMotion(analyse(lone->first, scene)) == nullptr) {
                    drawNormal(over, picture, lone->first);
                }
            });
            QString facts = lone ? WorksheetText(lone->first, scene, false, {}).givens() : startOf(scene);
            if (const ContactSize& contact = scene.contact; lone && contact != ContactSize{}) {
                facts += tagged(
                    "p", contact.time ? tr("The collision lasts %1.")
                                            .arg(QuestionWording::given(*contact.time, Quantity::Time))
                                      : tr("They crush by %1, at a steady force.")
                                            .arg(QuestionWording::given(*contact.crush, Quantity::Length)));
            }
            painter.addText(givens(sheet) + facts + questions());
        }
    });
}

QStringList ClassSheets::keyHeader() const {
    const Experiment& experiment = set_.experiment;
    QStringList header{tr("Sheet")};
    for (const Input& input : experiment.inputs) {
        header << QuestionWording::withUnit(QuestionWording::label(experiment.scene, input), input.quantity);
    }
    for (const Output& output : experiment.outputs) {
        header << QuestionWording::withUnit(
            tr("Answer: %1").arg(QuestionWording::label(experiment.scene, output)), quantityOf(output));
    }
    return header;
}

QByteArray ClassSheets::keyPdf() const {
    constexpr std::size_t rowsPerPage = 30;
    const Experiment& experiment = set_.experiment;
    const QString name = tr("%1: key").arg(title());
    return sheetsAsPdf(name, font_, [&](SheetPainter& painter) {
        for (std::size_t first = 0; first < draws_.size(); first += rowsPerPage) {
            QList<QStringList> rows{keyHeader()};
            for (std::size_t sheet = first; sheet < std::min(first + rowsPerPage, draws_.size()); ++sheet) {
                QStringList& row = rows.emplace_back(QStringList{QString::number(sheet + 1)});
                for (std::size_t k = 0; k < experiment.inputs.size(); ++k) {
                    row << shownNumber(draws_[sheet].inputs[k] * shownFactor(experiment.inputs[k].quantity));
                }
                for (std::size_t k = 0; k < experiment.outputs.size(); ++k) {
                    row << figureText(draws_[sheet].outputs[k] *
                                      shownFactor(quantityOf(experiment.outputs[k])));
                }
            }
            if (first > 0) {
                painter.newPage();
            }
            painter.addText(tagged("h1", name) + tagged("p", tr("Seed %1").arg(set_.seed)) +
                            tableOf(rows, 3, true));
        }
    });
}

QByteArray ClassSheets::keyCsv() const {
    const Experiment& experiment = set_.experiment;
    std::string text;
    for (const QString& name : keyHeader()) {
        text += (text.empty() ? "" : ",") + csvText(name.toStdString(), ',');
    }
    for (std::size_t sheet = 0; sheet < draws_.size(); ++sheet) {
        text += '\n' + std::to_string(sheet + 1);
        const auto addCell = [&text](double value, Quantity quantity) {
            appendNumber(text += ',', roundedToDigits(value * shownFactor(quantity), 12));
        };
        for (std::size_t k = 0; k < experiment.inputs.size(); ++k) {
            addCell(draws_[sheet].inputs[k], experiment.inputs[k].quantity);
        }
        for (std::size_t k = 0; k < experiment.outputs.size(); ++k) {
            addCell(draws_[sheet].outputs[k], quantityOf(experiment.outputs[k]));
        }
    }
    return QByteArray::fromStdString(text + '\n');
}

void ClassSheets::save(const QString& path, const Progress& progress) const {
    std::deque<OutputFile> files;
    for (const QString& name : QStringList{path} + keyPaths(path)) {
        files.emplace_back(name.toStdString());
    }
    const std::array contents{sheetsPdf(progress), keyPdf(), keyCsv()};
    for (std::size_t k = 0; k < files.size(); ++k) {
        files[k].write({contents[k].constData(), static_cast<std::size_t>(contents[k].size())});
        files[k].flush();
    }
    std::ranges::for_each(files, &OutputFile::commit);
}

} // namespace carom
