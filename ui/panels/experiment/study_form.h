#pragma once

#include "ui/forms/question_fields.h"
#include "ui/panels/experiment/study.h"

class QGridLayout;

namespace carom {

/// What to vary and what to measure: a pair of rows for each unknown.
class StudyForm : public QWidget {
    Q_OBJECT

public:
    explicit StudyForm(Workspace& workspace);

    /// These belong to the form, but the page lays them out.
    QuantityField* firstWanted() const { return rows_.front().wanted; }
    NameBox* alsoMeasured() const { return also_; }

    std::size_t unknowns() const { return unknowns_; }
    void setUnknowns(std::size_t count);

    /// Brings the lists up to date. What has gone from the scene is chosen anew, and after `forget`,
    /// everything.
    void followScene();
    void forget() { isFresh_ = true; }

    /// Makes this the first input.
    void vary(const std::string& input);

    /// Widens the ranges to take these values in.
    void cover(std::span<const double> values);

    /// Throws BadQuestion.
    Study study() const;

    /// Nothing until each is typed.
    std::optional<std::vector<double>> wanted() const;

signals:
    void studyEdited();
    void wantedEdited();

private:
    struct Row {
        NameBox* input = nullptr;
        QuantityField* from = nullptr;
        QuantityField* to = nullptr;
        NameBox* output = nullptr;
        TextField* arithmetic = nullptr;
        QuantityField* wanted = nullptr;
        QList<QWidget*> widgets; ///< Those that hide with it.
    };

    void addRow(QGridLayout& grid, std::size_t place);
    void resetRange(const Row& row);
    void resetWanted(const Row& row);
    Output outputOf(const Row& row) const;

    Workspace& workspace_;
    MomentBox* moment_;
    NameBox* also_;
    std::array<Row, mostUnknowns> rows_;
    std::size_t unknowns_ = 1;
    bool isFresh_ = true;
};

} // namespace carom
