// Reads a program's commands.
#include "ctd/errors.hpp"
#include "ctd/expression_parser.hpp"

namespace judge::ctd {
namespace {

class CommandParser {
public:
    explicit CommandParser(std::string_view source) : tokens_(source) {}

    Script parse() && try {
        while (tokens_.next().kind != Token::Kind::end) script_.commands.push_back(command());
        script_.commands.push_back(started());
        return std::move(script_);
    } catch (Mistake& mistake) {
        if (mistake.line == 0) mistake.line = tokens_.next().line;
        throw;
    }

private:
    using Kind = Command::Kind;

    Command started() { return {Kind::end, tokens_.next().line, script_.command_count++}; }

    Command command() {
        const Descent descent(depth_);
        const std::string_view word = tokens_.next().spelling;
        if (word != "IF" && !word.starts_with("REP") && !word.starts_with("WHILE")) return simple();
        Command own = started();
        if (tokens_.accept("IF")) {
            branch(own);
        } else {
            loop(own);
        }
        tokens_.expect("END");
        return own;
    }

    Block block() {
        Block commands;
        while (tokens_.next().kind != Token::Kind::end && tokens_.next().spelling != "END" &&
               tokens_.next().spelling != "ELSE") {
            commands.push_back(command());
        }
        return commands;
    }

    void branch(Command& own) {
        own.kind = Kind::branch;
        tokens_.expect("(");
        own.arguments.push_back(expressions_.test());
        tokens_.expect(")");
        own.body = block();
        if (tokens_.accept("ELSE")) own.otherwise = block();
    }

    void loop(Command& own) {
        const std::string_view word = tokens_.take().spelling;
        own.kind = word.starts_with("REP") ? Kind::repeat : Kind::loop;
        tokens_.expect("(");
        if (word.ends_with('I')) {
            own.target = expressions_.variable();
            tokens_.expect(",");
        }
        own.arguments.push_back(own.kind == Kind::loop ? expressions_.test()
                                                       : expressions_.value());
        if (tokens_.accept(",")) own.separator.push_back(simple());
        tokens_.expect(")");
        own.body = block();
    }

    /// One that has no block.
    Command simple() {
        Command own = started();
        if (tokens_.accept("EOF")) return own;
        if (tokens_.accept("SPACE")) return as_text(std::move(own), " ");
        if (tokens_.accept("NEWLINE")) return as_text(std::move(own), "\n");
        if (opens("INT", Kind::integer, own) || opens("FLOAT", Kind::real, own)) {
            values_and_target(2, own);
        } else if (opens("FLOATP", Kind::real, own)) {
            values_and_target(4, own);
        } else if (opens("REGEX", Kind::regex, own)) {
            values_and_target(1, own);
        } else if (opens("STRING", Kind::text, own)) {
            own.arguments.push_back(expressions_.value());
        } else if (opens("ASSERT", Kind::assertion, own)) {
            own.arguments.push_back(expressions_.test());
        } else if (opens("SET", Kind::set, own) || opens("UNSET", Kind::unset, own)) {
            variables(own);
        } else {
            tokens_.fail_for_want_of("a command");
        }
        tokens_.expect(")");
        return own;
    }

    static Command as_text(Command own, const char* text) {
        own.kind = Kind::text;
        own.arguments.push_back({.is_constant = true, .known = Value::of_string(text)});
        return own;
    }

    bool opens(std::string_view keyword, Kind kind, Command& own) {
        if (!tokens_.accept(keyword)) return false;
        own.kind = kind;
        tokens_.expect("(");
        return true;
    }

    void values_and_target(int count, Command& own) {
        for (int i = 0; i < count; ++i) {
            if (i > 0) tokens_.expect(",");
            own.arguments.push_back(expressions_.value());
        }
        if (!tokens_.accept(",")) return;
        own.target = expressions_.variable();
        if (own.kind != Kind::real || !tokens_.accept(",")) return;
        const bool is_fixed = tokens_.accept("FIXED");
        if (!is_fixed && !tokens_.accept("SCIENTIFIC"))
            tokens_.fail_for_want_of("FIXED or SCIENTIFIC");
        own.notation = is_fixed ? Command::Notation::fixed : Command::Notation::scientific;
    }

    void variables(Command& own) {
        do {
            if (own.kind == Kind::unset) {
                own.arguments.push_back(expressions_.name());
            } else {
                own.arguments.push_back(expressions_.variable());
                tokens_.expect("=");
                own.arguments.push_back(expressions_.value());
            }
        } while (tokens_.accept(","));
    }

    Script script_;
    Tokens tokens_;
    ExpressionParser expressions_{tokens_, script_.variables};
    int depth_ = 0;
};

}  // namespace

Script parse(std::string_view source) {
    return CommandParser(source).parse();
}

}  // namespace judge::ctd
