- id: alive
  task: pick
  cover: true
  letters: [A4, G3]
  history: [D1]
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . O . . . X . .
    . . . . . . . . .
    . O O O . . X . .
    . Y Y O . . . . .
    . . Y O . . ! . .
    Y Y Y O . . . . .
    . . Y . . . . . .

- id: roomy
  task: pick
  letters: [B2, E1, G11]
  history: [A5]
  board: |
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . ! . . . . . .
    . . . O . . . . . X . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . O O O . . . . . . . . .
    X X X X O O . . . X . . .
    . . . X X O . . . . . . .
    . . . . X O . . . . . . .
    . . . . . . . . . . . . .

- id: not-yet
  task: pick
  letters: [B1, D8, F2]
  history: [E1]
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . O . X . X . .
    . . O . . . . . .
    . . . . . . X . .
    O O O O O . . . .
    Y Y Y Y O . X . .
    Y Y Y Y O . . . .
    . ! . Y . . . . .

- id: lost
  task: pick
  letters: [A3, B1, D8]
  history: [A2]
  board: |
    . . . . . . . . .
    . . . ! . . . . .
    . . O . . . X . .
    . . . . . . . . .
    . . . . . X X . .
    O O O . . . . . .
    . Y O O . . . . .
    . Y Y O . . . . .
    . . . O . . . . .

- id: lost-again
  task: pick
  letters: [A2, D1, F11]
  history: [E1]
  board: |
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . ! . . . . . . .
    . . . O . . . . . X . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . X . . .
    O O O O O . . . . . . . .
    . Y Y Y O . . . . . . . .
    . . . . . . . . . . . . .

- id: caught
  task: pick
  letters: [A2, D7, D1]
  history: [E7]
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . ! . . O . .
    . . X . . . . . .
    . . . . . . O . .
    . . . . . . . . .
    X X X X . . O . .
    . Q Q X . . . . .
    . . . . . . . . .

- id: caught-again
  task: pick
  letters: [A2, C8, C1]
  history: [F11]
  board: |
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . O . . . . . X . . .
    . . . . . . . . . . . . .
    . . ! . . . . . . . X . .
    . . . . . . . . . . . . .
    . . . . . . . . . . O . .
    . . . . . . . . . . . . .
    . . . . . . . . . O . . .
    . X X X . . . . . . . . .
    . Q Q X . . . . . . . . .
    . Q . X . . . . . . . . .
