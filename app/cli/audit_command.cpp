#include "app/cli/audit_report.h"
#include "app/cli/commands.h"
#include "app/cli/progress_bar.h"
#include "app/cli/terminal.h"

namespace carom::cli {
namespace {

LoadedRecording readRecordingOf(const AuditCommandOptions& options) {
    ProgressBar bar("Reading");
    RecordingOptions reading = options.reading;
    reading.progress = bar.progress();
    return loadRecording(options.path, reading);
}

} // namespace

bool auditCommand(const AuditCommandOptions& options) {
    if (options.json && options.eventsPath == "-") {
        throw UsageError("--json and --events cannot both go to standard output");
    }
    protectSource({options.path}, options.eventsPath);
    std::optional<OutputFile> events;
    if (!options.eventsPath.empty()) {
        events.emplace(options.eventsPath);
    }
    LoadedRecording loaded = readRecordingOf(options);
    for (const std::string& warning : loaded.warnings) {
        warn(warning);
    }
    Audit audit;
    try {
        ProgressBar bar("Auditing");
        const Progress progress = bar.progress();
        audit =
            auditRecording(std::move(loaded.recording), {[&progress](double done) { report(progress, done); },
                                                         events ? unlimited : mostReportedCollisions});
        if (events) {
            writeMeasuredCollisions(*audit.replay, *events, progress, options.allColumns);
            events->commit();
        }
    } catch (const MissingRadius& error) {
        throw FileError(options.path, error.what());
    }
    if (options.eventsPath != "-") {
        const bool countsFrames = !loaded.has.time && !options.reading.frameStep;
        print(options.json ? auditJson(audit, loaded.columns)
                           : auditText(audit, loaded.columns, countsFrames));
    }
    return !audit.findings.empty();
}

} // namespace carom::cli
