- id: bent-three
  task: kill
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    X X X . . . . . .
    Q Q X X . . . . .
    . Q Q X . . . . .
    ! . Q X . . . . .

- id: straight-four
  task: status
  choices: [alive, dead, unsettled]
  answer: alive
  board: |
    . X Q . . . . Q X
    . X Q Q Q Q Q Q X
    . X X X X X X X X
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: square-four
  task: status
  choices: [alive, dead, unsettled]
  answer: dead
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . X X X X
    . . . . . X Q Q Q
    . . . . . X Q . .
    . . . . . X Q . .

- id: pyramid
  task: kill
  board: |
    . . . . . . . . .
    X X X . . . . . .
    Q Q X X . . . . .
    . Q Q X . . . . .
    ! . Q X . . . . .
    . Q Q X . . . . .
    Q Q X X . . . . .
    X X X . . . . . .
    . . . . . . . . .

- id: bulky-five
  task: kill
  board: |
    . . . . X Q . ! .
    . . . . X Q Q . .
    . . . . X X Q Q Q
    . . . . . X X X X
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: crossed-five
  task: live
  board: |
    . . . . . . . . .
    . . O O O O O . .
    . O O Y Y Y O O .
    . O Y Y . Y Y O .
    . O Y . ! . Y O .
    . O Y Y . Y Y O .
    . O O Y Y Y O O .
    . . O O O O O . .
    . . . . . . . . .

- id: live-five
  task: live
  show: E2
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . O O O O O O O .
    . O Y Y Y Y Y O .
    . O Y . ! ! Y O .
    . O Y Y ! . Y O .

- id: three-status
  task: status
  choices: [alive, dead, unsettled]
  answer: unsettled
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . X X X X
    . . . . . X Q Q Q
    . . . . . X Q . Q
    . . . . . X Q . .
    . . . . . X Q Q Q
    . . . . . X X X X
    . . . . . . . . .
