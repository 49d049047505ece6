// Any text as a report: it is refused with a message, or every view of it works.
#include "report/json/json_report.hpp"
#include "report/junit/junit.hpp"
#include "results/merge.hpp"
#include "results/run_json.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace judge;
    try {
        const RunReport run =
            read_report(JsonValue::parse({reinterpret_cast<const char*>(data), size}, "report"));
        const RunReport again = read_report(JsonValue::parse(json_of(run), "copy"));
        diff(run, again, Growth::allowed);
        junit_of(run, Hints());
        merge({{"report", run}});
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
