- id: gold
  task: fact
  choices: [same, corner, centre]
  answer: corner
  board: |
    . . X . . . . . .
    . . X . . . . . .
    X X . . . X X . .
    . . . . X . . X .
    . . . . X . . X .
    . . . . . X X . .
    . . X X . . . . .
    . X . . X . . . .
    . X . . X . . . .

- id: corners-first
  task: place
  path: true
  replies: [C7, G3]
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . ! ! . . X . .
    . . ! ! . . . . .
    . . . . . . . . .
    . . . . . ! ! . .
    . . O . . ! ! . .
    . . . . . . . . .
    . . . . . . . . .

- id: approach
  task: place
  replies: [J11, C9]
  board: |
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . X . . . ! ! . . . .
    . . . . . . . ! ! . O . .
    . . ! ! . . . . . . . . .
    . . ! ! . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . O . . . . . X . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .

- id: extend
  task: place
  replies: [G11, G3]
  board: |
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . X . ! ! ! . O . . .
    . . . . . ! ! ! . . . . .
    . . X . . . . . . . O . .
    . . . . . . . . . . . . .
    . . ! ! . . . . . ! ! . .
    . . . . . . . . . . . . .
    . . O . . . . . . . X . .
    . . . . . ! ! ! . . . . .
    . . . O . ! ! ! . X . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .

- id: connected
  task: connect
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . X . . . .
    . . . * Y * . . .
    . . O O ! O . . .
    . . . * Y * O . .
    . . . . X . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: if-it-runs
  task: outcome
  goal: escape
  choices: [yes, no]
  answer: no
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . O . . .
    . . . . . . . . .
    . . . . X . . O .
    . . . X Q X . . .
    . . . . . . . . .

- id: take-the-runner
  task: take
  board: |
    . . . . . . . . .
    . X O X . . . . .
    . . X . . . . . .
    . . . . . X . . .
    . . . . X o X . .
    . . O . . ! . O .
    . . . . . . . . .
    . . . O . . . . .
    . . . . . . . . .

- id: ten-minutes
  task: fact
  choices: [nine, thirteen, nineteen]
  answer: nine
  board: |
    . . . . . . . . .
    . . . . O X . . .
    . . O . O X . X .
    . . . O X . . . .
    . . O . X . X . .
    . . O X . . . . .
    . O X X . X . . .
    . . O . . . . . .
    . . . . . . . . .
