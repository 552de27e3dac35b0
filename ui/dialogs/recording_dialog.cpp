#include "ui/dialogs/recording_dialog.h"

#include "ui/dialogs/import_dialog.h"
#include "ui/dialogs/track_preview.h"
#include "ui/text/number_format.h"
#include "ui/text/wording.h"
#include "ui/widgets/dialogs.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace carom {
namespace {

/// A programmer opens the same log again after each mend.
const char* const lastAnswersKey = "recording/lastAnswers";

/// The core's messages name the command line's options, which are this dialog's fields.
QString inWordsOfDialog(const char* message, const QString& path) {
    return qt(message)
        .remove(qt(placed(path.toStdString(), "")))
        .replace("--radius", RecordingDialog::tr("the radius field"))
        .replace("--mass", RecordingDialog::tr("the mass field"));
}

} // namespace

RecordingDialog::RecordingDialog(QWidget& window, QString path, const QString& encoding)
    : QDialog(&window), path_(std::move(path)), form_(new QFormLayout),
      radii_(addField("radius", tr("&Radius"),
                      tr("One for all balls, or one for each in the order of their ids, with ; between"))),
      masses_(addField("mass", tr("&Mass (kg)"), radii_->toolTip())),
      width_(addField("width", tr("Box &width"), tr("With no box, the walls are not judged"))),
      height_(addField("height", tr("Box &height"), width_->toolTip())),
      frameStep_(addField("frameStep", tr("&Seconds per frame"), tr("Such as 1/60"))),
      scale_(addField("scale", tr("Metres per &unit"), tr("0.01 if the file has centimetres"))),
      yDown_(new QCheckBox(tr("&y grows downwards, as on a screen"))), encoding_(encodingChoice(encoding)),
      preview_(new TrackPreview), note_(wrappingLabel("note")) {
    setWindowTitle(tr("Open the Recording %1").arg(QFileInfo(path_).fileName()));
    yDown_->setObjectName("yDown");
    form_->addRow(yDown_);
    form_->addRow(tr("&Encoding"), encoding_);
    preview_->setAccessibleName(tr("Preview of the tracks"));
    note_->setAlignment(Qt::AlignTop);
    note_->setMinimumHeight(4 * fontMetrics().lineSpacing());
    auto* buttons = buttonsFor(this, QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    openButton_ = buttons->button(QDialogButtonBox::Open);
    auto* layout = new QGridLayout(this);
    layout->addWidget(
        plainLabel(tr("Fill in what the file does not say. Lengths are in the unit of its positions.")), 0, 0,
        1, 2);
    layout->addLayout(form_, 1, 0);
    layout->addWidget(preview_, 1, 1);
    layout->addWidget(note_, 2, 0, 1, 2);
    layout->addWidget(buttons, 3, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(1, 1);

    suggestAnswers();
    for (const QLineEdit* field : findChildren<QLineEdit*>()) {
        connect(field, &QLineEdit::textChanged, this, &RecordingDialog::showPreview);
    }
    connect(yDown_, &QCheckBox::toggled, this, &RecordingDialog::showPreview);
    connect(encoding_, &QComboBox::currentIndexChanged, this, &RecordingDialog::showPreview);
    showPreview();
}

void RecordingDialog::load(QWidget& window, const QString& path, const QString& encoding,
                           const std::function<void(Result)>& then) {
    auto* dialog = new RecordingDialog(window, path, encoding);
    openModal(dialog, [=] { then(*std::move(dialog->result_)); });
}

QLineEdit* RecordingDialog::addField(const char* name, const QString& label, const QString& help) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setAccessibleName(withoutMnemonic(label));
    field->setToolTip(help);
    field->setMinimumWidth(170);
    form_->addRow(label, field);
    return field;
}

void RecordingDialog::suggestAnswers() {
    width_->setPlaceholderText(tr("not known"));
    height_->setPlaceholderText(tr("not known"));
    scale_->setPlaceholderText(shownNumber(1));
    try {
        const LoadedRecording start = previewRecording(path_.toStdString(), options());
        radii_->setPlaceholderText(start.has.radius ? tr("from the file") : tr("needed"));
        masses_->setPlaceholderText(start.has.mass ? tr("from the file") : tr("found from the collisions"));
        frameStep_->setPlaceholderText(start.has.time ? tr("from the file") : shownNumber(1));
        frameStep_->setText(start.has.time ? "" : "1/60");
        form_->setRowVisible(encoding_, start.hasUndecodedBytes || encoding_->currentIndex() > 0);
    } catch (const FileError&) {
        // The preview says what is wrong.
    }
    if (const QVariantMap last = QSettings().value(lastAnswersKey).toMap(); last["path"] == path_) {
        for (QLineEdit* field : findChildren<QLineEdit*>()) {
            field->setText(last[field->objectName()].toString());
        }
        yDown_->setChecked(last["yDown"].toBool());
    }
}

std::vector<double> RecordingDialog::numbersIn(QLineEdit* field, Quantity quantity, bool mayBeSeveral) const {
    QString text = field->text().trimmed();
    text.replace(decimalMark() == '.' && mayBeSeveral ? "," : ";", ";");
    std::vector<double> numbers;
    for (const QString& part : text.split(';', Qt::SkipEmptyParts)) {
        const TypedNumber number = readTyped(part, quantity);
        if (!(number.value > 0.0) || (!numbers.empty() && !mayBeSeveral)) {
            const QString cause = number.value ? tr("Give one number above 0.") : number.problem;
            throw std::invalid_argument(tr("%1: %2").arg(field->accessibleName(), cause).toStdString());
        }
        numbers.push_back(number.value.value_or(0));
    }
    return numbers;
}

RecordingOptions RecordingDialog::options() const {
    const auto numberIn = [this](QLineEdit* field, Quantity quantity) {
        const std::vector<double> numbers = numbersIn(field, quantity, false);
        return numbers.empty() ? std::nullopt : std::optional(numbers.front());
    };
    const std::optional<double> width = numberIn(width_, Quantity::Plain);
    const std::optional<double> height = numberIn(height_, Quantity::Plain);
    return {.box = width && height ? std::optional(Box{*width, *height}) : std::nullopt,
            .radii = numbersIn(radii_, Quantity::Plain, true),
            .masses = numbersIn(masses_, Quantity::Mass, true),
            .frameStep = numberIn(frameStep_, Quantity::Time),
            .scale = numberIn(scale_, Quantity::Length).value_or(1),
            .isYDown = yDown_->isChecked(),
            .encoding = encoding_->currentData().toString().toStdString()};
}

void RecordingDialog::showPreview() try {
    const RecordingOptions chosen = options();
    LoadedRecording start = previewRecording(path_.toStdString(), chosen);
    const Recording& recording = start.recording;
    const Bounds region = regionOf(recording);
    QStringList lines{(start.isWhole ? tr("%L1 balls in %L2 frames, from %3 to %4 m.")
                                     : tr("The file starts with %L1 balls in %L2 frames, from %3 to %4 m."))
                          .arg(recording.balls.size())
                          .arg(recording.frames())
                          .arg(vectorText(region.low, 3), vectorText(region.high, 3))};
    const qsizetype facts = lines.size();
    if (!start.has.radius && chosen.radii.empty()) {
        lines << tr("The file gives no radius. Type it in.");
    }
    if (!chosen.box && !(width_->text() + height_->text()).trimmed().isEmpty()) {
        lines << tr("Give both sides of the box, or neither.");
    }
    openButton_->setEnabled(lines.size() == facts);
    if (!start.warnings.empty()) {
        lines << inWordsOfDialog(start.warnings.back().c_str(), path_);
    }
    note_->setText(lines.join('\n'));
    preview_->showRecording(std::move(start.recording));
} catch (const std::exception& error) {
    note_->setText(inWordsOfDialog(error.what(), path_));
    openButton_->setEnabled(false);
}

void RecordingDialog::accept() {
    const QString name = QFileInfo(path_).fileName();
    const auto task = [this, chosen = options()](const Progress& progress) {
        RecordingOptions reading = chosen;
        reading.progress = [&progress](double done) { return progress(0.6 * done); };
        LoadedRecording loaded = loadRecording(path_.toStdString(), reading);
        const auto auditing = [&progress](double done) { report(progress, 0.6 + 0.4 * done); };
        result_ = Result{auditRecording(std::move(loaded.recording), {auditing}), std::move(loaded.warnings)};
        report(progress, 1);
    };
    runTask(this, tr("Opening %1").arg(name), tr("%1 could not be opened.").arg(name), task, [this] {
        QVariantMap answers{{"path", path_}, {"yDown", yDown_->isChecked()}};
        for (const QLineEdit* field : findChildren<QLineEdit*>()) {
            answers[field->objectName()] = field->text();
        }
        QSettings().setValue(lastAnswersKey, answers);
        QDialog::accept();
    });
}

} // namespace carom
