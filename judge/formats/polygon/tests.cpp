// A Polygon package's tests, with their groups and points.
#include <iomanip>
#include <sstream>

#include "formats/polygon/package.hpp"
#include "support/bounds.hpp"
#include "support/files.hpp"
#include "support/pattern.hpp"

namespace judge::polygon {
namespace {

/// Words in double quotes may hold spaces.
Strings words_of_command(const std::string& command) {
    Strings words;
    std::istringstream stream(command);
    for (std::string word; stream >> std::quoted(word);) words.push_back(word);
    return words;
}

/// Only a recent testlib lets a checker ask, and an older one refuses the arguments.
bool asks_for_group(const JurySource& checker) {
    static const Pattern call("checker *\\. *(group|testset) *\\(");
    return call.found_in(read_text(checker.source.path, max_source_bytes));
}

class TestsReader {
public:
    TestsReader(const Package& package, pugi::xml_node testset, Draft& draft)
        : package_(package), testset_(testset), draft_(draft) {}

    void read() {
        problem_.settings = settings_for("");
        std::size_t number = 0;
        for (const pugi::xml_node test : testset_.child("tests").children("test")) {
            draft_.make_room_for(1);
            draft_.diagnostics.attempt([&] { read_test(test, ++number); });
        }
        if (const auto count = testset_.child("test-count").text().as_ullong(number);
            count != number) {
            package_.refuse(fmt::format("counts {} but lists {}", counted(count, "test"), number),
                            "download the package again");
        }
        const auto has_points = [](pugi::xml_node node) { return bool(node.attribute("points")); };
        if (testset_.child("tests").find_child(has_points) ||
            testset_.child("groups").find_child(has_points))
            read_groups();
        read_invalid_inputs();
    }

private:
    /// The pattern is like `tests/%02d.a`.
    fs::path file_of(pugi::xml_node testset, const char* element, std::size_t number) const {
        static const Pattern place("(%0?[0-9]?d)");
        const std::string pattern(trim(testset.child_value(element)));
        if (place.captures(pattern).size() != 1)
            package_.refuse(fmt::format("needs a <{}> like tests/%02d", element), "correct it");
        return package_.reach->file(place.convert_groups(pattern, [&](const std::string& found) {
            const char width = found[found.size() - 2];
            return fmt::format("{:0{}}", number, width > '0' ? width - '0' : 1);
        }));
    }

    CaseSettings settings_for(const std::string& group) const {
        Strings args = {"--testset", testset_.attribute("name").as_string("tests")};
        if (!group.empty()) append(args, {"--group", group});
        return {.testlib_args = checker_asks_for_group_ ? args : Strings(),
                .validator_args = {{"", args}}};
    }

    std::size_t group_named(const std::string& name) {
        if (!name.empty() && !is_file_name(name))
            package_.refuse(fmt::format("has a group named \"{}\"", name), "use a plain name");
        const std::size_t group = draft_.group(name);
        auto& settings = problem_.groups[group].settings;
        if (!settings) settings = std::make_shared<const CaseSettings>(settings_for(name));
        return group;
    }

    double points_in(pugi::xml_attribute attribute) const {
        const auto points = parse_number(trim(attribute.as_string("0")));
        if (points && *points >= 0) return *points;
        package_.refuse(fmt::format("has the points \"{}\"", attribute.value()),
                        "use a number from 0");
    }

    void read_test(pugi::xml_node node, std::size_t number) {
        const std::string group = node.attribute("group").value();
        const fs::path input = file_of(testset_, "input-path-pattern", number);
        const fs::path answer = file_of(testset_, "answer-path-pattern", number);
        Case test{fmt::format("{}{}{:02}", group, group.empty() ? "" : "/", number),
                  group_named(group), StoredFile{input}, StoredFile{answer}};
        test.points = points_in(node.attribute("points"));
        if (!disk::exists(input)) test.input = scripted_input(node, input);
        // A generator may give other bytes here than it did on Windows, so no stored answer holds.
        if (!disk::exists(input) || !disk::exists(answer)) test.answer = ReferenceAnswer();
        test.is_sample = node.attribute("sample").as_bool();
        if (problem_.example.empty() && test.is_sample) problem_.example = test.id;
        problem_.cases.push_back(std::move(test));
    }

    ScriptedInput scripted_input(pugi::xml_node test, const fs::path& input) {
        const Strings words = words_of_command(test.attribute("cmd").value());
        if (words.empty()) throw FileError(input, "is missing", "download the package again");
        const pugi::xml_node well_formed = package_.problem.child("properties")
                                               .find_child_by_attribute("name", "tests-wellformed");
        return {std::make_shared<const ScriptedInput::Call>(
            ScriptedInput::Call{generator_named(words.front()),
                                {words.begin() + 1, words.end()},
                                test.attribute("from-file").value(),
                                well_formed.attribute("value").as_bool()})};
    }

    std::size_t generator_named(const std::string& name) {
        const auto is_named = [&](const fs::path& file) {
            return file.stem() == name || file.filename() == name;
        };
        std::vector<JurySource>& generators = problem_.script_generators;
        for (std::size_t index = 0; index < generators.size(); ++index) {
            if (is_named(generators[index].source.path)) return index;
        }
        for (const pugi::xml_node program :
             package_.problem.child("files").child("executables").children()) {
            if (!is_named(program.child("source").attribute("path").value())) continue;
            generators.push_back(package_.jury_program(program));
            return generators.size() - 1;
        }
        package_.refuse(fmt::format("calls the generator \"{}\", which it does not have", name),
                        "download the package again");
    }

    void read_groups() {
        std::vector<Grading> gradings(problem_.groups.size());
        std::vector<double> sums(gradings.size());
        for (const Case& test : problem_.cases) sums[test.group] += test.points.value();
        for (const pugi::xml_node node : testset_.child("groups").children("group")) {
            const std::string name = node.attribute("name").value();
            if (name.empty() || !draft_.has_group(name)) continue;  // it has no tests
            const std::size_t group = draft_.group(name);
            if (sums[group] == 0) sums[group] = points_in(node.attribute("points"));
            gradings[group] = grading_of(node, sums[group]);
        }
        for (Case& test : problem_.cases) {
            if (gradings[test.group].stops_at_failure) test.points.reset();
        }
        // Where no test is worth anything, the checker's points are the score, and have no bound.
        const bool is_open = std::ranges::max(sums) == 0;
        for (std::size_t group = 0; group < gradings.size(); ++group) {
            gradings[group].checker_points = Grading::CheckerPoints::any;
            if (is_open) gradings[group].max_score = HUGE_VAL;
            problem_.groups[group].grading = std::make_shared<const Grading>(gradings[group]);
        }
        draft_.refuse_circular_needs(package_.xml_file());
    }

    Grading grading_of(pugi::xml_node group, double points) const {
        Grading grading;
        const std::string policy = group.attribute("points-policy").as_string("each-test");
        if (policy == "complete-group") {
            grading = {
                .total = Grading::Total::least, .stops_at_failure = true, .accept_score = points};
        } else if (policy != "each-test") {
            package_.refuse(fmt::format("has the unknown points-policy \"{}\"", policy),
                            "use complete-group or each-test");
        }
        for (const pugi::xml_node dependency : group.child("dependencies").children()) {
            const std::string name = dependency.attribute("group").value();
            if (!name.empty() && draft_.has_group(name))
                grading.needs.push_back(draft_.group(name));
        }
        return grading;
    }

    /// The validator's own tests, for an audit.
    void read_invalid_inputs() {
        const pugi::xml_node own =
            package_.problem.first_element_by_path("assets/validators/validator/testset");
        std::size_t number = 0;
        for (const pugi::xml_node test : own.child("tests").children("test")) {
            ++number;
            if (std::string_view(test.attribute("verdict").value()) != "invalid") continue;
            const fs::path input = file_of(own, "input-path-pattern", number);
            if (!disk::exists(input)) continue;
            problem_.invalid_cases.push_back(
                {input, std::make_shared<const CaseSettings>(
                            settings_for(test.attribute("group").value()))});
        }
    }

    const Package& package_;
    pugi::xml_node testset_;
    Draft& draft_;
    Problem& problem_ = draft_.problem;
    bool checker_asks_for_group_ = std::ranges::any_of(problem_.checkers, asks_for_group);
};

}  // namespace

void read_tests(const Package& package, pugi::xml_node testset, Draft& draft) {
    TestsReader(package, testset, draft).read();
}

}  // namespace judge::polygon
