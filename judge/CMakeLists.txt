# The build folder is laid out like an installation: bin/, libexec/judge/ and share/judge/.

# Sets OUT to the sources below a folder, less their tests and what is only installed.
function(sources_under out folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*/*.cpp)
    list(FILTER sources EXCLUDE REGEX "_(test|fuzz)\\.cpp$|/supervisor/|/languages/")
    set(${out} ${sources} PARENT_SCOPE)
endfunction()

# Most of the time for a small file goes on the standard library's templates. Compiling a folder's
# files as one pays that once. Lint turns this off, and so checks that each file stands alone.
function(compile_by_folder target)
    set_target_properties(${target} PROPERTIES
        UNITY_BUILD ${JUDGE_UNITY_BUILD} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source ${sources})
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME folder)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
    endforeach()
endfunction()

# Each of these holds a large library, which an edit to its neighbours need not compile again.
set_source_files_properties(support/formatting.cpp sandbox/supervisor_process.cpp
    formats/library_checker/toml.cpp net/http.cpp cli/command_line.cpp ctd/value.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)

include_directories(${CMAKE_CURRENT_SOURCE_DIR})
add_compile_definitions(JUDGE_VERSION="${PROJECT_VERSION}")

# The supervisor is static and never sanitized: a program's peak memory starts at its own.
file(GLOB sources CONFIGURE_DEPENDS sandbox/supervisor/*.cpp)
list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")
add_executable(supervisor ${sources} sandbox/channel.cpp support/temp_folder.cpp)
set_target_properties(supervisor PROPERTIES UNITY_BUILD ${JUDGE_UNITY_BUILD} UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(supervisor PRIVATE seccomp)
target_link_options(supervisor PRIVATE -static -Wl,--gc-sections)
set_target_properties(supervisor PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/judge)

if(JUDGE_SANITIZERS)
    add_compile_options(-g1 -fsanitize=${JUDGE_SANITIZERS} -fno-sanitize-recover=all)
    add_link_options(-fsanitize=${JUDGE_SANITIZERS})
endif()

# The interpreter of .ctd validators runs in the sandbox, once for each input, so it is static too.
sources_under(sources ctd)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(ctd STATIC ${sources})
target_link_libraries(ctd PRIVATE Boost::headers)
compile_by_folder(ctd)
add_executable(judge-ctd ctd/main.cpp)
target_link_libraries(judge-ctd PRIVATE ctd)
if(NOT JUDGE_SANITIZERS)
    target_link_options(judge-ctd PRIVATE -static -Wl,--gc-sections)
endif()
set_target_properties(judge-ctd PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/judge)

# Loading shared libraries would be a quarter of a short command's time, so archives are preferred.
foreach(library archive bz2 lzma md4c md4c-html nettle pugixml sodium sqlite3 utf8proc yaml-cpp z zstd)
    find_library(${library}_file NAMES lib${library}.a ${library} REQUIRED)
endforeach()
if(NOT JUDGE_SANITIZERS AND "${pugixml_file} ${yaml-cpp_file}" MATCHES "\\.a .*\\.a$")
    set(static_runtime -static-libstdc++ -static-libgcc)
endif()
include_directories(SYSTEM $<TARGET_PROPERTY:fmt::fmt,INTERFACE_INCLUDE_DIRECTORIES>)
link_libraries(nlohmann_json::nlohmann_json Threads::Threads)

# The headers that nearly every file includes are parsed once.
file(CONFIGURE OUTPUT common_headers.cpp CONTENT "")
add_library(common_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/common_headers.cpp)
target_precompile_headers(common_headers PRIVATE cmake/common_headers.hpp)

function(add_layer name)
    sources_under(sources ${name})
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC ${ARGN})
    target_precompile_headers(${name} REUSE_FROM common_headers)
    compile_by_folder(${name})
endfunction()

add_layer(support ${archive_file} ${bz2_file} ${lzma_file} ${z_file} ${zstd_file} ${nettle_file}
    ${utf8proc_file})
# The archive of libarchive has writers of other formats, which would need more libraries.
target_link_options(support PUBLIC -Wl,--gc-sections)
add_layer(sandbox support Boost::headers)
add_layer(exec sandbox)
add_layer(toolchain exec)
add_layer(problem toolchain)
add_layer(formats problem ${pugixml_file} ${yaml-cpp_file})
add_layer(workspace formats)
add_layer(results workspace)
add_layer(ranking results)
add_layer(judging ranking)
add_layer(statement judging ${md4c-html_file} ${md4c_file})
add_layer(analysis statement)
add_layer(workflows analysis)
add_layer(report workflows)
add_layer(net support Boost::headers)
add_layer(client report net)
add_layer(companion net)
add_layer(server client companion ${sodium_file} ${sqlite3_file} ${CMAKE_DL_LIBS})

sources_under(sources cli)
add_executable(judge ${sources})
target_precompile_headers(judge REUSE_FROM common_headers)
compile_by_folder(judge)
target_link_libraries(judge PRIVATE server CLI11::CLI11 ${static_runtime})
set_target_properties(judge PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_dependencies(judge judge-ctd supervisor)

include(cmake/data.cmake)
include(cmake/install.cmake)
add_subdirectory(benchmarks EXCLUDE_FROM_ALL)
add_subdirectory(tests EXCLUDE_FROM_ALL)
