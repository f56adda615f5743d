title: Four more corners
summary: A pincer, a press, a shoulder hit and the 5-4 point.
steps:
  pincer:
    say: >-
      Black 2 is a pincer: it takes away White’s extension. So White 3 changes course, and dives
      into the corner. Block.
    hint: Keep the two white stones apart.
    right: >-
      White will live in the corner, but the stone that approached is cut off between your
      stones.
    wrong: White 2 works with both white stones, and your pincer has caught nothing.
  separate:
    say: >-
      Black 4 separates, White 5 makes room, and Black 6 keeps the wall in front. Now White 7
      bends underneath, reaching for White 1.
    hint: Block on the second line.
    right: >-
      Black 1 keeps them apart, and 2 and 3 connect. White 4 jumps out with the corner, and you
      have the bottom side.
    wrong: White 2 links up along the second line, and your wall surrounds nothing.
  press:
    say: >-
      You left White’s low approach unanswered, and now White presses your 3-4 stone from above.
      Find room.
    hint: Move along the left side while it is open.
    right: >-
      You crawl on the third line, which makes real territory. White gets the outside in return.
    wrong: White 2 closes the left side, and you are shut in the corner.
  ahead:
    say: Black 2 crawls, and White 3 extends to stay in front. Take the lead from White.
    hint: Jump one space along the third line.
    right: Now you are ahead, and White’s wall cannot close the side.
    wrong: That is lower than you need to be. You can get in front of White on the third line.
  shoulder:
    say: >-
      A stone on the 3-3 point owns the corner, but it is low. White plays on its shoulder,
      diagonally above it, to keep it that way. Answer.
    hint: Push along the third line.
    right: Either push gains room along a side, and takes a liberty from White’s stone.
    wrong: That lets White 2 block you in. Push along one side first.
  slide:
    say: >-
      Black 2 pushes, and White 3 extends in front. Get out onto the side before White turns
      down to block it.
    hint: A knight’s move, under White’s stones.
    right: >-
      The slide gets ahead of White. You have the corner and some of the side, and White has the
      centre.
    wrong: The corner was safe already, so that only fills your own room.
  five-four:
    say: >-
      White’s stone on the 5-4 point looks outwards, so Black 1 walks into the corner. White 2
      attaches on the inside, to take it back. Answer.
    hint: Bend round the attaching stone, on the corner side.
    right: The hane holds the left edge, where your eyes will be.
    wrong: White 2 takes more of the corner, and your stones have no base.
  settle:
    say: >-
      Black 3 bends, and White 4 draws back. Your two stones have a cutting point between them.
      Mend it in the way that gains most.
    hint: Protect the cut from one point away.
    right: >-
      A white stone that cut would be in atari at once, and you have the start of an eye and a
      way up the side.
    wrong: That gains no room for eyes, and White 2 keeps up the pressure.
