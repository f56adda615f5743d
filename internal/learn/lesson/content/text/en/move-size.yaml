title: How big is a move?
summary: Compare the board if you play first with the board if White does.
steps:
  one:
    say: >-
      To size a move, picture the end with you playing first, and with White playing first.
      Count the points that change owner, stones included. How many here?
    hint: Count the stone that can be captured, and the point that you play on.
    right: Two. Each is a point more for you and a point less for White.
  three:
    say: Three white stones are in atari. How many points go to whoever plays first?
    hint: The stones, and one more.
    right: Four. A capture like this is its stones plus one.
  saving:
    say: >-
      Saving stones feels duller than capturing them, but it is counted in just the same way.
      How many points go to whoever plays first?
    hint: Picture White capturing your two stones.
    right: Three. What you save is worth as much as what you take.
  hane:
    say: >-
      Either side can play hane and connect on the first line. Nothing is captured, but the
      border moves. How many points go to whoever plays first?
    hint: Find where the border meets the edge in each case.
    right: >-
      Two: the border moves one step each way. That is as much as capturing a stone.
  save-or-take:
    say: >-
      You can capture or you can save, and White will get the other. Size both moves, and play
      the bigger.
    hint: Stones plus one, in each place.
    right: Four against two. The dull move was twice as big.
  corridor:
    say: >-
      Two single points are open, and they look alike. But one of them leads on to more. Get as
      much as you can.
    hint: After which move could you go further?
    right: A move is worth what it takes, and part of what it threatens.
  three-moves:
    say: >-
      Three moves are left, all gote. You will get the first and the third. Put them in order,
      and get as much as you can.
    hint: They are worth three, two and one.
    right: Largest first, on both sides, down to the last neutral point.
  small-ko:
    say: >-
      One of your stones is in atari, in a ko. It is tempting to fill it and be done. Size the
      other move first, and get as much as you can.
    hint: The ko is about a single stone.
    right: A ko for one stone is among the smallest moves on the board. Fill it last.
