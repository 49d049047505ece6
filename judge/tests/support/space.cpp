#include "tests/support/space.hpp"

namespace judge::test {

fs::path build_root() {
    return JUDGE_BUILD_ROOT;
}

fs::path judge_binary() {
    return build_root() / "bin/judge";
}

JsonValue Judged::result(std::size_t index) const {
    return json.value()["results"].items().at(index);
}

std::string Judged::verdict(std::size_t index) const {
    if (!json) return "exit " + std::to_string(code);
    const auto name = result(index).find("verdict");
    return name ? name->text() : "skipped";
}

std::ostream& operator<<(std::ostream& stream, const Finished& finished) {
    return stream << "exit " << finished.code << '\n' << finished.all().substr(0, 6000);
}

Space::Space(const fs::path& parent) : Folder(parent) {
    write("cases/sum/problem.json", R"({"format": 1, "title": "Sum"})");
    write("cases/sum/fixed/a.in", "1 2\n");
    write("cases/sum/fixed/a.ans", "3\n");
    write("cases/sum/fixed/b.in", "20 22\n");
    write("cases/sum/fixed/b.ans", "42\n");
    fs::create_directories(path() / "solutions/sum");
}

void Space::add_problem(const std::string& name) const {
    const auto options = fs::copy_options::recursive | fs::copy_options::skip_existing;
    for (const char* part : {"cases", "solutions"}) {
        fs::copy(source_root() / part / name, path() / part / name, options);
    }
    fs::copy(source_root() / "generators", path() / "generators", options);
    for (const auto& shared : fs::directory_iterator(source_root() / "cases")) {
        if (shared.is_regular_file()) fs::copy(shared, path() / "cases", options);
    }
}

Strings Space::command(const Strings& arguments) const {
    Strings words = {judge_binary()};
    append(words, arguments);
    return words;
}

Call Space::call() const {
    return {.folder = path(),
            .environment = {"XDG_CACHE_HOME=" + (build_root() / "test-cache").native(),
                            "XDG_DATA_HOME=" + (path() / ".data").native(),
                            "GIT_CONFIG_GLOBAL=/dev/null", "GIT_CONFIG_NOSYSTEM=1"}};
}

Judged Space::report(Strings arguments, const std::function<void()>& before_exec) const {
    append(arguments, {"--json", "-"});
    Call how = call();
    how.before_exec = before_exec;
    Judged judged{run(command(arguments), how), std::nullopt};
    if (!judged.out.empty())
        judged.json = JsonValue::parse(std::exchange(judged.out, ""), "the report");
    return judged;
}

Judged Space::try_sum(const std::string& name, std::string_view source,
                      const Strings& options) const {
    write(name, source);
    Strings arguments = {"run", "sum", name};
    append(arguments, options);
    return report(arguments);
}

}  // namespace judge::test
