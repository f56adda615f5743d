- id: one
  task: swing
  choices: [1, 2, 3]
  answer: 2
  board: |
    . O . . O . .
    . . . O . . O
    O O O O O O O
    X X X X X X *
    . . . . . X O
    . X . X . X X
    . . . . . . .

- id: three
  task: swing
  choices: [3, 4, 6]
  answer: 4
  board: |
    . O . . . . .
    O O . . . O .
    * X O O . . .
    O X X O O O O
    O X X X X X X
    O X . X . X .
    X X . . . . .

- id: saving
  task: swing
  choices: [2, 3, 4]
  answer: 3
  board: |
    . . . . . . .
    . X . X X X X
    X X X X O O *
    O O O O O O X
    . . . . . O X
    . O . O . O O
    . . . . . . .

- id: hane
  task: swing
  choices: [1, 2, 4]
  answer: 2
  board: |
    . . . O X . .
    . O . O X X .
    . . . O X . .
    . O . O X X .
    . . . O X . .
    . O * O X * .
    . . * * * * .

- id: save-or-take
  task: endgame
  board: |
    . X O * O O .
    . X X X O . .
    . . . X O . O
    . X . X O O .
    . X X O O . .
    . X O O O O O
    . X ! X X X O

- id: corridor
  task: endgame
  board: |
    . . X ! * * O
    . X X O O O O
    . . X X O . .
    . X . X O O .
    . . . X O . O
    . . X X O . .
    . X X * O O .

- id: three-moves
  task: endgame
  board: |
    . . O . . O .
    O . . O . . .
    O O O O O O O
    ! X X * X O X
    O X . X X O *
    O X . X . X X
    X X . . . . .

- id: small-ko
  task: endgame
  board: |
    . . O . . O .
    O . . O . O O
    O O O O O X !
    X O X X X X O
    * X X . X X O
    X X . X . X O
    . . . . . X X
