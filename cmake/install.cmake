# What `cmake --install` copies, and the Debian package made of it.

# Fills in the version, and compresses the file as Debian wants it: with no name or time inside.
function(carom_install_compressed source folder)
    cmake_path(GET source FILENAME name)
    configure_file(${source} compressed/${name} @ONLY)
    execute_process(COMMAND gzip -9nfk ${PROJECT_BINARY_DIR}/compressed/${name} COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${PROJECT_BINARY_DIR}/compressed/${name}.gz DESTINATION ${folder})
endfunction()

function(carom_install_program name)
    install(TARGETS ${name})
    carom_install_compressed(resources/man/${name}.1 ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES resources/completion/carom.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
            RENAME ${name})
endfunction()

carom_install_program(carom-cli)
install(FILES docs/scene.schema.json DESTINATION ${CMAKE_INSTALL_DATADIR}/carom)
set(doc_folder ${CMAKE_INSTALL_DATADIR}/doc/carom)
install(DIRECTORY docs DESTINATION ${doc_folder})
install(FILES README.md CHANGELOG.md CONTRIBUTING.md LICENSE resources/debian/copyright DESTINATION ${doc_folder})
carom_install_compressed(resources/debian/changelog ${doc_folder})

if(TARGET carom)
    carom_install_program(carom)
    install(FILES resources/desktop/carom.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo
            RENAME local.carom.Carom.metainfo.xml)
    install(FILES resources/desktop/carom.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES resources/desktop/carom-mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages
            RENAME carom.xml)
    install(FILES resources/icons/carom.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    # Qt loads these as plugins, so dpkg-shlibdeps cannot see them.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, hicolor-icon-theme")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
        "fonts-dejavu-core, fonts-noto-cjk | fonts-droid-fallback, shared-mime-info, ffmpeg")
endif()

# The core, for find_package(Carom).
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Carom)
set_target_properties(carom_core PROPERTIES EXPORT_NAME core)
install(TARGETS carom_core EXPORT CaromTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/carom)
install(CODE "set(source \"${PROJECT_SOURCE_DIR}\")\nset(headers \"${CMAKE_INSTALL_INCLUDEDIR}/carom\")")
install(SCRIPT cmake/install_headers.cmake)
install(EXPORT CaromTargets NAMESPACE Carom:: DESTINATION ${package_folder})
write_basic_package_version_file(CaromConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/CaromConfig.cmake ${PROJECT_BINARY_DIR}/CaromConfigVersion.cmake DESTINATION ${package_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
                                                WORLD_READ WORLD_EXECUTE) # Whatever the umask.
set(CPACK_PACKAGE_CONTACT "The Carom authors <carom@maintainers.example>")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "qt6-base-dev") # To build against Carom::core.
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Carom simulates colliding disks in two dimensions, event by event or by the
classic fixed-step rules, and writes every collision as CSV.")
include(CPack)
