id: ui.button.draw
title: 抽一次
type: ui
resolution: L3
refines: ui.button.primary
context: Starts a draw. It is disabled while the wheel turns, and when no ticket is left.
with: [mechanic.lottery.draw]
