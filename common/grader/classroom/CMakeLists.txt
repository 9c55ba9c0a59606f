# A folder uses only those that come before it here.
rasterlab_folders(roster downloads state gradebook marking run)
