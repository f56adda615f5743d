title: >-
  Test: shape and liberties
summary: Then your first game on 13×13.
steps:
  hane:
    say: Black to kill.
    right: If White blocks the hane, only three points in a row are left, and you take the middle.
  race:
    say: Win the race between the marked groups.
    right: White’s eye was its last liberty, so you had to come from your own side.
  throw-in:
    say: Black to kill. You may have to give up more than one stone.
    right: You gave two stones, and then one more, to make the eye false.
  short:
    say: Black to kill.
    right: Three white stones were short of liberties, and could not be saved.
  sente:
    say: The game is nearly over. Get as much as you can.
    right: The sente move first, and then there was still time to save your stone.
  weak:
    say: Which of your stones need a move most?
    right: >-
      The corner group gets its base. The single stone outside matters less, and can be given
      up.
    wrong: White 2 shuts the corner in, and it has too little room.
  settled:
    say: White has just extended. Do you follow along the top?
    right: The hane widens your corner, and takes room from White on the left.
    wrong: >-
      Crawling along the second line gains one point at a time. White 2 takes the larger side.
  play:
    say: >-
      On 13×13 there is room for several fights at once. Before you answer a move, ask whether
      it is really sente.
