- id: first
  task: capture
  depth: 7
  liberties: 4
  show: E5
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . X X . . . .
    . . X Q * * . . .
    . . X * ! ! . . .
    . . . * ! * . . .
    . . . . . . O . .
    . . . . . . . . .
    . . . . . . . . .

- id: two-stones
  task: capture
  depth: 7
  liberties: 4
  show: E5
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . X X X . .
    . . . * * Q Q X .
    . . . ! ! * X . .
    . . . * ! * . . .
    . . O . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: atari-first
  task: capture
  depth: 7
  liberties: 4
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . O . . .
    . . * * * . . . .
    . X * * * * . . .
    . X * * * * . . .
    . X Q ! * * . . .
    . . X * * . . . .
    . . . . . . . . .

- id: escape
  task: escape
  depth: 6
  liberties: 4
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . O O . . . .
    . . O Y ! ! . . .
    . . O ! ! * . . .
    . . . ! * * . . .
    . . . . . . X . .
    . . . . . . . . .
    . . . . . . . . .

- id: cranes-nest
  task: capture
  depth: 7
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . X X X . . .
    . . X Q Q Q X . .
    . X X * ! * X X .
    . . X * O * X . .
    . . . * * * . . .
    . . . . . . . . .
    . . . . . . . . .
