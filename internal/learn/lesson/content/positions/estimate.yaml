- id: rows
  task: estimate
  choices: [15, 30, 45]
  answer: 30
  cover: true
  history: [D8]
  board: |
    . . . . . O X . .
    . . . . . O X . .
    . . . . O X . . .
    . . . . O X . . .
    . . . . O X . . .
    . . . O X . . . .
    . . . O X . . . .
    . . . O X . . . .
    . . . . . . . . .

- id: komi
  task: ahead
  answer: white
  choices: [black, close, white]
  history: [H7]
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . O . . . . O
    . . . . . . O O X
    . . O O . . O X X
    . . X X O O X X .
    . . . . X X . . .
    . . . . . . . . .
    . . . . . . . . .

- id: close
  task: ahead
  answer: close
  choices: [black, close, white]
  history: [C3]
  board: |
    . . . . . . . . .
    . . O O X . . . .
    . . O X X X . . .
    . . O O . . X . .
    . . . . O O X . .
    . . . O X X . . .
    . . . O X . . . .
    . . O X X X . . .
    . . O O X . . . .

- id: open
  task: estimate
  choices: [25, 45, 70]
  answer: 45
  history: [B3]
  board: |
    . . . . . . . . . . . . .
    . . . . . . . . . . X . .
    . . . . . X X X . X O O .
    . . X X X O O . . X X O .
    . . . . . O . X X O O . .
    . . O . O . . O O . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . O .
    . . . . . . . . . . . . O
    . . O O . . . . . O O O X
    . . X X O O O O O X X X X
    . . . . X X X X X . . . .
    . . . . . . . . . . . . .

- id: centre
  task: ahead
  answer: white
  choices: [black, close, white]
  history: [B3]
  board: |
    . . . . . . . . . . . . .
    . . . . . . . . . . X . .
    . . . . . X X X . X O O .
    . . X X X O O . . X X O .
    . . . . . O . X X O O . .
    . . O . O . . O O . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . O .
    . . . . . . . . . . . . O
    . . O O . . . . . O O O X
    . . X X O O O O O X X X X
    . . . . X X X X X . . . .
    . . . . . . . . . . . . .

- id: compare
  task: ahead
  answer: black
  choices: [black, close, white]
  history: [B9]
  board: |
    . . . . . . . . . . . . .
    . . . . . O X X X . . . .
    . . . . . . O O O X X . .
    . . . O . . . . . O O . .
    . . O . . . . . . . . . .
    . X X O O O . . . . . . .
    . . . X X X O . . . . . .
    . . . . . . X O . . O O .
    . . X . . . X O . O X . .
    . . . . . . . X . . X . .
    . . . X . . . . . X . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .

- id: large-board
  task: estimate
  choices: [25, 70, 110]
  answer: 25
  history: [H3]
  board: |
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . O . . .
    . . . X . . . . . O . . . . . . . . .
    . . . . . . . . . . . . . . . . O . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . X . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . X . . .
    . . . . . . . . . . . . . . . X . . .
    . . . . . . . . . . . . . . O O X . .
    . . X . . . . . . . . . . . . . O X .
    . . . . . . . . . . . . . . . O . X .
    . . . X . . . . . . . . . O . . O . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
