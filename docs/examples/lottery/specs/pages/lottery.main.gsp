id: page.lottery.main
title: 幸运转盘
type: page
resolution: L3
context: A prize wheel fills the upper two thirds. Below it are the ticket count and one button.
with:
  - id: ui.button.draw
    context: The only bright thing below the wheel, within reach of a thumb.
  - ui.wheel
  - mechanic.lottery.draw
  - style.festival
