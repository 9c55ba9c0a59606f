# A folder uses only those that come before it here.
rasterlab_folders(base sandbox source intake compile driver repair pipeline causes scoring reports classroom packaging cli)
if(RASTERLAB_VIEWER)
    rasterlab_folders(preview)
endif()
