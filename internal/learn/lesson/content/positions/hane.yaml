- id: false
  task: kill
  board: |
    . X . ! . o o . X
    . X X o o o . o X
    . . X X o o o o X
    . . X X X X X X X
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: first
  task: kill
  show: A6
  board: |
    . . . . . . . . .
    X X . . . . . . .
    . X X . . . . . .
    ! o X . . . . . .
    . o X X . . . . .
    . o o X . . . . .
    ! . o X . . . . .
    o o o X . . . . .
    X X X X . . . . .

- id: one-side
  task: kill
  show: D9
  board: |
    . X . ! . o . o X
    . X X o ! . . o X
    . . X X o o o o X
    . . X X X X X X X
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: five
  task: kill
  show: J5
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . X X
    . . . . . X X X .
    . . . . . X o o !
    . . . . . X o . !
    . . . . . X o . .
    . . . . . X o . .
    . . . . . X o o o

- id: corner
  task: kill
  show: J3
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . X X
    . . . . X X X X .
    . . . . X o o o !
    . . . X X o ! . .
    . . . X . o . o o

- id: other-side
  task: kill
  show: J3
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . X X
    . . . . X X X X .
    . . . . X o o o !
    . . . X X o . o .
    . . . X . . ! . .
