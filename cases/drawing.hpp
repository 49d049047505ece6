#pragma once

// What the visualizers share: a small SVG writer, and their command line.

#include <algorithm>
#include <iostream>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "validation.hpp"

namespace drawing {

// A picture brings its own paper, so it reads the same on a light page and a dark one.
namespace colour {
constexpr std::string_view none = "none";
constexpr std::string_view paper = "#ffffff";
constexpr std::string_view ink = "#1f2933";
constexpr std::string_view grid = "#9aa5b1";
constexpr std::string_view grey = "#dfe3e8";
constexpr std::string_view blue = "#cfe5fb";
constexpr std::string_view amber = "#fbd9a0";
constexpr std::string_view red = "#c21f1f";
}  // namespace colour

constexpr int margin = 16;

struct Point {
    int x;
    int y;

    Point moved(int right, int down) const { return {x + right, y + down}; }
};

// Shapes are painted in the order given. Captions go below them, wrapped to the width.
class Picture {
public:
    Picture(int width, int height) : width_(std::max(width, narrowest)), height_(height) {}

    void square(Point corner, int side, std::string_view fill, std::string_view outline,
                int thickness = 1) {
        body_ << "<rect x='" << corner.x << "' y='" << corner.y << "' width='" << side
              << "' height='" << side << "' fill='" << fill << "' stroke='" << outline
              << "' stroke-width='" << thickness << "'/>\n";
    }

    void disc(Point centre, int radius, std::string_view fill) {
        body_ << "<circle cx='" << centre.x << "' cy='" << centre.y << "' r='" << radius
              << "' fill='" << fill << "'/>\n";
    }

    void line(Point from, Point to, std::string_view stroke, int thickness) {
        body_ << "<line x1='" << from.x << "' y1='" << from.y << "' x2='" << to.x << "' y2='"
              << to.y << "' stroke='" << stroke << "' stroke-width='" << thickness << "'/>\n";
    }

    // `corners` are relative to `origin`.
    void polygon(Point origin, const std::vector<Point>& corners, std::string_view fill) {
        body_ << "<polygon points='";
        for (const Point corner : corners) {
            body_ << origin.x + corner.x << ',' << origin.y + corner.y << ' ';
        }
        body_ << "' fill='" << fill << "'/>\n";
    }

    void label(Point centre, std::string_view text, int size, std::string_view fill = colour::ink) {
        write_text(centre.moved(0, size * 3 / 8), text, size, fill, "middle");
    }

    void caption(const std::string& text, std::string_view fill = colour::ink) {
        const std::size_t fits = (width_ - 2 * margin) / caption_character_width;
        std::istringstream words(text);
        std::string line;
        for (std::string word; words >> word;) {
            if (!line.empty() && line.size() + 1 + word.size() > fits) {
                write_caption_line(line, fill);
                line.clear();
            }
            line += (line.empty() ? "" : " ") + word;
        }
        write_caption_line(line, fill);
    }

    // `title` says what the picture shows, for those who cannot see it.
    std::string to_svg(std::string_view title) const {
        const int height = height_ + margin;
        std::ostringstream svg;
        svg << "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 " << width_ << ' ' << height
            << "' width='" << width_ << "' height='" << height
            << "' role='img' font-family='monospace'>\n<title>" << escape(title)
            << "</title>\n<rect width='100%' height='100%' fill='" << colour::paper << "'/>\n"
            << body_.str() << "</svg>\n";
        return svg.str();
    }

private:
    static constexpr int narrowest = 360;
    static constexpr int caption_size = 13;
    static constexpr int caption_character_width = 8;

    // Whatever the bytes, the result is XML text in printable ASCII.
    static std::string escape(std::string_view text) {
        std::string escaped;
        for (const char c : text) {
            if (c == '<' || c == '>' || c == '&') {
                escaped += "&#" + std::to_string(int{c}) + ';';
            } else {
                escaped += c >= ' ' && c <= '~' ? c : '?';
            }
        }
        return escaped;
    }

    void write_text(Point anchor, std::string_view text, int size, std::string_view fill,
                    std::string_view alignment) {
        body_ << "<text x='" << anchor.x << "' y='" << anchor.y << "' font-size='" << size
              << "' fill='" << fill << "' text-anchor='" << alignment << "'>" << escape(text)
              << "</text>\n";
    }

    void write_caption_line(std::string_view line, std::string_view fill) {
        height_ += caption_size + 5;
        write_text({margin, height_}, line, caption_size, fill, "start");
    }

    int width_;
    int height_;
    std::ostringstream body_;
};

// For a problem whose output is a few numbers: what was printed, ready to stand below the truth.
inline std::string describe_output(std::string_view output) {
    const std::string_view shown = output.substr(0, output.find_last_not_of(" \t\r\n") + 1);
    return shown.empty() ? "Nothing was printed." : "Printed: " + validation::quote(shown);
}

struct Case {
    std::string input;
    std::string answer;
    std::string output;
};

// The whole of a visualizer's main(). `draw` returns SVG, or nothing for a case too large to draw.
inline int visualize(int argc, char** argv, std::string (*draw)(const Case&)) {
    std::ios::sync_with_stdio(false);
    if (argc < 3) {
        std::cerr << "usage: visualizer INPUT ANSWER < OUTPUT\n";
        return 2;
    }
    try {
        const Case shown{validation::read_file(argv[1]), validation::read_file(argv[2]),
                         validation::read_all(std::cin)};
        std::cout << draw(shown);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "cannot draw " << argv[1] << ": " << error.what() << '\n';
        return 2;
    }
}

}  // namespace drawing
