#include "core/experiment/input.h"

#include "core/base/angles.h"
#include "core/base/phrase.h"
#include "core/io/file_error.h"
#include "core/io/text/arithmetic_text.h"
#include "core/io/text/plain_text.h"

#include <algorithm>
#include <numbers>

namespace carom {
namespace {

/// Calls `visit(property, owner)` with the input's row, and the object or settings that it belongs to.
template <typename AnyScene, typename Visit>
void withProperty(const Input& input, AnyScene& scene, Visit visit) {
    if (!input.object) {
        visit(sceneProperties()[input.row], scene.settings());
        return;
    }
    withKind(input.object->kind, [&](auto table) {
        visit(table.properties()[input.row], (scene.*table.list)[input.object->index]);
    });
}

template <typename Owner>
void addNumbers(std::vector<Input>& inputs, std::optional<ObjectRef> object,
                std::span<const Property<Owner>> table) {
    for (std::size_t row = 0; row < table.size(); ++row) {
        const Property<Owner>& property = table[row];
        if (property.isNumber()) {
            inputs.push_back({.object = object,
                              .key = property.key,
                              .noun = !property.noun.empty()    ? phrase("Core", property.noun)
                                      : !property.label.empty() ? phrase("Catalog", property.label)
                                                                : std::string(property.key),
                              .quantity = property.quantity,
                              .range = property.range,
                              .row = row});
        }
    }
}

void setProperty(Scene& scene, const Input& input, double value) {
    if (!input.object && input.key.starts_with("contact.")) {
        scene.contact = {}; // The one follows from the other.
    }
    withProperty(input, scene,
                 [value](const auto& property, auto& owner) { property.setNumber(owner, value); });
}

/// Whether a later assignment is to the same input.
bool isOverridden(std::span<const Assignment> assignments, std::size_t place) {
    return std::ranges::any_of(assignments.subspan(place + 1), [&](const Assignment& later) {
        return later.input.isSameAs(assignments[place].input);
    });
}

} // namespace

double Input::valueIn(const Scene& scene) const {
    if (object && object->kind == kindOf<Ball>) {
        const Ball& ball = scene.balls[object->index];
        if (form != Form::Property) {
            return form == Form::Speed       ? length(ball.velocity)
                   : form == Form::Direction ? std::atan2(ball.velocity.y + 0.0, ball.velocity.x + 0.0)
                                             : 0;
        }
        if (key == "mass") {
            return massOf(ball, scene.massLaw);
        }
        if (key == "restitution") {
            return ball.restitution.value_or(scene.restitution.balls);
        }
    }
    double value = noValue;
    withProperty(*this, scene, [&](const auto& property, const auto& owner) {
        value = property.number(owner).value_or(noValue);
    });
    return value;
}

double Input::read(std::string_view text, const Scene& scene) const {
    const TypedValue typed = form == Form::Speed
                                 ? readSpeedOrEnergy(text, massOf(scene.balls[object->index], scene.massLaw))
                                 : readArithmetic(text, quantity);
    if (!typed.value) {
        throw BadQuestion(phrase("Core", "%1: %2").with(name, typed.problem));
    }
    check(*typed.value);
    return *typed.value;
}

void Input::check(double value) const {
    if (!range.contains(value)) {
        throw BadQuestion(phrase("Core", "%1: %2").with(name, outOfRange(noun, value, quantity, range)));
    }
}

std::vector<Input> inputsOf(std::optional<ObjectRef> object, std::string_view objectName) {
    std::vector<Input> inputs;
    if (!object) {
        addNumbers(inputs, object, sceneProperties());
    } else {
        if (object->kind == kindOf<Ball>) {
            const PropertyRange speeds{0, limits::maxSpeed, translatable("Core", "from 0 to 1e9 m/s")};
            inputs = {
                {"", object, "speed", phrase("Core", "speed"), Quantity::Speed, speeds, Input::Form::Speed},
                {"",
                 object,
                 "direction",
                 phrase("Core", "direction"),
                 Quantity::Rotation,
                 {},
                 Input::Form::Direction},
                {"",
                 object,
                 "offset",
                 phrase("Core", "sideways offset"),
                 Quantity::Length,
                 {},
                 Input::Form::Offset}};
        }
        withKind(object->kind, [&](auto table) { addNumbers(inputs, object, table.properties()); });
    }
    for (Input& input : inputs) {
        input.name = (object ? std::string(objectName) + '.' : "") + std::string(input.key);
    }
    return inputs;
}

std::optional<Input> findInput(const Scene& scene, std::string_view name) {
    const auto among = [name](std::vector<Input> inputs) -> std::optional<Input> {
        const auto found = std::ranges::find(inputs, name, &Input::name);
        return found == inputs.end() ? std::nullopt : std::optional(std::move(*found));
    };
    if (auto setting = among(inputsOf(std::nullopt))) {
        return setting;
    }
    const std::string_view objectName = name.substr(0, name.rfind('.'));
    const std::optional<ObjectRef> object = findObject(scene, objectName);
    return object ? among(inputsOf(object, objectName)) : std::nullopt;
}

Input inputNamed(const Scene& scene, std::string_view name) {
    name = trimmed(name);
    if (std::optional<Input> input = findInput(scene, name)) {
        return std::move(*input);
    }
    std::vector<std::string> names;
    const auto offer = [&](std::optional<ObjectRef> object, std::string_view objectName) {
        for (const Input& input : inputsOf(object, objectName)) {
            names.push_back(input.name);
        }
    };
    const std::string_view objectName = name.substr(0, name.rfind('.'));
    if (const std::optional<ObjectRef> meant = findObject(scene, objectName)) {
        offer(meant, objectName);
    } else {
        for (const ObjectRef object : objectsToSuggest(scene, objectName)) {
            offer(object, questionNameOf(scene, object));
        }
        offer(std::nullopt, {});
    }
    throw BadQuestion(phrase("Core", "There is no input named %1. The nearest are %2.")
                          .with(inQuotes(name), nearestNames(name, names)));
}

void assign(Scene& scene, std::span<const Assignment> assignments) {
    using Form = Input::Form;
    for (const Form form : {Form::Property, Form::Speed, Form::Direction, Form::Offset}) {
        for (std::size_t place = 0; place < assignments.size(); ++place) {
            const auto& [input, value] = assignments[place];
            if (input.form != form || isOverridden(assignments, place)) {
                continue;
            }
            if (form == Form::Property) {
                setProperty(scene, input, value);
                continue;
            }
            Ball& ball = scene.balls[input.object->index];
            if (form == Form::Speed) {
                ball.velocity = direction(ball.velocity) * value + Vec2{};
            } else if (form == Form::Direction) {
                ball.velocity =
                    unitAtDegrees(value / std::numbers::pi * 180) * length(ball.velocity) + Vec2{};
            } else {
                ball.position += perpendicular(direction(ball.velocity)) * value;
            }
        }
    }
}

} // namespace carom
