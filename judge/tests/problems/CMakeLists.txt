# Tests of the problems themselves, which need no harness.

find_package(pugixml REQUIRED)

add_test_program(problem_tests
    brute_force.cpp
    checker_test.cpp
    generator_test.cpp
    programs.cpp
    random_test.cpp
    solution_test.cpp
    validator_test.cpp
    visualizer_test.cpp
    wide_bounds_test.cpp)
target_include_directories(problem_tests PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(problem_tests PRIVATE pugixml)
set_source_files_properties(brute_force.cpp PROPERTIES
    COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON)  # its searches are too long for -O0
add_test(NAME problem_tests COMMAND problem_tests)
set_tests_properties(problem_tests PROPERTIES COST 200 LABELS long)

set(programs_folder ${CMAKE_CURRENT_BINARY_DIR}/programs)
target_compile_definitions(problem_tests PRIVATE
    PROGRAMS_FOLDER="${programs_folder}"
    OTHER_COMPILER="$<IF:$<CXX_COMPILER_ID:GNU>,clang++,g++>")

# The judge builds these programs for itself. Here they are ordinary targets, so that warnings, lint
# and sanitizers reach them.
function(add_problem_program problem name source)
    add_executable(${problem}-${name} ${source})
    if(JUDGE_SANITIZERS)
        target_compile_options(${problem}-${name} PRIVATE -O1)  # the searches take minutes at -O0
    endif()
    set_target_properties(${problem}-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${programs_folder})
    add_dependencies(problem_tests ${problem}-${name})
endfunction()

foreach(problem dots-and-boxes logic-dots rooks)
    add_problem_program(${problem} generator ${PROJECT_SOURCE_DIR}/generators/${problem}.cpp)
    file(GLOB sources CONFIGURE_DEPENDS
        ${PROJECT_SOURCE_DIR}/cases/${problem}/*.cpp
        ${PROJECT_SOURCE_DIR}/solutions/${problem}/plain.cpp
        ${PROJECT_SOURCE_DIR}/solutions/${problem}/fast.cpp)
    foreach(source ${sources})
        cmake_path(GET source STEM name)
        add_problem_program(${problem} ${name} ${source})
    endforeach()
endforeach()
