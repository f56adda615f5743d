- id: divide
  task: live
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    O O O . . . . . .
    x x O . . . . . .
    . x O . . . . . .
    ! x O . . . . . .
    . x O . . . . . .

- id: descend
  task: live
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . O O
    . . . . . . O O .
    . . . . . . O x !
    . . . . . . O x .
    . . . . . . O x x
    . . . . . . O x x
    . . . . . . O x .

- id: edge
  task: live
  board: |
    . . . . . . . . .
    . . . . . . O O O
    . . . . . . O O .
    . . . . . . O x !
    . . . . . . O x .
    . . . . . . O x x
    . . . . . . O x .
    . . . . . . O x x
    . . . . . . O O O

- id: not-capture
  task: live
  board: |
    x x . x x O . . .
    . O ! . x O . . .
    x x x x x O . . .
    O O O O O O . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: three-stones
  task: live
  board: |
    O x O . . . . . .
    O x O . . . . . .
    ! x O . . . . . .
    . x O . . . . . .
    x x O . . . . . .
    O O O . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: corner-point
  task: live
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    O O O . . . . . .
    . . O O . . . . .
    . x x O . . . . .
    . x x O . . . . .
    ! . x O . . . . .
    . . x O . . . . .
