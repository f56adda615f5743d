title: Snapback
summary: Give one stone, and take several back.
steps:
  take-back:
    say: >-
      You offered a stone, and White captured it. This looks like a ko, but taking back
      captures three stones, so the board does not repeat. Take back at once.
    hint: Play where your stone was just captured.
    right: >-
      That is a snapback, and it is perfectly legal. The ko rule only forbids repeating the
      board.
  edge:
    say: >-
      Now set up a snapback yourself. An ordinary atari would let the marked stones connect.
      Offer a stone instead.
    hint: Play on the point where White wants to connect.
    right: By capturing your stone, White filled its own last but one liberty.
  corner:
    say: >-
      The corner is full of snapbacks, because liberties are so scarce there. Capture the two
      marked stones.
    hint: Do not be afraid of self-atari, if you can take back more.
    right: One stone given, three taken.
  in-a-game:
    say: >-
      Nothing is marked this time, and White’s stones look safely linked. Look for a group
      with two liberties side by side. Capture it.
    hint: Throw a stone into the tiger’s mouth.
    right: Five stones for one. A snapback can decide a whole game.
  defend:
    say: >-
      White is planning a snapback against your marked stones. See where White would throw in
      a stone, and save them.
    hint: Connect to your other stones.
    right: Joined up, with no tricks left.
