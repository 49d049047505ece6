#include "statement/samples.hpp"

#include "support/bounds.hpp"

namespace judge::statement {

std::optional<Sample> sample_of(const Case& test, const CaseBytes& bytes_of) {
    const StandIns files = test.stand_ins ? *test.stand_ins : StandIns();
    std::optional<CaseData> data = test.is_written_out() ? CaseData() : bytes_of(test);
    if (!data) return std::nullopt;
    data = as_shown(test, std::move(*data));

    const auto download = [](const fs::path& file, const std::string& shown) {
        return file.empty() ? shown : read_file(file, max_case_bytes);
    };
    return Sample{test.id,
                  data->input,
                  data->answer,
                  "",
                  {{".in", download(files.input_to_download, data->input)},
                   {".ans", download(files.answer_to_download, data->answer)}}};
}

std::vector<Sample> samples_of(const Problem& problem, const CaseBytes& bytes_of) {
    std::vector<Sample> samples;
    for (const fs::path& file : problem.sample_dialogues) {
        const std::string text = read_text(file, max_case_bytes);
        samples.push_back(
            {.name = file.stem(), .dialogue = text, .downloads = {{".interaction", text}}});
    }
    for (const Case& test : problem.cases) {
        if (!problem.shows(test)) continue;
        if (auto sample = sample_of(test, bytes_of)) samples.push_back(std::move(*sample));
    }
    return samples;
}

FileSet sample_files(const std::vector<Sample>& samples) {
    FileSet files;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        for (const auto& [extension, bytes] : samples[index].downloads)
            files[std::to_string(index + 1) + extension] = bytes;
    }
    return files;
}

}  // namespace judge::statement
