#pragma once

#include "core/io/recording_file.h"

#include <QTableWidget>

class QComboBox;

namespace carom {

/// The first rows of a recording, with a list over each column that says what it is.
class ColumnTable : public QTableWidget {
    Q_OBJECT

public:
    ColumnTable();

    /// Starts from the choice that was last remembered for these headings, or else from the preview's.
    void showColumns(const ColumnPreview& preview);

    /// Whether the lists say which column is which. Otherwise the file's headings do.
    bool isChosen() const { return isChosen_; }
    bool hasClock() const;

    /// Throws std::invalid_argument, with a sentence for the user.
    void addChoiceTo(RecordingOptions& options) const;

    /// Where the settings keep what goes with these headings.
    const QString& settingsKey() const { return settingsKey_; }
    void remember() const;

signals:
    void choiceChanged();

private:
    enum Role { LeftOut, Time, X, Reversed, Y, Frame, Other };

    QComboBox* makeList(const ColumnUse& column);
    Role roleOf(std::size_t column) const;

    std::vector<QComboBox*> lists_;
    QString settingsKey_;
    bool isChosen_ = false;
};

} // namespace carom
