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
add_data(data_page ${CMAKE_CURRENT_SOURCE_DIR}/report/html/assets page)
add_data(data_club ${CMAKE_CURRENT_SOURCE_DIR}/server/assets club)
add_data(data_schema ${CMAKE_CURRENT_SOURCE_DIR}/server/store/schema schema)

# The server's editor stays the system's, and so gets the system's updates.
find_path(codemirror_folder lib/codemirror.js PATHS /usr/share/javascript/codemirror REQUIRED)
file(MAKE_DIRECTORY ${data_folder})
file(CREATE_LINK ${codemirror_folder} ${data_folder}/codemirror SYMBOLIC)
