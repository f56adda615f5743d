title: Estimating the score
summary: Know who is ahead before the game is over.
steps:
  rows:
    say: >-
      To estimate, imagine each open border closed in the plainest way, and count the empty
      points by rows. About how much territory will Black have?
    hint: Nine rows, of three or four points each.
    right: About thirty. An estimate need not be exact to tell you how to play.
  komi:
    say: >-
      Both sides have played about as many stones, so you can compare territory alone. White
      also gets komi of 7.5. Who is ahead?
    hint: The two areas are about the same size.
    right: Level on the board means that White leads, by the komi.
  close:
    say: >-
      Count both sides, and add komi of 7.5 for White. Is either clearly ahead, or is it within
      three points?
    hint: >-
      Count in twos: Black has about thirty.
    right: >-
      Black leads on the board by about the komi. In a game like this, every endgame point
      counts.
  open:
    say: >-
      On a larger board, count each area as a rough rectangle, and add them up. About how much
      territory will Black have?
    hint: The top is about nine by three, and the bottom about ten by two.
    right: Two areas, and between forty and fifty points in all.
  centre:
    say: The same game. Black has two areas, and White only one. Komi is 7.5. Who is ahead?
    hint: Count White’s one area with care.
    right: >-
      White’s one area at least matches both of Black’s, and the komi comes on top. When you are
      behind, it is time to take a risk.
  compare:
    say: Often it is quicker to compare areas than to count them. Komi is 7.5. Who is ahead?
    hint: Black’s bottom is about as large as all that White has.
    right: >-
      Black’s top right is extra, and well above the komi. When you lead, defend your weak
      points and keep it simple.
  large-board:
    say: >-
      Early in a game on 19×19, count only what an invasion could not easily take away. About
      how much can Black count on?
    hint: An enclosed corner is ten to fifteen points. A lone star point is not territory yet.
    right: One corner and part of a side. Most of the board is still anyone’s.
