- id: widen
  task: live
  show: E1
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    O O O O O O . . .
    Y Y Y Y Y O O . .
    . ! . . ! . O . .

- id: narrow
  task: kill
  show: A5
  board: |
    . Q X . . . . . .
    ! Q X . . . . . .
    . Q X . . . . . .
    . Q X . . . . . .
    ! Q X . . . . . .
    . X X . . . . . .
    X X . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: corner-six
  task: live
  board: |
    . . . . O Y . ! .
    . . . . O Y . ! .
    . . . . O Y Y Y Y
    . . . . O O O O O
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: throw-in
  task: kill
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . X X X X X
    . . X X X Q Q Q Q
    . . X . O ! . Q .

- id: capture-to-live
  task: live
  board: |
    . O Y . Y O ! . O
    . O Y Y Y Y Y O O
    . O O O O O O O .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: ko
  task: kill
  expect: ko
  board: |
    . . . . X Q . ! .
    . . . . X Q Q Q .
    . . . . X X X Q Q
    . . . . . . X X X
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
