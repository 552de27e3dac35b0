#include "ui/text/wording.h"

#include "core/physics/partner.h"
#include "core/simulation/rules.h"
#include "ui/text/number_format.h"

#include <QRegularExpression>

namespace carom {

QString plainToolTip(const QString& text) {
    return "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString plainMenuText(QString text) {
    return text.replace('&', "&&").replace('\t', ' ');
}

QString withoutMnemonic(QString text) {
    static const QRegularExpression mark(R"(\(&\w\)|&(.))");
    return text.replace(mark, "\\1");
}

QString Wording::ball(const Scene& scene, BallIndex index) {
    return qt(labelOf(scene.balls[index]));
}

QString Wording::subject(const Scene& scene, BallIndex index) {
    return scene.balls[index].name.empty() ? tr("Ball %1").arg(scene.balls[index].id) : ball(scene, index);
}

QString Wording::boundary(Boundary boundary) {
    switch (boundary.wall) {
    case Wall::Left:
        return tr("left wall");
    case Wall::Right:
        return tr("right wall");
    case Wall::Bottom:
        return tr("bottom wall");
    case Wall::Top:
        return tr("top wall");
    case Wall::Barrier:
        return tr("barrier");
    case Wall::Anchor:
        return noun(kindOf<Link>);
    case Wall::Outside:
        return noun(kindOf<Push>);
    case Wall::None:
        break;
    }
    return {};
}

QString Wording::partner(const Scene& scene, const Collision& collision) {
    const CollisionPartner other = partnerOf(collision, scene);
    if (!other.name().empty()) {
        return qt(other.name());
    }
    if (other.barrier != nullptr) {
        return tr("barrier %1").arg(other.barrier->id);
    }
    if (!collision.isPair() && (other.link != nullptr || other.push != nullptr)) {
        return other.link != nullptr ? tr("link %1").arg(other.link->id) : tr("push %1").arg(other.push->id);
    }
    return collision.isPair() ? ball(scene, collision.b.ball) : boundary(collision.boundary());
}

QString Wording::noun(Kind kind, std::size_t count) {
    return QCoreApplication::translate(
        "Core", std::string(count == 1 ? namesOf(kind).noun : namesOf(kind).nouns).c_str());
}

QString Wording::title(Kind kind, std::size_t count) {
    return QCoreApplication::translate(
        "Core", std::string(count == 1 ? namesOf(kind).title : namesOf(kind).titles).c_str());
}

QString Wording::ruleTitle(std::string_view name) {
    const Rule* rule = findRule(name);
    return catalog(rule != nullptr ? rule->title : name);
}

QString Wording::catalog(std::string_view english) {
    return QCoreApplication::translate("Catalog", std::string(english).c_str());
}

Scene Wording::example(const Example& example) {
    Scene scene = makeExample(example);
    scene.title = catalog(scene.title).toStdString();
    scene.notes = catalog(scene.notes).toStdString();
    scene.answer = catalog(scene.answer).toStdString();
    const auto rename = [](auto& thing) {
        thing.name = QCoreApplication::translate("Names", thing.name.c_str()).toStdString();
    };
    forEachKind([&](auto table) { std::ranges::for_each(scene.*table.list, rename); });
    return scene;
}

QString Wording::problem(const Problem& problem, const Scene& scene) {
    return catalog(sentenceFor(problem, scene))
        .arg(qt(nameAndId(scene.balls[problem.a])),
             problem.wall == Wall::None      ? qt(nameAndId(scene.balls[problem.b]))
             : problem.wall == Wall::Barrier ? qt(nameAndId(scene.barriers[problem.barrier]))
                                             : boundary({problem.wall}),
             shownNumber(problem.depth, 3));
}

QStringList Wording::notes(const Collision& collision, const Scene& scene) {
    QStringList sentences;
    if (collision.has(Note::Simultaneous)) {
        sentences << tr(
            "Simultaneous: this contact shares a ball with another at the same instant, so they were solved "
            "together, which keeps a symmetric shot symmetric.");
    }
    if (collision.has(Note::Floor)) {
        sentences << tr("Floor: this slow contact came right after another, so its restitution was raised "
                        "from %1 to %2; "
                        "otherwise the balls could collide endlessly in a finite time.")
                         .arg(shownNumber(partnerOf(collision, scene).restitution),
                              shownNumber(collision.restitution));
    }
    if (collision.has(Note::Lock)) {
        sentences << tr("Lock: the balls were wedged and would have bounced for ever at one instant, so "
                        "their motion along "
                        "the contact was stopped and its energy booked as lost.");
    }
    return sentences;
}

QStringList Wording::faults(const Collision& collision, const Scene& scene) {
    const Faults found = faultsOf(collision, scene);
    const CollisionAnalysis analysis = analyse(collision, scene);
    const MotionChange& sum = analysis.sum;
    const double speed = length(collision.a.before) + length(collision.b.before);
    const auto motionText = [&](Vec2 value, double scale) {
        return scene.view.oneDimensional ? shownNumber(value.x, 4, scale) : vectorText(value, 4, scale);
    };
    QStringList sentences;
    if (found.didNotTouch) {
        sentences << tr("They did not touch: the gap was %1 m.").arg(shownNumber(analysis.gap, 4));
    }
    if (found.overlapped) {
        sentences << tr("Found late: the overlap was already %1 m deep.").arg(shownNumber(-analysis.gap, 4));
    }
    if (found.alreadyParting) {
        sentences
            << tr("Handled while already parting, at %1 m/s.").arg(shownNumber(-analysis.approachSpeed, 4));
    }
    if (found.repeated) {
        sentences << tr("This pair was handled twice in one tick.");
    }
    if (found.wrongMomentum) {
        sentences << tr("Momentum changed by %1 kg·m/s; the exact formula keeps it.")
                         .arg(motionText(sum.after.momentum - sum.before.momentum, 0));
    }
    if (found.wrongEnergy) {
        const double made = sum.after.kineticEnergy - sum.before.kineticEnergy;
        sentences << (made > 0 ? tr("It made %1 J of energy; the exact formula loses %2 J.")
                               : tr("It destroyed %1 J of energy; the exact formula loses %2 J."))
                         .arg(shownNumber(std::abs(made), 4, sum.before.kineticEnergy),
                              shownNumber(analysis.exact.energyLost, 4));
    }
    if (found.wrongVelocity) {
        sentences << tr("%1 leaves at %2 m/s; the exact formula gives %3.")
                         .arg(subject(scene, collision.a.ball), motionText(collision.a.after, speed),
                              motionText(analysis.exact.afterA, speed));
        if (partnerOf(collision, scene).moves()) {
            sentences << tr("%1 leaves at %2 m/s; the exact formula gives %3.")
                             .arg(subject(scene, collision.b.ball), motionText(collision.b.after, speed),
                                  motionText(analysis.exact.afterB, speed));
        }
    }
    return sentences;
}

QString Wording::faultTag(const Collision& collision, const Scene& scene) {
    const Faults found = faultsOf(collision, scene);
    const CollisionAnalysis analysis = analyse(collision, scene);
    QStringList tags;
    if (found.repeated) {
        tags << tr("handled twice");
    } else if (found.didNotTouch) {
        tags << tr("no touch: %1 m apart").arg(shownNumber(analysis.gap, 3));
    } else if (found.overlapped) {
        tags << tr("overlap %1 m").arg(shownNumber(-analysis.gap, 3));
    }
    if (found.alreadyParting) {
        tags << tr("already parting");
    }
    if (found.wrongEnergy) {
        const double made =
            analysis.sum.after.kineticEnergy - analysis.sum.before.kineticEnergy + analysis.exact.energyLost;
        tags << (made > 0 ? tr("%1 J too much") : tr("%1 J destroyed")).arg(shownNumber(std::abs(made), 3));
    } else if (found.wrongMomentum) {
        tags << tr("momentum not kept");
    }
    return tags.join(", ");
}

QString Wording::fallDrift(std::string_view rule, const Scene& scene, const Frame& frame) {
    if (scene.gravity == Vec2{} || scene.balls.empty() || frame.time == 0) {
        return {};
    }
    const FallDrift drift = fallDriftOf(scene, frame);
    return (drift.height > 0 ? tr("%1 has gained %2 m of height.") : tr("%1 has lost %2 m of height."))
               .arg(ruleTitle(rule), shownNumber(std::abs(drift.height), 3)) +
           ' ' +
           tr("Each tick moves a ball at its new speed, ½ g dt² too far down, which has cost %1 J.")
               .arg(shownNumber(drift.lostInFlight, 3)) +
           ' ' +
           (drift.madeInContacts >= -1e-9 * drift.lostInFlight
                ? tr("Its bounces, which lift a ball out of what it sank into, have made %1 J.")
                : tr("Its bounces have taken %1 J more."))
               .arg(shownNumber(std::abs(drift.madeInContacts), 3, 100 * drift.lostInFlight));
}

QString Wording::missed(const MissedContact& contact, const Scene& scene) {
    return tr("Missed: %1 and %2 met at %3 s, between two frames, and passed through each other.")
        .arg(ball(scene, contact.a), ball(scene, contact.b), shownNumber(contact.time));
}

} // namespace carom
