- id: corner-four
  task: status
  choices: [alive, dead, unsettled]
  answer: dead
  board: |
    . . . . . X . . .
    Q Q Q Q X X . . .
    X X X X X . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: corner-five
  task: kill
  show: A5
  board: |
    . . . . . . . . .
    . . . . . . . . .
    X X . . . . . . .
    . X X . . . . . .
    ! o X . . . . . .
    . o X . . . . . .
    . o X . . . . . .
    ! o X . . . . . .
    . o X . . . . . .

- id: six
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
    . X X X X X X X X
    X X Q Q Q Q Q Q X
    X . . . . . . . .

- id: seven-kill
  task: kill
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    X X X X X X X X X
    X o o o o o o o X
    . ! . . . . . ! .

- id: eight
  task: status
  choices: [alive, dead, unsettled]
  answer: alive
  board: |
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . X X X X X X X X X X .
    . X X Q Q Q Q Q Q Q Q X X
    . X . . . . . . . . . . X
