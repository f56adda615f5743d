- id: double
  task: capture
  from: double-atari
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . O . . . .
    . . . X . O . . .
    . . . o ! . . . .
    . . . X o X . . .
    . . . . X . . . .
    . . . . . . . . .

- id: edge
  task: capture
  from: edge
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . X X .
    . . . . . . X Q .
    . . . . . . . ! .
    . . . . . O O O .
    . . . . . . . . .

- id: ladder
  task: capture
  from: ladder
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . O . . . . . .
    . . . . ! . . . .
    . . . X Q . . . .
    . . . . X X . . .
    . . O . . . . . .
    . . . . . . O . .
    . . . . . . . . .

- id: net
  task: capture
  from: net
  show: D4
  board: |
    . . . . . . . . .
    . . . . . . . O .
    . . . . . O . . .
    . . . X X O O . .
    . . . . Q X . . .
    . . ! ! . X . . .
    . . . ! . . . . .
    . . O . . . . . .
    . . . . . . . . .

- id: snap
  task: capture
  from: snapback
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . X . . . .
    . X X X X X . . .
    . X Q Q Q X O O .
    . X Q . ! O O . .

- id: connect
  task: connect
  from: connect
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . O . X X .
    . . . O O O Y * .
    . . . . . Y ! O .
    . . . . X X O O .
    . . . . . . . . .
    . . . . . . . . .

- id: hold
  task: pick
  from: threats
  letters: [F8, H5, J6]
  history: [G6]
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . X . O O .
    . . X . . O . X .
    . X . . O . X ! .
    . . O . . . . . .
    . . . . O . X . .
    . . . . O X . . .
    . . . . . . . . .

- id: play
  task: game
  game: ranked
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
