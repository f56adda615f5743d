title: Handicap games
summary: A fair game between players of any strength.
steps:
  place:
    say: >-
      When one player is stronger, the other takes Black and starts with extra stones. These
      handicap stones go on the star points, and the first two in opposite corners. Place the
      second one.
    hint: Diagonally across the board from the first.
    right: That is a two-stone handicap. On this small board, each stone is a big help.
    wrong: The second stone goes on the star point in the opposite corner.
  who-starts:
    say: >-
      Here is a four-stone handicap. Placing the stones counts as Black’s first turn, and komi
      drops to half a point. Who plays next?
    hint: Black has just had a turn.
    right: >-
      White starts. At the count White also gets a point for each handicap stone, since stones
      on the board score.
    wrong: The handicap stones were Black’s turn.
  use-them:
    say: >-
      Handicap stones help in every fight, even from far away. White has put your stone in
      atari, and hopes to frighten you with a ladder. Read it out, and escape.
    hint: The ladder runs towards one of your handicap stones.
    right: >-
      Your handicap stone is a ladder breaker. With more stones on the board, do not be afraid
      to fight.
  play:
    say: >-
      A handicap is nothing to be shy about: it is how players of all strengths enjoy a close
      game. Try two stones against level 2. If you win, take one fewer next time.
