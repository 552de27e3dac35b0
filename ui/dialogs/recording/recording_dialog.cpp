#include "ui/dialogs/recording/recording_dialog.h"

#include "ui/dialogs/import_dialog.h"
#include "ui/dialogs/recording/column_table.h"
#include "ui/dialogs/recording/span_plot.h"
#include "ui/dialogs/recording/track_preview.h"
#include "ui/text/audit_wording.h"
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
        .replace("--mass", RecordingDialog::tr("the mass field"))
        .replace("--track", RecordingDialog::tr("the lists above"));
}

} // namespace

RecordingDialog::RecordingDialog(QWidget& window, QString path, const QString& encoding)
    : QDialog(&window), path_(std::move(path)), forms_{new QFormLayout, new QFormLayout, new QFormLayout},
      masses_(addField(forms_[0], "mass", tr("&Masses (kg)"),
                       tr("One for all balls, or one for each in order, with ; between"))),
      from_(addField(forms_[0], "from", tr("&From (s)"), tr("What comes before is left out"))),
      to_(addField(forms_[0], "to", tr("&To (s)"), tr("What comes after is left out"))),
      frameStep_(addField(forms_[1], "frameStep", tr("&Seconds per frame"), tr("Such as 1/60"))),
      scale_(addField(forms_[1], "scale", tr("Metres per &unit"), tr("0.01 if the file has centimetres"))),
      radii_(addField(forms_[2], "radius", tr("&Radius"),
                      tr("In the unit of the positions. A loop's log needs it, and measured tracks do not"))),
      width_(addField(forms_[2], "width", tr("Box &width"),
                      tr("In the unit of the positions. With no box, a loop's walls are not checked"))),
      height_(addField(forms_[2], "height", tr("Box &height"), width_->toolTip())),
      yDown_(new QCheckBox(tr("&y grows downwards, as on a screen"))), encoding_(encodingChoice(encoding)),
      columns_(new ColumnTable), plot_(new SpanPlot), preview_(new TrackPreview),
      note_(wrappingLabel("note")) {
    setWindowTitle(tr("Open the Recording %1").arg(QFileInfo(path_).fileName()));
    layOut();
    showColumns();
    recallAnswers();
    outcomeTimer_.setSingleShot(true);
    outcomeTimer_.setInterval(200);
    connect(&outcomeTimer_, &QTimer::timeout, this, &RecordingDialog::showOutcome);
    for (const QLineEdit* field : findChildren<QLineEdit*>()) {
        connect(field, &QLineEdit::textChanged, this, &RecordingDialog::showPreview);
    }
    connect(yDown_, &QCheckBox::toggled, this, &RecordingDialog::showPreview);
    connect(columns_, &ColumnTable::choiceChanged, this, &RecordingDialog::showPreview);
    connect(plot_, &SpanPlot::spanDragged, this, &RecordingDialog::takeDraggedSpan);
    connect(encoding_, &QComboBox::currentIndexChanged, this, [this] {
        showColumns();
        showPreview();
    });
    showPreview();
    masses_->setFocus();
}

void RecordingDialog::layOut() {
    yDown_->setObjectName("yDown");
    forms_[1]->addRow(yDown_);
    forms_[1]->addRow(tr("&Encoding"), encoding_);
    masses_->setMinimumWidth(200);
    from_->setPlaceholderText(tr("the start"));
    to_->setPlaceholderText(tr("the end"));
    width_->setPlaceholderText(tr("not known"));
    height_->setPlaceholderText(tr("not known"));
    scale_->setPlaceholderText(shownNumber(1));
    preview_->setAccessibleName(tr("Preview of the tracks"));
    note_->setAlignment(Qt::AlignTop);
    note_->setMinimumHeight(4 * fontMetrics().lineSpacing());
    auto* buttons = buttonsFor(this, QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    openButton_ = buttons->button(QDialogButtonBox::Open);
    auto* pictures = new QHBoxLayout;
    pictures->addWidget(plot_, 2);
    pictures->addWidget(preview_, 1);
    auto* fields = new QHBoxLayout;
    fields->setSpacing(20);
    for (QFormLayout* form : forms_) {
        form->setSpacing(6);
        fields->addLayout(form);
    }
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        plainLabel(tr("Check what each column is taken as, and fill in what the file does not say.")));
    layout->addWidget(columns_);
    layout->addLayout(pictures, 1);
    layout->addLayout(fields);
    layout->addWidget(note_);
    layout->addWidget(buttons);
}

void RecordingDialog::load(QWidget& window, const QString& path, const QString& encoding,
                           const std::function<void(Result)>& then) {
    auto* dialog = new RecordingDialog(window, path, encoding);
    openModal(dialog, [=] { then(*std::move(dialog->result_)); });
}

QLineEdit* RecordingDialog::addField(QFormLayout* form, const char* name, const QString& label,
                                     const QString& help) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setAccessibleName(withoutMnemonic(label));
    field->setToolTip(help);
    field->setMinimumWidth(120);
    form->addRow(label, field);
    return field;
}

void RecordingDialog::showColumns() try {
    const ColumnPreview preview =
        previewColumns(path_.toStdString(), encoding_->currentData().toString().toStdString());
    const auto has = [&preview](std::string_view role) {
        return std::ranges::count(preview.columns, role, &ColumnUse::role) > 0;
    };
    columns_->showColumns(preview);
    columns_->show();
    radii_->setPlaceholderText(has("radius") ? tr("from the file") : tr("for a loop's log"));
    masses_->setPlaceholderText(has("mass") ? tr("from the file") : tr("such as 250 g; 400 g"));
    if (has("frame") && !has("time") && frameStep_->text().isEmpty()) {
        frameStep_->setText("1/60");
    }
    forms_[1]->setRowVisible(encoding_, preview.hasUndecodedBytes || encoding_->currentIndex() > 0);
} catch (const FileError&) {
    columns_->hide(); // The preview says what is wrong.
}

// The instrument's settings go with its headings, but masses and spans only with one file.
void RecordingDialog::recallAnswers() {
    const QSettings settings;
    const QVariantMap last = settings.value(lastAnswersKey).toMap();
    const QVariantMap answers =
        last["path"] == path_ ? last : settings.value(columns_->settingsKey() + "/answers").toMap();
    for (QLineEdit* field : findChildren<QLineEdit*>()) {
        field->setText(answers.value(field->objectName(), field->text()).toString());
    }
    yDown_->setChecked(answers["yDown"].toBool());
}

void RecordingDialog::rememberAnswers() const {
    QSettings settings;
    QVariantMap answers{
        {"frameStep", frameStep_->text()}, {"scale", scale_->text()}, {"yDown", yDown_->isChecked()}};
    columns_->remember();
    if (columns_->isChosen()) {
        settings.setValue(columns_->settingsKey() + "/answers", answers);
    }
    answers["path"] = path_;
    for (const QLineEdit* field : findChildren<QLineEdit*>()) {
        answers[field->objectName()] = field->text();
    }
    settings.setValue(lastAnswersKey, answers);
}

void RecordingDialog::takeDraggedSpan() {
    for (const auto& [field, time] :
         {std::pair{from_, plot_->span().from}, std::pair{to_, plot_->span().to}}) {
        const QSignalBlocker quiet(field);
        field->setText(time ? fullNumberText(*time) : QString());
    }
    outcomeTimer_.start();
}

std::optional<double> RecordingDialog::timeIn(QLineEdit* field) const {
    if (field->text().trimmed().isEmpty()) {
        return std::nullopt;
    }
    const TypedNumber number = readTyped(field->text(), Quantity::Time);
    if (!number.value) {
        throw std::invalid_argument(tr("%1: %2").arg(field->accessibleName(), number.problem).toStdString());
    }
    return number.value;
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
    RecordingOptions chosen{.box = width && height ? std::optional(Box{*width, *height}) : std::nullopt,
                            .radii = numbersIn(radii_, Quantity::Plain, true),
                            .masses = numbersIn(masses_, Quantity::Mass, true),
                            .frameStep = numberIn(frameStep_, Quantity::Time),
                            .scale = numberIn(scale_, Quantity::Length).value_or(1),
                            .isYDown = yDown_->isChecked(),
                            .encoding = encoding_->currentData().toString().toStdString(),
                            .from = timeIn(from_),
                            .to = timeIn(to_)};
    columns_->addChoiceTo(chosen);
    return chosen;
}

void RecordingDialog::showPreview() try {
    outcomeTimer_.stop();
    frameStep_->setPlaceholderText(columns_->hasClock() ? tr("from the file") : tr("needed"));
    RecordingOptions whole = options();
    plot_->setSpan({std::exchange(whole.from, {}), std::exchange(whole.to, {})});
    LoadedRecording start = previewRecording(path_.toStdString(), whole);
    const Recording& recording = start.recording;
    QStringList lines{(start.isWhole ? tr("Tracks: %L1. Frames: %L2.")
                                     : tr("At the start of the file, tracks: %L1. Frames: %L2."))
                          .arg(recording.balls.size())
                          .arg(recording.frames())};
    const bool hasHalfBox = !whole.box && !(width_->text() + height_->text()).trimmed().isEmpty();
    if (hasHalfBox) {
        lines << tr("Give both sides of the box, or neither.");
    }
    if (!start.warnings.empty()) {
        lines << inWordsOfDialog(start.warnings.back().c_str(), path_);
    }
    openButton_->setEnabled(!hasHalfBox);
    note_->setText(lines.join('\n'));
    facts_ = note_->text();
    isSmall_ = start.isWhole && recording.balls.size() <= 12 && !hasHalfBox;
    outcomeTimer_.start();
    plot_->showRecording(&recording);
    preview_->setVisible(!recording.isOnLine);
    preview_->showRecording(std::move(start.recording));
} catch (const std::exception& error) {
    isSmall_ = false;
    note_->setText(inWordsOfDialog(error.what(), path_));
    openButton_->setEnabled(false);
}

void RecordingDialog::showOutcome() try {
    if (isSmall_) {
        const Audit audit = auditRecording(loadRecording(path_.toStdString(), options()).recording);
        note_->setText(audit.isMeasured ? facts_ + '\n' + AuditWording::headline(audit) : facts_);
        openButton_->setEnabled(true);
    }
} catch (const std::exception& error) {
    note_->setText(inWordsOfDialog(error.what(), path_));
    openButton_->setEnabled(false);
}

void RecordingDialog::accept() {
    outcomeTimer_.stop();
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
        rememberAnswers();
        QDialog::accept();
    });
}

} // namespace carom
