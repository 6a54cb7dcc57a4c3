id: ui.wheel
type: ui
resolution: L3
context: Eight equal sectors, each with a prize's picture and its odds, under a fixed pointer.
with:
  - id: mechanic.lottery.draw
    context: The wheel only shows a result that is already decided.
