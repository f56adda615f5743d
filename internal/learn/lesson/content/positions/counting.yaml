- id: territory
  task: find-territory
  board: |
    . . . O X X !
    O O . O X ! X
    O . O O O X !
    . O X O X ! X
    O X X X X X X
    . O O X ! ! !
    . . O X ! ! !

- id: area
  task: count
  path: true
  cover: true
  choices: [10, 18, 28, 31]
  answer: 28
  board: |
    . . O O X . .
    . . O X X . .
    . . O X . . .
    . . O O X . .
    . . O X X . .
    . O X X . . .
    . O X . . . .

- id: with-dead
  task: count
  choices: [22, 24, 26, 28]
  answer: 26
  board: |
    . . . O O X .
    . . . O X X .
    . . O O X . .
    . O . O X . .
    . . O X o o .
    O O X X X X .
    O X X . . . .

- id: komi
  task: winner
  path: true
  choices: [black, white]
  answer: white
  board: |
    O O . . . . .
    X O O . . . .
    X X O O O O .
    . X X X X O O
    . . . . X X O
    . . . . . X X
    . . . . . . .

- id: tie
  task: fact
  choices: [yes, no]
  answer: no
  board: |
    . O . . O O X O .
    O . O . O X X O X
    O O X O . O X O X
    X X X X O O X . X
    . X X O O O X X X
    X . X X O O X O O
    X . . X X O O O .
    . X X X O O . . .
    . . . X X O . . .

- id: whole-board
  task: count
  choices: [40, 42, 44, 46]
  answer: 44
  board: |
    . . . O O O O X .
    . . O . . O X X .
    O O . O O X X . .
    O X O O O X . X .
    X X X X O O X X X
    . X X O O O O O X
    X . X X O O X X X
    . X X X O O O X X
    X . X O O O X X X
