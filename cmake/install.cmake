# `cmake --install`, and the Debian package that `cpack` makes of it.
include(GNUInstallDirs)
set(private lib/reclab)
set_target_properties(reclab PROPERTIES INSTALL_RPATH $ORIGIN/../${private})
set_target_properties(reclab_tensors PROPERTIES INSTALL_RPATH $ORIGIN)
install(TARGETS reclab RUNTIME DESTINATION bin)
install(TARGETS reclab_tensors LIBRARY DESTINATION ${private})

# Debian 12's C++ library is older than the compiler's.
execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libstdc++.so.6
  OUTPUT_VARIABLE runtime OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
file(REAL_PATH ${runtime} runtime)
install(FILES ${runtime} DESTINATION ${private} RENAME libstdc++.so.6)

install(FILES resources/reclab.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES resources/reclab.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES docs/reclab.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR} PATTERN reclab.1 EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Recurrence Lab developers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Train, steer and test five recurrent systems, in a window or from the command line.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so is not among the libraries that the programs name.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libopenblas0-openmp, qt6-wayland, qt6-translations-l10n, fonts-wqy-microhei, ca-certificates")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "dataset-fashion-mnist, slurm-client")
include(CPack)
