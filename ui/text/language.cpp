#include "ui/text/language.h"

#include "core/base/phrase.h"

#include <QApplication>
#include <QDir>
#include <QFontInfo>
#include <QFontMetrics>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace carom {
namespace {

constexpr const char* languageKey = "window/language";
constexpr const char* translationObject = "caromTranslation";

void installTranslation(const QString& file, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    translator->setObjectName(translationObject);
    if (translator->load(file, folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

/// This common Chinese font draws ½ without its 2, so it keeps only the letters that DejaVu lacks.
void avoidBrokenFractions() {
    QFont font = QApplication::font();
    const QString family = QFontInfo(font).family();
    if (family == "WenQuanYi Micro Hei" || family == "文泉驿微米黑") {
        font.setFamilies({"DejaVu Sans", family});
        QApplication::setFont(font);
    }
}

QString resolved(const QString& code) {
    return code.isEmpty() ? bestLanguage(QLocale::system().uiLanguages()) : code;
}

bool hasLettersFor(const QString& code) {
    const QFontMetrics metrics(QApplication::font());
    return code == "en" || metrics.inFont(QLocale(code).nativeLanguageName().front());
}

} // namespace

QStringList allLanguages() {
    QStringList codes{"en"};
    for (const QFileInfo& file : QDir(":/i18n").entryInfoList()) {
        codes << file.baseName().section('_', 1);
    }
    return codes;
}

QString languageName(const QString& code) {
    const QLocale locale(code);
    return code != "en" && hasLettersFor(code) ? locale.nativeLanguageName()
                                               : QLocale::languageToString(locale.language());
}

QString bestLanguage(const QStringList& wanted) {
    for (const QString& name : wanted) {
        for (const QString& code : allLanguages()) {
            if (QLocale(name).language() == QLocale(code).language() &&
                QLocale(name).script() == QLocale(code).script()) {
                return code;
            }
        }
    }
    return "en";
}

QString rememberedLanguage() {
    const QString code = QSettings().value(languageKey).toString();
    return allLanguages().contains(code) ? code : QString();
}

void rememberLanguage(const QString& code) {
    QSettings().setValue(languageKey, code);
}

void useLanguage(const QString& code) {
    const QString language = missingFontNotice(code).isEmpty() ? resolved(code) : "en";
    for (QTranslator* old : QCoreApplication::instance()->findChildren<QTranslator*>(translationObject)) {
        QCoreApplication::removeTranslator(old);
        delete old;
    }
    if (language != "en") {
        installTranslation("qtbase_" + language, ":/qt-i18n");
        installTranslation("carom_" + language, ":/i18n");
    }
    QCoreApplication::instance()->setProperty(languageKey, code);
    avoidBrokenFractions();
    setTranslator([](const char* context, const char* english) {
        return QCoreApplication::translate(context, english).toStdString();
    });
}

QString missingFontNotice(const QString& code) {
    return hasLettersFor(resolved(code))
               ? QString()
               : QStringLiteral(
                     "No font on this computer has %1 letters, so Carom stays in English. Install one, "
                     "such as Noto Sans CJK (fonts-noto-cjk), and start Carom again.")
                     .arg(languageName(resolved(code)));
}

QString languageInUse() {
    return QCoreApplication::instance()->property(languageKey).toString();
}

} // namespace carom
