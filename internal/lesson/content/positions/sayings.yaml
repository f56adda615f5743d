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
  reply: C7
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
  reply: J11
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
  reply: G11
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
  liberties: 3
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
