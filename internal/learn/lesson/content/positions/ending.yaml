- id: close-border
  task: endgame
  path: true
  cover: true
  board: |
    . . . . . O O
    . . . . O O X
    . O O O O X X
    O O X ! X X .
    O X X * * X .
    X X . * . . .
    . . . . . . .

- id: edge-gap
  task: endgame
  board: |
    . . . . . . .
    . . . . . O O
    O O O O O X !
    O X X O X X *
    X X . X X . *
    . . . . . . .
    . . . . . . .

- id: neutral
  task: find-neutral
  board: |
    . . . . . . .
    X X . . X . .
    ! X X X . X .
    O O ! O X X X
    O . O O O O X
    . O . . O ! X
    . . . . O O X

- id: last-point
  task: endgame
  board: |
    . . . . X X O
    . . . X X O O
    . . . X O . .
    . . . X O O .
    . . . X X O .
    X X X X O O .
    X ! O O O O .

- id: mend
  task: endgame
  history: [D6]
  board: |
    . . X O . . .
    . * X . O . .
    * * ! X O O .
    . * X O O . .
    . . X O . O .
    . X X O . . .
    . . X O . . .

- id: pass
  task: pass
  path: true
  board: |
    . . . . . . .
    . X . . . . .
    X . X X X . .
    O X X O X X .
    O O O O O X X
    . . . . . O O
    . . . . . . .

- id: dead-stones
  task: find-dead
  path: true
  board: |
    . o X . X O .
    . . X X X O .
    X X X O O O .
    . . X O . . .
    . X X O O O O
    . X O O . x .
    . X O O . . .

- id: dead-group
  task: find-dead
  board: |
    . o o X . X O . .
    o o o X X X O . O
    X X X X . X O . .
    . . . . X O O . .
    . X . X X O . O .
    . . X X O O O O O
    . . X O O X X X X
    . X X O O X . X .
    . X O O O X X X X
