#include "core/authoring/examples.h"
#include "core/io/scene_file.h"
#include "core/io/scene_keys.h"
#include "core/simulation/rules.h"
#include "tests/support/shell.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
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

void compareKeys(const QJsonValue& object, const Section& section) {
    QStringList all;
    QStringList required;
    for (const SceneKey& key : section.keys) {
        all << QString::fromStdString(std::string(key.name));
        if (key.isRequired) {
            required << all.back();
        }
    }
    QCOMPARE(object["properties"].toObject().keys(), sorted(all));
    QCOMPARE(sorted(object["required"].toVariant().toStringList()), sorted(required));
}

/// The type, limits and default of each number and switch.
template <typename Owner>
void compareValues(const QJsonValue& schema, const QJsonValue& object,
                   std::span<const Property<Owner>> table) {
    const auto text = [](std::string_view view) { return QString::fromStdString(std::string(view)); };
    for (const Property<Owner>& property : table) {
        const QJsonValue group =
            property.group().empty() ? object : object["properties"][text(property.group())];
        QJsonObject entry = group["properties"][text(property.name())].toObject();
        QVERIFY2(!entry.isEmpty(), property.key.data());
        if (entry.contains("$ref")) {
            entry = schema["$defs"][entry["$ref"].toString().section('/', -1)].toObject();
        }
        entry.remove("description");
        QJsonObject expected{{"type", property.isNumber() ? "number" : "boolean"}};
        if (property.template holds<bool>()) {
            expected["default"] = property.flag({});
        } else if (!property.isNumber()) {
            continue;
        } else if (const auto value = property.number({});
                   value && property.saved != Saved::Required && property.isNeededBy == nullptr) {
            expected["default"] = *value;
        }
        if (property.range.least == std::numeric_limits<double>::denorm_min()) {
            expected["exclusiveMinimum"] = 0;
        } else if (property.range.least > PropertyRange{}.least) {
            expected["minimum"] = property.range.least;
        }
        if (property.range.most < PropertyRange{}.most) {
            expected["maximum"] = property.range.most;
        }
        QCOMPARE(entry, expected);
    }
}

} // namespace

class SchemaTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithTheTablesAndRules() {
        const QJsonValue schema =
            QJsonDocument::fromJson(QByteArray::fromStdString(test::contentOf(schemaPath))).object();
        SceneSettings settings;
        PendingValues pending;
        const SceneKeys keys(settings, pending);
        compareKeys(schema, keys.root());
        for (const SceneKey& key : keys.root().keys) {
            if (const auto* const* section = std::get_if<const Section*>(&key.target)) {
                const std::optional<Kind> kind = (*section)->kind;
                compareKeys(kind ? schema["$defs"][std::string(namesOf(*kind).noun).c_str()]
                                 : schema["properties"][std::string(key.name).c_str()],
                            **section);
            }
        }
        compareValues(schema, schema, sceneProperties());
        forEachKind([&](auto table) {
            compareValues(schema, schema["$defs"][std::string(table.names.noun).c_str()], table.properties());
        });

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
        for (const char* name : {"version-2.carom", "version-3.carom"}) {
            shell.write(name, test::contentOf(test::fixturePath(name)));
        }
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
