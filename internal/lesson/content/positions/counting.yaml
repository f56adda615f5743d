- id: territory
  task: find-territory
  board: |
    ! ! X O . . .
    ! X X O . O .
    X X O O . . .
    O O O . O O O
    . O O O X X X
    O O X X X ! !
    O X X ! ! ! !

- id: area
  task: count
  path: true
  choices: [12, 17, 29, 33]
  answer: 29
  cover: true
  board: |
    . . . X O . .
    . . . X O . O
    . . . X O . .
    . . X X O . O
    . X X X O . .
    . . X X O O .
    X X X X X O .

- id: with-dead
  task: count
  choices: [20, 21, 22, 23]
  answer: 22
  board: |
    . o X O . . .
    . . X O . O .
    X X X O . . .
    . . X O O . .
    . X X X O . O
    . . X O O . .
    . . X O . . .

- id: komi
  task: winner
  path: true
  choices: [black, white]
  answer: white
  board: |
    . . . X O . .
    . X . X O . O
    . . . X O . .
    . . X X O . O
    . X X O O . .
    . . X X O . O
    . . . X O . .

- id: tie
  task: fact
  choices: [yes, no]
  answer: no
  board: |
    . . . . X O . . .
    . . X . X O . O .
    . . . X X O . . .
    . . . X O O . O .
    . . X X O . . . .
    . . . X X O . O .
    . . X . X O . . .
    . . . . X O O . .
    . . . . X X O . .

- id: whole-board
  task: count
  choices: [41, 43, 45, 47]
  answer: 45
  board: |
    . . . . X O . . .
    . . X . X O . O .
    . . . . X X O . .
    . X . . . X O . .
    . . . X X X O . O
    . . X X O O O . .
    . . . X O . . O .
    . X . X X O . . .
    . . . X O O . . .
