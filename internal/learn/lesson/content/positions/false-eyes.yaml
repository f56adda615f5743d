- id: spot
  task: find-false-eyes
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . X X O . . . . .
    . X ! X . . . . .
    . O X X . . . . .
    O . . . . O X X .
    X O . . . X . X .
    ! X . . . X X X .
    X X . . . . . . .

- id: centre
  task: kill
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . X X X X .
    . . . . X ! O X X
    . . . . X o . o X
    . . . . X o o o o
    . . . . X X X o .

- id: protect
  task: live
  board: |
    . . . O . X . x .
    . . . O . ! x x x
    . . . O O O O O O
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: both
  task: live
  board: |
    . . . . . . . . .
    O O O . . . . . .
    x x O . . . . . .
    . x O . . . . . .
    x ! O . . . . . .
    . x O . . . . . .
    x x O . . . . . .
    O O O . . . . . .
    . . . . . . . . .

- id: take-diagonal
  task: live
  board: |
    . . . . . . . . .
    . . . . . . . . .
    O O . . . . . . .
    . O O . . . . . .
    x ! O O . . . . .
    x O x O . . . . .
    . x x O . . . . .
    x x O O . . . . .
    . x O . . . . . .

- id: looks-alive
  task: status
  choices: [alive, dead, unsettled]
  answer: dead
  board: |
    . . . . . . . . .
    . . . . . . . X X
    . . . . . . X X O
    . . . . . . X X O
    . . . . . . X Q .
    . . . . . . X Q Q
    . . . . . . X Q .
    . . . . . . X Q Q
    . . . . . . X X X
