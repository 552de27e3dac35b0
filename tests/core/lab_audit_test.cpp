#include "core/analysis/audit.h"
#include "core/authoring/random.h"
#include "core/base/number_text.h"
#include "core/io/recording_file.h"
#include "tests/support/scenes.h"

#include <QTest>

#include <numbers>

using namespace carom;

namespace {

using std::numbers::pi;

Audit auditOf(const std::string& text, const RecordingOptions& options = {}) {
    return auditRecording(parseRecording(text, "lab.csv", options).recording);
}

double restitutionOf(const Audit& audit) {
    return audit.restitution.value_or(Estimate{never}).value;
}

/// `placesAt` gives the cells of a row, to which the noise is added.
template <typename PlacesAt>
std::string tableOf(const char* header, double rate, double until, double noise, Random& random,
                    PlacesAt placesAt) {
    std::string text = header;
    for (int frame = 0; frame < rate * until; ++frame) {
        text += '\n' + numberText(frame / rate, 9);
        for (const double place : placesAt(frame / rate)) {
            text += ',' + numberText(place + noise * random.gaussianPair().x, 7);
        }
    }
    return text + '\n';
}

/// A cart of 250 g hits one of 400 g at rest, at 0.5 m/s. The force is half a sine wave around `middle`.
struct Carts {
    double restitution = 0.65;
    double contact = 1e-6;
    double rate = 30;
    double noise = 3e-4;
    double middle = 1.01;
    double ringing = 0; ///< The first amplitude of a 15 Hz tremor after the contact, in metres.
    double launch = -1; ///< When two hands set both going; they are at rest before.

    double impulse() const { return (1 + restitution) * 0.5 / (1 / 0.25 + 1 / 0.4); }

    std::array<double, 2> placesAt(double time) const {
        const double s = time - middle;
        const double q = std::clamp(s / contact + 0.5, 0.0, 1.0);
        const double since = contact * (q - std::sin(pi * q) / pi) / 2 + std::max(s - contact / 2, 0.0);
        const double tremor = s > 0 ? ringing * std::exp(-s / 0.08) * std::sin(30 * pi * s) : 0;
        const double moved = std::max(time, launch) - middle;
        const double drift = launch > 0 ? -0.25 * moved : 0;
        return {0.5 * moved + drift - impulse() * since / 0.25 + tremor,
                0.1 + drift + impulse() * since / 0.4 - tremor};
    }

    Audit audit(Random& random, const RecordingOptions& options = {.masses = {0.25, 0.4}}) const {
        return auditOf(
            tableOf("t,x1,x2", rate, 2, noise, random, [this](double time) { return placesAt(time); }),
            options);
    }
};

/// Dropped from 1 m.
double heightAt(double time, double restitution) {
    double speed = std::sqrt(2 * 9.81);
    time += speed / 9.81;
    while (time > 2 * speed / 9.81 && speed > 1e-3) {
        time -= 2 * speed / 9.81;
        speed *= restitution;
    }
    return std::max(0.0, time * (speed - 9.81 * time / 2));
}

/// Pucks of 50 and 80 g and 4 cm radius, filmed at 30 frames a second with a noise of 3% of that.
std::string filmedPucks(double restitution, double sliding, double untracked, Random& random) {
    const Vec2 normal = random.unitVector();
    const Vec2 shot = 0.6 * normal + random.uniform(-0.4, 0.4) * perpendicular(normal);
    const Vec2 impulse = (1 + restitution) * dot(shot, normal) / (1 / 0.05 + 1 / 0.08) * normal;
    const double hitAt = random.uniform(1, 1.04);
    std::string text = "#multi:\n\tmass A\t\tmass B\t\nt\tx\ty\tx\ty\t\n";
    for (int frame = 0; frame <= 60; ++frame) {
        const double t = frame / 30.0 - hitAt;
        text += numberText(frame / 30.0, 7);
        for (const auto& [place, velocity] : {std::pair{Vec2{}, t < 0 ? shot : shot - impulse / 0.05},
                                              std::pair{0.08 * normal, t < 0 ? Vec2{} : impulse / 0.08}}) {
            const double speed = length(velocity);
            const double flown = sliding > 0 ? std::min(t, speed / sliding) : t;
            const double share = speed > 0 ? flown - sliding * flown * flown / (2 * speed) : 0;
            const Vec2 seen = place + share * velocity + 0.0012 * random.gaussianPair();
            text += random.uniform() < untracked
                        ? "\t\t"
                        : '\t' + numberText(seen.x, 7) + '\t' + numberText(seen.y, 7);
        }
        text += '\n';
    }
    return text;
}

} // namespace

class LabAuditTest : public QObject {
    Q_OBJECT

private slots:
    void cartsGiveTheirRestitution_data() {
        QTest::addColumn<Carts>("carts");
        QTest::newRow("steel") << Carts{};
        QTest::newRow("magnets at 60 Hz") << Carts{.contact = 0.2, .rate = 60};
        QTest::newRow("springs at 500 Hz") << Carts{.contact = 0.02, .rate = 500, .noise = 3e-5};
        QTest::newRow("no noise") << Carts{.contact = 0.1, .rate = 100, .noise = 0};
        QTest::newRow("sticking, with ringing")
            << Carts{.restitution = 0, .rate = 500, .noise = 2e-5, .ringing = 7e-4};
        QTest::newRow("launched by two hands") << Carts{.rate = 100, .launch = 0.3};
    }

    void cartsGiveTheirRestitution() {
        QFETCH(Carts, carts);
        Random random(1);
        for (int run = 0; run < 3; ++run) {
            const Audit audit = carts.audit(random);
            QCOMPARE(audit.pairCollisions, 1U);
            QCOMPARE(audit.wallCollisions, 0U);
            QCOMPARE(audit.unexplainedTurns, carts.launch > 0 ? 2U : 0U);
            CAROM_NEAR(restitutionOf(audit), carts.restitution, 0.01);
            const MeasuredCollision& hit = audit.replay->collisions[0];
            CAROM_NEAR(hit.time, carts.middle, 0.003);
            CAROM_NEAR(hit.impulse / carts.impulse(), 1, 0.01);
            if (carts.contact > 0.01) {
                CAROM_NEAR(hit.duration / carts.contact, 1, 0.1);
                const ContactForce force = contactForceOf(hit, audit.replay->recording);
                const double peak = pi / 2 * carts.impulse() / carts.contact;
                CAROM_NEAR(std::ranges::max(force.onB, {}, &Vec2::y).y / peak, 1, 0.35);
            } else if (carts.ringing == 0) {
                QVERIFY(!hit.meanForce());
            }
        }
    }

    void theUncertaintyHoldsTheTruthTwoTimesInThree() {
        constexpr int runs = 150;
        for (const double contact : {1e-6, 0.2}) {
            Random random(2);
            int held = 0;
            for (int run = 0; run < runs; ++run) {
                const Carts carts{random.uniform(0.5, 0.95), contact, 50, 3e-4, random.uniform(0.9, 1.1)};
                const Estimate found = carts.audit(random).restitution.value_or(Estimate{});
                held += std::abs(found.value - carts.restitution) < found.uncertainty ? 1 : 0;
            }
            CAROM_NEAR(held / double{runs}, 0.68, 0.11); // Three standard deviations of such a count.
        }
    }

    void aWrongRadiusChangesNothing() {
        const auto withRadius = [](std::vector<double> radii) {
            Random random(3);
            const Carts carts{.contact = 0.02, .rate = 500, .noise = 3e-5};
            const auto inPlane = [&carts](double time) {
                return std::array{carts.placesAt(time)[0], 0.0, carts.placesAt(time)[1], 0.0};
            };
            return restitutionOf(auditOf(tableOf("t,x1,y1,x2,y2", 500, 2, 3e-5, random, inPlane),
                                         {.radii = std::move(radii)}));
        };
        CAROM_NEAR(withRadius({}), 0.65, 0.005);
        for (const double radius : {0.005, 0.05, 0.1, 5.0}) {
            QCOMPARE(withRadius({radius}), withRadius({}));
        }
    }

    void whatCannotBeRightIsNotPrinted() {
        Random random(4);
        const Audit springLoaded = Carts{.restitution = 1.3}.audit(random);
        QVERIFY(!springLoaded.restitution);
        CAROM_CONTAINS(QString(springLoaded.replay->collisions.at(0).problem), "added energy");
        const Audit facing = Carts{}.audit(random, {.reversed = {2}});
        QVERIFY(!facing.restitution && !facing.wallRestitution);
        CAROM_CONTAINS(QString(facing.replay->collisions.at(0).problem), "reverse");
        const Audit swapped = Carts{}.audit(random, {.masses = {0.4, 0.25}});
        CAROM_CONTAINS(QString(swapped.remarks.at(0)), "Check the masses");
    }

    void equalSpeedsHeadOnAreNoPairOfBounces() {
        Random random(8);
        const auto distances = [](double time) { // Each from its own sensor.
            const double way = time < 1 ? 0.4 * time : 0.4 - 0.3 * (time - 1);
            return std::array{0.2 + way, 0.3 + way};
        };
        const std::string text = tableOf("t,x1,x2", 50, 2, 2e-4, random, distances);
        QVERIFY(!auditOf(text).wallRestitution);
        CAROM_CONTAINS(QString(auditOf(text).replay->collisions.at(0).problem), "reverse");
        CAROM_NEAR(restitutionOf(auditOf(text, {.reversed = {2}})), 0.75, 0.01);
    }

    void turnsTooQuickToFindDoNotBendTheFlightBeforeThem() {
        Random random(9);
        const auto rattling =
            [](double time) { // It bounces at 1 s, and is knocked back and forth from 1.3 s on.
                const double knock =
                    std::clamp(time - 1.3, 0.0, 0.04) - 0.5 * std::clamp(time - 1.34, 0.0, 0.08);
                return std::array{std::max(0.2 * (1 - time), 0.14 * (time - 1)) - 0.6 * knock -
                                  0.08 * std::max(time - 1.42, 0.0)};
            };
        const Audit audit = auditOf(tableOf("t,x", 50, 6, 2e-4, random, rattling));
        CAROM_NEAR(audit.replay->collisions.at(0).restitution, 0.7, 0.05);
    }

    void eachBounceIsMeasuredAndAStrayMarkIsNamed() {
        Random random(5);
        for (int marked = 50; marked <= 58; ++marked) { // The first bounce is in frame 54.
            for (const double slip : {0.006, -0.006}) {
                const auto height = [&](double time) {
                    return std::array{heightAt(time, 0.65) + (std::lround(120 * time) == marked ? slip : 0)};
                };
                const Audit audit = auditOf(tableOf("t,y", 120, 1.6, 2e-4, random, height));
                QCOMPARE(audit.wallCollisions, 3U);
                for (const MeasuredCollision& hit : audit.replay->collisions) {
                    CAROM_NEAR(hit.restitution, 0.65, 0.01);
                }
                CAROM_NEAR(audit.flight.gravity.y, -9.81, 0.05);
                QCOMPARE(audit.leftOut.size(), 1U);
                CAROM_NEAR(audit.leftOut[0].time, marked / 120.0, 1e-6);
            }
        }
    }

    void aLostMarkerIsLeftOut() {
        Random random(6);
        const auto places = [](double time) { return Carts{}.placesAt(time); };
        std::string text = tableOf("t,x1,x2", 30, 2, 3e-4, random, places);
        for (int frame = 60; frame < 70; ++frame) {
            text += numberText(frame / 30.0, 9) + ',' + numberText(places(frame / 30.0)[0]) + ",0\n";
        }
        const Audit audit = auditOf(text);
        QCOMPARE(audit.leftOut.size(), 10U);
        CAROM_NEAR(restitutionOf(audit), 0.65, 0.01);
    }

    void aSwingHoldsNoCollision() {
        Random random(7);
        for (int run = 0; run < 20; ++run) {
            const auto bob = [size = random.uniform(0.2, 1), pace = random.uniform(2, 7)](double time) {
                const double angle = size * std::cos(pace * time);
                return std::array{std::sin(angle), -std::cos(angle)};
            };
            const Audit audit = auditOf(tableOf("t,x,y", 30, 4, 5e-4, random, bob));
            QVERIFY(audit.replay->collisions.empty());
        }
    }

    void filmedPucksGiveOneCollisionAndAnHonestUncertainty_data() {
        QTest::addColumn<double>("sliding");
        QTest::addColumn<double>("untracked");
        QTest::addColumn<double>("tolerance");
        QTest::newRow("air table") << 0.0 << 0.0 << 0.02;
        QTest::newRow("gaps") << 0.0 << 0.1 << 0.02;
        QTest::newRow("sliding to a halt") << 0.3 << 0.0 << 0.1;
    }

    void filmedPucksGiveOneCollisionAndAnHonestUncertainty() {
        QFETCH(double, sliding);
        QFETCH(double, untracked);
        QFETCH(double, tolerance);
        constexpr int films = 60;
        double squares = 0;
        for (int seed = 0; seed < films; ++seed) {
            Random random(seed);
            const double restitution = random.uniform(0.5, 1);
            const Audit audit =
                auditOf(filmedPucks(restitution, sliding, untracked, random), {.masses = {0.05, 0.08}});
            QCOMPARE(audit.pairCollisions, 1U);
            QVERIFY(audit.findings.empty());
            CAROM_NEAR(restitutionOf(audit), restitution, tolerance);
            CAROM_NEAR(audit.positionNoise, 0.0012, 0.0006);
            squares += std::pow(
                (restitutionOf(audit) - restitution) / audit.restitution.value_or(Estimate()).uncertainty, 2);
        }
        CAROM_NEAR(std::sqrt(squares / films), 1, sliding > 0 ? 0.5 : 0.4);
    }
};

QTEST_APPLESS_MAIN(LabAuditTest)
#include "lab_audit_test.moc"
