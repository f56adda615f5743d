- id: no-liberty
  task: try
  path: true
  refusal: suicide
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . O . . . .
    . . . O ! O . . .
    . . . . O . X . .
    . . . . . X . . .
    . . . . . . . . .
    . . . . . . . . .

- id: last-liberty
  task: try
  refusal: suicide
  board: |
    . . . . . O X ! X
    . . . . . O O X X
    . . . X . . . O O
    . . . . . . . . .
    . . . . . . . O .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: exception
  task: take
  path: true
  cover: true
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . X X . . .
    . . . X Q Q X . .
    . . . O ! Q X . .
    . . . . O X . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: corner-exception
  task: take
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . X . . .
    . . . . . . . O O
    . . . . . X X X O
    . . . . . X Q Q !

- id: which-forbidden
  task: find-forbidden
  board: |
    ! O . . . X O . O
    O O . . . X O O O
    . . . . . X X X X
    . . . . . . . . .
    . . . O . . . . .
    . . O ! O . . . .
    . . . O . . X . .
    . . . . . X . X .
    . . . . . . X . .
