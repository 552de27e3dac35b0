# Every header path of a release keeps compiling. A header that has moved gets a forwarder in this folder.
set(forwarder_folder ${PROJECT_BINARY_DIR}/forwarders)

function(carom_renamed old new)
    file(CONFIGURE OUTPUT ${forwarder_folder}/core/${old}.h CONTENT "#pragma once\n#include \"core/${new}.h\"\n")
endfunction()

function(carom_moved old_folder new_folder)
    foreach(name IN LISTS ARGN)
        carom_renamed(${old_folder}/${name} ${new_folder}/${name})
    endforeach()
endfunction()

carom_moved(event_driven event_driven/search appointment cell_grid contact_search event_queue grid_plan
            horizon_search level_grid neighbour_scan prediction scan_batch)
carom_moved(event_driven event_driven/resolve cluster cluster_resolver lock lone_collision max_tree)
carom_moved(catalog authoring example_scenes examples generators lattice placement random relaxation separate)
carom_moved(catalog analysis compare missed_contacts)
carom_moved(catalog simulation rules)
carom_moved(scene physics problems)
carom_moved(io io/text csv_row csv_text json_text number_reader plain_text text_input units)
carom_moved(io io/read readers scene_draft table_header)
carom_moved(io io/write run_csv run_recorder scene_writing)
carom_renamed(physics/contact_time physics/flight)
carom_renamed(physics/impulse physics/contact_law)
