rasterlab_lesson(examples/planes-not-negated -r 20 --ghost --info)
