# The default rubric. Copy it, change what you like, and pass the copy to --rubric.
# Whatever your copy leaves out keeps the value given here.
format: 2

points:
  model: 5
  projection_xy: 3
  projection_depth: 2
  picture_at_0: 10
  pictures_turned: 10
  rotation_unit_axes: 3  # bonus
  rotation_any_axis: 2   # bonus

# Items that a person marks, in marks.csv. They count towards the maximum.
# by_hand: {write_up: 5}

# With false, get_rotation is neither graded nor mentioned.
bonus: true

# Where the near and far planes may land: lecture (1 and -1), opengl (-1 and 1), zero_to_one (0 and 1)
# and reversed_z (1 and 0). With y_down, y must point down, as in Vulkan's clip space.
depth: [lecture, opengl]
y_down: false

# What a wrong picture keeps if it still shows the whole triangle, however turned, flipped, shifted
# or resized within a factor of about 3.
slip_share: 0.5

# Findings that are reported but cost nothing, such as [projection.planes_behind_camera].
waive: []

# Points off for each function that leaves the work to Eigen::AngleAxis, or to a rotation or
# projection of the handout's rasterlab::math.
note_penalties:
  angle_axis: 0
  handout_math: 0

# Taken from the score of a submission that its platform marks late, or dates after the deadline.
late_penalty_percent: 0
# deadline: 2026-03-01 23:59 +08:00
# Or a penalty for each day begun. Work that is more than max_days late earns nothing.
# late: {percent_per_day: 10, grace_minutes: 30, max_days: 3}

# The most that a student is told, whatever --hints asks for: finding, cause, line or fix.
# Without it, they are told the line unless --hints says otherwise.
# hints: line

# Chooses the random calls. Students have this one, so pick your own.
seed: 101
