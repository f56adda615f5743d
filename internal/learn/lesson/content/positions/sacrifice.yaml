- id: tail
  task: live
  board: |
    . . . . . . . . .
    . . . . . . . O O
    . . . . . . . O X
    . . . . . . . O X
    . . . . . . O O .
    . . . . . . O x !
    . . . . . . O x .
    . . . . . . O x x
    . . . . . . O x .

- id: three
  task: live
  board: |
    . x O . . . . . .
    x x O . . . . . .
    . x O . . . . . .
    . ! O . . . . . .
    . . O . . . . . .
    O X O . . . . . .
    X X O . . . . . .
    O O O . . . . . .
    . . . . . . . . .

- id: two
  task: kill
  board: |
    . . . . . . . . .
    . . . . . . X X X
    . . . . . . X . .
    . . . . . . X . .
    . . . . . . X X .
    . . . . . . X o !
    . . . . . . X o X
    . . . . . . X o o
    . . . . . . X o .

- id: inside
  task: status
  choices: [alive, dead, unsettled]
  answer: dead
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . X X X X
    . . . . . X X . .
    . . . . . X Q Q Q
    . . . . . X Q . .
    . . . . . X Q X X
    . . . . . X Q X X

- id: squash
  task: live
  show: J7
  board: |
    . . . . . O x O !
    . . . . . O x x O
    . . . . . O x x !
    . . . . . O x x x
    . . . . . O O * *
    . . . . . . O O O
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
