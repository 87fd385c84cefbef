find_package(ZLIB REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
reclab_add_tests(app_tests SOURCES ${sources} LIBRARIES reclab_app reclab_example reclab_qt_test_main ZLIB::ZLIB)

# Debian's own Python, which is the one that sees python3-h5py.
find_program(PYTHON_WITH_H5PY python3 HINTS /usr/bin REQUIRED)
# One test for each class in a script.
function(reclab_add_script prefix script)
  foreach(group IN LISTS ARGN)
    add_test(NAME ${prefix}.${group} COMMAND ${PYTHON_WITH_H5PY} -B ${CMAKE_CURRENT_SOURCE_DIR}/${script} -v ${group})
    set_tests_properties(${prefix}.${group} PROPERTIES ENVIRONMENT "RECLAB=$<TARGET_FILE:reclab>" TIMEOUT 900)
  endforeach()
endfunction()

reclab_add_script(CommandLine command_line_test.py RunFile Commands Instrument BadInput Interruption Mnist)
reclab_add_script(CommandLine study_test.py Studies)
reclab_add_script(OwnData own_data_test.py Series Recordings Images NumPy)
reclab_add_script(Safety safety_test.py Kills Limits Strangers Fixtures)
reclab_add_script(Shipping install_test.py Installed)
reclab_add_script(Shipping slurm_test.py Slurm)
set_tests_properties(CommandLine.Mnist OwnData.Recordings Shipping.Slurm
  PROPERTIES SKIP_REGULAR_EXPRESSION "OK \\(skipped")

add_test(NAME Translations COMMAND ${PYTHON_WITH_H5PY} -B ${PROJECT_SOURCE_DIR}/tests/translations/catalogue.py)
