#include "cli/advice.hpp"

namespace judge::cli {

std::string_view words_for(Advice advice) {
    switch (advice) {
        case Advice::none:
            break;
        case Advice::bundle:
            return "\"judge bundle FILE\" prints a source with its local headers or modules as one "
                   "file";
        case Advice::cache_folder:
            return "name a folder for the cache with --cache-dir";
        case Advice::checker_protocol:
            return R"(a testlib checker needs --checker-protocol testlib, or "checker_protocol" in problem.json)";
        case Advice::fewer_jobs:
            return "try fewer --jobs";
        case Advice::file_names:
            return "if the problem uses files, name them with --input-file and --output-file";
        case Advice::hard_limits:
            return "start the judge from a shell that has no such ulimit";
        case Advice::ignore_exit:
            return "a right output is enough with --ignore-exit";
        case Advice::interactor:
            return "name one with --interactor FILE, or talk to the program yourself with \"judge "
                   "try\"";
        case Advice::interactor_protocol:
            return "--interactor-protocol says whether it is a kattis or a testlib interactor";
        case Advice::isolation:
            return "\"judge doctor\" says how to get it, and --isolation none runs code that you "
                   "trust unconfined";
        case Advice::language:
            return "a file that you name can also be given a --language";
        case Advice::local_folder:
            return "if it is a file of yours, name the folder that holds it with -I";
        case Advice::new_problem:
            return "\"judge new NAME\" makes a problem to start from";
        case Advice::reference:
            return "or name a right solution with --reference";
        case Advice::run_report:
            return "make one with \"judge run --json FILE\"";
        case Advice::shards:
            return "give one report from \"judge run --shard K/N\" for each K";
        case Advice::time_limit:
            return "give a limit with --time-limit";
        case Advice::trust:
            return "read it, and if you agree run \"judge trust FILE\", or give --trust for one "
                   "call";
    }
    return "";
}

std::string with_advice(const Error& error) {
    if (error.advice() == Advice::none) return error.what();
    return fmt::format("{}; {}", error.what(), words_for(error.advice()));
}

std::vector<Diagnostic> errors_with_advice(const FileError& error) {
    std::vector<Diagnostic> errors = error.errors();
    if (error.advice() != Advice::none) {
        std::string& remedy = errors.back().remedy;
        remedy.append(remedy.empty() ? "" : "; ").append(words_for(error.advice()));
    }
    return errors;
}

}  // namespace judge::cli
