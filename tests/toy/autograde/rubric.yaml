format: 2
# One line for each of the definition's items.
points:
  mirror: 10
# Chooses the random picture.
seed: 1
