#include "ui/forms/question_fields.h"

#include "core/base/round_numbers.h"
#include "core/physics/totals.h"
#include "ui/text/question_wording.h"
#include "ui/text/wording.h"

#include <QAbstractItemView>
#include <QHBoxLayout>
#include <QMenu>

#include <numbers>

namespace carom {
namespace {

/// Whether the key is about something that the scene does not have.
bool isIdleIn(const Scene& scene, std::string_view key) {
    if (key.starts_with("roll_") || key == "table.rolling_resistance") {
        return !scene.table.rolling;
    }
    if (key.starts_with("table.")) {
        return scene.table == Table();
    }
    if (key == "spring_force" || key == "spring_energy") {
        return std::ranges::none_of(scene.links, &Link::isElastic);
    }
    if (key == "normal_force" || key == "friction_force") {
        return scene.gravity == Vec2{} && countOf(scene) == scene.balls.size() && scene.table == Table();
    }
    return key == "tension" && scene.links.empty();
}

/// Whether it is a key of a link that this one does not use.
bool isIdleIn(const Scene& scene, const Input& input) {
    if (!input.object || input.object->kind != kindOf<Link>) {
        return false;
    }
    const Link& link = scene.links[input.object->index];
    const auto isNeededBy = KindTable<Link>::properties()[input.row].isNeededBy;
    return isNeededBy != nullptr ? !isNeededBy(link)
                                 : input.key == "restitution" && link.kind != LinkKind::String;
}

/// What a textbook would not vary, or the scene's mode does not allow.
bool isOffered(std::string_view key, const Scene& scene) {
    const bool leavesLine = key == "direction" || key == "offset" || key == "deflection" || key == "spin" ||
                            key == "y" || key == "vy" || key == "py" || key == "gravity.y";
    return !key.starts_with("view.") && !key.starts_with("mass_law.") && key != "frame_step" &&
           key != "angle" && !(leavesLine && scene.view.oneDimensional) && !isIdleIn(scene, key);
}

/// For an input that is 0 or not set. Also 0 where the scene suggests nothing.
double usualValueOf(Quantity quantity, const Scene& scene, double radius) {
    const Totals totals = totalsOf(scene, startFrame(scene));
    switch (quantity) {
    case Quantity::Speed:
        return totals.fastestSpeed;
    case Quantity::Energy:
        return totals.kineticEnergy;
    case Quantity::Spin:
        return totals.fastestSpeed / radius;
    case Quantity::Time:
        return 0.01;
    case Quantity::Length:
        return radius / 5;
    default:
        return 0;
    }
}

} // namespace

QuantityField::QuantityField(const QString& key, const QString& label, Workspace& workspace)
    : key_(key), label_(label), workspace_(workspace) {
    (new QHBoxLayout(this))->setContentsMargins({});
    setFixedWidth(fontMetrics().horizontalAdvance("-8.888 m/s") + 14);
    setQuantity(Quantity::Plain);
}

void QuantityField::setQuantity(Quantity quantity) {
    if (field_ != nullptr && quantity == quantity_) {
        return;
    }
    quantity_ = quantity;
    QWidget* before = this;
    if (field_ != nullptr) {
        before = field_;
        field_->setObjectName({});
        field_->hide();
        field_->deleteLater();
    }
    field_ = new UnitField(label_, shownQuantity(quantity));
    field_->setObjectName(key_);
    field_->setMayBeEmpty(!placeholder_.isEmpty());
    layout()->addWidget(field_);
    if (before != this) {
        setFocusProxy(nullptr);
        setTabOrder(before, field_);
    }
    setFocusProxy(field_);
    const auto take = [this](std::optional<double> value) {
        setValue(value);
        emit edited();
    };
    connect(field_, &NumberField::edited, this, [=](double shown) { take(shown / shownFactor(quantity)); });
    connect(field_, &NumberField::emptied, this, [=] { take(std::nullopt); });
    connect(field_, &NumberField::refused, &workspace_, &Workspace::refused);
    setValue(std::nullopt);
}

void QuantityField::setValue(std::optional<double> value) {
    value_ = value;
    field_->setValue(value ? std::optional(*value * shownFactor(quantity_)) : std::nullopt);
    field_->setPlaceholderText(placeholder_);
}

void QuantityField::setMayBeEmpty(const QString& placeholder) {
    placeholder_ = placeholder;
    field_->setMayBeEmpty(true);
    setValue(value_);
}

NameBox::NameBox(const QString& key, const QString& label) : ChoiceBox(label) {
    setObjectName(key);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(6);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setMaxVisibleItems(30);
}

std::vector<ObjectRef> NameBox::objectsToOffer(const Scene& scene, const Selection& selected) const {
    constexpr std::size_t few = 5;
    std::vector<ObjectRef> objects;
    const auto add = [&objects](ObjectRef object) {
        if (std::ranges::count(objects, object) == 0) {
            objects.push_back(object);
        }
    };
    forEachKind([&]<typename Object>(KindTable<Object> table) {
        for (ObjectIndex index = 0; index < std::min(few, (scene.*table.list).size()); ++index) {
            add({kindOf<Object>, index});
        }
        const std::vector<ObjectIndex>& own = selected.of(kindOf<Object>);
        for (std::size_t k = 0; k < std::min(few, own.size()); ++k) {
            add({kindOf<Object>, own[k]});
        }
    });
    try {
        const std::string chosen = name();
        if (const auto object = findObject(scene, chosen.substr(0, chosen.rfind('.')))) {
            add(*object);
        }
    } catch (const BadQuestion&) {
        // Several objects have been given that name, so the choice goes.
    }
    return objects;
}

bool NameBox::offerInputs(const Scene& scene, const Selection& selected) {
    Items items;
    const auto add = [&](std::vector<Input> inputs) {
        std::ranges::stable_partition(inputs, [](const Input& input) { return input.key == "mass"; });
        for (const Input& input : inputs) {
            if (isOffered(input.key, scene) && !isIdleIn(scene, input)) {
                items.emplace_back(QuestionWording::label(scene, input), qt(input.name));
            }
        }
        items.emplace_back();
    };
    std::vector<Input> settings = inputsOf(std::nullopt);
    std::ranges::stable_partition(settings,
                                  [](const Input& input) { return !input.key.starts_with("box."); });
    for (const ObjectRef object : objectsToOffer(scene, selected)) {
        add(inputsOf(object, idNameOf(scene, object)));
    }
    add(settings);
    items.removeLast();
    return offer(items);
}

bool NameBox::offerOutputs(const Scene& scene, const Selection& selected, bool withArithmetic) {
    Items items;
    const auto add = [&](const std::vector<Readout>& readouts) {
        for (const Readout& readout : readouts) {
            if (!readout.noun.empty() &&
                isOffered(std::string_view(readout.name).substr(readout.name.rfind('.') + 1), scene)) {
                items.emplace_back(QuestionWording::label(scene, readout.object, readout.noun),
                                   qt(readout.name));
            }
        }
        if (!readouts.empty()) {
            items.emplace_back();
        }
    };
    for (const ObjectRef object : objectsToOffer(scene, selected)) {
        add(readoutsOf(object, idNameOf(scene, object)));
    }
    add(readoutsOf(std::nullopt));
    withArithmetic ? void(items.emplace_back(tr("Arithmetic…"), QString())) : items.removeLast();
    return offer(items);
}

bool NameBox::offer(const Items& items) {
    if (items == items_) {
        return true;
    }
    const bool hadChoice = currentIndex() >= 0;
    const std::string chosen = name();
    items_ = items;
    clear();
    for (const auto& [label, itemName] : items) {
        label.isEmpty() ? insertSeparator(count()) : addItem(label, itemName);
    }
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + 30);
    return hadChoice && choose(chosen);
}

bool NameBox::choose(const std::string& name) {
    const auto item = std::ranges::find_if(
        items_, [&](const auto& offered) { return !offered.first.isEmpty() && offered.second == qt(name); });
    if (item != items_.end()) {
        setCurrentIndex(static_cast<int>(item - items_.begin()));
    }
    return item != items_.end();
}

MomentBox::MomentBox(Workspace& workspace)
    : workspace_(workspace), box_(new ChoiceBox(tr("When to measure"))),
      time_(new QuantityField("stopTime", tr("The time at which a trial stops"), workspace)),
      count_(new QuantityField("stopCount", tr("The pair collision at which a trial stops"), workspace)) {
    box_->setObjectName("moment");
    box_->addItems({tr("after the collision"), tr("after collision no."), tr("at the time"),
                    tr("highest, up to"), tr("lowest, up to")});
    time_->setQuantity(Quantity::Time);
    count_->setQuantity(Quantity::Count);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    for (QWidget* part : std::initializer_list<QWidget*>{box_, time_, count_}) {
        row->addWidget(part);
    }
    const auto change = [this] {
        time_->setValue(std::abs(*time_->value()));
        count_->setValue(std::max(1.0, *count_->value()));
        showField();
        emit edited();
    };
    connect(box_, &QComboBox::activated, this, change);
    connect(time_, &QuantityField::edited, this, change);
    connect(count_, &QuantityField::edited, this, change);
    resetFor({});
}

void MomentBox::resetFor(const Scene& scene) {
    box_->setCurrentIndex(scene.balls.size() < 2 ? AtTime : AfterCollision);
    time_->setValue(roundedToDigits(workspace_.readings().horizon(), 2));
    count_->setValue(2);
    showField();
}

void MomentBox::showField() {
    time_->setVisible(box_->currentIndex() >= AtTime);
    count_->setVisible(box_->currentIndex() == AfterCollisions);
}

TrialStop MomentBox::stop() const {
    if (box_->currentIndex() >= AtTime) {
        return {.until = time_->value()};
    }
    return {.collisions =
                box_->currentIndex() == AfterCollision ? 1 : static_cast<std::uint64_t>(*count_->value())};
}

std::string MomentBox::outputOf(const std::string& name) const {
    const int moment = box_->currentIndex();
    return moment < Highest ? name : (moment == Highest ? "max(" : "min(") + name + ')';
}

Protagonists::Protagonists(const Scene& scene) {
    if (scene.balls.empty()) {
        return;
    }
    std::array<BallIndex, 2> pair{0, scene.balls.size() > 1 ? 1U : 0U};
    if (const auto hit = runTrial({scene}, {}, {}, {1000, 2000}).lastCollision; hit && hit->isPair()) {
        pair = {hit->a.ball, hit->b.ball};
    }
    if (length(scene.balls[pair[1]].velocity) > length(scene.balls[pair[0]].velocity)) {
        std::swap(pair[0], pair[1]);
    }
    cue = idNameOf(scene, {kindOf<Ball>, pair[0]});
    target = idNameOf(scene, {kindOf<Ball>, scene.balls[pair[1]].pinned ? pair[0] : pair[1]});
}

Interval usualRangeOf(const Input& input, const Scene& scene) {
    const double value = input.valueIn(scene);
    const bool isOfBall = input.object && input.object->kind == kindOf<Ball>;
    const double radius = isOfBall ? scene.balls[input.object->index].radius : scene.box.width / 20;
    const auto around = [value](double reach, double step) {
        return Interval{roundedToDigits(std::floor((value - reach) / step) * step, 12),
                        roundedToDigits(std::ceil((value + reach) / step) * step, 12)};
    };
    if (input.form == Input::Form::Offset) {
        const double reach = roundedToDigits(radius + std::ranges::max(radiiOf(scene.balls)), 3);
        return {-reach, reach};
    }
    if (input.quantity == Quantity::Rotation) {
        return around(std::numbers::pi / 6, std::numbers::pi / 36);
    }
    if (input.range.least == 0 && input.range.most <= 10) {
        return {0, std::clamp(roundUpNicely(std::max(1.0, value)), 1.0, input.range.most)};
    }
    if (input.quantity == Quantity::Length && input.range.least < 0) {
        return around(2 * radius, roundUpNicely(radius / 2));
    }
    const double usual = usualValueOf(input.quantity, scene, radius);
    const double size = std::abs(value) > 0 ? std::abs(value) : usual > 0 ? usual : 5;
    const double top =
        std::min(input.range.most, roundUpNicely(size * (input.quantity == Quantity::Mass ? 4 : 2)));
    if (input.range.least > 0) {
        return {std::max(input.range.least, roundUpNicely(size / 4)), top};
    }
    return {input.range.least < 0 && value <= 0 ? -top : 0, value < 0 ? 0 : top};
}

void offerExperiments(QLineEdit* field, Workspace& workspace, std::function<std::string()> name) {
    field->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(field, &QWidget::customContextMenuRequested, field,
                     [field, &workspace, name = std::move(name)](QPoint place) {
                         QMenu* menu = field->createStandardContextMenu();
                         menu->setAttribute(Qt::WA_DeleteOnClose);
                         if (const auto input = findInput(workspace.scene(), name());
                             input && isOffered(input->key, workspace.scene())) {
                             QAction* first = menu->actions().value(0);
                             for (const bool solves : {false, true}) {
                                 auto* action = new QAction(solves ? NameBox::tr("&Solve for This")
                                                                   : NameBox::tr("&Vary This"),
                                                            menu);
                                 action->setObjectName(solves ? "solveForField" : "varyField");
                                 QObject::connect(action, &QAction::triggered, &workspace,
                                                  [&workspace, chosen = qt(input->name), solves] {
                                                      emit workspace.experimentWanted(chosen, solves);
                                                  });
                                 menu->insertAction(first, action);
                             }
                             menu->insertSeparator(first);
                         }
                         menu->popup(field->mapToGlobal(place));
                     });
}

} // namespace carom
