- id: territory
  task: count
  scoring: territory
  choices: [13, 15, 24, 26]
  answer: 15
  board: |
    . . X O . . .
    . . X O . O .
    . . X X O . .
    . . . X O . O
    . . X X O . .
    . . X O O . O
    . . X O . . .

- id: prisoners
  task: count
  scoring: territory
  prisoners: {black: 3, white: 1}
  choices: [8, 11, 14, 17]
  answer: 14
  board: |
    . . . . . . .
    X X X . . . .
    X O X X X X X
    O O O O X O O
    . . . . O O .
    . O . O . . .
    . . . . . O .

- id: dead-stones
  task: count
  scoring: territory
  choices: [12, 13, 14, 15]
  answer: 14
  board: |
    . . . O X . o
    . O . O X . .
    . . . O X X X
    . . O O X . .
    O . O X . . .
    . . O X X . .
    . . O O X . .

- id: do-not-fill
  task: pass
  scoring: territory
  board: |
    . . X X O . .
    . X X O O . .
    . . X O . O .
    . X X O O . .
    . . X X O . .
    . X . X O . O
    . . . X O . .

- id: winner
  task: winner
  scoring: territory
  prisoners: {black: 2, white: 0}
  choices: [black, white]
  answer: black
  board: |
    . . . . X O .
    . . X . X O .
    . . . X X O .
    . . . X O O .
    . X . X O . O
    . . . X O . .
    . . . X O . .
