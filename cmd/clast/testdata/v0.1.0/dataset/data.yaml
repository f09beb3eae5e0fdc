train: images/train
val: images/val
nc: 2
names:
  0: "dropstone"
  1: "rock"
