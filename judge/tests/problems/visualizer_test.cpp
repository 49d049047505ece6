#include <doctest/doctest.h>

#include <pugixml.hpp>
#include <regex>

#include "generators/random.hpp"
#include "programs.hpp"

namespace judge::test {
namespace {

std::string draw(const std::string& problem, const StoredCase& shown, const std::string& output) {
    const Folder folder;
    return output_of({program(problem, "visualizer"), folder.write("input", shown.input),
                      folder.write("answer", shown.answer)},
                     {.input = output});
}

/// A picture, which must be well-formed and hold nothing but plain shapes and text.
class Svg {
public:
    explicit Svg(const std::string& text) {
        // pugixml lets control characters and stray ampersands through, and browsers do not.
        CHECK(std::all_of(text.begin(), text.end(),
                          [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); }));
        static const std::regex stray_ampersand("&(?!#(38|60|62);)");
        CHECK_FALSE(std::regex_search(text, stray_ampersand));
        REQUIRE(document_.load_string(text.c_str()));
        CHECK(count("/svg[@viewBox]/title") == 1);
        CHECK(count("//*") ==
              1 + count("/svg/title | /svg/rect | /svg/circle | /svg/line | /svg/polygon | "
                        "/svg/text"));
    }

    std::size_t count(const char* xpath) const { return document_.select_nodes(xpath).size(); }

    /// All its text, with wrapped lines joined again.
    std::string words() const {
        Strings lines;
        for (const auto& text : document_.select_nodes("//text")) {
            lines.emplace_back(text.node().child_value());
        }
        return join(lines, " ");
    }

private:
    pugi::xml_document document_;
};

constexpr const char* fault_frames = "//rect[@fill='none']";

TEST_CASE("hostile output stays text in every picture") {
    Random random(1);
    std::string noise(100'000, '\0');
    for (char& byte : noise) byte = static_cast<char>(random.between(0, 255));
    const Strings outputs = {"",    "</text><script>alert(1)</script>", "&\n&lt;\n]]>\n'\"",
                             noise, std::string("\0\x1b[2J\xff", 6),    std::string(100'000, '\n')};
    for (const std::string& problem : problem_names) {
        const StoredCase shown =
            fixed_case(problem, problem == "rooks" ? "published-2" : "example");
        for (const std::string& output : outputs) {
            CHECK(Svg(draw(problem, shown, output)).count("//script") == 0);
        }
    }
    const Svg picture(draw("rooks", fixed_case("rooks", "published-2"), "<b>&amp;</b>"));
    CHECK(has(picture.words(), "Printed: '<b>&amp;</b>'"));
}

TEST_CASE("each box is drawn with its owner") {
    for (const StoredCase& shown : fixed_cases("dots-and-boxes")) {
        const Svg picture(draw("dots-and-boxes", shown, shown.answer));
        CHECK(split_words(shown.answer) ==
              Strings{std::to_string(picture.count("//text[.='P1']")),
                      std::to_string(picture.count("//text[.='P2']"))});
    }
}

TEST_CASE("a small rooks board is drawn, and a large one is not") {
    const Svg picture(draw("rooks", fixed_case("rooks", "published-3"), "21\n"));
    CHECK(picture.count("//polygon") == 4);
    CHECK(has(picture.words(), "20 safe squares"));
    CHECK(draw("rooks", fixed_case("rooks", "largest-corners"), "").empty());
}

TEST_CASE("a right Logic Dots board is drawn alone and unmarked") {
    const StoredCase shown = fixed_case("logic-dots", "example");
    const Svg picture(draw("logic-dots", shown, shown.answer));
    CHECK(picture.count("//circle") == 13);
    CHECK(picture.count(fault_frames) == 0);
    CHECK(has(picture.words(), "Every rule is kept"));
}

TEST_CASE("a wrong Logic Dots board has its fault marked, beside the answer if there is one") {
    StoredCase shown = fixed_case("logic-dots", "several-solutions");
    const Svg picture(draw("logic-dots", shown, "*\n *\n"));
    CHECK(picture.count(fault_frames) == 2);
    CHECK(picture.count("//circle") == 2 + 6);
    CHECK(has(picture.words(), "shapes touch at row 1, column 1 and row 2, column 2"));
    CHECK(has(picture.words(), "1/3"));

    shown.answer.clear();
    CHECK(Svg(draw("logic-dots", shown, "*\n *\n")).count("//circle") == 2);
}

}  // namespace
}  // namespace judge::test
