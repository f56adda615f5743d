- id: first
  task: capture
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
  choices: [yes, no]
  answer: no
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . X . . . . .
    . . X Q . . . . .
    . . X . . . . . .
    . . . . . . . . .
    . . . . . . O . .
    . . . . . . . . .
    . . . . . . . . .

- id: misses
  task: outcome
  goal: capture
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
