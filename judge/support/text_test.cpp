#include "support/text.hpp"

#include <doctest/doctest.h>

#include "support/diagnostic.hpp"
#include "support/encoding.hpp"
#include "support/hash.hpp"
#include "support/pattern.hpp"

namespace judge {

using namespace std::string_literals;

TEST_CASE("only whole, finite decimals are numbers") {
    CHECK(parse_number("+1.5e2") == 150);
    CHECK(parse_number(".5") == 0.5);
    CHECK(parse_number("5.") == 5);
    CHECK(parse_number("1e-999") == 0);
    for (const char* text : {"", "nan", "inf", "1e999", "0x10", "1,5", "1 ", "+-1", "++1", "e5"}) {
        CHECK_MESSAGE(!parse_number(text), text);
    }
}

TEST_CASE("an unknown name gets the nearest known one, or the list") {
    CHECK(suggest("limts", {"title", "limits"}) == "did you mean \"limits\"?");
    CHECK(suggest("dots", {"dots-and-boxes", "rooks"}) == "did you mean \"dots-and-boxes\"?");
    CHECK(suggest("zzz", {"a", "b"}) == "choose from a, b");
}

TEST_CASE("a shell line quotes whatever a shell would act on") {
    CHECK(shell_line({"judge", "a b", "it's", "$x", ""}) == R"(judge 'a b' 'it'\''s' '$x' '')");
}

TEST_CASE("chars are code points, and each stray byte is one") {
    CHECK(count_chars("aé€😀") == 4);
    CHECK(count_chars("\xff\xc3") == 2);
    CHECK(count_chars("\xc0\x80") == 2);
    CHECK(count_chars("\xed\xa0\x80") == 3);
}

TEST_CASE("text is the same however it was saved") {
    for (const std::string& saved :
         {"é \n b\n"s, "é \r\n b\r\n"s, "é \r b\r"s, "\xEF\xBB\xBFé \n b"s, "é \n b\n\n \r\n"s,
          "\xFF\xFE\xE9\0 \0\r\0\n\0 \0b\0"s, "\xFE\xFF\0\xE9\0 \0\n\0 \0b"s}) {
        CHECK(clean_text(saved, "a.in") == "é \n b\n");
    }
    CHECK(clean_text(" \n\n", "a.in").empty());
    CHECK(to_utf8("\xFF\xFE\x3D\xD8\x00\xDE"s, "a.in") == "😀");
}

TEST_CASE("damaged UTF-16 is refused, with the file and the place") {
    for (const std::string& damaged : {"\xFF\xFE"s + "a\0b"s, "\xFF\xFE"s + "a\0\x3D\xD8x\0"s}) {
        CHECK_THROWS_WITH_AS(to_utf8(damaged, "a.in"),
                             "a.in starts as UTF-16, but is not from byte 5 on; save it as UTF-8",
                             FileError);
    }
}

TEST_CASE("blank last lines start after the last line that holds something") {
    CHECK(blank_last_lines("a \n\n \n") == "\n \n");
    CHECK(blank_last_lines("a\r\n\r\n") == "\r\n");
    CHECK(blank_last_lines("\n") == "\n");
    for (const char* text : {"", "a", "a ", "\na \n"}) CHECK(blank_last_lines(text).empty());
}

TEST_CASE("a wide char takes two columns, and an accent none") {
    CHECK(display_width("a漢😀e\u0301") == 6);
    CHECK(first_columns("a漢字", 4) == "a漢");
    CHECK(start_of_char("a漢字", 3) == 1);
}

TEST_CASE("visible text holds no control code, reordering mark or stray byte") {
    const std::string shown = visible("a\x1b[2J\0\r\xff\xc2\x9b\xe2\x80\x8f\té\n"s);
    CHECK(shown == "a\\x1b[2J\\x00\\r\\xff\\u009b\\u200f\té\n");
    CHECK(visible(shown) == shown);
}

TEST_CASE("a key tells apart fields that would run together") {
    CHECK(sha256("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    CHECK(Key().add("a", "bc").add("a", "d").hex() != Key().add("a", "b").add("a", "cd").hex());
    CHECK(Key().add("a", "b").number() < (1ULL << 53));
}

TEST_CASE("patterns work line by line, and past a NUL") {
    const Pattern package("^package ([a-z]+)");
    CHECK(package.captures("// package a\n\0\npackage b\npackage c"s) == Strings{"b", "c"});
    CHECK(package.replace_groups("x\npackage a\npackage b\n", "main") ==
          "x\npackage main\npackage main\n");
}

TEST_CASE("a glob covers a path or any folder above it") {
    CHECK(glob_covers("*", "secret/group/1"));
    CHECK(glob_covers("secret/*-easy", "secret/01-easy"));
    CHECK(glob_covers("accepted/{a,b}.{py,c}", "accepted/b.py"));
    CHECK(glob_covers("secret/{ 1, 2 }", "secret/2"));
    CHECK_FALSE(glob_covers("secret/group", "secret/group2/1"));
    CHECK_FALSE(glob_covers("*.py", "accepted/a.py"));
}

}  // namespace judge
