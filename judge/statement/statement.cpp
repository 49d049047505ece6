#include "statement/statement.hpp"

#include "statement/markdown.hpp"
#include "statement/tex.hpp"
#include "support/bounds.hpp"

namespace judge::statement {
namespace {

void read_into(Statement& statement, const StatementSource& source, const Constants& constants,
               Converters& converters) {
    const fs::path& file = source.file;
    Document& document = statement.document;
    if (source.form == StatementSource::Form::pdf) {
        document = read_pdf(file, statement.pictures, converters);
        return;
    }
    const std::string text =
        source.compose ? source.compose() : read_text(file, max_statement_bytes);
    document = source.form == StatementSource::Form::tex
                   ? read_tex(text, file, constants, words_for(source.language), converters)
                   : read_markdown(constants.fill_in(text, file, max_statement_bytes), file);
    statement.pictures = load_pictures(document.body, file, converters);
    statement.formulas = typeset_formulas(document, file, converters);
}

/// The statement's own holds, unless it is only the name that the problem started with.
void settle_title(Statement& statement, const Problem& problem) {
    Node& title = statement.document.title;
    const std::string own(trim(words_in(title)));
    const bool is_stated = statement.source && !statement.source->title.empty();
    statement.plain_title = is_stated ? statement.source->title : problem.title;
    if (own.empty() || own == problem.name) {
        title = {Node::Kind::group, "", {{Node::Kind::text, statement.plain_title}}};
    } else if (!is_stated) {
        statement.plain_title = own;
    }
}

void place_samples(Statement& statement) {
    std::size_t& placed = statement.samples_placed;
    const std::size_t count = statement.samples.size();
    for_each_node(statement.document.body, [&](Node& node) {
        if (node.kind == Node::Kind::all_samples) {
            node = {Node::Kind::group, "", std::vector<Node>(count - placed, {Node::Kind::sample})};
        } else if (node.kind == Node::Kind::sample && placed < count) {
            node.number = ++placed;
        } else if (node.kind == Node::Kind::sample) {
            node = {Node::Kind::gap, "a further sample, as there is none"};
        }
    });
}

}  // namespace

const StatementSource* source_in(const std::string& language, const Problem& problem) {
    const std::vector<StatementSource>& sources = problem.statements;
    for (const std::string& wanted : {language, std::string("en")}) {
        const auto source = std::ranges::find(sources, wanted, &StatementSource::language);
        if (source != sources.end()) return &*source;
    }
    return sources.empty() ? nullptr : sources.data();
}

Statement render(const Problem& problem, const StatementSource* source, std::vector<Sample> samples,
                 Converters& converters) {
    Statement statement;
    if (source) {
        statement.source = *source;
        statement.language = source->language;
        read_into(statement, *source, problem.constants, converters);
    }
    settle_title(statement, problem);
    statement.samples = std::move(samples);
    place_samples(statement);
    statement.takes_input = problem.input_route != InputRoute::none;
    if (!problem.derived_limit) statement.time_limit_s = problem.limits.cpu_s;
    statement.memory_limit_mib = problem.limits.memory_mib;

    std::set<std::string> named;
    for_each_node(statement.document, [&](Node& node) {
        if (node.kind == Node::Kind::gap && named.insert(node.text).second)
            statement.gaps.push_back(node.text);
    });
    return statement;
}

}  // namespace judge::statement
