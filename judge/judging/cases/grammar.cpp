#include "judging/cases/grammar.hpp"

namespace judge {

bool is_grammar(const JuryProgram& validator) {
    return validator.program().language->id == "checktestdata";
}

bool has_grammar(const CaseMaker& maker) {
    return std::ranges::any_of(maker.validators(), is_grammar);
}

std::optional<std::string> derive_input(const CaseMaker& maker, Worker& worker, std::uint64_t seed,
                                        std::int64_t size, const std::stop_token& stop) {
    constexpr double patience_s = 4;
    const auto grammar = std::ranges::find_if(maker.validators(), is_grammar);
    if (grammar == maker.validators().end()) return std::nullopt;

    std::optional<std::string> input;
    grammar->despite_cache_loss(worker, [&] {
        Command command = grammar->command(worker, maker.limits_within(patience_s));
        command.environment.push_back(fmt::format("JUDGE_GENERATE={} {}", seed, size));
        Run run = worker.for_jury().run(command, "", stop);
        if (run.exited_with(0)) {
            input = std::move(run.output);
        } else if (!run.exited_with(1) && run.breach == Breach::none) {
            throw JuryError("{}", grammar->failure(run, command.limits, " while making an input"));
        }
    });
    return input;
}

}  // namespace judge
