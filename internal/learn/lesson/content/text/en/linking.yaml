title: Along the edge
summary: Slip under White’s stones, and stop White from doing it.
steps:
  two-gap:
    say: >-
      A group that links up with another needs no eyes of its own. White’s wall is above you,
      but the edge is below. Connect the marked stones.
    hint: Any stone that White pushes down will be short of liberties.
    right: Linked. With a gap this small, there are several ways.
  under:
    say: >-
      The gap is one wider, and crawling along the second line is no longer safe. Connect the
      marked stones.
    hint: Drop to the first line, with a diagonal move.
    right: When White pushes, give way along the first line and connect in good time.
  order:
    say: >-
      There are two gaps, and you can fill only one. One of them you can afford to have White
      push through. Connect the marked stones.
    hint: At which gap could you answer underneath without running short of liberties?
    right: You filled the dangerous gap, and went under the other.
  over:
    say: >-
      Now White wants to link up. Push through, and be ready for White’s answer underneath. Keep
      the marked stones apart.
    hint: Push into the gap, and then follow it down to the edge.
    right: White’s two groups must now each live alone.
  stop:
    say: >-
      If you simply push, White gives way and links up underneath. Find the move that stops it.
      Keep the marked stones apart.
    hint: Jump to the first line, onto the point that White needs.
    right: Take the point where White would connect, and your own link follows.
