add_custom_target(tests)

# Tests are many and brief, so their compile time counts for more than their speed. As in the
# harness, a name in an anonymous namespace must be unique among the files of one program.
function(compile_as_tests target)
    set_target_properties(${target} PROPERTIES
        UNITY_BUILD ${JUDGE_UNITY_BUILD} UNITY_BUILD_BATCH_SIZE 24)
    target_compile_options(${target} PRIVATE -O0)
endfunction()

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${sources})
compile_as_tests(test_support)
target_link_libraries(test_support PUBLIC support doctest::doctest)
target_compile_definitions(test_support PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS
    JUDGE_SOURCE_ROOT="${PROJECT_SOURCE_DIR}" JUDGE_BUILD_ROOT="${PROJECT_BINARY_DIR}")
# The harness's own copy of these was made with other flags.
target_precompile_headers(test_support PRIVATE ../cmake/common_headers.hpp <doctest/doctest.h>)

function(add_test_program name)
    add_executable(${name} ${ARGN})
    compile_as_tests(${name})
    target_link_libraries(${name} PRIVATE test_support)
    target_precompile_headers(${name} REUSE_FROM test_support)
    add_dependencies(tests ${name})
endfunction()

# Unit tests stand beside their source.
file(GLOB_RECURSE unit_tests CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/judge/*_test.cpp)
list(FILTER unit_tests EXCLUDE REGEX "/judge/tests/")
add_test_program(unit_tests ${unit_tests})
target_link_libraries(unit_tests PRIVATE ctd server seccomp)
add_dependencies(unit_tests judge)
add_test(NAME unit_tests COMMAND unit_tests)

# Each file here drives the real binary, and runs in a process of its own, beside the others.
file(GLOB suites CONFIGURE_DEPENDS *_test.cpp)
add_test_program(suites ${suites})
target_link_libraries(suites PRIVATE server seccomp)
add_dependencies(suites judge)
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

# These try every toolchain, a browser, whole audits, an installation or a loaded machine. They run
# under `make test-long`.
set_tests_properties(languages_test dotnet_test functions_test html_test serve_pages_test
    own_problems_test audit_cases_test install_test load_test PROPERTIES LABELS long)

# The longest start first, so that no core waits for one at the end. Those that use the shipped
# problems come after run_test has built them and made their cases, or each would do so again.
set_tests_properties(run_test serve_test languages_test audit_cases_test PROPERTIES COST 300)
set_tests_properties(own_problems_test load_test install_test building_test serve_pages_test
    serve_contest_test PROPERTIES COST 200)
set_tests_properties(compatibility_test stress_test functions_test html_test search_test
    shorten_test screening_test PROPERTIES COST 100)
set_tests_properties(interactive_test confinement_test limits_test habits_test memory_test
    machine_test dotnet_test unit_tests PROPERTIES COST 50)

if(JUDGE_FUZZERS)
    add_custom_target(fuzz)
    file(GLOB_RECURSE fuzzers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/judge/*_fuzz.cpp)
    foreach(source ${fuzzers})
        cmake_path(GET source STEM name)
        add_executable(${name} ${source})
        target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
        target_link_libraries(${name} PRIVATE ctd server -fsanitize=fuzzer)
        add_custom_target(run_${name} USES_TERMINAL
            COMMAND ${CMAKE_COMMAND} -E make_directory corpus/${name}
            COMMAND ${name} -max_total_time=${JUDGE_FUZZ_SECONDS} -max_len=2048 -verbosity=0
                -print_funcs=0 -print_final_stats=1
                corpus/${name} ${CMAKE_CURRENT_SOURCE_DIR}/fuzz_seeds)
        add_dependencies(fuzz run_${name})
    endforeach()

    # The zip to start from has a folder, a file and a link.
    set(zipped ${CMAKE_CURRENT_BINARY_DIR}/zipped)
    file(WRITE ${zipped}/data/1.in "1 2\n")
    file(CREATE_LINK data/1.in ${zipped}/2.in SYMBOLIC)
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/corpus/zip_fuzz)
    execute_process(WORKING_DIRECTORY ${zipped} COMMAND_ERROR_IS_FATAL ANY
        COMMAND ${CMAKE_COMMAND} -E tar cf ../corpus/zip_fuzz/seed.zip --format=zip data 2.in)
endif()
