// Any two texts, through the decoders, the comparisons and the view of a difference.
#include <cstdlib>

#include "judging/jury/compare.hpp"
#include "report/terminal/failure_text.hpp"
#include "support/encoding.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace judge;
    if (size < 2) return 0;
    const std::string bytes(reinterpret_cast<const char*>(data) + 2, size - 2);
    const std::size_t split = bytes.size() * data[1] / 255;
    const CaseData test{bytes, bytes.substr(0, split)};
    const std::string output = bytes.substr(split);

    Comparison how{static_cast<Comparison::Unit>(data[0] % 3), (data[0] & 4) != 0,
                   (data[0] & 8) != 0};
    if (data[0] & 16) how.absolute_tolerance = how.relative_tolerance = 0.01;
    const auto difference = compare(test.answer, output, how);
    const Difference marks = difference.value_or(Difference());
    const std::string shown =
        evidence_text({excerpt_of(test.input), excerpt_of(test.answer, marks.in_answer),
                       excerpt_of(output, marks.in_output), ""});
    const std::string cleaned = is_utf16(bytes) ? "" : clean_text(bytes, "text");
    if (visible(shown) != shown || (!cleaned.empty() && cleaned.back() != '\n')) std::abort();
    return 0;
}
