title: Ko
summary: The board may never repeat itself.
steps:
  take:
    say: >-
      This shape is called a ko. The marked stone is in atari, so go ahead and capture it.
      Then look at the stone you played.
    hint: Its last liberty is in the middle of the white stones.
    right: >-
      Now your own stone is in atari. If White took it straight back, you two could go round
      for ever.
  no-repeat:
    say: >-
      So there is a rule: no move may bring back a board that has been seen before. This time
      White has just taken the ko. Try to take it straight back.
    hint: Play where your stone was just captured.
    right: >-
      Refused: the board would be just as it was. You must play somewhere else first.
  threat:
    say: >-
      White has just taken the ko, so you must play elsewhere. Choose a move that White will
      want to answer: a ko threat. Put the two marked stones in atari.
    hint: Fill one of their two liberties.
    right: White answered your threat. The board has changed, so now you may take the ko back.
  retake:
    say: >-
      White took the ko, you made a threat, and White answered it. Taking back now makes a
      board that is new. Take the ko.
    hint: Capture the marked stone.
    right: Now it is White who must find a threat before taking back.
  finish:
    say: >-
      You have taken this ko on the edge, and White has played elsewhere. You need not answer
      every threat. End the ko, so that your marked stone cannot be captured.
    hint: Fill the point where White would capture.
    right: Connected, and the ko is over.
  superko:
    say: >-
      The rule covers longer circles too, and is then called superko. You gave up two stones
      in the corner, and White captured them. Try to capture the white stone that did it.
    hint: Play beside White’s last stone, on the edge.
    right: >-
      Refused: the board would be exactly as it was before you gave up the two stones.
  triple-ko:
    say: >-
      With three kos, the players could take them in turn and never stop. Watch five captures
      go by. Then try the sixth, in the lowest ko.
    hint: Capture the white stone in the ko nearest the bottom.
    right: >-
      That would complete the circle, so it is refused. Thanks to this rule, every game comes
      to an end.
