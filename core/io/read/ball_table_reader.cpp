#include "core/base/phrase.h"
#include "core/io/ball_table.h"
#include "core/io/read/readers.h"
#include "core/io/read/table_header.h"
#include "core/io/read/table_motion.h"
#include "core/io/text/csv_text.h"
#include "core/io/text/number_reader.h"
#include "core/io/text/plain_text.h"
#include "core/scene/color_names.h"

#include <algorithm>
#include <utility>

namespace carom {
namespace {

bool isRequired(Field field) {
    return field != Field::Ignored && propertyOf(field).saved == Saved::Required;
}

class TableReader {
public:
    TableReader(TextInput& input, SceneDraft& draft, char separator)
        : input_(input), draft_(draft), separator_(separator), numbers_(input, separator == ';' ? ',' : '.') {
    }

    void readWithHeader(const HeaderPlace& place) {
        skipTitle(place.offset);
        readCsvRow(input_, place.separator, header_);
        dropCommentMark(header_, place.separator);
        columns_ = readHeader(header_, input_);
        findMotionColumns(header_, columns_, input_);
        warnOfUnknownColumns();
        leastCells_ = cellsUpToLast([](Field field) {
            return field == Field::Id || (quantityOf(field) && !propertyOf(field).isExtra());
        });
        readRows();
    }

    void readWithColumns(const std::vector<std::string>& names) {
        header_ = {names, input_.line()};
        columns_ = readHeader(header_, input_);
        leastCells_ = cellsUpToLast(isRequired);
        isPasted_ = true;
        readRows();
    }

private:
    template <typename Predicate>
    std::size_t cellsUpToLast(Predicate matches) const {
        const auto last = std::ranges::find_if(columns_.rbegin(), columns_.rend(), matches, &Column::field);
        return static_cast<std::size_t>(columns_.rend() - last);
    }

    void warnOfUnknownColumns() {
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            if (columns_[i].field == Field::Ignored && !trimmed(header_.cells[i]).empty()) {
                if (header_.cells[i].find("\ufffd") != std::string::npos) {
                    input_.refuseUndecodedUpTo(header_.line); // It could be a column that matters.
                }
                input_.warn(
                    header_.line,
                    phrase("Core", "the unknown column %1 is ignored").with(inQuotes(header_.cells[i])));
            }
        }
    }

    void skipTitle(std::size_t bytes) {
        TextInput title(input_.lookAhead().substr(0, bytes), input_.name());
        std::string text;
        for (std::size_t line = 1; title.readLine(text); ++line) {
            const CsvRow row = firstCsvRow(text, separator_);
            if (std::ranges::count_if(row.cells, isNumber) >= 3) {
                input_.fail(
                    line,
                    phrase("Core", "this row of numbers comes before the header; move the header above it"));
            }
            if (!row.isBlank() && !lowerCase(text).starts_with("sep=")) {
                input_.warn(line,
                            phrase("Core", "the text above the header is ignored: %1").with(inQuotes(text)));
            }
        }
        input_.skip(bytes);
    }

    void readRows() {
        for (CsvRow row; readCsvRow(input_, separator_, row);) {
            if (row.isBlank() || row.cells == header_.cells || isComment(row) ||
                (draft_.balls().empty() && readUnitRow(row, columns_, input_))) {
                continue;
            }
            if (const std::string* label = summaryLabel(row)) {
                input_.warn(row.line,
                            phrase("Core", "the row %1 is ignored as a summary; if it is a ball, rename it")
                                .with(inQuotes(*label)));
                continue;
            }
            checkLength(row);
            readBall(row);
        }
        numbers_.finish();
        resolveDirections(header_, columns_, draft_.balls(), input_);
        renumberFromOne();
    }

    /// The row's name or first cell, if that says it sums up the rows above. No sum has a colour, and every
    /// row that Carom writes has one.
    const std::string* summaryLabel(const CsvRow& row) const {
        const std::string* label = nullptr;
        bool isFirst = true;
        for (std::size_t i = 0; i < std::min(row.cells.size(), columns_.size()); ++i) {
            const std::string& cell = row.cells[i];
            if (cell.empty()) {
                continue;
            }
            if ((std::exchange(isFirst, false) || columns_[i].field == Field::Name) && labelsASummary(cell)) {
                label = &cell;
            } else if (columns_[i].field == Field::Color) {
                return nullptr;
            }
        }
        return draft_.objects().balls.empty() ? nullptr : label;
    }

    void renumberFromOne() {
        if (ballsWithIdZero_.empty()) {
            return;
        }
        for (Ball& ball : draft_.balls()) {
            ball.id += ball.id != 0 ? 1 : 0;
        }
        for (const std::size_t index : ballsWithIdZero_) {
            draft_.balls()[index].id = 1;
        }
        input_.warn(lineOfIdZero_,
                    phrase("Core", "the ids start at 0 and Carom's at 1, so each id is raised by 1"));
    }

    /// Or the fence of a Markdown block. A leading name may start so too, but then numbers follow.
    static bool isComment(const CsvRow& row) {
        const std::string& first = row.cells.front();
        return (first == "#" || first.starts_with("# ") || first == "```") &&
               std::ranges::count_if(row.cells, isNumber) < 3;
    }

    void checkLength(const CsvRow& row) const {
        const auto refuse = [&](std::string_view advice) {
            input_.fail(row.line,
                        (row.cells.size() == 1 ? phrase("Core", "the row has %1 cell for %2 columns%3")
                                               : phrase("Core", "the row has %1 cells for %2 columns%3"))
                            .with(row.cells.size(), columns_.size(), advice));
        };
        // Cells under no heading at the far right are what a stray separator leaves.
        std::size_t headed = columns_.size();
        while (header_.cells[headed - 1].empty()) {
            --headed;
        }
        for (std::size_t i = headed; i < row.cells.size(); ++i) {
            if (!trimmed(row.cells[i]).empty()) {
                refuse(separator_ == ','
                           ? phrase("Core", "; a cell that holds a comma, also a decimal one, needs quotes")
                           : phrase("Core", "; a cell has no heading"));
            }
        }
        if (!isPasted_ && !row.hasLineEnd && row.cells.size() < headed) {
            refuse(phrase("Core", "; the file may be cut short"));
        }
        if (row.cells.size() < leastCells_) {
            refuse(phrase("Core", ", starting with %1").with(inQuotes(row.cells.front())));
        }
    }

    void readBall(const CsvRow& row) {
        Ball ball;
        bool hasColor = false;
        bool lacksDirection = false;
        for (std::size_t i = 0; i < std::min(row.cells.size(), columns_.size()); ++i) {
            const Column& column = columns_[i];
            const std::string_view cell = trimmed(row.cells[i]);
            if (cell.empty() && isRequired(column.field)) {
                input_.fail(row.line, phrase("Core", "%1 is empty").with(column.name()));
            }
            lacksDirection = lacksDirection || (cell.empty() && column.holds == Column::Holds::Direction);
            if (column.field == Field::Name) {
                ball.name = withoutFormulaGuard(row.cells[i]);
            } else if (!cell.empty() && column.field != Field::Ignored) {
                std::visit([&](auto* value) { read(cell, column, row.line, *value); },
                           propertyOf(column.field).slot(ball));
                hasColor = hasColor || column.field == Field::Color;
            }
        }
        if (lacksDirection && ball.velocity.x != 0) {
            input_.fail(row.line, phrase("Core", "the ball has a speed, but its direction is empty"));
        }
        draft_.add(std::move(ball), hasColor, row.line);
    }

    static void read(std::string_view cell, const Column& /*column*/, std::size_t /*line*/,
                     std::string& text) {
        text = withoutFormulaGuard(cell);
    }

    static void read(std::string_view /*cell*/, const Column& /*column*/, std::size_t /*line*/,
                     LinkKind /*ofNoBall*/) {}

    void read(std::string_view cell, const Column& /*column*/, std::size_t line, Color& color) const {
        const auto known = cell.starts_with('#') ? parseColor(cell) : namedColor(cell);
        if (!known) {
            input_.fail(line, phrase("Core", "%1 or a name such as navy, not %2")
                                  .with(phrase("Core", colorRule), inQuotes(cell)));
        }
        color = *known;
    }

    void read(std::string_view cell, const Column& column, std::size_t line, bool& flag) const {
        // As spreadsheets spell them in several languages.
        flag = isListed(lowerCase(cell), " true 1 1.0 yes y x wahr vrai verdadero vero waar ");
        if (!flag && !isListed(lowerCase(cell), " false 0 0.0 no n falsch faux falso onwaar ")) {
            input_.fail(
                line, phrase("Core", "%1 must be true or false, not %2").with(column.name(), inQuotes(cell)));
        }
    }

    void read(std::string_view cell, const Column& column, std::size_t line, double& number) {
        number = numbers_.read(cell, line, column.name(), column.unit) /
                 (column.holds == Column::Holds::Diameter ? 2 : 1);
    }

    void read(std::string_view cell, const Column& column, std::size_t line, std::optional<double>& number) {
        read(cell, column, line, number.emplace());
    }

    void read(std::string_view cell, const Column& column, std::size_t line, BallId& id) {
        const double value = numbers_.read(cell, line, column.name());
        id = asBallId(value).value_or(0);
        if (value == 0) {
            ballsWithIdZero_.push_back(draft_.balls().size());
            lineOfIdZero_ = line;
        } else if (id == 0) {
            input_.fail(line, phrase("Core", "%1, not %2").with(phrase("Core", idRule), inQuotes(cell)));
        }
    }

    TextInput& input_;
    SceneDraft& draft_;
    char separator_;
    NumberReader numbers_;
    CsvRow header_;
    std::vector<Column> columns_;
    std::size_t leastCells_ = 0;
    bool isPasted_ = false;
    std::vector<std::size_t> ballsWithIdZero_; ///< In the draft, 0 stands for no id.
    std::size_t lineOfIdZero_ = 0;
};

/// Spreadsheets copy with tabs. Text from elsewhere may have any of the others.
char guessSeparator(std::string_view text) {
    for (const char separator : {'\t', ';', ','}) {
        if (firstCsvRow(text.substr(std::min(text.find_first_not_of("\r\n"), text.size())), separator)
                .cells.size() >= 3) {
            return separator;
        }
    }
    return ' ';
}

} // namespace

void readBallTable(TextInput& input, SceneDraft& draft) {
    const auto header = findHeader(input.lookAhead());
    if (!header) {
        input.fail(1, phrase("Core", "found no header that names the columns x, y and radius"));
    }
    TableReader(input, draft, header->rowSeparator).readWithHeader(*header);
    if (draft.balls().empty()) {
        input.warn(input.line(), phrase("Core", "the table has no balls"));
    }
    draft.settings().box = boxAround(draft.balls());
}

std::vector<Ball> parsePastedBalls(std::string_view text, const std::vector<std::string>& columnsIfNoHeader,
                                   const std::string& sourceName) {
    TextInput input(text, sourceName);
    SceneDraft draft(input);
    if (const auto header = findHeader(input.lookAhead())) {
        TableReader(input, draft, header->rowSeparator).readWithHeader(*header);
    } else {
        TableReader(input, draft, guessSeparator(input.lookAhead())).readWithColumns(columnsIfNoHeader);
    }
    return std::move(draft).takeLooseBalls();
}

} // namespace carom
