#include "core/authoring/examples.h"
#include "core/io/scene_file.h"
#include "core/io/scene_keys.h"
#include "core/simulation/rules.h"
#include "tests/support/shell.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace carom;

namespace {

constexpr const char* schemaPath = CAROM_SOURCE_DIR "/docs/scene.schema.json";

/// Validates every scene in the folder.
test::ShellResult validate(const test::Shell& shell) {
    return shell.run(QString("/usr/bin/python3 -m jsonschema $(printf -- '-i %s ' *.carom) '") + schemaPath +
                     "'");
}

QStringList sorted(QStringList names) {
    names.sort();
    return names;
}

void compareKeys(const QJsonValue& object, std::span<const SceneKey> keys) {
    QStringList all;
    QStringList required;
    for (const SceneKey& key : keys) {
        all << QString::fromStdString(std::string(key.name));
        if (key.isRequired) {
            required << all.back();
        }
    }
    QCOMPARE(object["properties"].toObject().keys(), sorted(all));
    QCOMPARE(sorted(object["required"].toVariant().toStringList()), sorted(required));
}

} // namespace

class SchemaTest : public QObject {
    Q_OBJECT

private slots:
    void namesTheSameKeysAndRulesAsTheReader() {
        const QJsonValue schema =
            QJsonDocument::fromJson(QByteArray::fromStdString(test::contentOf(schemaPath))).object();
        SceneSettings settings;
        PendingValues pending;
        const SceneKeys keys(settings, pending);
        compareKeys(schema, keys.of(Section::Root));
        compareKeys(schema["properties"]["box"], keys.of(Section::Box));
        compareKeys(schema["properties"]["restitution"], keys.of(Section::Restitution));
        compareKeys(schema["properties"]["mass_law"], keys.of(Section::MassLaw));
        compareKeys(schema["properties"]["view"], keys.of(Section::View));
        compareKeys(schema["$defs"]["ball"], keys.of(Section::Ball));

        QStringList rules;
        for (const Rule& rule : allRules()) {
            rules << QString::fromStdString(std::string(rule.name));
        }
        QCOMPARE(sorted(schema["properties"]["rule"]["enum"].toVariant().toStringList()), sorted(rules));
    }

    void acceptsEveryExampleAndRefusesABadScene() {
        const test::Shell shell;
        if (shell.run("/usr/bin/python3 -c 'import jsonschema'").status != 0) {
            QSKIP("This needs Debian's python3-jsonschema.");
        }
        std::string fixture = test::contentOf(test::fixturePath("version-1.carom"));
        shell.write("version-1.carom", fixture);
        for (const Example& example : allExamples()) {
            saveScene(makeExample(example), shell.path(std::string(example.name) + ".carom"));
        }
        CAROM_EXITS(validate(shell), 0, "");

        const test::Shell other;
        other.write("bad.carom", fixture.replace(fixture.find("#d1495b"), 7, "crimson"));
        CAROM_EXITS(validate(other), 1, "crimson");
    }
};

QTEST_GUILESS_MAIN(SchemaTest)
#include "schema_test.moc"
