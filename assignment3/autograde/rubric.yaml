# The default rubric. Copy it, change what you like, and pass the copy to --rubric.
# Whatever your copy leaves out keeps the value given here.
format: 2

# A finding costs a fixed share of its item. docs/assignment3.md lists them.
points:
  builds: 5
  interpolation: 10
  phong: 20
  texture: 5
  bump: 5
  displacement: 5
  bilinear: 5  # bonus

# Items that a person marks, in marks.csv. They count towards the maximum.
# by_hand: {write_up: 5}

# With false, bilinear sampling is neither graded nor mentioned.
bonus: true

# Findings that are reported but cost nothing, such as [light.half_of_raw_vectors].
waive: []

# Taken from the score of a submission that its platform marks late, or dates after the deadline.
late_penalty_percent: 0
# deadline: 2026-03-22 23:59 +08:00
# Or a penalty for each day begun. Work that is more than max_days late earns nothing.
# late: {percent_per_day: 10, grace_minutes: 30, max_days: 3}

# The most that a student is told, whatever --hints asks for: finding, cause, line or fix.
# hints: line

# Chooses the points at which the lighting is measured. Students have this one, so pick your own.
seed: 101
