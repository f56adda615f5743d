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
    . . . . O Y . ! .
    . . . . O Y Y Y Y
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
    Q Q X . . . . . .
    . Q X . . . . . .
    ! Q X . X . . . .
    . Q X . . . . . .
    Q Q X . . . . . .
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
    . . . O . ! Y Y Y
    . . . O X X . Y .

- id: make-false
  task: kill
  board: |
    . . . . . . . . .
    X X X . . . . . .
    Q Q X . . . . . .
    . Q X . . . . . .
    Q Q X . . . . . .
    . Q X . . . . . .
    O ! X . . . . . .
    . X . . . . . . .
    X X . . . . . . .
