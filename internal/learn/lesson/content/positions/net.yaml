- id: first
  task: capture
  show: E5
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . X X . . . .
    . . X Q . . . . .
    . . X . ! ! . . .
    . . . . ! . . . .
    . . . . . . O . .
    . . . . . . . . .
    . . . . . . . . .

- id: two-stones
  task: capture
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . X X X . .
    . . . . . Q Q X .
    . . . . ! . X . .
    . . . . . . . . .
    . . O . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: atari-first
  task: capture
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . O . . .
    . . . . . . . . .
    . X . . . . . . .
    . X . . . . . . .
    . X Q ! . . . . .
    . . X . . . . . .
    . . . . . . . . .

- id: escape
  task: escape
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . O O . . . .
    . . O Y ! ! . . .
    . . O ! ! . . . .
    . . . ! . . . . .
    . . . . . . X . .
    . . . . . . . . .
    . . . . . . . . .

- id: cranes-nest
  task: capture
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . X X X . . .
    . . X Q Q Q X . .
    . X X . ! . X X .
    . . X . O . X . .
    . . . . . . . . .
    . . . . O . . . .
    . . . . . . . . .
