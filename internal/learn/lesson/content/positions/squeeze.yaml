- id: first
  task: capture
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . X . .
    . . . . . X O . .
    . . . . . . X O X
    . . . . ! Q Q X .
    . . . . . X X . .
    . . . . . . . . .
    . . . . . . . . .

- id: centre
  task: capture
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . ! . . .
    . . X . . Q X . .
    . . X O X Q X . .
    . . . X O X . . .
    . . . . . X . . .
    . . . . . . . . .
    . . . . . . . . .

- id: ladder
  task: capture
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . ! O . .
    . . . X . Q X . .
    . . . O X Q X . .
    . . . . O X . . .
    . . . . X . . . .

- id: throw-in
  task: capture
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . X X . . . .
    . . X Q Q X . . .
    . . X . ! O X . .
    . . . . O O X . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: side
  task: capture
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . X . . . . . . .
    . O X X . . . . .
    . X Q . . . . . .
    X . Q X . . . . .
    . . ! . . . . . .
    . . . . . . . . .
