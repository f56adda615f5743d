title: Double atari
summary: Two threats with one stone.
steps:
  first:
    say: >-
      A move that puts two groups in atari at once is a double atari. White can save only one
      of them. Find it, then capture a stone.
    hint: Which liberty do both marked stones share?
    right: White saved one, and you took the other.
  between:
    say: >-
      The two marked stones have a gap between them, and only two liberties each. Threaten
      both at once, and capture one.
    hint: Play in the gap.
    right: One stone, two ataris. White had time to answer only one.
  bigger:
    say: >-
      Double atari works on groups as well as single stones. Each marked pair has two
      liberties. Win one of the pairs.
    hint: Look for the liberty that they have in common.
    right: Groups that are short of liberties and not quite joined are the ones to watch.
  in-a-game:
    say: >-
      Here is a position from the middle of a game, with nothing marked. White’s wall has a
      flaw. Find the double atari, and capture something.
    hint: Look for two white stones with two liberties each.
    right: Diagonal stones with enemies pressing on them often hide a double atari.
  defend:
    say: >-
      This time White is the one who threatens a double atari. See it coming, and make sure
      that neither marked stone can be captured.
    hint: Find the point where White would play, and look after it.
    right: >-
      Playing moves out in your head is called reading. Half of it is spotting your own weak
      points.
