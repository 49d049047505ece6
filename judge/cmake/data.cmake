# Copies what the judge reads at run time to share/judge in the build folder.

set(data_folder ${PROJECT_BINARY_DIR}/share/judge)

function(add_data target source destination)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${source}/*)
    # The list is a dependency too, so that a deleted file leaves the copy.
    set(listing ${CMAKE_CURRENT_BINARY_DIR}/${target}.list)
    file(GENERATE OUTPUT ${listing} CONTENT "${files}")
    add_custom_command(OUTPUT ${target}.stamp
        COMMAND ${CMAKE_COMMAND} -E rm -rf ${data_folder}/${destination}
        COMMAND ${CMAKE_COMMAND} -E copy_directory ${source} ${data_folder}/${destination}
        COMMAND ${CMAKE_COMMAND} -E touch ${target}.stamp
        DEPENDS ${files} ${listing}
        COMMENT "Copying ${destination}"
        VERBATIM)
    add_custom_target(${target} DEPENDS ${target}.stamp)
    add_dependencies(judge ${target})
endfunction()

foreach(folder cases generators solutions)
    add_data(data_${folder} ${PROJECT_SOURCE_DIR}/${folder} problems/${folder})
endforeach()
add_data(data_languages ${CMAKE_CURRENT_SOURCE_DIR}/toolchain/languages languages)
add_data(data_template ${CMAKE_CURRENT_SOURCE_DIR}/workspace/template template)
add_data(data_statement ${CMAKE_CURRENT_SOURCE_DIR}/statement/files statement)
add_data(data_export ${CMAKE_CURRENT_SOURCE_DIR}/formats/export_kattis/files export)
add_data(data_schema ${CMAKE_CURRENT_SOURCE_DIR}/server/store/schema schema)

# Each entry, a script or a style sheet in web/, becomes one file with all that it imports.
find_program(esbuild esbuild REQUIRED)
set(web ${CMAKE_CURRENT_SOURCE_DIR}/web)
file(GLOB_RECURSE web_files CONFIGURE_DEPENDS ${web}/*)
file(GLOB report_pages CONFIGURE_DEPENDS ${web}/report/pages/*.js)
file(GENERATE OUTPUT web.list CONTENT "${web_files}")
set(bundle ${esbuild} --bundle --format=esm --entry-names=[name] --log-level=warning)
add_custom_command(OUTPUT web.stamp
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${data_folder}/report ${data_folder}/club
    COMMAND ${bundle} --outdir=${data_folder}/report ${report_pages} report/report.css
        report/booklet.css
    COMMAND ${bundle} --outdir=${data_folder}/club club/app.js club/club.css
    COMMAND ${CMAKE_COMMAND} -E copy club/index.html ${data_folder}/club
    COMMAND ${CMAKE_COMMAND} -E touch ${CMAKE_CURRENT_BINARY_DIR}/web.stamp
    DEPENDS ${web_files} ${CMAKE_CURRENT_BINARY_DIR}/web.list
    WORKING_DIRECTORY ${web}
    COMMENT "Bundling the pages"
    VERBATIM)
add_custom_target(data_web DEPENDS web.stamp)
add_dependencies(judge data_web)

# The server's editor and KaTeX stay the system's, and so get the system's updates.
find_path(katex_folder katex.min.css PATHS /usr/share/javascript/katex REQUIRED)
find_path(codemirror_folder lib/codemirror.js PATHS /usr/share/javascript/codemirror REQUIRED)
file(MAKE_DIRECTORY ${data_folder})
file(CREATE_LINK ${codemirror_folder} ${data_folder}/codemirror SYMBOLIC)
file(CREATE_LINK ${katex_folder} ${data_folder}/katex SYMBOLIC)
