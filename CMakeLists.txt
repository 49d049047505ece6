cmake_minimum_required(VERSION 3.22)
project(judge VERSION 1.0.0 LANGUAGES CXX
    DESCRIPTION "A judge for code golf and competitive programming")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(JUDGE_SANITIZERS "" CACHE STRING "What to pass to -fsanitize=, such as address,undefined")
option(JUDGE_WARNINGS_AS_ERRORS "Fail on any compiler warning" OFF)
option(JUDGE_UNITY_BUILD "Compile the files of each folder as one" ON)
option(JUDGE_FUZZERS "Add the libFuzzer targets, which need clang" OFF)
set(JUDGE_FUZZ_SECONDS 20 CACHE STRING "How long each fuzzer runs")

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${JUDGE_WARNINGS_AS_ERRORS}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12\\.")
    add_compile_options(-Wno-restrict)  # g++ 12 reports it falsely when strings are joined
endif()
if(NOT CMAKE_BUILD_TYPE AND NOT JUDGE_SANITIZERS)
    add_compile_options(-O2)
endif()

find_package(Threads REQUIRED)
find_package(Boost REQUIRED CONFIG)
find_package(CLI11 REQUIRED)
find_package(doctest REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

enable_testing()
add_subdirectory(judge)
