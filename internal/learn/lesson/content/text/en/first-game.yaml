title: Your first game
summary: A 9×9 game with a coach at your side.
steps:
  play:
    say: >-
      You know all the rules of Go, so it is time to play! You take Black against the gentlest
      level. A coach will warn you about atari, tell you when to pass, and take you through
      the count.
