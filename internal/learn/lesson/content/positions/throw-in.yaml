- id: eye
  task: kill
  board: |
    . . . . . . X o .
    . . . . . . X o o
    . . . . . . X o .
    . . . . . . X o !
    . . . . . . X X O
    . . . . . . X . .
    . . . . . . X . .
    . . . . . . X X X
    . . . . . . . . .

- id: far-eye
  task: kill
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    X X X X X X X X .
    o o o o o X . X .
    . o o . ! O . X .

- id: edge
  task: capture
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . X X . . . . .
    . X Q . . . O O .
    . X Q ! O . O . .

- id: snap
  task: capture
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . X . X . . . .
    . X Q Q X . O O .
    . X . ! O . O . .

- id: gap
  task: capture
  board: |
    . . O . . O . X .
    . . O . O ! . X .
    . . O . X Q Q X .
    . . . . . X X . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
