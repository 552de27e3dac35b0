#pragma once

#include <QStringList>

namespace carom {

/// "en", then the code of each translation that is compiled in, such as "zh_CN".
QStringList allLanguages();

/// As its own readers write it, if a font can show that.
QString languageName(const QString& code);

/// The first of these locales that Carom speaks, or else "en".
QString bestLanguage(const QStringList& wanted);

/// What the menu has chosen. Empty stands for the system's language.
QString rememberedLanguage();
void rememberLanguage(const QString& code);

/// For all text that is looked up from now on: Carom's, the core's and Qt's. Empty stands for the system's
/// language. A language that no font can show gives way to English.
void useLanguage(const QString& code);

/// Why the language's letters would show as boxes, in English; empty if a font has them.
QString missingFontNotice(const QString& code);

/// As it was given to `useLanguage`.
QString languageInUse();

} // namespace carom
