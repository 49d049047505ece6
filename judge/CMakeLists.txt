# The build folder is laid out like an installation: bin/, libexec/judge/ and share/judge/.

# Sets OUT to the sources under the given folders, less their tests.
function(sources_under out)
    list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
    list(FILTER sources EXCLUDE REGEX "_(test|fuzz)\\.cpp$")
    set(${out} ${sources} PARENT_SCOPE)
endfunction()

include_directories(${CMAKE_CURRENT_SOURCE_DIR})

# The supervisor is static and never sanitized: a program's peak memory starts at its own.
sources_under(sources sandbox/supervisor)
add_executable(supervisor ${sources} sandbox/channel.cpp support/temp_folder.cpp)
target_link_libraries(supervisor PRIVATE seccomp)
target_link_options(supervisor PRIVATE -static -Wl,--gc-sections)
set_target_properties(supervisor PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/judge)

if(JUDGE_SANITIZERS)
    add_compile_options(-g1 -fsanitize=${JUDGE_SANITIZERS} -fno-sanitize-recover=all)
    add_link_options(-fsanitize=${JUDGE_SANITIZERS})
endif()

# Loading shared libraries would be a quarter of a short command's time, so archives are preferred.
foreach(library nettle pugixml yaml-cpp)
    find_library(${library}_file NAMES lib${library}.a ${library} REQUIRED)
endforeach()
if(JUDGE_SANITIZERS OR NOT "${pugixml_file} ${yaml-cpp_file}" MATCHES "\\.a .*\\.a$")
    set(fmt_library fmt::fmt)
else()
    set(fmt_library fmt::fmt-header-only)
    set(static_runtime -static-libstdc++ -static-libgcc)
endif()

# Each layer may use only the one before it, and what that uses.
function(add_layer name)
    cmake_parse_arguments(layer "" "" "FOLDERS;USES" ${ARGN})
    sources_under(sources ${name} ${layer_FOLDERS})
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC ${layer_USES} PRIVATE ${fmt_library})
endfunction()

add_layer(support USES nlohmann_json::nlohmann_json ${nettle_file} Threads::Threads)

add_layer(sandbox USES support Boost::headers)
add_layer(toolchain USES sandbox)
add_layer(problem FOLDERS problem/kattis USES toolchain ${yaml-cpp_file})
add_layer(judging USES problem)
add_layer(report FOLDERS report/html USES judging ${pugixml_file})

sources_under(sources cli)
add_executable(judge ${sources})
target_link_libraries(judge PRIVATE report CLI11::CLI11 ${fmt_library} ${static_runtime})
target_compile_definitions(judge PRIVATE JUDGE_VERSION="${PROJECT_VERSION}")
set_target_properties(judge PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_dependencies(judge supervisor)

include(cmake/data.cmake)
include(cmake/install.cmake)
add_subdirectory(benchmarks EXCLUDE_FROM_ALL)
add_subdirectory(tests EXCLUDE_FROM_ALL)
