title: Capturing races
summary: When neither group can live, count liberties.
steps:
  two-each:
    say: >-
      Neither marked group can make eyes, so one must capture the other. This is a capturing
      race. You have two liberties each, and it is your turn: win it.
    hint: Fill White’s liberties, one after the other.
    right: With equal liberties, whoever starts wins by one move.
  count-first:
    say: >-
      Count before you start a race, because moves spent on a lost one are wasted. It is your
      turn. Can you win this one?
    hint: Count the liberties of each marked group.
    right: Two against three is one too few, even going first.
  outside-first:
    say: >-
      Here the two groups share a liberty. Filling it would cost you one as well. Win the
      race.
    hint: Start with the liberties that are White’s alone.
    right: Outside liberties first, and shared ones last.
  eye:
    say: >-
      Your group has one eye, and White’s has none. White must fill the shared liberties
      before touching your eye, and that harms White too. Win the race.
    hint: Fill from the outside, and leave the shared liberties to White.
    right: In a race, one eye against none makes the shared liberties count for you.
  on-the-side:
    say: >-
      Races on the second line come up in game after game. Here both pairs have two liberties,
      and both can crawl along the edge. Win the race.
    hint: Give atari from the first line.
    right: One move ahead is all that you need.
