# The default rubric. Copy it, change what you like, and pass the copy to --rubric.
# Whatever your copy leaves out keeps the value given here.
format: 2

points:
  builds: 5
  fill: 15                  # a third each for the shape, its centres and its box
  scene: 5                  # all that the projection can cost
  inside: 10
  depth: 10                 # half for the nearer triangle, and half for two that cross
  supersampling_samples: 3  # bonus
  supersampling_seams: 2    # bonus

# Items that a person marks, in marks.csv. They count towards the maximum.
# by_hand: {write_up: 5}

# With false, supersampling is neither graded nor mentioned.
bonus: true

# Findings that are reported but cost nothing, such as [coverage.corner_sampling].
waive: []

# Taken from the score of a submission that its platform marks late, or dates after the deadline.
late_penalty_percent: 0
# deadline: 2026-03-08 23:59 +08:00
# Or a penalty for each day begun. Work that is more than max_days late earns nothing.
# late: {percent_per_day: 10, grace_minutes: 30, max_days: 3}

# The most that a student is told, whatever --hints asks for: finding, cause, line or fix.
# Without it, they are told the line unless --hints says otherwise.
# hints: line

# Chooses the triangles. Students have this one, so pick your own.
seed: 101
