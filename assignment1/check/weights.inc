// The course's weights, from `rasterlab handout --rubric`.
weights.points["model"] = 5;
weights.points["picture_at_0"] = 10;
weights.points["pictures_turned"] = 10;
weights.points["projection_depth"] = 2;
weights.points["projection_xy"] = 3;
weights.points["rotation_any_axis"] = 2;
weights.points["rotation_unit_axes"] = 3;
weights.note_penalties["angle_axis"] = 0;
weights.note_penalties["handout_math"] = 0;
weights.conventions["depth"] = {"lecture", "opengl"};
weights.conventions["y_down"] = {"false"};
weights.slip_share = 0.5;
weights.has_bonus = true;
