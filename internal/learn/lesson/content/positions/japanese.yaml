- id: territory
  task: count
  scoring: territory
  choices: [10, 18, 20, 28]
  answer: 18
  board: |
    . . O O X . .
    . . O X X . .
    . . O X . . .
    . . O O X . .
    . . O X X . .
    . O X X . . .
    . O X . . . .

- id: prisoners
  task: count
  scoring: territory
  prisoners: {black: 3, white: 8}
  choices: [8, 11, 16, 25]
  answer: 11
  board: |
    O O O O O . O
    X X X X O . O
    . . X X X O .
    . . X X O . O
    . . X O O . O
    . X X X O . O
    . X X O O O .

- id: dead-stones
  task: count
  scoring: territory
  choices: [10, 13, 16, 19]
  answer: 16
  board: |
    . . . . O X .
    . . O O O X .
    . O . O X . .
    O O . O X X .
    O O O X o X .
    O X X X o o X
    X X . . X . .

- id: do-not-fill
  task: pass
  scoring: territory
  board: |
    X O O O O O .
    X X X X O O .
    . . . X X O .
    . . . X O O .
    . . . X O . .
    . . . X X O O
    . . . . X X O

- id: winner
  task: winner
  scoring: territory
  prisoners: {black: 2, white: 1}
  choices: [black, white]
  answer: white
  board: |
    . X O O O . .
    . X X O . O .
    . . X X O . .
    . . X O O . .
    . X . X O O O
    . . X X O X O
    . . . X X X X
