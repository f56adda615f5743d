- id: first
  task: capture
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . X Q ! . . .
    . . . . X Q . . .
    . . . . . X . O .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: between
  task: capture
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . X . . . .
    . . . X Q . O . .
    . . . . ! . . . .
    . . . X Q . . . .
    . . . . X . O . .
    . . . . . . . . .
    . . . . . . . . .

- id: bigger
  task: capture
  show: E6
  board: |
    . . . . . . . . .
    . . . . X X . . .
    . . O ! Q Q X . .
    . . . X ! X O . .
    . O ! Q Q X . . .
    . . . X X . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: in-a-game
  task: capture
  board: |
    . . . . . . . . .
    . . . . . O . . .
    . . X . X O . O .
    . . . X o . O . .
    . . X o ! . . . .
    . . X . . O . . .
    . . . X O . . . .
    . . . X O . . . .
    . . . . . . . . .

- id: defend
  task: escape
  show: F4
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . ! O . . .
    . . . ! O Y ! . .
    . . . O Y ! ! . .
    . . . . ! ! . . .
    . . . . . . . . .
    . . . . . . . . .
