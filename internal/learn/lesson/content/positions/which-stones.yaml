- id: two-ataris
  task: pick
  cover: true
  letters: [D6, G5]
  history: [E5]
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . X O O X . .
    . . . . Y O X . .
    . . . . . Y ! . .
    . . . . . O . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: cutting
  task: pick
  letters: [A4, F4]
  history: [B5]
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . X . . O . .
    . . . . . . . . .
    . . O X X . . . .
    . X X O O ! O . .
    . O O X X . . . .
    . O X X . . . . .
    . . . . . . . . .

- id: edge-stone
  task: pick
  letters: [C2, J7]
  history: [H8]
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . O . O O O Y .
    . . . . . X O O X
    . . X . . X X X .
    . X . . X . . . .
    . X O O O . O . .
    . . ! . . . . . .
    . . . . . . . . .

- id: two-stones
  task: pick
  letters: [C5, E8]
  history: [B4]
  board: |
    . . . . . . . . .
    . . X . ! . . . .
    . X . X O . . . .
    . . X O O . O . .
    . X . Y O . . . .
    . . O Y O . . O .
    . . . O O . X X .
    . . . . X X . . .
    . . . . . . . . .

- id: small-capture
  task: pick
  letters: [C5, H4]
  history: [F2]
  board: |
    . . . . . . . . .
    . . O . . . . . .
    . O . O X . . . .
    . . O X X . X . .
    . O . Q X . . . .
    . . X Q X . . ! .
    . . . X X . O . .
    . . . . O . . . .
    . . . . . . . . .

- id: rescue
  task: best
  history: [E6]
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . O X X . . . .
    . . O O . ! . . .
    . . X X X O X . .
    . . O X O X X . .
    . . O X O O X . .
    . . . O O X O . .
    . . . . . . . . .

- id: corner-stone
  task: pick
  letters: [C11, H11]
  history: [A11]
  board: |
    . . . . . . . . . . . . .
    . O X . . . . . . . . . .
    . Y . X . . . ! . . . . .
    . O X X . . . . . O . . .
    . O X . . . . . . . . . .
    . . O O . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . O O . . . . . . . . . .
    . X X X . . . . . O . . .
    . . . . . X . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
