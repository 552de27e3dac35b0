include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(muparser)
find_dependency(Qt6 6.4 COMPONENTS Core)

include(${CMAKE_CURRENT_LIST_DIR}/CaromTargets.cmake)
