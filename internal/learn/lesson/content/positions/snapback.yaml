- id: take-back
  task: take
  history: [F5, E5]
  answers: [F5]
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . X X . . .
    . . . X Q Q X . .
    . . . X . . O . .
    . . . . X O O . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: edge
  task: capture
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . X X X O . .
    . . X Q Q X O . .
    . . X . ! O O . .

- id: corner
  task: capture
  board: |
    . . . . . O O ! .
    . . . . . O X Q Q
    . . . . . O X X X
    . . . . . O . . .
    . . . . . . . X .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: in-a-game
  task: capture
  board: |
    . . . . . . . . .
    . . X X . . . . .
    . X o o X . . . .
    . X o . X X . . .
    . X o ! O X X . .
    . X X O O O O . .
    . O O . . . . . .
    . . . . O . . . .
    . . . . . . . . .

- id: defend
  task: escape
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . O O O . . .
    . . X O Y O . . .
    . . X O Y Y O . .
    . . X X ! . O . .
