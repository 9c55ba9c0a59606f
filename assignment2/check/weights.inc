// The course's weights, from `rasterlab handout --rubric`.
weights.points["builds"] = 5;
weights.points["depth"] = 10;
weights.points["fill"] = 15;
weights.points["inside"] = 10;
weights.points["scene"] = 5;
weights.points["supersampling_samples"] = 3;
weights.points["supersampling_seams"] = 2;
weights.slip_share = 0;
weights.has_bonus = true;
