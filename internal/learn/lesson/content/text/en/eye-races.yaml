title: Races with eyes
summary: An eye changes the count, and a big eye changes it more.
steps:
  make-eye:
    say: >-
      Filling White’s liberties straight away loses. But an eye can only be filled last, so
      White would have to take all the shared liberties first. Win the race.
    hint: Make an eye, on a 1-2 point.
    right: >-
      One eye beats no eye: the shared liberties now count only for you.
  capture:
    say: >-
      A white stone is trapped inside your group. It can become your eye, or it can eat up your
      liberties. Win the race.
    hint: Give it atari from the side that leaves you an eye.
    right: With an eye behind you, White cannot come close.
  too-many:
    say: >-
      An eye is not magic. Count your eye and the shared liberty, against White’s outside
      liberties. It is your turn. Can you win this race?
    hint: You have two. How many has White outside?
    right: Two against three. Count before you trust a proverb.
  three:
    say: >-
      A three-point eye is worth three liberties, and you have three too. But White could also
      make two eyes. Win the race.
    hint: Your first move must do two jobs.
    right: The vital point killed the group, and took a liberty too.
  four:
    say: >-
      You have three liberties, and White seems to have three. But White will capture your
      stones inside, and you must fill the eye again. Can you win?
    hint: A four-point eye takes five moves, and you have played one.
    right: >-
      Three against four. Big eyes of three, four, five and six points take 3, 5, 8 and 12
      moves.
  destroy:
    say: >-
      White’s group is about to get the eyes that it needs. Outside liberties can wait when
      there is a vital point. Win the race.
    hint: Where would White play, to divide the corner?
    right: First stop the eyes, and then count.
  big-small:
    say: >-
      Both groups have one eye, which often means seki. But yours is a big eye, and will give
      you new liberties when you capture inside it. Win the race.
    hint: Fill from the outside. Capture the three stones only when you must.
    right: A big eye beats a small one, much as one eye beats none.
