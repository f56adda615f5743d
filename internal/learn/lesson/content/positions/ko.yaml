- id: take
  task: take
  path: true
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . X O . . . .
    . . X Q ! O . . .
    . . . X O . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: no-repeat
  task: try
  path: true
  refusal: ko
  history: [D5]
  answers: [E5]
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . X O . . . .
    . . X . X O . . .
    . . . X O . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: threat
  task: atari
  path: true
  history: [D7]
  answered: true
  board: |
    . . . . . . . . .
    . . . X O . . . .
    . . X . X O . . .
    . . . X O . . . .
    . . . . . . . . .
    . . . . X X . . .
    . . . X Q Q ! . .
    . . . . X ! . O .
    . . . . . . . . .

- id: retake
  task: take
  history: [D7, F2, G3]
  marked: [D7]
  answers: [E7]
  board: |
    . . . . . . . . .
    . . . X O . . . .
    . . X . X O . . .
    . . . X O . . . .
    . . . . . . . . .
    . . . . X X . . .
    . . . X O O . . .
    . . . . X . . O .
    . . . . . . . . .

- id: finish
  task: escape
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . X X O . . .
    . . . X O O . . .
    . . X ! Y O . . .

- id: superko
  task: try
  refusal: superko
  history: [A9, C9]
  answers: [B9]
  board: |
    . X . X . . . . .
    O O X X . . . . .
    . O O X . . . . .
    . . O X . . . . .
    . O . . X . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: triple-ko
  task: try
  refusal: superko
  history: [D8, E5, D2, E8, D5]
  answers: [E2]
  board: |
    . . . X O . . . .
    . . X . X O . . .
    . . . X O . . . .
    . . . X O . . . .
    . . X O . O . . .
    . . . X O . . . .
    . . . X O . . . .
    . . X . X O . . .
    . . . X O . . . .
