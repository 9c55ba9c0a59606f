format: 1
points:
  mirror: 10
seed: 1
