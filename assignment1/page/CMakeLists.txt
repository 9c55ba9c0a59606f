# The page's C++, built for this machine so that tests can run it. scripts/page.sh builds the page.
rasterlab_library(assignment1_page OPTIMISED WITH withheld
    USES assignment1_choice assignment1_stage rasterlab_matrix_repairs rasterlab_reports rasterlab_strict)
