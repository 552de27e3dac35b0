#pragma once

#include "core/experiment/solver.h"
#include "ui/forms/unit_field.h"
#include "ui/widgets/choice_box.h"
#include "ui/workspace/workspace.h"

// The controls with which a question is put together. Their values are in SI units and radians.

namespace carom {

/// Scenes with more balls are asked on the command line.
inline constexpr std::size_t mostBallsToAsk = 2000;

/// A number whose quantity can change.
class QuantityField : public QWidget {
    Q_OBJECT

public:
    /// `key` is the field's name for tests.
    QuantityField(const QString& key, const QString& label, Workspace& workspace);

    void setQuantity(Quantity quantity);
    void setValue(std::optional<double> value);
    std::optional<double> value() const { return value_; }
    void setMayBeEmpty(const QString& placeholder);

signals:
    void edited();

private:
    QString key_;
    QString label_;
    QString placeholder_;
    Workspace& workspace_;
    Quantity quantity_ = Quantity::Plain;
    std::optional<double> value_;
    UnitField* field_ = nullptr;
};

/// A list of the names of inputs or outputs, which keeps its choice through edits of the scene.
class NameBox : public ChoiceBox {
    Q_OBJECT

public:
    NameBox(const QString& key, const QString& label);

    /// Of the first few objects and the `selected` ones. Both are false if the choice had to change.
    bool offerInputs(const Scene& scene, const Selection& selected);
    bool offerOutputs(const Scene& scene, const Selection& selected, bool withArithmetic);

    /// Empty for "Arithmetic".
    std::string name() const { return currentData().toString().toStdString(); }

    /// False if it is not offered.
    bool choose(const std::string& name);

private:
    using Items = QList<std::pair<QString, QString>>; ///< Labels and names. Two empty strings are a line.

    std::vector<ObjectRef> objectsToOffer(const Scene& scene, const Selection& selected) const;
    bool offer(const Items& items);

    Items items_;
};

/// Where a trial stops, and whether an output is read there or its extreme on the way is.
class MomentBox : public QWidget {
    Q_OBJECT

public:
    explicit MomentBox(Workspace& workspace);

    TrialStop stop() const;

    /// With "max" or "min" around it, if that is chosen.
    std::string outputOf(const std::string& name) const;

    /// After the collision, or for a scene with none, at a time.
    void resetFor(const Scene& scene);

signals:
    void edited();

private:
    enum Moment : std::uint8_t { AfterCollision, AfterCollisions, AtTime, Highest, Lowest };

    void showField();

    Workspace& workspace_;
    ChoiceBox* box_;
    QuantityField* time_;
    QuantityField* count_;
};

/// The two balls that a question is most likely about.
struct Protagonists {
    std::string cue; ///< Their names in questions; empty with no balls.
    std::string target;

    explicit Protagonists(const Scene& scene);
};

/// Round ends for varying this input about its value in the scene.
Interval usualRangeOf(const Input& input, const Scene& scene);

/// Gives a field's menu the items that vary or solve for the input that `name` gives, if that is one.
void offerExperiments(QLineEdit* field, Workspace& workspace, std::function<std::string()> name);

} // namespace carom
