id: mechanic.lottery.draw
type: mechanic
resolution: L3
context: |
  A draw spends one ticket and picks a prize by weight.
  The prize is saved before the wheel moves, so closing the game loses nothing.
with:
  - ui.wheel
  - id: feedback.win
    context: Starts when the wheel has stopped, never earlier.
