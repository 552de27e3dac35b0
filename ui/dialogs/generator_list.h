#pragma once

#include "core/scene/scene.h"
#include "ui/text/typed_number.h"

#include <QMap>
#include <QString>

#include <functional>

namespace carom {

struct GeneratorField {
    QString key;
    QString label;
    double value = 0;
    Quantity quantity = Quantity::Plain;
    bool isSwitch = false;
};

using GeneratorValues = QMap<QString, double>;

/// One of the catalog's generators, as a form to fill in.
struct Generator {
    QString name;
    QString title;
    /// With values that suit the scene.
    std::function<std::vector<GeneratorField>(const SceneSettings&)> fields;
    /// Throws CannotGenerate. May run on another thread.
    std::function<std::vector<Ball>(const Scene&, const GeneratorValues&)> make;
};

std::vector<Generator> generators();

} // namespace carom
