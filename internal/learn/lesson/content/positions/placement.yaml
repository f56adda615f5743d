- id: two-ways
  task: kill
  board: |
    . o o X . . . . .
    ! . o X . . . . .
    . o o X . . . . .
    . o o X . . . . .
    . o X X . . . . .
    . X X . . . . . .
    X X . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: corner
  task: kill
  board: |
    . . . X o . ! . .
    . . . X o o . o .
    . . . X X o o o X
    . . . . X X X X X
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: side
  task: kill
  board: |
    . X . . . . ! . X
    . X o o o o . o X
    . X X X o o o o X
    . X X X X X X X X
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: add
  task: kill
  board: |
    X o . . ! . . X .
    X o o o . o . X .
    X o o o o o X X .
    X X X X X X X X .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: three
  task: kill
  board: |
    . . . . . . . . .
    . . . . . X X X X
    . . . . . X X o .
    . . . . . X o o .
    . . . . . X o . !
    . . . . . X o o .
    . . . . . X o o .
    . . . . . X X o .
    . . . . . X X X X
