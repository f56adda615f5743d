- id: centre
  task: take
  path: true
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . X . . . .
    . . . X Q ! . . .
    . . . . X . . O .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: side
  task: take
  path: true
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . O . .
    . . . . . . . . .
    . . . X X . . O .
    . . ! Q Q X . . .

- id: corner
  task: take
  path: true
  board: |
    . . . . . . X Q Q
    . . . . . . X X Q
    . . . . . O . . !
    . . . . . . . X .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: bent-group
  task: take
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . X X . . .
    . . . X Q Q X . .
    . . O X Q X O . .
    . . . . ! . O . .
    . . . . . . . . .
    . . . O . . . . .
    . . . . . . . . .

- id: which-one
  task: take
  board: |
    . . . . . . . . .
    . . . X . . . . .
    . . X O . . X . .
    . . . . . X o X .
    . . . . . X o X .
    . . O O X . ! . .
    . . X X O . . . .
    . . . . O . . . .
    . . . . . . . . .

- id: two-at-once
  task: take
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    X X . . . . . . .
    Q Q X . . . . . .
    ! X . O . . . . .
    Q X . . . . . . .
    X . . O . . . . .
    . . . . . . . . .
