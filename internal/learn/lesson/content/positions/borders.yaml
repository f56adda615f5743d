- id: block
  task: pick
  letters: [E3, E2, F5]
  history: [F2]
  board: |
    . . . . . . . . .
    . . . . O . . . .
    . . O O . X X X X
    . . . X . X O O X
    . O O . . . O X X
    . X X . . X O O O
    . . . . . X O . .
    . . . . ! . . . .
    . . . . . . . . .

- id: edge
  task: pick
  cover: true
  letters: [E5, F2, J4]
  history: [H2]
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . O O . O O O .
    . X X . O X X O .
    . . . . . X X X X
    . . . X . X O O .
    . . . . X O O . .
    . . . . . ! . . .
    . . . . . . . . .

- id: side
  task: pick
  letters: [F8, H4, J7]
  history: [H7]
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . X . O . .
    . . . . . . . X .
    . . . . X X X . .
    . O O O O O O ! .
    . X X O . . . . .
    . . . X X . . . .
    . . . . . . . . .

- id: wider
  task: pick
  letters: [D9, D2]
  history: [D8]
  board: |
    . . . . . . . . .
    . . O . X . . . .
    . O . O X . . . .
    . . O X X . X . .
    . O O O X . . . .
    . X X O X . . X .
    . . . X X . O O .
    . . . ! O O . . .
    . . . . . . . . .

- id: hane
  task: pick
  letters: [B4, G5, H2]
  history: [F5]
  board: |
    . . . . . . . . .
    . . . . O O X . .
    . . . O . O X X .
    . . . O O X X . .
    . . . . O . . X .
    . ! O O X O O O .
    . . X X X X X O .
    . . . . . . . . .
    . . . . . . . . .

- id: jump-in
  task: pick
  letters: [C8, E3]
  history: [D4]
  board: |
    . . . . . . . . .
    . . ! . . . . . .
    . . . O . . . . .
    . . X O . . X . .
    . X X O . . . . .
    . X O . X . . . .
    . O . O . . X . .
    . . . . . . . . .
    . . . . . . . . .
