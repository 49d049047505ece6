# `make install` and `make package`. The judge finds its files from where it stands, so an
# installation can be moved.

add_custom_command(TARGET judge POST_BUILD
    COMMAND judge --manual-page > ${PROJECT_BINARY_DIR}/judge.1
    VERBATIM)

set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
install(TARGETS judge DESTINATION bin)
install(TARGETS judge-ctd supervisor DESTINATION libexec/judge)
install(DIRECTORY ${data_folder} DESTINATION share)
install(FILES ${PROJECT_BINARY_DIR}/judge.1 DESTINATION share/man/man1)
install(FILES cli/completion.bash DESTINATION share/bash-completion/completions RENAME judge)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
    DESTINATION share/doc/judge)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/judge)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The judge maintainers")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "g++, curl, libjs-codemirror, libjs-katex")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "python3, nodejs, pandoc, poppler-utils")
include(CPack)
