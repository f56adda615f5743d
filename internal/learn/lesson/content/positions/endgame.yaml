- id: block
  task: endgame
  history: [D4]
  board: |
    . . X O . . .
    . X X O . O .
    . * X O . . .
    * * ! . O . .
    . * X O O O .
    . X X X O . .
    . . . X O . .

- id: push
  task: endgame
  board: |
    . . . . . . .
    . X . . . X .
    X X X X X X X
    O O O ! O O O
    . . * * * . .
    . O . * . O .
    . . . . . . .

- id: hane
  task: endgame
  board: |
    . . X O . . .
    . X X O . O .
    . . X O O . .
    . . X X O O .
    . . . X O . .
    . . * X O * .
    . * * * ! * *

- id: answer-hane
  task: endgame
  history: [A4]
  board: |
    * X . . . . .
    * * X . . X .
    ! * X X X X X
    * X X X O O O
    * O O O O . .
    * O . O . O .
    . . . . . . .

- id: bigger
  task: endgame
  board: |
    . X O O ! O .
    . X X X X O O
    . . . X O O .
    . . . X O . .
    . X X X O . .
    . X O * O O .
    . X X O O . .
