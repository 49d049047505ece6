add_custom_target(tests)

add_library(test_support STATIC support/main.cpp support/machine.cpp support/processes.cpp
    support/space.cpp)
target_link_libraries(test_support PUBLIC support doctest::doctest)
target_compile_definitions(test_support PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS PRIVATE
    JUDGE_SOURCE_ROOT="${PROJECT_SOURCE_DIR}" JUDGE_BUILD_ROOT="${PROJECT_BINARY_DIR}")

# Tests are many and brief, so their compile time counts for more than their speed. As in the
# harness, a name in an anonymous namespace must be unique among the files of one program.
function(add_test_program name)
    add_executable(${name} ${ARGN})
    set_target_properties(${name} PROPERTIES
        UNITY_BUILD ${JUDGE_UNITY_BUILD} UNITY_BUILD_BATCH_SIZE 16)
    target_compile_options(${name} PRIVATE -O0)
    target_link_libraries(${name} PRIVATE test_support server seccomp)
    add_dependencies(${name} judge)
    add_dependencies(tests ${name})
endfunction()

# Unit tests stand beside their source.
file(GLOB_RECURSE unit_tests CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/judge/*_test.cpp)
list(FILTER unit_tests EXCLUDE REGEX "/judge/tests/")
add_test_program(unit_tests ${unit_tests})
add_test(NAME unit_tests COMMAND unit_tests)

# Each file here drives the real binary, and runs in a process of its own, beside the others.
file(GLOB suites CONFIGURE_DEPENDS *_test.cpp)
add_test_program(suites ${suites})
foreach(suite ${suites})
    cmake_path(GET suite STEM name)
    add_test(NAME ${name} COMMAND suites --source-file=*/${name}.cpp)
    set_tests_properties(${name} PROPERTIES
        TIMEOUT 1800 FAIL_REGULAR_EXPRESSION "(^|\n)0 passed, 0 failed")
endforeach()

# Never built: this tells lint how the files of `judge new` find their headers in a workspace.
file(GLOB_RECURSE template_sources ${PROJECT_SOURCE_DIR}/judge/workspace/template/*.cpp)
add_library(template_problem OBJECT ${template_sources})
target_include_directories(template_problem PRIVATE
    ${PROJECT_SOURCE_DIR}/generators ${PROJECT_SOURCE_DIR}/cases/rooks)

add_subdirectory(problems)
add_dependencies(tests problem_tests)

# The longest start first, so that no core waits for one at the end.
set_tests_properties(compatibility_test html_test serve_test serve_pages_test audit_cases_test stress_test run_test
    functions_test own_problems_test PROPERTIES COST 100)

if(JUDGE_FUZZERS)
    add_custom_target(fuzz)
    file(GLOB_RECURSE fuzzers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/judge/*_fuzz.cpp)
    foreach(source ${fuzzers})
        cmake_path(GET source STEM name)
        add_executable(${name} ${source})
        target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
        target_link_libraries(${name} PRIVATE server -fsanitize=fuzzer)
        add_custom_target(run_${name} USES_TERMINAL
            COMMAND ${CMAKE_COMMAND} -E make_directory corpus/${name}
            COMMAND ${name} -max_total_time=${JUDGE_FUZZ_SECONDS} -max_len=2048 -verbosity=0
                -print_final_stats=1 corpus/${name} ${CMAKE_CURRENT_SOURCE_DIR}/fuzz_seeds)
        add_dependencies(fuzz run_${name})
    endforeach()
endif()
