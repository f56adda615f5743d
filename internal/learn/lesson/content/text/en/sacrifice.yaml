title: Giving stones away
summary: The group matters, and single stones do not.
steps:
  tail:
    say: >-
      Two of your stones are in atari. If you connect them, look what happens to your second
      eye. Make the group live.
    hint: Let them go, and close the eye.
    right: A lizard drops its tail. Two stones are a small price for the rest.
  three:
    say: >-
      Your three stones at the far end are in atari, and you could save them. But then there is
      no second eye. Make the group live.
    hint: Build the eye while White is busy capturing.
    right: White got three stones, and you got a living group.
  two:
    say: >-
      Your stone inside is about to be captured, which would give White a second eye. Give White
      more than that. Kill the group.
    hint: Add a stone, and after the capture throw one in.
    right: Capturing one stone makes an eye. Capturing two leaves room to make it false.
  inside:
    say: >-
      White can capture four stones. But what counts is the shape that they leave behind. Is the
      marked group alive, dead, or does it depend?
    hint: To capture them, White must fill their two liberties. What space is left then?
    right: >-
      They leave a square four, which is dead. Feed White a dead shape, and the size of the meal
      does not matter.
  squash:
    say: >-
      You gave up a stone in the corner, and White took it. It looks like a ko, but you have two
      outside liberties. Live for certain.
    hint: Give atari from the other side. Could White connect?
    right: White cannot connect, since that would leave no liberty. This is called a squash.
