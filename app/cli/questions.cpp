#include "app/cli/questions.h"

#include "core/base/number_text.h"

#include <numbers>

namespace carom::cli {

Experiment openExperiment(const SceneSource& source, const std::vector<std::string>& settings) {
    Experiment experiment{openScene(source)};
    for (const std::string& setting : settings) {
        const auto [name, value] = splitAtEquals("--set", setting, "INPUT=VALUE, such as ball1.mass=500g");
        const Input input = inputNamed(experiment.scene, name);
        // A speed may be given as an energy, which goes by the mass that is set so far.
        const double number = input.read(value, experiment.sceneWith({}));
        experiment.settings.push_back({input, number});
    }
    return experiment;
}

void addOutputs(Experiment& experiment, const std::vector<std::string>& names) {
    for (const std::string& name : names) {
        experiment.outputs.emplace_back(experiment.scene, name);
    }
}

std::pair<std::string, std::string> splitAtEquals(std::string_view option, const std::string& text,
                                                  std::string_view form) {
    const std::size_t equals = text.rfind('=');
    if (equals == std::string::npos) {
        throw UsageError(std::string(option) + " needs " + std::string(form) + ", not " + inQuotes(text));
    }
    return {text.substr(0, equals), text.substr(equals + 1)};
}

std::vector<std::string> splitAtColons(const std::string& text) {
    std::vector<std::string> parts(1);
    for (const char character : text) {
        if (character == ':') {
            parts.emplace_back();
        } else {
            parts.back() += character;
        }
    }
    return parts;
}

std::string valueText(double value, std::optional<Quantity> quantity) {
    if (std::isnan(value)) {
        return "none";
    }
    const std::string unit(unitSymbol(quantity.value_or(Quantity::Plain)));
    const std::string text = numberText(value) + (unit.empty() ? unit : ' ' + unit);
    return quantity == Quantity::Rotation ? text + " (" + numberText(value / std::numbers::pi * 180) + " deg)"
                                          : text;
}

} // namespace carom::cli
