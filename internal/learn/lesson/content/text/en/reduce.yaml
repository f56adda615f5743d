title: Reducing
summary: Where you cannot live, press from outside.
steps:
  no-room:
    say: >-
      White’s area is narrow, and the stones round it are strong. A stone inside would have no
      room for eyes. How do you make it smaller?
    hint: Stay joined to your own stones.
    right: A reduction takes a little from the edge, at no risk, and helps your own area too.
    wrong: That stone has no future. White can even ignore it, and push into your side.
  shallow:
    say: >-
      White’s lower left is growing. Imagine a line between its outermost stones. How deep do
      you go?
    hint: Stay where you can still get home.
    right: >-
      On that line or just outside it, your stone cannot be trapped, and White’s area stops
      growing.
    wrong: >-
      That is too deep. White 2 closes the way out, and builds the centre while your stone
      struggles.
  between:
    say: White has the left half, and you have the right. Do you need to go inside at all?
    hint: Look for the point where the two areas meet.
    right: Where two areas meet, one move shrinks White’s and widens yours.
    wrong: While that stone is busy trying to live, White 2 takes the border in the centre.
  from-strength:
    say: >-
      White has added more stones, and the left is nearly solid. It is easy to envy it. What is
      really left to play for?
    hint: The centre is still open, next to your strong stones.
    right: >-
      Take what is open. If you go inside only because White’s area looks large, you usually
      make it firmer.
    wrong: White’s stones are too many there. Yours gains nothing, and White 2 takes the centre.
  large-board:
    say: White’s bottom side could grow towards the centre. Keep it low.
    hint: Play diagonally above White’s third-line stone.
    right: >-
      This is the shoulder hit. White gets the third line, and you are already on your way out.
    wrong: >-
      The second line is too low. White 2 covers it, and gets the centre that you meant to
      prevent.
  defend:
    say: >-
      Now White is reducing your left side. The stone is close to its friends, so you cannot
      trap it. Answer.
    hint: Meet it at the door.
    right: You hold the border as far out as you can, and keep most of the area.
    wrong: That gives up too much. White 2 takes another step in.
