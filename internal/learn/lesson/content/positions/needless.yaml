- id: four-alive
  task: status
  choices: [alive, dead, unsettled]
  answer: alive
  board: |
    . O Y Y . . Y O .
    . O Y . . Y Y O .
    . O Y Y Y Y Y O .
    . O O O O O O O .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: three-needs
  task: status
  choices: [alive, dead, unsettled]
  answer: unsettled
  board: |
    . . . . . . . . .
    . . . . . . . . .
    O O O . . . . . .
    Y Y O . . . . . .
    . Y O . . . . . .
    . Y O . . . . . .
    . Y O . . . . . .
    Y Y O . . . . . .
    O O O . . . . . .

- id: intruder
  task: status
  choices: [alive, dead, unsettled]
  answer: alive
  history: [A7]
  board: |
    O O O . . . . . .
    Y Y O . . . . . .
    . Y O . . . . . .
    . Y O . . . . . .
    . Y O . . . . . .
    . Y O . . . . . .
    Y Y O . . . . . .
    . O O . . . . . .
    O O . . . . . . .

- id: answer
  task: live
  history: [J6]
  board: |
    . . . . . . O O O
    . . . . . . O x x
    . . . . . . O x .
    . . . . . . O x .
    . . . . . . O x !
    . . . . . . O x .
    . . . . . . O x x
    . . . . . . O O .
    . . . . . . . O O

- id: own-dead
  task: status
  choices: [alive, dead, unsettled]
  answer: dead
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    O O O O O . . . .
    Y Y Y Y O O . . .
    . . Y . . O . . .

- id: their-dead
  task: status
  choices: [alive, dead, unsettled]
  answer: dead
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    X X X X X X . . .
    Q Q Q Q Q X . . .
    . X . Q Q X . . .
