#pragma once

#include "core/experiment/class_set.h"
#include "ui/export/shot.h"

#include <QCoreApplication>

namespace carom {

/// A class set on paper: a numbered page for each draw, and a key to them all.
class ClassSheets {
    Q_DECLARE_TR_FUNCTIONS(ClassSheets)

public:
    /// `draws` are what `set.draw` gave.
    ClassSheets(ClassSet set, std::vector<Solution> draws);

    /// The key as PDF and as CSV, for sheets at `path`: "set.pdf" has "set-key.pdf" and "set-key.csv".
    static QStringList keyPaths(const QString& path);

    /// Writes all three files or none. May run on another thread. Throws FileError or Cancelled.
    void save(const QString& path, const Progress& progress = {}) const;

private:
    QString title() const;
    QString heading(std::size_t sheet) const;
    QString givens(std::size_t sheet) const;
    QString startOf(const Scene& scene) const;
    QString questions() const;
    QStringList keyHeader() const;
    QByteArray sheetsPdf(const Progress& progress) const;
    QByteArray keyPdf() const;
    QByteArray keyCsv() const;

    ClassSet set_;
    std::vector<Solution> draws_;
    QFont font_;
};

} // namespace carom
