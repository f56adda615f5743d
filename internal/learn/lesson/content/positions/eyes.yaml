- id: one-eye
  task: take
  path: true
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . X X X X . . .
    . . X Q Q Q X X .
    . . X Q ! Q Q X .

- id: two-eyes
  task: try
  refusal: suicide
  cover: true
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . X X X X X X X .
    . X O O O O O X .
    . X O ! O ! O X .

- id: make-two
  task: live
  path: true
  board: |
    . . . . O x . ! .
    . . . . O x x x x
    . . . . O O O O O
    . . . . . . . . .
    . . . . . . O . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: stop-two
  task: kill
  board: |
    . . . . . . . . .
    X X X . . . . . .
    o o X . . . . . .
    . o X . . . . . .
    ! o X . X . . . .
    . o X . . . . . .
    o o X . . . . . .
    X X X . . . . . .
    . . . . . . . . .

- id: false-eye
  task: take
  path: true
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    X X X X X . . . .
    O O O O X X X . .
    . O O ! Q Q X . .

- id: spot-false
  task: find-false-eyes
  board: |
    . X X ! X O . . .
    X X X X O O . . .
    O O O O O . . . .
    . . . . O O O O .
    . . . O O X X O .
    . . . O X ! X O .
    . . O O X X O O .
    . . O X X X O . .
    . . O X . X O . .

- id: make-real
  task: live
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . O O O O O O
    . . . O . ! x x x
    . . . O X X . x .

- id: make-false
  task: kill
  board: |
    . . . . . . . . .
    X X X . . . . . .
    o o X . . . . . .
    . o X . . . . . .
    o o X . . . . . .
    . o X . . . . . .
    O ! X . . . . . .
    . X . . . . . . .
    X X . . . . . . .
