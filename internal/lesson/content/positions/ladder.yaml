- id: first
  task: capture
  liberties: 3
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . X . . .
    . . . . X Q ! . .
    . . . . X . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: long
  task: capture
  liberties: 3
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . O . X X . .
    . . . . ! Q Q X .
    . . . . . . X . .
    . . . . . . . . .
    . . . . . . . O .
    . . . . . . . . .
    . . . . . . . . .

- id: breaker
  task: outcome
  goal: capture
  liberties: 3
  choices: [yes, no]
  answer: no
  board: |
    . . . . . . . . .
    . . X . . . . . .
    . X Q . . . . . .
    . X . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . O . . .
    . . . . . . . . .
    . . . . . . . . .

- id: misses
  task: outcome
  goal: capture
  liberties: 3
  choices: [yes, no]
  answer: yes
  board: |
    . . . . . . . . .
    . . . O . . . . .
    . . O . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . X . . . . . .
    . . X Q . . . . .
    . . . X . . . . .
    . . . . . . . . .

- id: direction
  task: capture
  liberties: 3
  cover: true
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . X . . . .
    . . . X Q . . . .
    . . . . ! X . . .
    . . . . . . . . .
    . . O . . . . . .
    . . . . . . . . .

- id: do-not-run
  task: outcome
  goal: escape
  liberties: 3
  choices: [yes, no]
  answer: no
  board: |
    . . . . . . . . .
    . . . . . . X . .
    . . X . . . . . .
    . . . . . O . . .
    . . . . O Y O . .
    . . . . . . O . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
