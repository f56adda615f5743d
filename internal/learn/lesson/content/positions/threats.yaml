- id: peep
  task: pick
  cover: true
  letters: [C4, D5, G4]
  history: [D4]
  board: |
    . . . . . . . . .
    . . . O . . . . .
    . . . X O . . . .
    . . . X O . . . .
    . . . ! X X . . .
    . . . . O O . . .
    . . . . X . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: cut
  task: pick
  letters: [F5, F2, G6]
  history: [F4]
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . O . . .
    . . . . . . . . .
    . . . . . ! . . .
    . . X X X . X . .
    . . X O O O X . .
    . . O . . . O X .
    . . . . . . . . .

- id: atari
  task: best
  history: [D6]
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . ! X X . .
    . . . . X O O . .
    . . . O O X . . .
    . . . . . X . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: push
  task: best
  history: [E5]
  board: |
    . . . . . . . . .
    . . X . . . . . .
    . . X O O . O O .
    . . . X ! . . X .
    . . . . . X X . .
    . . . . . O O X .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: first-line
  task: pick
  letters: [D2, E5, F1]
  history: [E1]
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . O . . O . . .
    . . . . ! . . . .
    . . X X . . . . .
    . . O O X . X . .
    . . . . O X . . .
    . . . . . . . . .

- id: second-line
  task: pick
  letters: [F3, L2]
  history: [M2]
  board: |
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . X . . . . . . .
    . . . O . . . . . X . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . X . .
    . . . . . . . . . . . . .
    . . . . . . . . . . O . .
    . . . . . . . . . X O . .
    . . . O . . . . . X O . .
    . . . . . ! . . . X X O .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .

- id: follow
  task: pick
  letters: [C1, H3]
  history: [D1]
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . X . O . . . .
    . . . . . . . . .
    . . . . O . . . .
    . . X O O . . . .
    . . X O X O O ! .
    . . X O X X X . .
    . . . . . . . . .
