#include "ui/dialogs/import_dialog.h"

#include "core/io/text/text_input.h"
#include "ui/text/wording.h"
#include "ui/widgets/number_field.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QPushButton>

namespace carom {

QComboBox* encodingChoice(const QString& chosen) {
    const std::vector<std::pair<QString, QString>> encodings{
        {ImportDialog::tr("Western"), "Windows-1252"},
        {ImportDialog::tr("Western, Mac"), "Macintosh"},
        {ImportDialog::tr("Western, DOS"), "IBM850"},
        {ImportDialog::tr("Arabic"), "Windows-1256"},
        {ImportDialog::tr("Baltic"), "Windows-1257"},
        {ImportDialog::tr("Central European"), "Windows-1250"},
        {ImportDialog::tr("Chinese, simplified"), "GB18030"},
        {ImportDialog::tr("Chinese, simplified"), "GBK"},
        {ImportDialog::tr("Chinese, traditional"), "Big5"},
        {ImportDialog::tr("Cyrillic"), "Windows-1251"},
        {ImportDialog::tr("Greek"), "Windows-1253"},
        {ImportDialog::tr("Hebrew"), "Windows-1255"},
        {ImportDialog::tr("Japanese"), "Shift_JIS"},
        {ImportDialog::tr("Korean"), "Windows-949"},
        {ImportDialog::tr("Thai"), "Windows-874"},
        {ImportDialog::tr("Turkish"), "Windows-1254"},
        {ImportDialog::tr("Vietnamese"), "Windows-1258"},
    };
    auto* choice = new QComboBox;
    choice->setObjectName("encoding");
    choice->addItem(ImportDialog::tr("Unicode"), "");
    for (const auto& [script, name] : encodings) {
        if (isEncoding(name.toStdString())) {
            choice->addItem(QString("%1 (%2)").arg(script, name), name);
        }
    }
    if (!chosen.isEmpty()) {
        choice->insertItem(1, chosen, chosen);
        choice->setCurrentIndex(1);
    }
    return choice;
}

namespace {

/// A few names by which to judge the encoding, those beyond ASCII first.
QString sampleNames(const Scene& scene) {
    constexpr qsizetype most = 4;
    QStringList telling;
    QStringList plain;
    for (const Ball& ball : scene.balls) {
        const bool isPlain = std::ranges::all_of(ball.name, [](char byte) { return (byte & 0x80) == 0; });
        if (QStringList& names = isPlain ? plain : telling; !ball.name.empty() && names.size() < most) {
            names << qt(ball.name).simplified().left(24);
        }
    }
    return (telling + plain).mid(0, most).join(", ");
}

} // namespace

ImportDialog::ImportDialog(QWidget& window, QString path, const QString& encoding)
    : QDialog(&window), path_(std::move(path)),
      options_{.encoding = encoding.toStdString(), .shiftsTable = true}, form_(new QFormLayout(this)),
      summary_(wrappingLabel()),
      shift_(new QCheckBox(tr("&Shift the whole table into the box, which starts at (0, 0)"))),
      note_(wrappingLabel("note")) {
    setWindowTitle(tr("Open %1").arg(QFileInfo(path_).fileName()));
    form_->setSizeConstraint(QLayout::SetFixedSize);
    summary_->setMinimumWidth(440);
    note_->setMinimumWidth(440);
    form_->addRow(summary_);
    addSide(width_, tr("Box &width (m)"), "width", &Box::width);
    addSide(height_, tr("Box &height (m)"), "height", &Box::height);

    shift_->setChecked(true);
    form_->addRow(shift_);
    connect(shift_, &QCheckBox::toggled, this, [this](bool isOn) {
        options_.shiftsTable = isOn;
        read(this);
    });

    QComboBox* choice = encodingChoice(encoding);
    form_->addRow(tr("&Encoding"), choice);
    connect(choice, &QComboBox::currentIndexChanged, this, [this, choice] {
        options_.encoding = choice->currentData().toString().toStdString();
        read(this);
    });

    form_->addRow(note_);
    auto* buttons = buttonsFor(this, QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    openButton_ = buttons->button(QDialogButtonBox::Open);
    form_->addRow(buttons);
}

void ImportDialog::addSide(NumberField*& field, const QString& label, const char* name, double Box::*side) {
    field = new NumberField(withoutMnemonic(label), Quantity::Length);
    field->setObjectName(name);
    form_->addRow(label, field);
    connect(field, &NumberField::edited, this, [this, field, side](double value) {
        options_.box = Box{width_->value().value_or(value), height_->value().value_or(value)};
        (*options_.box).*side = value;
        field->setValue(value);
        isStale_ = true;
        isNumberRefused_ = false;
    });
    connect(field, &NumberField::refused, this, [this](const QString& reason) {
        note_->setText(reason);
        isNumberRefused_ = true;
    });
}

void ImportDialog::load(QWidget& window, const QString& path, const QString& encoding,
                        const std::function<void(std::optional<Result>)>& then) {
    auto* dialog = new ImportDialog(window, path, encoding);
    const auto finish = [=](bool isAccepted) {
        dialog->deleteLater();
        then(isAccepted ? std::move(dialog->result_) : std::nullopt);
    };
    const auto settle = [=] {
        const std::optional<Result>& first = dialog->result_;
        if (first && first->loaded.kind != FileKind::BallTable && !first->loaded.hasUndecodedBytes) {
            finish(true);
        } else {
            connect(dialog, &QDialog::finished, dialog, [=](int code) { finish(code == Accepted); });
            openModal(dialog);
        }
    };
    dialog->read(&window, settle, [=] { finish(false); });
}

void ImportDialog::accept() {
    width_->commit();
    height_->commit();
    const auto acceptIfRead = [this] {
        if (result_) {
            QDialog::accept();
        }
    };
    if (!std::exchange(isNumberRefused_, false)) {
        isStale_ ? read(this, acceptIfRead) : acceptIfRead();
    }
}

void ImportDialog::read(QWidget* parent, const Then& then, const Then& otherwise) {
    struct Reading {
        std::optional<Result> result;
        QString fault;
    };
    const auto reading = std::make_shared<Reading>();
    const auto task = [reading, path = path_.toStdString(),
                       options = options_](const Progress& progress) mutable {
        options.progress = progress;
        try {
            LoadedScene loaded = loadScene(path, options);
            std::vector<Problem> problems = findProblems(loaded.scene);
            std::ranges::move(findWarnings(loaded.scene), std::back_inserter(loaded.warnings));
            reading->result = Result{std::move(loaded), std::move(problems)};
        } catch (const EncodingError& error) {
            reading->fault = qt(error.what());
        }
        report(progress, 1);
    };
    const auto showReading = [=, this] {
        isStale_ = false;
        result_ = std::move(reading->result);
        fault_ = reading->fault;
        showResult();
        then();
    };
    isStale_ = true;
    const QString name = QFileInfo(path_).fileName();
    runTask(parent, tr("Opening %1").arg(name), tr("%1 could not be opened.").arg(name), task, showReading,
            otherwise);
}

void ImportDialog::showResult() {
    const bool isTable = result_ && result_->loaded.kind == FileKind::BallTable;
    form_->setRowVisible(width_, isTable);
    form_->setRowVisible(height_, isTable);
    form_->setRowVisible(shift_, isTable && (result_->loaded.shift != Vec2{} || !options_.shiftsTable));
    openButton_->setEnabled(result_.has_value());
    if (!result_) {
        summary_->setText(tr("The file could not be read in this encoding. Choose another."));
        note_->setText(fault_);
        return;
    }
    const LoadedScene& loaded = result_->loaded;
    summary_->setText(isTable
                          ? tr("A ball table holds no box. This one just holds the balls, so some may start "
                               "against a wall. Type another size if you know it.")
                          : tr("If the names look wrong, choose the file's encoding."));
    width_->setValue(loaded.scene.box.width);
    height_->setValue(loaded.scene.box.height);
    QStringList lines{tr("Balls: %1").arg(loaded.scene.balls.size())};
    if (const QString names = sampleNames(loaded.scene); !names.isEmpty()) {
        lines << tr("Names: %1").arg(names);
    }
    if (loaded.hasUndecodedBytes) {
        lines << tr("Some letters cannot be read in this encoding. Choose another.");
    }
    note_->setText(lines.join('\n'));
}

} // namespace carom
