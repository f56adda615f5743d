title: Japanese counting
summary: >-
  Territory and prisoners: the other way to count.
steps:
  territory:
    say: >-
      In Japan and Korea, and on many servers, stones on the board do not score. You count the
      empty points that you surround, plus the stones that you captured, called prisoners. There
      are none here: what is Black’s score?
    hint: Count only the empty points to the right of Black’s wall.
    right: >-
      By area it was 28, and now it is 18. White’s score shrinks too, so the winner is nearly
      always the same.
  prisoners:
    say: >-
      Under Japanese rules you keep the stones that you capture, and each is worth a point.
      Black captured three stones in this game. What is Black’s score?
    hint: Count Black’s empty points, then add the three prisoners.
    right: Territory plus prisoners. So keep your captures in the lid of your bowl.
  dead-stones:
    say: >-
      The three white stones in the lower right are dead. They become prisoners, and the
      points under them become territory. With no other captures, what is Black’s score?
    hint: Take them off, count the empty points, and add three prisoners.
    right: >-
      A dead stone is worth two here: one as a prisoner, and one for its point.
  do-not-fill:
    say: >-
      With area counting, an extra stone inside your own territory costs nothing. With
      Japanese counting, it fills a point that would have scored. Your wall is sound, so what
      is your best move?
    hint: Any stone you add now loses a point.
    right: >-
      Under Japanese rules, defend only when you need to. Neutral points score nothing either.
  winner:
    say: >-
      Komi is usually 6.5 with Japanese counting. Black has captured two stones in this game,
      and White one. Who wins?
    hint: Black has 13 empty points, and White has 8.
    right: >-
      White wins, 15.5 to 15: by half a point, just as with area counting. You can choose
      either way when you start a game.
